package app.baghchal

import android.os.Looper
import org.robolectric.Shadows.shadowOf
import java.time.Duration
import kotlin.random.Random

/** Someone who knows no rules, and does whatever the points of the board say can be done. */
class Player(private val phone: Phone, private val read: () -> List<String>, private val touch: (String) -> Unit) {
    private val random = Random(1)

    /** Plays until a rematch is offered, and returns the number of moves that it made. */
    fun playToTheEnd(afterMove: (Int) -> Unit = {}): Int {
        for (moves in 0..300) {
            phone.waitUntil { read().any { it == "Rematch" || Regex("^[a-e][1-5], .*(pick up|place a)") in it } }
            if ("Rematch" in read()) return moves
            choose("pick up")?.takeIf { choose("place a") == null }?.let(touch)
            touch(checkNotNull(choose("jump here") ?: choose("move here") ?: choose("place a")) { "stuck: ${read()}" })
            afterMove(moves + 1)
        }
        error("the game does not end")
    }

    private fun choose(use: String) =
        read().filter { Regex("^[a-e][1-5], .*$use") in it }.randomOrNull(random)?.substringBefore(",")
}

/** Lets the device's clock run, and the computer's own thread with it. */
fun Phone.waitUntil(done: () -> Boolean) {
    repeat(6000) {
        if (done()) return
        shadowOf(Looper.getMainLooper()).idleFor(Duration.ofMillis(250))
        Thread.sleep(10)
        compose.waitForIdle()
    }
    error("waited in vain")
}
