package app.baghchal

import android.os.SystemClock
import android.view.MotionEvent
import androidx.compose.ui.test.SemanticsMatcher
import androidx.compose.ui.test.hasContentDescription
import androidx.compose.ui.test.junit4.createAndroidComposeRule
import org.junit.Rule
import org.junit.Test

/** For a phone or emulator that is set to English and on which the app has not been used. */
class DeviceTest {
    @get:Rule val compose = createAndroidComposeRule<MainActivity>()

    @Test
    fun theComputerAnswersAMoveAndTheGameSurvivesRecreation() {
        touch(hasContentDescription("Yes, I know it"))
        touch(hasContentDescription("Play the computer"))
        touch(hasContentDescription("Start"))
        touch(hasContentDescription("c1, empty, place a goat"))
        await(hasContentDescription("19 goats in hand", substring = true))
        compose.activityRule.scenario.recreate()
        await(hasContentDescription("Your turn: place a goat."))
        await(hasContentDescription("c1, goat", substring = true))
    }

    private fun await(element: SemanticsMatcher) =
        compose.waitUntil(timeoutMillis = 30_000) { compose.onAllNodes(element).fetchSemanticsNodes().isNotEmpty() }

    private fun touch(element: SemanticsMatcher) {
        await(element)
        // The app ignores a touch on what has only just appeared.
        Thread.sleep(500)
        // It goes by the touch's own stamp, which Compose's test fingers take from another clock.
        val (x, y) = compose.onNode(element).fetchSemanticsNode().boundsInWindow.center
        val now = SystemClock.uptimeMillis()
        for (action in listOf(MotionEvent.ACTION_DOWN, MotionEvent.ACTION_UP)) {
            val event = MotionEvent.obtain(now, now, action, x, y, 0)
            compose.runOnUiThread { compose.activity.dispatchTouchEvent(event) }
        }
    }
}
