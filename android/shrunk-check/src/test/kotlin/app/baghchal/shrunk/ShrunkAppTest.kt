package app.baghchal.shrunk

import android.app.Activity
import android.graphics.Bitmap
import android.graphics.Canvas
import android.graphics.Rect
import android.os.Looper
import android.os.SystemClock
import android.view.MotionEvent
import android.view.View
import android.view.ViewGroup
import android.view.accessibility.AccessibilityManager
import android.view.accessibility.AccessibilityNodeInfo
import android.view.accessibility.AccessibilityNodeProvider
import org.junit.Assert.assertEquals
import org.junit.Assert.assertThrows
import org.junit.Assert.assertTrue
import org.junit.Test
import org.junit.runner.RunWith
import org.robolectric.Robolectric
import org.robolectric.RobolectricTestRunner
import org.robolectric.RuntimeEnvironment
import org.robolectric.Shadows.shadowOf
import org.robolectric.annotation.Config
import org.robolectric.annotation.GraphicsMode
import org.robolectric.shadows.ShadowChoreographer
import org.robolectric.shadows.ShadowLog
import org.robolectric.util.ReflectionHelpers.ClassParameter
import org.robolectric.util.ReflectionHelpers.callInstanceMethod
import java.time.Duration
import kotlin.random.Random

/** Every name inside the app is gone, so this reads the screen as TalkBack does, and touches it. */
@RunWith(RobolectricTestRunner::class)
@Config(sdk = [36], qualifiers = "en-w400dp-h880dp-port-mdpi")
@GraphicsMode(GraphicsMode.Mode.NATIVE)
class ShrunkAppTest {
    private lateinit var activity: Activity
    private val canvas = Canvas(Bitmap.createBitmap(400, 880, Bitmap.Config.ARGB_8888))
    private val random = Random(1)

    @Test
    fun aWholeGameIsPlayedAgainstTheComputer() {
        assertThrows(ClassNotFoundException::class.java) { Class.forName("app.baghchal.Core") }
        ShadowChoreographer.setPaused(true)
        ShadowChoreographer.setFrameDelay(Duration.ofMillis(50))
        shadowOf(RuntimeEnvironment.getApplication().getSystemService(AccessibilityManager::class.java))
            .setEnabled(true)
        val main = Class.forName("app.baghchal.MainActivity").asSubclass(Activity::class.java)
        fun open() = Robolectric.buildActivity(main).setup().also { activity = it.get() }
        var controller = open()

        for (label in listOf("Yes, I know it", "Play the computer", "Start")) touch(await { it.words == label })
        var moves = 0
        while (await { it.words == "Rematch" || it.offers("place a|pick up") }.words != "Rematch") {
            touch(choose("place a") ?: choose("pick up")!!.let(::touch).run { choose("move here")!! })
            assertTrue("the game does not end", ++moves < 300)
            if (moves == 3) controller = controller.close().run { open() }
        }
        assertTrue("$moves moves", moves >= 5)
        assertEquals(emptyList<Throwable>(), ShadowLog.getLogsForTag("baghchal").map { it.throwable })
        controller.close()
    }

    private val AccessibilityNodeInfo.words get() = (contentDescription ?: text)?.toString().orEmpty()

    private fun AccessibilityNodeInfo.offers(use: String) = Regex("^[a-z]\\d, .*($use)") in words

    private fun choose(use: String) = nodes().filter { it.offers(use) }.randomOrNull(random)

    private fun await(wanted: (AccessibilityNodeInfo) -> Boolean): AccessibilityNodeInfo {
        repeat(500) {
            passTime()
            nodes().find(wanted)?.let { return it }
            // The computer thinks on a thread of its own, in real time.
            Thread.sleep(20)
        }
        error("waited in vain, and the screen says ${nodes().map { it.words }}")
    }

    private fun touch(node: AccessibilityNodeInfo) {
        passTime()
        val place = Rect().also(node::getBoundsInScreen)
        val now = SystemClock.uptimeMillis()
        for (action in listOf(MotionEvent.ACTION_DOWN, MotionEvent.ACTION_UP)) {
            activity.dispatchTouchEvent(
                MotionEvent.obtain(now, now, action, place.exactCenterX(), place.exactCenterY(), 0),
            )
        }
        passTime()
    }

    /** Compose lays a screen out when it is drawn, and Robolectric draws nothing by itself. */
    private fun passTime() = repeat(2) {
        shadowOf(Looper.getMainLooper()).idleFor(Duration.ofMillis(300))
        activity.window.decorView.draw(canvas)
    }

    private fun nodes() = provider(activity.window.decorView)?.tree(View.NO_ID).orEmpty()

    private fun provider(view: View): AccessibilityNodeProvider? = view.accessibilityNodeProvider
        ?: (view as? ViewGroup)?.run { (0..<childCount).firstNotNullOfOrNull { provider(getChildAt(it)) } }

    private fun AccessibilityNodeProvider.tree(id: Int): List<AccessibilityNodeInfo> {
        val node = createAccessibilityNodeInfo(id) ?: return emptyList()
        return listOf(node) + (0..<node.childCount).flatMap { index ->
            val child: Long = callInstanceMethod(node, "getChildId", ClassParameter.from(Int::class.java, index))
            tree((child shr 32).toInt())
        }
    }
}
