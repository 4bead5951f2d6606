package app.baghchal.apk

import org.junit.Assert.assertEquals
import org.junit.Assert.assertThrows
import org.junit.Assert.assertTrue
import org.junit.Rule
import org.junit.Test
import org.junit.rules.TemporaryFolder
import java.io.ByteArrayOutputStream
import java.io.DataOutputStream

private const val FUNCTION = "uniffi_baghchal_ffi_fn"
private val NONE = byteArrayOf(0)

/** The number of `Event.TypeMove`, counting from 1. */
private const val TYPE_MOVE = 7

class EmulationTest {
    @get:Rule val folder = TemporaryFolder()

    @Test
    fun arm64PlaysAGame() = playGame("arm64-v8a")

    @Test
    fun armv7PlaysAGame() = playGame("armeabi-v7a")

    @Test
    fun arm64RunsTheApp() = runApp("arm64-v8a")

    @Test
    fun armv7RunsTheApp() = runApp("armeabi-v7a")

    @Test
    fun arm64CatchesAPanic() = EmulatedLibrary("arm64-v8a", folder.root).use { library ->
        val impossible = library.Buffer().apply { at.setLong(0, 1) }
        val failure = assertThrows(CallFailed::class.java) { library.call("ffi_baghchal_ffi_rustbuffer_free", impossible) }
        assertEquals(2, failure.code)
    }

    private fun playGame(abi: String) = EmulatedLibrary(abi, folder.root).use { library ->
        val game = library.create("game", "bagh-chal")
        fun play(move: String) =
            library.call("${FUNCTION}_method_game_play", library.share("game", game), library.buffer(move.toByteArray()))
        play("b1")
        assertTrue("a1 is taken" in assertThrows(CallFailed::class.java) { play("a1") }.message!!)
        val reply = library.callForBuffer("${FUNCTION}_method_game_computer_move", library.share("game", game), 3, 1L)
        // After a byte for "some" and four for the length.
        val move = reply.bytes.decodeToString(5)
        play(move)
        val state = library.callForBuffer("${FUNCTION}_method_game_state", library.share("game", game))
        assertTrue(move, " g @19 " in state.bytes.decodeToString())
    }

    private fun runApp(abi: String) = EmulatedLibrary(abi, folder.root).use { library ->
        val app = library.create("app", "/saves")
        val event = ByteArrayOutputStream().also {
            DataOutputStream(it).apply { writeInt(TYPE_MOVE) }.apply { writeInt(2) }.writeBytes("c1")
        }
        val (move, moment) = listOf(event.toByteArray(), ByteArray(16)).map(library::buffer)
        val update = library.callForBuffer("${FUNCTION}_method_app_handle", library.share("app", app), move, moment)
        assertTrue("Goat placed on c1." in update.bytes.decodeToString())
    }

    private fun EmulatedLibrary.create(type: String, text: String) =
        call("${FUNCTION}_constructor_${type}_new", buffer(text.toByteArray()), buffer(NONE))

    /** Each call uses up a handle. */
    private fun EmulatedLibrary.share(type: String, handle: Long) = call("${FUNCTION}_clone_$type", handle)
}
