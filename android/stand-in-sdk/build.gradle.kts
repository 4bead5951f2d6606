// A build of its own, because the app's build cannot be configured until an SDK exists.
plugins { application }

repositories { mavenCentral() }

val framework: Configuration by configurations.creating

dependencies {
    implementation("org.ow2.asm:asm:9.9.1")
    framework("org.robolectric:android-all:16-robolectric-13921718") { isTransitive = false }
}

application { mainClass = "StandInSdk" }

tasks.compileJava { options.compilerArgs.addAll(listOf("-Xlint:all", "-Werror")) }

tasks.run { args(framework.singleFile, providers.gradleProperty("sdk").get()) }
