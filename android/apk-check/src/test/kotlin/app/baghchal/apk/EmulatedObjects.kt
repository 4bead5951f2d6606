package app.baghchal.apk

import org.apache.commons.compress.archivers.zip.ZipFile
import uniffi.baghchal_core.AppView
import uniffi.baghchal_core.Event
import uniffi.baghchal_core.FfiConverter
import uniffi.baghchal_core.FfiConverterOptionalString
import uniffi.baghchal_core.FfiConverterSequenceString
import uniffi.baghchal_core.FfiConverterTypeEvent
import uniffi.baghchal_core.FfiConverterTypeMoment
import uniffi.baghchal_core.FfiConverterTypeUpdate
import uniffi.baghchal_core.Moment
import uniffi.baghchal_core.ScreenBody
import java.io.File
import java.nio.ByteBuffer

private const val FUNCTION = "uniffi_baghchal_ffi_fn"

private fun <T> EmulatedLibrary.write(converter: FfiConverter<T, *>, value: T) =
    ByteBuffer.allocate(converter.allocationSize(value).toInt()).run {
        converter.write(value, this)
        buffer(array().copyOf(position()))
    }

private fun <T> EmulatedLibrary.Buffer.read(converter: FfiConverter<T, *>) = converter.read(ByteBuffer.wrap(bytes))

private fun EmulatedLibrary.text(text: String) = buffer(text.toByteArray())

fun EmulatedLibrary.tableNames() = callForBuffer("${FUNCTION}_func_table_names").read(FfiConverterSequenceString)

/** As the activity does. [root] is the folder that the emulator takes for the whole file system. */
fun EmulatedLibrary.locateTables(root: File) = ZipFile.builder().setFile(apk).get().use { zip ->
    apk.copyTo(root.resolve("base.apk"))
    for (name in tableNames()) {
        val table = zip.getEntry("assets/$name")
        call("${FUNCTION}_func_locate_table", text(name), text("/base.apk"), table.dataOffset, table.size)
    }
}

class EmulatedGame(private val library: EmulatedLibrary, rules: String, position: String? = null) {
    private val game = with(library) {
        call("${FUNCTION}_constructor_game_new", text(rules), write(FfiConverterOptionalString, position))
    }

    /** Each call uses up a handle. */
    private fun handle() = library.call("${FUNCTION}_clone_game", game)

    fun play(move: String) = library.call("${FUNCTION}_method_game_play", handle(), library.text(move))

    /** The computer's moves for both sides, played as they are asked for. */
    fun selfPlay(level: Int, seed: Long) = generateSequence {
        library.callForBuffer("${FUNCTION}_method_game_computer_move", handle(), level, seed)
            .read(FfiConverterOptionalString)?.also(::play)
    }
}

class EmulatedApp(private val library: EmulatedLibrary) {
    private val app = with(library) {
        val seedZero = byteArrayOf(1) + ByteArray(Long.SIZE_BYTES)
        call("${FUNCTION}_constructor_app_new", text("/saves"), buffer(seedZero))
    }
    var now = 0L

    fun send(event: Event): AppView = with(library) {
        val handle = call("${FUNCTION}_clone_app", app)
        val moment = write(FfiConverterTypeMoment, Moment(now, now))
        callForBuffer("${FUNCTION}_method_app_handle", handle, write(FfiConverterTypeEvent, event), moment)
            .read(FfiConverterTypeUpdate).view
    }

    fun press(label: String): AppView {
        val tiles = (send(Event.Tick).screen.body as ScreenBody.Drawn).layout.tiles
        return send(Event.Press(checkNotNull(tiles.find { it.label == label }?.action) { "no $label in $tiles" }))
    }
}

val AppView.board get() = (screen.body as ScreenBody.Board).board
