package app.baghchal

import android.view.KeyEvent
import org.junit.Assert.assertEquals
import uniffi.baghchal_core.Event
import uniffi.baghchal_core.Moment

private val KEYS = mapOf(
    "up" to KeyEvent.KEYCODE_DPAD_UP,
    "down" to KeyEvent.KEYCODE_DPAD_DOWN,
    "left" to KeyEvent.KEYCODE_DPAD_LEFT,
    "right" to KeyEvent.KEYCODE_DPAD_RIGHT,
    "select" to KeyEvent.KEYCODE_ENTER,
    "cancel" to KeyEvent.KEYCODE_ESCAPE,
)

/** Plays the steps of `tests/scenarios/README.md` on the screen. */
class Scenario(private val phone: Phone, private val moreSteps: Map<String, (String) -> Unit> = emptyMap()) {
    private val time = StoppedTime()
    private val work = HeldWork()

    fun play(script: String) {
        phone.accessibility.setEnabled(true)
        start()
        for ((index, line) in script.lines().withIndex()) {
            if (line.isBlank() || line.startsWith("#")) continue
            try {
                step(line.substringBefore(" "), line.substringAfter(" ", ""))
                phone.compose.waitForIdle()
            } catch (failure: Throwable) {
                throw AssertionError("line ${index + 1}, $line: ${failure.message}", failure)
            }
        }
    }

    private fun step(verb: String, rest: String) = with(phone) {
        val words = rest.split(" ")
        when (verb) {
            "press" -> press(stripCell(rest) ?: rest)
            "type" -> type(rest.substringBefore(" = "), rest.substringAfter(" = "))
            "tap" -> words.forEach(::tap)
            "drag" -> drag(words[0], words[1])
            "move" -> words.forEach { send(Event.TypeMove(it)) }
            "key" -> words.forEach { key(KEYS.getValue(it)) }
            "back" -> back()
            "background" -> controller.pause().stop()
            "foreground" -> controller.restart().resume()
            "wait" -> pass(rest.toLong())
            "hold" -> work.held = true
            "release" -> work.held = false
            "restart" -> start()
            "launched" -> send(Event.Launched)
            "see" -> see(stripCell(rest) ?: rest)
            "miss" -> miss(rest)
            "hear" -> hear(rest)
            "board" -> assertEquals(rest.replace("/", ""), letters())
            else -> moreSteps.getValue(verb)(rest)
        }
    }

    /** A cell of the strip is read out in more words than it shows. */
    private fun stripCell(text: String) = phone.view.screen.body.drawnLayout
        ?.scroller?.tiles?.find { it.texts.firstOrNull()?.text == text }?.label

    private fun start() {
        work.forget()
        // No time passes between steps, so every touch would count as the second of a double tap.
        val core = object : Core(phone.application.filesDir, seed = 1, work, time) {
            override fun send(event: Event, moment: Moment) {
                if (event !is Event.PointerDown) super.send(event, moment)
            }
        }
        phone.launch(core)
    }

    private fun pass(milliseconds: Long) {
        time.milliseconds += milliseconds
        send(Event.Tick)
    }

    private fun send(event: Event) = phone.compose.runOnIdle { phone.core.send(event) }
}
