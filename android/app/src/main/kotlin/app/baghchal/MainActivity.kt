package app.baghchal

import android.content.Intent
import android.content.res.Configuration
import android.graphics.Color
import android.media.AudioManager
import android.os.Bundle
import android.provider.Settings
import android.view.KeyCharacterMap
import android.view.KeyEvent
import android.view.accessibility.AccessibilityManager
import androidx.activity.ComponentActivity
import androidx.activity.SystemBarStyle
import androidx.activity.compose.setContent
import androidx.activity.enableEdgeToEdge
import androidx.compose.runtime.CompositionLocalProvider
import androidx.compose.runtime.LaunchedEffect
import app.baghchal.ui.AppScreen
import app.baghchal.ui.LocalPictures
import app.baghchal.ui.LocalSend
import app.baghchal.ui.LocalSendTouch
import app.baghchal.ui.Pictures
import uniffi.baghchal_core.Effect
import uniffi.baghchal_core.Event
import uniffi.baghchal_core.Palette
import uniffi.baghchal_ffi.locateTable
import uniffi.baghchal_ffi.tableNames
import java.util.TimeZone

/** Tells the core of the system's settings and life cycle, and shows its view. */
class MainActivity : ComponentActivity() {
    private lateinit var core: Core
    private lateinit var sounds: Sounds
    private val shareSheet = ShareSheet(this) { core.send(Event.ShareCancelled) }
    private val documents = Documents(this) { core.send(it) }
    private val pictures = Pictures { core.picture(it) }
    private val accessibility by lazy { getSystemService(AccessibilityManager::class.java) }
    private val screenReaderListener = AccessibilityManager.TouchExplorationStateChangeListener { configure() }

    override fun onCreate(savedInstanceState: Bundle?) {
        super.onCreate(savedInstanceState)
        val isLaunch = Shared.core == null
        core = Shared.core ?: openCore().also { Shared.core = it }
        sounds = Shared.sounds ?: Sounds(cacheDir).also { Shared.sounds = it }
        // Already, because a link that starts the app has effects.
        core.perform = ::perform
        volumeControlStream = AudioManager.STREAM_MUSIC
        configure()
        if (isLaunch) core.send(Event.Launched)
        // An activity that is made anew, or opened from the recent apps, is given its first intent again.
        val isFromRecents = intent.flags and Intent.FLAG_ACTIVITY_LAUNCHED_FROM_HISTORY != 0
        if (savedInstanceState == null && !isFromRecents) receive(intent)
        core.view?.let { drawBehindBars(it.palette) }
        val send: (Event) -> Unit = core::send
        val sendTouch = core::sendTouch
        setContent {
            val view = core.view ?: return@setContent
            LaunchedEffect(view.palette) { drawBehindBars(view.palette) }
            CompositionLocalProvider(
                LocalSend provides send,
                LocalSendTouch provides sendTouch,
                LocalPictures provides pictures,
            ) { AppScreen(view) }
        }
    }

    override fun onNewIntent(intent: Intent) {
        super.onNewIntent(intent)
        receive(intent)
    }

    private fun receive(intent: Intent) {
        val text = intent.getCharSequenceExtra(Intent.EXTRA_TEXT) ?: intent.dataString ?: return
        core.send(Event.Received(text.toString()))
    }

    private fun openCore(): Core {
        for (name in tableNames()) {
            assets.openFd(name).use { locateTable(name, applicationInfo.sourceDir, it.startOffset, it.length) }
        }
        return Core(filesDir)
    }

    override fun onStart() {
        super.onStart()
        core.perform = ::perform
        accessibility.addTouchExplorationStateChangeListener(screenReaderListener)
        configure()
        core.send(Event.Foreground)
    }

    // Not onPause: in split screen before Android 10, an app in full sight is paused.
    override fun onStop() {
        // An app that is closed and opened at once starts its new activity before it stops the old one.
        if (core.perform == ::perform) {
            if (!isChangingConfigurations) core.send(Event.Background)
            core.perform = null
        }
        accessibility.removeTouchExplorationStateChangeListener(screenReaderListener)
        super.onStop()
    }

    private fun perform(effect: Effect): Unit = when (effect) {
        is Effect.Play -> sounds.play(effect.sound)
        is Effect.Vibrate -> vibrate(effect.haptic)
        is Effect.Announce -> announce(effect.text, core.view?.language.orEmpty())
        is Effect.Share -> shareSheet.show(effect, pictures)
        is Effect.SaveFile -> documents.save(effect)
        is Effect.OpenFile -> documents.open(effect)
        is Effect.ReadClipboard -> readClipboard { core.send(Event.Pasted(it)) }
        is Effect.Work, is Effect.KeepSaves, is Effect.Install -> Unit
    }

    /** A character that nothing on the screen took may be a shortcut. */
    override fun onKeyDown(keyCode: Int, event: KeyEvent): Boolean {
        val usLayout = KeyCharacterMap.load(KeyCharacterMap.VIRTUAL_KEYBOARD)
        val (typed, onUsLayout) = listOf(event.unicodeChar, usLayout.get(keyCode, event.metaState))
            .map { if (it > 0) it.toChar().toString() else "" }
        if (!event.isPrintingKey || (typed + onUsLayout).isEmpty()) return super.onKeyDown(keyCode, event)
        core.send(Event.Keystroke(typed, onUsLayout))
        return true
    }

    private fun configure() {
        val configuration = resources.configuration
        core.send(
            Event.Configure(
                languages = configuration.locales.toLanguageTags().split(","),
                dark = configuration.uiMode and Configuration.UI_MODE_NIGHT_MASK == Configuration.UI_MODE_NIGHT_YES,
                reducedMotion =
                Settings.Global.getFloat(contentResolver, Settings.Global.ANIMATOR_DURATION_SCALE, 1f) == 0f,
                screenReader = accessibility.isTouchExplorationEnabled,
                utcOffsetMinutes = TimeZone.getDefault().getOffset(System.currentTimeMillis()) / 60_000,
            ),
        )
    }

    /** The player may choose other colours than the system's, so the bars' icons follow the palette. */
    private fun drawBehindBars(palette: Palette) {
        val clear = Color.TRANSPARENT
        val style = if (palette.dark) SystemBarStyle.dark(clear) else SystemBarStyle.light(clear, clear)
        enableEdgeToEdge(style, style)
    }
}
