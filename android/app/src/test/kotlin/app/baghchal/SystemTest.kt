package app.baghchal

import android.content.Intent
import android.media.SoundPool
import android.net.Uri
import android.os.Looper
import android.os.SystemClock
import android.provider.Settings
import android.view.HapticFeedbackConstants
import android.view.KeyEvent
import android.view.MotionEvent
import androidx.compose.ui.test.hasSetTextAction
import androidx.compose.ui.test.hasText
import androidx.compose.ui.test.performImeAction
import androidx.core.content.IntentCompat
import org.junit.Assert.assertEquals
import org.junit.Assert.assertFalse
import org.junit.Assert.assertNull
import org.junit.Assert.assertTrue
import org.junit.Before
import org.junit.Rule
import org.junit.Test
import org.junit.runner.RunWith
import org.robolectric.Robolectric
import org.robolectric.RobolectricTestRunner
import org.robolectric.Shadows.shadowOf
import org.robolectric.util.ReflectionHelpers
import uniffi.baghchal_core.Event
import uniffi.baghchal_core.Sound
import java.time.Duration

/** How the app, with nothing swapped for a test's own, gets on with Android. */
@RunWith(RobolectricTestRunner::class)
class SystemTest {
    @get:Rule val phone = Phone()

    @Before
    fun launch() {
        phone.launch()
        phone.press("Yes, I know it")
    }

    private fun startGame(vararg choices: String) = listOf("Play a friend", *choices, "Start").forEach(phone::press)

    private fun pass(seconds: Long) = shadowOf(Looper.getMainLooper()).idleFor(Duration.ofSeconds(seconds))

    @Test
    fun backClosesTheDialogThenTheGameThenTheApp() = with(phone) {
        startGame()
        press("More")
        back()
        miss("Resign")
        see("place a goat")
        back()
        see("Play the computer")
        assertFalse(activity.isFinishing)
        back()
        assertTrue(activity.isFinishing)
    }

    @Test
    fun gamesAreSavedWhereBackupsLook() = with(phone) {
        startGame()
        tap("c3")
        assertTrue("c3" in application.filesDir.resolve("games").listFiles()!!.single().readText())
    }

    @Test
    fun aClockRunsByItselfButNotOutOfSight() = with(phone) {
        startGame("Options", "10 s")
        press("I have it: start my clock")
        controller.pause().stop()
        pass(60)
        controller.restart().resume()
        miss("wins")
        press("I have it: start my clock")
        waitUntil { shows("The goats ran out of time.") }
    }

    @Test
    fun anOldActivityThatStopsLateDoesNotPauseTheNewOne() = with(phone) {
        startGame()
        val old = controller.pause()
        controller = Robolectric.buildActivity(MainActivity::class.java).setup()
        old.stop().destroy()
        look()
        tap("c3")
        see("19 goats in hand")
    }

    @Test
    fun nothingWakesTheAppOnceAMoveHasSettled() = with(phone) {
        startGame()
        tap("c3")
        pass(2)
        val settled = view
        pass(60)
        assertNull(settled.wakeInMs)
        assertTrue(settled === view)
    }

    @Test
    fun withAnimationsOffAMoveAsksForNoFrame() = with(phone) {
        Settings.Global.putFloat(application.contentResolver, Settings.Global.ANIMATOR_DURATION_SCALE, 0f)
        controller.pause().stop().restart().resume()
        startGame()
        core.send(Event.TypeMove("c3"))
        assertNull(view.wakeInMs)
    }

    @Test
    fun aTouchThatTheSystemTakesAwayMakesNoMove() = with(phone) {
        startGame()
        touch(listOf(spot("c3").boundsInWindow.center), end = MotionEvent.ACTION_CANCEL)
        see("20 goats in hand")
    }

    @Test
    fun aMoveIsHeardAndFelt() = with(phone) {
        Shared.sounds!!.loading.join()
        startGame()
        tap("c3")
        val pool = shadowOf(ReflectionHelpers.getField<SoundPool>(Shared.sounds, "pool"))
        assertTrue(pool.wasPathPlayed(application.cacheDir.resolve("${Sound.PLACE}.wav").path))
        assertEquals(HapticFeedbackConstants.CLOCK_TICK, shadowOf(topWindow).lastHapticFeedbackPerformed())
    }

    @Test
    fun aLetterKeyPressesItsControl() = with(phone) {
        startGame()
        key(KeyEvent.KEYCODE_M)
        see("Resign")
    }

    @Test
    fun aKeyThatTypesNoLatinLetterGoesByItsPlace() = with(phone) {
        startGame()
        val thai = object : KeyEvent(ACTION_DOWN, KEYCODE_M) {
            override fun getUnicodeChar() = 'ท'.code
        }
        activity.onKeyDown(thai.keyCode, thai)
        see("Resign")
    }

    @Test
    fun enterSubmitsAName() = with(phone) {
        press("Play a friend")
        press("Options")
        type("Player 1's name (optional)", "Maya")
        compose.onNode(hasSetTextAction() and hasText("Maya")).performImeAction()
        see("Maya: place a goat.")
    }

    @Test
    fun aTouchThatWaitedForABusyPhoneIsJudgedByItsOwnTime() = with(phone) {
        press("Play a friend")
        look()
        val secondTap = SystemClock.uptimeMillis() + 180
        press("Start")
        look()
        touch(listOf(spot("c3").boundsInWindow.center), secondTap)
        see("20 goats in hand")
        tap("c3")
        see("19 goats in hand")
    }

    @Test
    fun aLinkThatStartsTheAppIsAnnounced() = with(phone) {
        accessibility.setEnabled(true)
        launch(intent = Intent(Intent.ACTION_VIEW, Uri.parse("baghchal://play#bc1m0400..c.pm7x0x1.18ol0qr")))
        hear("You play the tigers.")
    }

    @Test
    fun aGameIsSharedAsText() = with(phone) {
        startGame()
        tap("c3")
        listOf("More", "Share").forEach(::press)
        val chooser = shadowOf(activity).nextStartedActivity
        val shared = IntentCompat.getParcelableExtra(chooser, Intent.EXTRA_INTENT, Intent::class.java)!!
        assertTrue("1. c3" in shared.getStringExtra(Intent.EXTRA_TEXT)!!)
    }

    @Test
    fun aLinkIsTakenWhetherItIsOpenedOrShared() = with(phone) {
        val link = "baghchal://play#bc1m0400..c.pm7x0x1.18ol0qr"
        val opened = Intent(Intent.ACTION_VIEW, Uri.parse(link))
        val shared = Intent(Intent.ACTION_SEND).setType("text/plain").putExtra(Intent.EXTRA_TEXT, "Play! $link")
        for ((intent, answer) in listOf(opened to "You play the tigers.", shared to "opened this link already")) {
            assertEquals(MainActivity::class.java.name, intent.resolveActivity(application.packageManager)?.className)
            controller.newIntent(intent)
            look()
            see(answer)
        }
    }

    @Test
    fun theSystemsLanguageAndDarkModeAreFollowed() = with(phone) {
        become("+ne-night")
        see("बाघचाल")
        assertTrue(view.palette.dark)
    }
}
