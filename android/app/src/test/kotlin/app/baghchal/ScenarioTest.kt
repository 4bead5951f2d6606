package app.baghchal

import org.junit.Rule
import org.junit.Test
import org.junit.runner.RunWith
import org.robolectric.ParameterizedRobolectricTestRunner
import java.io.File

@RunWith(ParameterizedRobolectricTestRunner::class)
class ScenarioTest(private val name: String) {
    @get:Rule val phone = Phone()

    @Test
    fun plays() = Scenario(phone).play(folder.resolve(name).readText())

    companion object {
        private val folder = File(System.getProperty("baghchal.scenarios")!!)

        @JvmStatic
        @ParameterizedRobolectricTestRunner.Parameters(name = "{0}")
        fun files() = folder.list()!!.filter { it.endsWith(".txt") }.sorted().also { check(it.isNotEmpty()) }
    }
}
