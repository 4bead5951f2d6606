package app.baghchal

import android.graphics.Bitmap
import android.graphics.Canvas
import android.graphics.Color
import androidx.core.graphics.Insets
import androidx.core.view.ViewCompat
import androidx.core.view.WindowInsetsCompat
import java.io.File

/** The height of the status bar, and of the navigation bar, in dp. */
const val SYSTEM_BAR = 24

/** Robolectric's window has no system bars, so this tells the app of some. */
fun Phone.addSystemBars() {
    val height = (SYSTEM_BAR * activity.resources.displayMetrics.density).toInt()
    val bars = WindowInsetsCompat.Builder()
        .setInsets(WindowInsetsCompat.Type.statusBars(), Insets.of(0, height, 0, 0))
        .setInsets(WindowInsetsCompat.Type.navigationBars(), Insets.of(0, 0, 0, height))
    ViewCompat.dispatchApplyWindowInsets(activity.findViewById(android.R.id.content), bars.build())
    compose.waitForIdle()
}

fun Phone.photograph(file: File) {
    val window = activity.window.decorView
    val picture = Bitmap.createBitmap(window.width, window.height, Bitmap.Config.ARGB_8888)
    val canvas = Canvas(picture)
    window.draw(canvas)
    dialog?.window?.run {
        canvas.drawColor(Color.argb(attributes.dimAmount, 0f, 0f, 0f))
        canvas.translate((window.width - decorView.width) / 2f, (window.height - decorView.height) / 2f)
        decorView.draw(canvas)
    }
    picture.setHasAlpha(false)
    file.parentFile!!.mkdirs()
    file.outputStream().use { picture.compress(Bitmap.CompressFormat.PNG, 100, it) }
    picture.recycle()
}
