import java.io.BufferedOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.FieldVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Lays out as much of an Android SDK as the Gradle plugin reads, from Robolectric's copy of the framework. */
public final class StandInSdk {
    private static final Pattern FRAMEWORK =
            Pattern.compile("(android|dalvik|org/json|org/xmlpull)/.*\\.class|res/.*[^/]|AndroidManifest.xml|resources.arsc");

    /** In the JDK's ct.sym, a folder with an H in its name holds the signatures of Java 17. */
    private static final Pattern JAVA_17 = Pattern.compile("\\w*H\\w*/java\\.(?:base|logging|xml)/(.*/.*)\\.sig");

    /** The plugin insists that these exist, and runs none of them. */
    private static final List<String> BUILD_TOOLS = List.of(
            "aapt", "aapt2", "aidl", "bcc_compat", "dexdump", "llvm-rs-cc", "split-select", "zipalign", "lld-bin/lld",
            "aarch64-linux-android-ld", "arm-linux-androideabi-ld", "i686-linux-android-ld", "mipsel-linux-android-ld",
            "x86_64-linux-android-ld", "renderscript/include/empty", "renderscript/clang-include/empty");

    private StandInSdk() {}

    /** Takes the framework's jar and the folder to fill. */
    public static void main(String[] args) throws IOException {
        Path sdk = Path.of(args[1]);
        try (ZipFile framework = new ZipFile(args[0])) {
            writePlatform(framework, Files.createDirectories(sdk.resolve("platforms/android-36")));
        }
        writeBuildTools(Files.createDirectories(sdk.resolve("build-tools/36.0.0")));
    }

    private static void writePlatform(ZipFile framework, Path platform) throws IOException {
        try (ZipOutputStream jar = createJar(platform.resolve("android.jar"))) {
            for (ZipEntry entry : Collections.list(framework.entries())) {
                if (FRAMEWORK.matcher(entry.getName()).matches()) {
                    store(jar, entry.getName(), framework.getInputStream(entry).readAllBytes());
                }
            }
            storeJava(jar);
        }
        try (ZipOutputStream jar = createJar(platform.resolve("core-for-system-modules.jar"))) {
            storeJava(jar);
        }
        Files.copy(framework.getInputStream(framework.getEntry("build.prop")), platform.resolve("build.prop"));
        Files.createFile(platform.resolve("framework.aidl"));
        Files.writeString(platform.resolve("source.properties"), "Pkg.Revision=1\nAndroidVersion.ApiLevel=36\n");
    }

    private static void writeBuildTools(Path tools) throws IOException {
        Files.writeString(tools.resolve("source.properties"), "Pkg.Revision=36.0.0\n");
        createJar(tools.resolve("core-lambda-stubs.jar")).close();
        for (String tool : BUILD_TOOLS) {
            Files.createDirectories(tools.resolve(tool).getParent());
            Files.createFile(tools.resolve(tool));
        }
    }

    private static void storeJava(ZipOutputStream jar) throws IOException {
        try (ZipFile signatures = new ZipFile(Path.of(System.getProperty("java.home"), "lib", "ct.sym").toFile())) {
            for (ZipEntry entry : Collections.list(signatures.entries())) {
                Matcher name = JAVA_17.matcher(entry.getName());
                if (name.matches()) {
                    store(jar, name.group(1) + ".class", signatures.getInputStream(entry).readAllBytes());
                }
            }
        }
    }

    private static ZipOutputStream createJar(Path path) throws IOException {
        return new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(path)));
    }

    /** Adds an entry without compression, as aapt2 needs for the resource table. */
    private static void store(ZipOutputStream jar, String name, byte[] original) throws IOException {
        byte[] bytes = name.endsWith(".class") ? stub(original) : original;
        CRC32 checksum = new CRC32();
        checksum.update(bytes);
        ZipEntry entry = new ZipEntry(name);
        entry.setMethod(ZipEntry.STORED);
        entry.setSize(bytes.length);
        entry.setCrc(checksum.getValue());
        jar.putNextEntry(entry);
        jar.write(bytes);
    }

    private static byte[] stub(byte[] original) {
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        new ClassReader(original).accept(new Stubber(writer), ClassReader.SKIP_CODE);
        return writer.toByteArray();
    }

    /** Gives a class the shape it has in a real android.jar: nothing private, and bodies that only throw. */
    private static final class Stubber extends ClassVisitor {
        private String superclass;

        Stubber(ClassWriter writer) {
            super(Opcodes.ASM9, writer);
        }

        @Override
        public void visit(int version, int access, String name, String signature, String parent, String[] interfaces) {
            superclass = parent;
            super.visit(version, access, name, signature, parent, interfaces);
        }

        @Override
        public FieldVisitor visitField(int access, String name, String type, String signature, Object value) {
            return (access & Opcodes.ACC_PRIVATE) != 0 ? null : super.visitField(access, name, type, signature, value);
        }

        @Override
        public MethodVisitor visitMethod(int access, String name, String type, String signature, String[] thrown) {
            if ((access & Opcodes.ACC_PRIVATE) != 0 || name.equals("<clinit>")) {
                return null;
            }
            MethodVisitor method = super.visitMethod(access, name, type, signature, thrown);
            if ((access & (Opcodes.ACC_ABSTRACT | Opcodes.ACC_NATIVE)) == 0) {
                method.visitCode();
                if (name.equals("<init>") && superclass != null) {
                    method.visitVarInsn(Opcodes.ALOAD, 0);
                    method.visitMethodInsn(Opcodes.INVOKESPECIAL, superclass, "<init>", "()V", false);
                }
                method.visitInsn(Opcodes.ACONST_NULL);
                method.visitInsn(Opcodes.ATHROW);
                method.visitMaxs(0, 0);
            }
            return method;
        }
    }
}
