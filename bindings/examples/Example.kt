package example

import uniffi.baghchal_ffi.Canceller
import uniffi.baghchal_ffi.Game
import uniffi.baghchal_ffi.presets

fun main() {
    val preset = presets().first()
    Game("${preset.rules},captures=1").use { game ->
        println("${preset.game} has ${game.board().points.size} points.")
        game.play("b1")
        println("Hint: ${game.hint()?.bestMove}. Proved: ${game.value().proved}.")

        // Another thread may call canceller.cancel() while this one searches.
        Canceller().use { canceller -> game.search(level = 8, seed = 7, canceller)?.let(game::play) }

        Game.fromRecord(game.record()).use { copy -> println(copy.outcome()?.reason) }
    }
}
