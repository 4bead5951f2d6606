package app.baghchal

import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.test.click
import androidx.compose.ui.test.hasText
import androidx.compose.ui.test.isRoot
import androidx.compose.ui.test.onLast
import androidx.compose.ui.test.performTouchInput
import org.junit.Assert.assertEquals
import org.junit.Assert.assertNotNull
import org.junit.Assert.assertNull
import org.junit.Before
import org.junit.Rule
import org.junit.Test
import org.junit.runner.RunWith
import org.robolectric.RobolectricTestRunner

/** A touch that lands just after something appeared was meant for what was there before. */
@RunWith(RobolectricTestRunner::class)
class DoubleTapTest {
    @get:Rule val phone = Phone()
    private val time = StoppedTime()

    private fun after(milliseconds: Long, touch: () -> Unit) {
        time.milliseconds += milliseconds
        touch()
    }

    private fun touch(place: Offset) = phone.compose.onAllNodes(isRoot()).onLast().performTouchInput { click(place) }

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
        val point = spot("c4").boundsInRoot.center
        back()
        after(1000) { touch(nodes(hasText("Continue", substring = true)).first().boundsInRoot.center) }
        after(150) { touch(point) }
        assertEquals(1, goats())
        after(1000) { touch(point) }
        assertEquals(2, goats())
    }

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
