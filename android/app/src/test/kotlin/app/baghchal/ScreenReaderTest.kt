package app.baghchal

import android.graphics.Rect
import android.view.View
import android.view.accessibility.AccessibilityNodeInfo
import android.view.accessibility.AccessibilityNodeProvider
import androidx.core.view.allViews
import org.junit.Assert.assertEquals
import org.junit.Assert.assertFalse
import org.junit.Assert.assertTrue
import org.junit.Before
import org.junit.Rule
import org.junit.Test
import org.junit.runner.RunWith
import org.robolectric.RobolectricTestRunner
import org.robolectric.util.ReflectionHelpers.ClassParameter
import org.robolectric.util.ReflectionHelpers.callInstanceMethod

/** Uses nothing but what Android gives TalkBack: the tree of nodes, their actions, and announcements. */
@RunWith(RobolectricTestRunner::class)
class ScreenReaderTest {
    @get:Rule val phone = Phone()

    private inner class Node(val id: Int, val provider: AccessibilityNodeProvider) {
        val info = provider.createAccessibilityNodeInfo(id)!!
        val children = List(info.childCount) { index ->
            val child: Long = callInstanceMethod(info, "getChildId", ClassParameter.from(Int::class.java, index))
            Node((child shr 32).toInt(), provider)
        }
        val words = listOfNotNull(info.contentDescription ?: info.text).map { it.toString() }
        val speech: List<String> get() = words + children.filterNot { it.info.isClickable }.flatMap { it.speech }
        val all: List<Node> get() = listOf(this) + children.flatMap { it.all }
    }

    private fun nodes(): List<Node> {
        phone.compose.waitForIdle()
        return Node(View.NO_ID, phone.topWindow.allViews.firstNotNullOf { it.accessibilityNodeProvider }).all
    }

    private fun activate(name: String) {
        val node = nodes().first { it.info.isClickable && it.speech.first().substringBefore(",") == name }
        assertTrue(node.provider.performAction(node.id, AccessibilityNodeInfo.ACTION_CLICK, null))
    }

    @Before
    fun launch() {
        phone.accessibility.setEnabled(true)
        phone.accessibility.setTouchExplorationEnabled(true)
        phone.launch(Core(phone.application.filesDir, seed = 1))
        activate("Play the computer")
        activate("Start")
    }

    @Test
    fun aWholeGameIsPlayedAndEveryMoveIsHeard() {
        Player(phone, { nodes().flatMap { it.words } }, ::activate).playToTheEnd { phone.hear("Goat ") }
        phone.hear("Monkey wins")
        activate("Rematch")
        assertFalse(nodes().any { "Rematch" in it.words })
    }

    @Test
    fun eachPointIsAButtonWithItsOwnPlaceInReadingOrder() {
        val points = nodes().filter { it.info.isClickable && Regex("^[a-e][1-5], ") in it.speech.first() }
        val names = (1..5).flatMap { row -> ('a'..'e').map { "$it$row" } }
        assertEquals(names, points.map { it.speech.first().take(2) })
        assertEquals("a1, tiger", points[0].speech.first())
        assertEquals("b1, empty, place a goat", points[1].speech.first())
        val places = points.map { Rect().also(it.info::getBoundsInScreen) }
        assertEquals(places, places.sortedWith(compareBy({ it.top }, { it.left })))
        assertTrue(places.all { it.width() >= 48 && it.height() >= 48 })
    }

    @Test
    fun aMoveIsPlayedAndHeardInTamil() = playIn("ta", tiger = "a1, புலி", placed = "c1-இல் ஆடு வைக்கப்பட்டது")

    @Test
    fun aMoveIsPlayedAndHeardInHindi() = playIn("hi", tiger = "a1, बाघ", placed = "बकरी को c1 पर रखा")

    private fun playIn(language: String, tiger: String, placed: String) {
        phone.become("+$language")
        assertTrue(nodes().any { tiger in it.words })
        activate("c1")
        phone.hear(placed)
    }

    @Test
    fun aQuestionIsAnswered() {
        listOf("More", "Resign", "Resign").forEach(::activate)
        phone.hear("Monkey wins")
    }
}
