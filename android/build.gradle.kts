import org.gradle.api.tasks.testing.logging.TestExceptionFormat
import java.time.Duration

plugins {
    alias(libs.plugins.android.application) apply false
    alias(libs.plugins.kotlin.compose) apply false
    alias(libs.plugins.kotlin.jvm) apply false
}

val ktlint: Configuration by configurations.creating {
    attributes { attribute(Bundling.BUNDLING_ATTRIBUTE, objects.named(Bundling.SHADOWED)) }
}

dependencies { ktlint(libs.ktlint) }

mapOf("ktlint" to emptyList(), "ktlintFormat" to listOf("--format")).forEach { (name, flags) ->
    tasks.register<JavaExec>(name) {
        group = "verification"
        classpath = ktlint
        mainClass = "com.pinterest.ktlint.Main"
        jvmArgs("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC")
        args(flags + listOf("**/src/**/*.kt", "**/*.kts", "*.kts", "!**/build/**"))
    }
}

subprojects {
    tasks.withType<Test>().configureEach {
        timeout = Duration.ofMinutes(30)
        testLogging {
            events("passed", "skipped", "failed")
            exceptionFormat = TestExceptionFormat.FULL
        }
    }
}
