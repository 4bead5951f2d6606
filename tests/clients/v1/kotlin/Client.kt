// Calls every function of release 1.0.0, and plays as a shell of that release did.
@file:Suppress("DEPRECATION")

package clients.v1

import uniffi.baghchal_core.Effect
import uniffi.baghchal_core.Event
import uniffi.baghchal_core.Moment
import uniffi.baghchal_core.Picture
import uniffi.baghchal_core.ScreenBody
import uniffi.baghchal_core.Side
import uniffi.baghchal_core.Sound
import uniffi.baghchal_core.Update
import uniffi.baghchal_ffi.App
import uniffi.baghchal_ffi.BaghchalException
import uniffi.baghchal_ffi.Game
import uniffi.baghchal_ffi.GameState
import uniffi.baghchal_ffi.locateTable
import uniffi.baghchal_ffi.soundWav
import uniffi.baghchal_ffi.sounds

fun rebuild(it: GameState): GameState {
    val (
        position: String, turn: Side, tigers: List<String>, prey: List<String>, inHand: Int, captured: Int,
        moves: List<String>, over: Boolean, winner: Side?
    ) = it
    return GameState(
        position = position, turn = turn, tigers = tigers, prey = prey, inHand = inHand, captured = captured,
        moves = moves, over = over, winner = winner
    )
}

fun failure(call: () -> Unit): String? = try {
    call()
    null
} catch (error: BaghchalException) {
    when (error) {
        is BaghchalException.BadInput -> "bad input: ${error.reason}"
        is BaghchalException.IllegalMove -> "illegal: ${error.reason}"
        is BaghchalException.Internal -> "internal: ${error.reason}"
    }
}

fun playAGame() = Game(rules = "bagh-chal").use { game ->
    val legal: List<String> = game.legalMoves()
    check(legal.size == 21)
    check(failure { game.play(text = "a1") }!!.startsWith("illegal: "))
    check(failure { Game(rules = "chess", position = null) }!!.startsWith("bad input: "))
    game.play("b1")
    val reply: String? = game.computerMove(level = 8, seed = 7L)
    check(reply in game.legalMoves())
    game.play("a1c1")
    val state = rebuild(game.state())
    check(state.position == "XXTXT/XXXXX/XXXXX/XXXXX/TXXXT g @19 c1") { state }
    val undone: String? = game.undo()
    check(undone == "a1c1")
}

fun runTheApp(directory: String) {
    locateTable(name = "unknown.bin", path = directory, offset = 0L, length = 0L)
    App(directory = directory).close()
    App(directory = directory, seed = 1L).use { app ->
        var now = 0L
        fun send(event: Event): Update {
            val update: Update = rebuild(app.handle(event = event, moment = Moment(now, now)))
            if (Effect.Work !in update.effects) return update
            app.work()
            return send(Event.WorkDone)
        }
        send(Event.Configure(listOf("en"), false, true, false, 0))
        send(Event.TypeMove("c1"))
        send(Event.BoardResized(360f, 400f))
        now += 5_000
        val board = (send(Event.Tick).view.screen.body as ScreenBody.Board).board
        check(board.scene.spots.single { it.piece == Side.PREY }.name == "c1")
        check(board.scene.drawings.isNotEmpty() && board.status.isNotEmpty() && board.controls.isNotEmpty())
        val picture: Picture = app.picture(name = board.near!!.picture)
        check(picture.figures.isNotEmpty())

        val free = board.scene.spots.first { it.piece == null }
        val after = (send(Event.Press(free.action)).view.screen.body as ScreenBody.Board).board
        check(after.scene.spots.single { it.name == free.name }.piece == Side.PREY)
    }
    val sounds: List<Sound> = sounds()
    val wav: ByteArray = soundWav(sound = sounds.first())
    check(wav.decodeToString(0, 4) == "RIFF")
}
