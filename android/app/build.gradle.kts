import java.net.URI

plugins {
    alias(libs.plugins.android.application)
    alias(libs.plugins.kotlin.compose)
}

val checkout: File = rootDir.parentFile
val fromRust = checkout.resolve("target/android")

val tables = checkout.resolve("core/data").listFiles()!!.map { it.resolve("tables") }.filter { it.isDirectory }

val version: String =
    Regex("""(?m)^version = "(.*)"""").find(checkout.resolve("Cargo.toml").readText())!!.groupValues[1]

fun environment(name: String): String? = providers.environmentVariable(name).orNull

val site: URI = URI(environment("BAGHCHAL_SITE").orEmpty().ifEmpty { "baghchal://play" })

android {
    namespace = "app.baghchal"
    compileSdk = 36

    defaultConfig {
        minSdk = 26
        targetSdk = 36
        versionName = version
        versionCode = version.split(".").fold(0) { code, part -> code * 100 + part.toInt() }
        testInstrumentationRunner = "androidx.test.runner.AndroidJUnitRunner"
        ndk.abiFilters += listOf("arm64-v8a", "armeabi-v7a", "x86_64")
        manifestPlaceholders["hasSite"] = (site.scheme != "baghchal").toString()
        manifestPlaceholders["siteScheme"] = site.scheme
        manifestPlaceholders["siteHost"] = site.host
        manifestPlaceholders["sitePath"] = site.path.ifEmpty { "/" }
    }

    sourceSets.named("main") {
        kotlin.directories += fromRust.resolve("kotlin").path
        assets.directories += tables.map { it.path }
        jniLibs.directories += fromRust.resolve("jniLibs").path
    }

    // The example of the manual.
    sourceSets.named("test") {
        kotlin.directories += checkout.resolve("bindings/examples").path
    }

    buildTypes.named("release") {
        isMinifyEnabled = true
        isShrinkResources = true
        proguardFiles(getDefaultProguardFile("proguard-android-optimize.txt"), "proguard-rules.pro")
        signingConfig = environment("BAGHCHAL_KEYSTORE")?.let { keystore ->
            signingConfigs.create("release") {
                storeFile = file(keystore)
                storePassword = environment("BAGHCHAL_KEYSTORE_PASSWORD")
                keyAlias = environment("BAGHCHAL_KEY_ALIAS")
                keyPassword = environment("BAGHCHAL_KEY_PASSWORD") ?: storePassword
            }
        }
    }

    buildFeatures.compose = true
    androidResources.localeFilters += listOf("en", "ne", "th", "ta", "hi", "te", "kn")
    // The core reads its tables straight from the APK.
    androidResources.noCompress += listOf("bin", "weights")
    // The language can be changed inside the app, so an install needs them all.
    bundle.language.enableSplit = false
    // F-Droid refuses this block, which only Google can read.
    dependenciesInfo.includeInApk = false
    // Cargo has stripped ours, and JNA's come stripped.
    packaging.jniLibs.keepDebugSymbols += "**/*.so"
    // The APK has a library for each processor, and a phone unpacks only its own. Play sends only that one.
    packaging.jniLibs.useLegacyPackaging = true
    testOptions.unitTests.isIncludeAndroidResources = true

    lint {
        warningsAsErrors = true
        // These would fail an unchanged checkout on the day that somebody else makes a release.
        disable += listOf("AndroidGradlePluginVersion", "GradleDependency", "NewerVersionAvailable", "OldTargetApi")
    }

    compileOptions {
        sourceCompatibility = JavaVersion.VERSION_17
        targetCompatibility = JavaVersion.VERSION_17
    }
}

androidComponents.onVariants { it.packaging.jniLibs.useLegacyPackagingFromBundle = false }

kotlin.compilerOptions.allWarningsAsErrors = true

// Merging that file into R8's mapping empties the folder in which R8 leaves its rules, which `shrunk-check` reads.
composeCompiler.includeComposeMappingFile = false

dependencies {
    implementation(platform(libs.compose.bom))
    implementation(libs.activity.compose)
    implementation(libs.compose.material3)
    implementation(variantOf(libs.jna) { artifactType("aar") })

    testImplementation(libs.compose.test)
    testImplementation(libs.jna)
    testImplementation(libs.junit)
    testImplementation(libs.robolectric)

    androidTestImplementation(platform(libs.compose.bom))
    androidTestImplementation(libs.compose.test)
    androidTestImplementation(libs.espresso)
}

// Cargo knows best what is out of date, so these two always run.
fun xtask(name: String, task: String) = tasks.register<Exec>(name) {
    workingDir = checkout
    commandLine("cargo", "xtask", task)
}

val kotlinBindings = xtask("kotlinBindings", "kotlin-bindings")
val rustLibraries = xtask("rustLibraries", "android-libraries")

tasks.preBuild { dependsOn(kotlinBindings) }
tasks.named { it.endsWith("JniLibFolders") }.configureEach { dependsOn(rustLibraries) }

// The plugin does not see that the tests' package is out of date when only assets have changed.
tasks.named { it.endsWith("UnitTestForUnitTest") }.configureEach { inputs.files(tables) }

// What the checks of the APK compare it with: the libraries before shrinking, and their Maven groups.
tasks.register("shippedLibraries") {
    val shipped = configurations["releaseRuntimeClasspath"].incoming.artifactView {
        attributes.attribute(ArtifactTypeDefinition.ARTIFACT_TYPE_ATTRIBUTE, "android-classes-jar")
    }.artifacts
    val (jars, groups) = listOf("jars", "groups").map { layout.buildDirectory.file("shipped-$it.txt").get().asFile }
    inputs.files(shipped.artifactFiles)
    outputs.files(jars, groups)
    doLast {
        jars.writeText(shipped.joinToString("\n") { it.file.path })
        groups.writeText(shipped.joinToString("\n") { (it.id.componentIdentifier as ModuleComponentIdentifier).group })
    }
}

tasks.withType<Test>().configureEach {
    val screenshots = checkout.resolve("target/screenshots")
    val exampleOutput = checkout.resolve("bindings/examples/output.txt")
    inputs.dir(fromRust.resolve("host"))
    inputs.files(fileTree(checkout.resolve("tests/scenarios")))
    inputs.file(exampleOutput)
    outputs.dir(screenshots)
    outputs.doNotCacheIf("The pictures are large") { true }
    systemProperty("jna.library.path", fromRust.resolve("host"))
    systemProperty("baghchal.scenarios", checkout.resolve("tests/scenarios"))
    systemProperty("baghchal.exampleOutput", exampleOutput)
    systemProperty("baghchal.screenshots", screenshots)
    maxHeapSize = "1200m"
    jvmArgs(
        "--add-opens=java.base/java.io=ALL-UNNAMED",
        "--add-opens=java.base/jdk.internal.access=ALL-UNNAMED",
        "--enable-native-access=ALL-UNNAMED",
        "-XX:+UseSerialGC",
        "-XX:TieredStopAtLevel=1",
        "-XX:ReservedCodeCacheSize=256m",
    )
}
