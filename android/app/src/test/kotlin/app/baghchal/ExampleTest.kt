package app.baghchal

import org.junit.Assert.assertEquals
import org.junit.Test
import java.io.ByteArrayOutputStream
import java.io.File
import java.io.PrintStream

/** The Kotlin of the manual, on a plain JVM. */
class ExampleTest {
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
