package app.baghchal

import android.app.PendingIntent
import android.content.ActivityNotFoundException
import android.content.BroadcastReceiver
import android.content.ClipData
import android.content.Context
import android.content.Intent
import android.graphics.Bitmap
import android.os.Build
import android.util.Log
import androidx.activity.ComponentActivity
import androidx.activity.result.contract.ActivityResultContracts.StartActivityForResult
import androidx.core.content.FileProvider
import app.baghchal.ui.Pictures
import app.baghchal.ui.render
import uniffi.baghchal_core.Effect
import java.io.File

/** The sheets of Android 10 to 14 have a Copy button and do not report it, so there a closed sheet proves nothing. */
private val reportsEveryChoice = Build.VERSION.SDK_INT !in Build.VERSION_CODES.Q..Build.VERSION_CODES.UPSIDE_DOWN_CAKE

/** An app that was given a picture may read it some time later. */
private const val KEPT_PICTURES = 8

/** The system's share sheet. It must be made before the activity starts. */
class ShareSheet(private val activity: ComponentActivity, private val onCancelled: () -> Unit) {
    // The result's code tells nothing: most apps that take the text leave it as "cancelled".
    private val sheet = activity.registerForActivityResult(StartActivityForResult()) {
        if (Shared.awaitsShareChoice && reportsEveryChoice) onCancelled()
        Shared.awaitsShareChoice = false
    }

    fun show(effect: Effect.Share, pictures: Pictures) {
        val send = Intent(Intent.ACTION_SEND)
            .setType("text/plain")
            .putExtra(Intent.EXTRA_TITLE, effect.title)
            .putExtra(Intent.EXTRA_SUBJECT, effect.title)
        if (effect.text.isNotEmpty()) send.putExtra(Intent.EXTRA_TEXT, effect.text)
        runCatching { effect.poster?.let { attach(it.render(pictures), send) } }
            .onFailure { Log.w(LOG_TAG, "The picture could not be stored", it) }
        val chosen = Intent(activity, ChoiceReceiver::class.java).addFlags(Intent.FLAG_RECEIVER_FOREGROUND)
        val report = PendingIntent.getBroadcast(activity, 0, chosen, PendingIntent.FLAG_IMMUTABLE)
        Shared.awaitsShareChoice = true
        try {
            sheet.launch(Intent.createChooser(send, effect.title, report.intentSender))
        } catch (missing: ActivityNotFoundException) {
            Log.w(LOG_TAG, "There is no share sheet", missing)
            onCancelled()
        }
    }

    /** Each has a new name, or a chat app would show the last from its cache. */
    private fun attach(picture: Bitmap, send: Intent) {
        val folder = File(activity.cacheDir, "shared").apply { mkdir() }
        folder.listFiles().orEmpty().sortedByDescending { it.lastModified() }.drop(KEPT_PICTURES).forEach(File::delete)
        val file = File.createTempFile("baghchal-", ".png", folder)
        file.outputStream().use { picture.compress(Bitmap.CompressFormat.PNG, 100, it) }
        val place = FileProvider.getUriForFile(activity, "${activity.packageName}.pictures", file)
        send.setType("image/png").putExtra(Intent.EXTRA_STREAM, place).addFlags(Intent.FLAG_GRANT_READ_URI_PERMISSION)
        send.clipData = ClipData.newRawUri(null, place)
    }

    /** Hears from the sheet that the text was handed to something. */
    class ChoiceReceiver : BroadcastReceiver() {
        override fun onReceive(context: Context, intent: Intent) {
            Shared.awaitsShareChoice = false
        }
    }
}
