package app.baghchal.apk

import com.android.tools.smali.dexlib2.AccessFlags
import org.junit.Assert.assertEquals
import org.junit.Assert.assertTrue
import org.junit.Test
import org.junit.runner.RunWith
import org.junit.runners.Parameterized

private const val PAGE = 16384
private val ELF_MACHINES = mapOf("arm64-v8a" to 183, "armeabi-v7a" to 40, "x86_64" to 62)

@RunWith(Parameterized::class)
class NativeLibraryTest(private val abi: String) {
    private val libraries = nativeLibraries.filterKeys { "/$abi/" in it }.entries
        .associate { (path, bytes) -> path.substringAfterLast("/") to Elf(bytes) }

    @Test
    fun theLibrariesAreThereForThisProcessor() {
        assertEquals(ABIS.toSet(), nativeLibraries.keys.map { it.split("/")[1] }.toSet())
        assertTrue("${libraries.keys}", libraries.keys.containsAll(listOf(OURS, JNA)))
        assertEquals(setOf(ELF_MACHINES[abi]), libraries.values.map { it.machine }.toSet())
    }

    @Test
    fun theyLoadWith16KilobytePages() {
        // Only 64-bit Android has such pages.
        for ((name, library) in libraries.filterKeys { it == OURS || abi != "armeabi-v7a" }) {
            assertTrue("$name: ${library.loadAlignments}", library.loadAlignments.min() >= PAGE)
            // The loader protects whole pages, so data that is written later must start on a new one.
            val protected = library.relro.first / PAGE..library.relro.last / PAGE
            val written = library.writable.flatten().filter { it !in library.relro }
            assertTrue("$name: RELRO is ${library.relro}", written.none { it / PAGE in protected })
        }
        assertEquals(0, (libraries.getValue(OURS).relro.last + 1) % PAGE)
    }

    @Test
    fun everySymbolThatTheyNeedIsInAndroid8() {
        val offered = given("symbols").readLines().map { it.split("\t") }
            .filter { (_, abis) -> abis == "all" || abi in abis.split(" ") }.map { it[0] }.toSet()
        assertTrue("malloc" in libraries.getValue(OURS).imports && "libc.so" in libraries.getValue(OURS).needed)
        for ((name, library) in libraries) {
            assertEquals(name, emptyList<String>(), library.imports - offered)
            assertEquals(
                name,
                emptyList<String>(),
                library.needed - setOf("libc.so", "libm.so", "libdl.so", "liblog.so"),
            )
        }
    }

    @Test
    fun everyFunctionThatTheBindingsCallIsExported() {
        val called = dexFiles.flatMap { it.classes }.filter { it.type.startsWith("Luniffi/") }.flatMap { it.methods }
            .filter { AccessFlags.NATIVE.isSet(it.accessFlags) }.map { it.name }
        assertTrue("uniffi_baghchal_ffi_fn_method_app_handle" in called)
        assertEquals(emptyList<String>(), called - libraries.getValue(OURS).exports)
    }

    companion object {
        @JvmStatic
        @Parameterized.Parameters(name = "{0}")
        fun abis() = ABIS
    }
}
