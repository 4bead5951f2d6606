// Tests of the release APK itself: what a phone would refuse, found without a phone.
plugins { alias(libs.plugins.kotlin.jvm) }

kotlin.compilerOptions.allWarningsAsErrors = true

val android26: Configuration by configurations.creating

dependencies {
    android26(variantOf(libs.android26Signature) { artifactType("signature") })
    testImplementation(libs.animal.sniffer)
    testImplementation(libs.apk.parser)
    testImplementation(libs.apksig)
    testImplementation(libs.asm)
    testImplementation(libs.compress)
    testImplementation(libs.dexlib)
    testImplementation(libs.junit)
    testImplementation(libs.unidbg)
}

tasks.test {
    dependsOn(":app:assembleRelease", ":app:bundleRelease", ":app:shippedLibraries")
    val built = rootDir.resolve("app/build")
    val files = mapOf(
        "apk" to built.resolve("outputs/apk/release/app-release.apk"),
        "bundle" to built.resolve("outputs/bundle/release/app-release.aab"),
        "classes" to built.resolve("intermediates/built_in_kotlinc/release/compileReleaseKotlin/classes"),
        "libraries" to built.resolve("shipped-jars.txt"),
        "api26" to android26.singleFile,
        "symbols" to rootDir.resolve("../tests/reference/android-26-symbols.tsv"),
    )
    inputs.files(files.values)
    systemProperties(files.mapKeys { "baghchal.${it.key}" })
    jvmArgs("--enable-native-access=ALL-UNNAMED", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1")
}
