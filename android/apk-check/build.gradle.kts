// Tests of the release APK itself: what a phone would refuse, found without a phone.
plugins { alias(libs.plugins.kotlin.jvm) }

kotlin.compilerOptions.allWarningsAsErrors = true

val android26: Configuration by configurations.creating

val built = rootDir.resolve("app/build")
val unshrunk = built.resolve("intermediates/built_in_kotlinc/release/compileReleaseKotlin/classes")

dependencies {
    android26(variantOf(libs.android26Signature) { artifactType("signature") })
    // The bindings' own readers and writers, for talking to the emulated library.
    testImplementation(files(unshrunk).builtBy(":app:compileReleaseKotlin"))
    testImplementation(libs.animal.sniffer)
    testImplementation(libs.apk.parser)
    testImplementation(libs.apksig)
    testImplementation(libs.asm)
    testImplementation(libs.compress)
    testImplementation(libs.dexlib)
    testImplementation(libs.junit)
    testImplementation(libs.unidbg)
}

tasks.test { filter.excludeTestsMatching("*.EmulationTest") }

tasks.register<Test>("emulate") {
    testClassesDirs = sourceSets.test.get().output.classesDirs
    classpath = sourceSets.test.get().runtimeClasspath
    filter.includeTestsMatching("*.EmulationTest")
}

tasks.withType<Test>().configureEach {
    dependsOn(":app:assembleRelease", ":app:bundleRelease", ":app:shippedLibraries")
    val files = mapOf(
        "apk" to built.resolve("outputs/apk/release/app-release.apk"),
        "bundle" to built.resolve("outputs/bundle/release/app-release.aab"),
        "classes" to unshrunk,
        "libraries" to built.resolve("shipped-jars.txt"),
        "api26" to android26.singleFile,
        "symbols" to rootDir.resolve("../tests/reference/android-26-symbols.tsv"),
        "seededGames" to rootDir.resolve("../tests/seeded-games.tsv"),
    )
    inputs.files(files.values)
    systemProperties(files.mapKeys { "baghchal.${it.key}" })
    jvmArgs("--enable-native-access=ALL-UNNAMED", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1")
}
