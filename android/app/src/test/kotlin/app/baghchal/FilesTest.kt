package app.baghchal

import android.app.Activity
import android.content.ClipData
import android.content.ClipboardManager
import android.content.Intent
import android.graphics.BitmapFactory
import android.net.Uri
import android.os.Looper
import androidx.core.content.IntentCompat
import org.junit.Assert.assertEquals
import org.junit.Assert.assertTrue
import org.junit.Before
import org.junit.Rule
import org.junit.Test
import org.junit.runner.RunWith
import org.robolectric.RobolectricTestRunner
import org.robolectric.Shadows.shadowOf
import uniffi.baghchal_core.Event
import java.io.File
import java.time.Duration

/** The test plays the part of the system's picker, its share sheet and its clipboard. */
@RunWith(RobolectricTestRunner::class)
class FilesTest {
    @get:Rule val phone = Phone()
    private val backup = File(System.getProperty("baghchal.scenarios"), "../backups/v1.json")

    @Before
    fun launch() = with(phone) { launch(Core(application.filesDir, seed = 1, HeldWork())) }

    private fun pick(action: String, file: File) = with(phone) {
        val picker = shadowOf(activity).nextStartedActivityForResult.intent
        assertEquals(action, picker.action)
        shadowOf(activity).receiveResult(picker, Activity.RESULT_OK, Intent().setData(Uri.fromFile(file)))
        Thread.getAllStackTraces().keys.filter { it.name == "documents" }.forEach(Thread::join)
        shadowOf(Looper.getMainLooper()).idleFor(Duration.ofSeconds(1))
    }

    private fun restore() = with(phone) {
        listOf("Settings", "Backup", "Restore from a backup").forEach(::press)
        pick(Intent.ACTION_OPEN_DOCUMENT, backup)
    }

    private fun sharedPicture(name: String) = with(phone) {
        val sheet = shadowOf(activity).nextStartedActivityForResult.intent
        val send = IntentCompat.getParcelableExtra(sheet, Intent.EXTRA_INTENT, Intent::class.java)!!
        val place = IntentCompat.getParcelableExtra(send, Intent.EXTRA_STREAM, Uri::class.java)!!
        assertEquals("image/png" to "content", send.type to place.scheme)
        val bytes = File(application.cacheDir, place.path!!).readBytes()
        File(System.getProperty("baghchal.screenshots")).apply { mkdirs() }.resolve("$name.png").writeBytes(bytes)
        send to BitmapFactory.decodeByteArray(bytes, 0, bytes.size)
    }

    @Test
    fun anotherShellsBackupIsRestoredAndSavedAgain() = with(phone) {
        restore()
        assertTrue("${view.screen}", "Added 4 games." in "${view.screen}")
        val saved = File(application.cacheDir, "chosen.json")
        press("Save a backup")
        pick(Intent.ACTION_CREATE_DOCUMENT, saved)
        assertEquals(4, saved.readText().split("\"holders\"").size - 1)
    }

    @Test
    fun aTurnAndATableAreSharedAsPictures() = with(phone) {
        listOf("More", "Play by message", "Start").forEach(::press)
        tap("c3")
        press("Send")
        val (turn, board) = sharedPicture("poster-turn")
        assertTrue(board.width == 800 && "#bc2m" in turn.getStringExtra(Intent.EXTRA_TEXT)!!)
        core.send(Event.Back)
        restore()
        repeat(2) { core.send(Event.Back) }
        listOf("More", "Tournaments", "Swiss", "The table", "Share a picture").forEach(::press)
        val (table, picture) = sharedPicture("poster-table")
        assertTrue(picture.width > 900 && !table.hasExtra(Intent.EXTRA_TEXT))
    }

    @Test
    fun pasteTakesTheClipboard() = with(phone) {
        val link = ClipData.newPlainText("", "baghchal://play#bc1m0400..c.pm7x0x1.18ol0qr")
        application.getSystemService(ClipboardManager::class.java).setPrimaryClip(link)
        listOf("More", "Play by message", "Paste a link").forEach(::press)
        shadowOf(Looper.getMainLooper()).idleFor(Duration.ofSeconds(1))
        assertEquals("G", board.scene.spots.single { it.name == "c3" }.letter)
    }
}
