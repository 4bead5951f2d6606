package app.baghchal

import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.test.hasContentDescription
import org.junit.Assert.assertEquals
import org.junit.Assert.assertNotNull
import org.junit.Assert.assertNull
import org.junit.Before
import org.junit.Rule
import org.junit.Test
import org.junit.runner.RunWith
import org.robolectric.RobolectricTestRunner
import uniffi.baghchal_core.AppView
import uniffi.baghchal_core.Event

/** A touch that lands just after something appeared was meant for what was there before. */
@RunWith(RobolectricTestRunner::class)
class DoubleTapTest {
    @get:Rule val phone = Phone()
    private val time = StoppedTime()

    private fun after(milliseconds: Long, touch: () -> Unit) {
        time.milliseconds += milliseconds
        touch()
    }

    private fun touch(place: Offset) = phone.touch(listOf(place))

    private fun goats() = phone.letters().count { it == 'G' }

    @Before
    fun startGame() {
        phone.launch(Core(phone.application.filesDir, seed = 1, HeldWork(), time))
        listOf("Play a friend", "Start").forEach { after(1000) { phone.press(it) } }
    }

    @Test
    fun theSecondTapOnContinuePlaysNoMove() = with(phone) {
        after(1000) { drag("c3", "c3") }
        after(1000) { drag("a1", "b1") }
        val point = spot("c4").boundsInWindow.center
        back()
        after(1000) { touch(nodes(hasContentDescription("Continue", substring = true)).first().boundsInWindow.center) }
        after(150) { touch(point) }
        assertEquals(1, goats())
        after(1000) { touch(point) }
        assertEquals(2, goats())
    }

    @Test
    fun theTimeRunsFromWhenTheBoardWasDrawn() = with(phone) {
        after(1000) { tap("c3") }
        after(1000) { drag("a1", "b1") }
        back()
        core.send(Event.Press(view.actionOf("Continue")))
        after(900) { compose.waitForIdle() }
        after(150) { tap("c4") }
        assertEquals(1, goats())
        after(200) { tap("c4") }
        assertEquals(2, goats())
    }

    private fun AppView.actionOf(label: String) = screen.body.drawnLayout!!.tiles.first { it.label == label }.action!!

    @Test
    fun aDialogIgnoresATouchAsItOpens() = with(phone) {
        after(1000) { press("More") }
        after(150) { press("Cancel") }
        assertNotNull(view.dialog)
        after(1000) { press("Cancel") }
        assertNull(view.dialog)
    }

    @Test
    fun fastPlayOnTheBoardStaysFast() = with(phone) {
        time.milliseconds += 1000
        listOf("c3", "a1", "b1", "c4").forEach { after(60) { tap(it) } }
        assertEquals(2, goats())
    }
}
