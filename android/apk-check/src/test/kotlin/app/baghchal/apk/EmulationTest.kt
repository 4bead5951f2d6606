package app.baghchal.apk

import org.apache.commons.compress.archivers.zip.ZipFile
import org.junit.Assert.assertEquals
import org.junit.Assert.assertThrows
import org.junit.Assert.assertTrue
import org.junit.Rule
import org.junit.Test
import org.junit.rules.TemporaryFolder
import java.io.ByteArrayOutputStream
import java.io.DataOutputStream

private const val FUNCTION = "uniffi_baghchal_ffi_fn"
private const val LONGEST_WIN = "GTGXG/TGGTG/TGXGG/GGGGG/GGGGG t @0 c1"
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
    fun arm64ReadsItsTablesFromTheApk() = playLongestWin("arm64-v8a")

    @Test
    fun armv7ReadsItsTablesFromTheApk() = playLongestWin("armeabi-v7a")

    @Test
    fun arm64CatchesAPanic() = EmulatedLibrary("arm64-v8a", folder.root).use { library ->
        val impossible = library.Buffer().apply { at.setLong(0, 1) }
        val failure =
            assertThrows(CallFailed::class.java) { library.call("ffi_baghchal_ffi_rustbuffer_free", impossible) }
        assertEquals(2, failure.code)
    }

    private fun playGame(abi: String) = EmulatedLibrary(abi, folder.root).use { library ->
        val game = library.create("game", "bagh-chal")
        assertTrue("a1 is taken" in assertThrows(CallFailed::class.java) { library.play(game, "a1") }.message!!)
        library.play(game, "b1")
        library.play(game, library.computerMove(game, level = 3)!!)
        val state = library.callForBuffer("${FUNCTION}_method_game_state", library.share("game", game))
        assertTrue(" g @19 " in state.bytes.decodeToString())
    }

    /** Only with the table do both sides make this game last exactly so long. */
    private fun playLongestWin(abi: String) = EmulatedLibrary(abi, folder.root).use { library ->
        apk.copyTo(folder.root.resolve("base.apk"))
        val table = ZipFile.builder().setFile(apk).get().use { it.getEntry("assets/sliding.bin") }
        val (name, path) = listOf("sliding.bin", "/base.apk").map { library.buffer(it.toByteArray()) }
        library.call("${FUNCTION}_func_locate_table", name, path, table.dataOffset, table.size)
        val position = byteArrayOf(1, 0, 0, 0, LONGEST_WIN.length.toByte()) + LONGEST_WIN.toByteArray()
        val game = library.create("game", "bagh-chal", position)
        val moves = generateSequence { library.computerMove(game, level = 8)?.also { library.play(game, it) } }
        assertEquals(137, moves.take(138).count())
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

    private fun EmulatedLibrary.create(type: String, text: String, option: ByteArray = NONE) =
        call("${FUNCTION}_constructor_${type}_new", buffer(text.toByteArray()), buffer(option))

    private fun EmulatedLibrary.play(game: Long, move: String) =
        call("${FUNCTION}_method_game_play", share("game", game), buffer(move.toByteArray()))

    private fun EmulatedLibrary.computerMove(game: Long, level: Int): String? {
        val reply = callForBuffer("${FUNCTION}_method_game_computer_move", share("game", game), level, 1L).bytes
        // After a byte for "some" and four for the length.
        return if (reply.contentEquals(NONE)) null else reply.decodeToString(5)
    }

    /** Each call uses up a handle. */
    private fun EmulatedLibrary.share(type: String, handle: Long) = call("${FUNCTION}_clone_$type", handle)
}
