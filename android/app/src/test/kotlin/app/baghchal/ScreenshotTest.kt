package app.baghchal

import org.junit.Assert.assertEquals
import org.junit.Rule
import org.junit.Test
import org.junit.runner.RunWith
import org.robolectric.ParameterizedRobolectricTestRunner
import org.robolectric.annotation.Config
import java.io.File

private class Device(val name: String, val qualifiers: String, val textScale: Float = 1f)

/** A tour goes on from the last, so that one is in English. */
private val DEVICES = listOf(
    Device("small", "en-w320dp-h568dp-port-notnight-hdpi"),
    Device("landscape", "en-w800dp-h360dp-land-notnight-hdpi"),
    Device("tablet", "en-w1280dp-h800dp-land-notnight-mdpi"),
    Device("tablet-upright", "en-w800dp-h1280dp-port-notnight-mdpi"),
    Device("large-text", "en-w360dp-h780dp-port-notnight-hdpi", textScale = 2f),
    Device("dark", "en-w400dp-h880dp-port-night-hdpi"),
    Device("nepali", "ne-w400dp-h880dp-port-notnight-hdpi"),
    Device("thai", "th-w400dp-h880dp-port-notnight-hdpi"),
    Device("phone", "en-w400dp-h880dp-port-notnight-hdpi"),
)

/** Plays each tour, which is a scenario with one more step: `shot NAME` shows the screen on every device. */
@RunWith(ParameterizedRobolectricTestRunner::class)
@Config(sdk = [36])
class ScreenshotTest(private val tour: String) {
    @get:Rule val phone = Phone()
    private val faults = mutableListOf<String>()

    @Test
    fun everyScreenFitsEveryDevice() {
        Scenario(phone, mapOf("shot" to ::shoot)).play(tours.resolve(tour).readText())
        assertEquals("", faults.joinToString("\n"))
    }

    private fun shoot(screen: String) = DEVICES.forEach { device ->
        phone.become(device.qualifiers, device.textScale)
        phone.addSystemBars()
        phone.photograph(File(System.getProperty("baghchal.screenshots"), "${device.name}/$screen.png"))
        faults += phone.layoutFaults().map { "${device.name}/$screen: $it" }
    }

    companion object {
        private val tours = File("src/test/resources/tours")

        @JvmStatic
        @ParameterizedRobolectricTestRunner.Parameters(name = "{0}")
        fun files() = tours.list()!!.sorted()
    }
}
