package app.baghchal

import org.junit.Assert.assertEquals
import org.junit.Rule
import org.junit.Test
import org.junit.rules.TemporaryFolder
import java.io.ByteArrayOutputStream
import java.io.File
import java.io.PrintStream

/** Other people's Kotlin, on a plain JVM. */
class ClientsTest {
    @get:Rule val folder = TemporaryFolder()

    @Test
    fun aProgramWrittenAgainstTheFirstReleaseStillRuns() {
        clients.v1.playAGame()
        clients.v1.runTheApp(folder.root.path)
    }

    @Test
    fun theExamplePrintsWhatTheDocsSay() {
        val (console, printed) = System.out to ByteArrayOutputStream()
        System.setOut(PrintStream(printed, true, "UTF-8"))
        try {
            example.main()
        } finally {
            System.setOut(console)
        }
        val expected = File(System.getProperty("baghchal.exampleOutput")!!).readText()
        assertEquals(expected.lines(), printed.toString("UTF-8").lines())
    }
}
