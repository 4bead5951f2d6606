package app.baghchal

import android.content.Intent
import android.net.Uri
import android.util.Log
import androidx.activity.ComponentActivity
import androidx.activity.result.contract.ActivityResultContracts.OpenDocument
import androidx.activity.result.contract.ActivityResultContracts.StartActivityForResult
import uniffi.baghchal_core.Effect
import uniffi.baghchal_core.Event
import java.io.File
import java.nio.channels.Channels
import kotlin.concurrent.thread

/**
 * Saves and opens files through the system's picker, which needs no permission. It must be made before the activity
 * starts. What an answer needs waits in files, since the process may be ended while the picker is up.
 */
class Documents(private val activity: ComponentActivity, private val send: (Event) -> Unit) {
    private val waiting by lazy { File(activity.cacheDir, "to-save") }
    private val limit by lazy { File(activity.cacheDir, "to-open") }
    private val saver = activity.registerForActivityResult(StartActivityForResult()) { it.data?.data?.let(::write) }
    private val opener = activity.registerForActivityResult(OpenDocument()) { it?.let(::read) }

    fun save(effect: Effect.SaveFile) = reportingFailure {
        waiting.writeText(effect.text)
        val intent = Intent(Intent.ACTION_CREATE_DOCUMENT).addCategory(Intent.CATEGORY_OPENABLE)
        saver.launch(intent.setType(effect.mediaType).putExtra(Intent.EXTRA_TITLE, effect.name))
    }

    // Any type, because a file that came through a chat may have lost its own.
    fun open(effect: Effect.OpenFile) = reportingFailure {
        limit.writeText("${effect.limit}")
        opener.launch(arrayOf("*/*"))
    }

    private fun write(place: Uri) = inBackground {
        activity.contentResolver.openOutputStream(place, "wt")!!.use { it.write(waiting.readBytes()) }
        waiting.delete()
    }

    private fun read(place: Uri) = inBackground {
        val start = File(activity.cacheDir, "opened")
        activity.contentResolver.openInputStream(place)!!.use { source ->
            val most = limit.readText().toLong()
            start.outputStream().use { it.channel.transferFrom(Channels.newChannel(source), 0, most) }
        }
        val text = start.readText().also { start.delete() }
        activity.runOnUiThread { send(Event.FileOpened(text)) }
    }

    /** A file may be on a network. */
    private fun inBackground(work: () -> Unit) {
        thread(name = "documents") { reportingFailure(work) }
    }

    private fun reportingFailure(work: () -> Unit) {
        runCatching(work).onFailure {
            Log.w(LOG_TAG, "A file failed", it)
            activity.runOnUiThread { send(Event.FileFailed) }
        }
    }
}
