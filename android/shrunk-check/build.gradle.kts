import com.android.build.api.variant.ApplicationAndroidComponentsExtension

// Runs the shrunk app. No desktop runs dex, so R8 shrinks the release again, by the same rules, to class files.
plugins { alias(libs.plugins.kotlin.jvm) }

kotlin.compilerOptions.allWarningsAsErrors = true

val app = rootDir.resolve("app/build")
val androidJar = evaluationDependsOn(":app").the<ApplicationAndroidComponentsExtension>().sdkComponents.bootClasspath
    .map { it.first().asFile }
val shrunk = layout.buildDirectory.file("shrunk.jar").get().asFile

val r8: Configuration by configurations.creating { isTransitive = false }
val robolectric: Configuration by configurations.creating {
    attributes { attribute(Usage.USAGE_ATTRIBUTE, objects.named(Usage.JAVA_RUNTIME)) }
}

// Two of Robolectric's libraries come as AARs, which only the Android plugin unpacks by itself.
val unpackRobolectric by tasks.registering(Sync::class) {
    from({ robolectric.filter { it.extension == "jar" } })
    into(layout.buildDirectory.dir("robolectric"))
    inputs.files(robolectric)
    doLast {
        for (aar in robolectric.filter { it.extension == "aar" }) {
            zipTree(aar).single { it.name == "classes.jar" }.copyTo(destinationDir.resolve("${aar.name}.jar"), true)
        }
    }
}

dependencies {
    r8(libs.android.builder)
    robolectric(libs.robolectric)
    testImplementation(files(androidJar, unpackRobolectric.map { fileTree(it.destinationDir) }))
    testImplementation(libs.junit)
    // Only for its desktop build of the native half: the shrunk classes come first.
    testRuntimeOnly(libs.jna)
}

val shrink by tasks.registering(JavaExec::class) {
    dependsOn(":app:assembleRelease", ":app:shippedLibraries", ":app:bundleReleaseClassesToRuntimeJar")
    val rules = listOf(
        "outputs/mapping/release/configuration.txt",
        "intermediates/aapt_proguard_file/release/processReleaseResources/aapt_rules.txt",
    ).map(app::resolve)
    val libraryList = app.resolve("shipped-jars.txt")
    val ownJar =
        app.resolve("intermediates/runtime_app_classes_jar/release/bundleReleaseClassesToRuntimeJar/classes.jar")
    inputs.files(rules, libraryList, ownJar)
    outputs.file(shrunk)
    classpath = r8
    mainClass = "com.android.tools.r8.R8"
    jvmArgs("-Xmx2g", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1")
    args("--release", "--classfile", "--output", shrunk)
    args(rules.flatMap { listOf("--pg-conf", it) })
    // Most rules come from libraries and match nothing here, and R8 would list each.
    args("--map-diagnostics", "info", "none")
    // In a fresh checkout the list does not exist until this task is about to run.
    doFirst { args(listOf("--lib", androidJar.get()) + libraryList.readLines() + ownJar) }
}

// Robolectric takes the resources and assets from the release APK itself.
val apk = app.resolve("outputs/apk/release/app-release.apk")
val describeApp by tasks.registering(WriteProperties::class) {
    destinationFile = layout.buildDirectory.file("config/com/android/tools/test_config.properties")
    val manifest = "intermediates/merged_manifests/release/processReleaseManifest/AndroidManifest.xml"
    property("android_merged_manifest", app.resolve(manifest).path)
    property("android_resource_apk", apk.path)
    property("android_custom_package", "app.baghchal")
}

tasks.test {
    val host = rootDir.resolve("../target/android/host")
    dependsOn(describeApp)
    inputs.files(apk, host)
    classpath = files(shrink, layout.buildDirectory.dir("config")) + classpath
    systemProperty("jna.library.path", host)
    jvmArgs(
        "--add-opens=java.base/java.io=ALL-UNNAMED",
        "--add-opens=java.base/jdk.internal.access=ALL-UNNAMED",
        "--enable-native-access=ALL-UNNAMED",
        "-XX:+UseSerialGC",
        "-XX:TieredStopAtLevel=1",
    )
}
