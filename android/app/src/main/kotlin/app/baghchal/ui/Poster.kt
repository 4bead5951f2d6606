package app.baghchal.ui

import android.graphics.Bitmap
import android.graphics.Paint
import androidx.compose.ui.geometry.Size
import androidx.compose.ui.graphics.Canvas
import androidx.compose.ui.graphics.ImageBitmap
import androidx.compose.ui.graphics.asAndroidBitmap
import androidx.compose.ui.graphics.drawscope.CanvasDrawScope
import androidx.compose.ui.graphics.nativeCanvas
import androidx.compose.ui.unit.Density
import androidx.compose.ui.unit.LayoutDirection
import uniffi.baghchal_core.Poster

fun Poster.render(pictures: Pictures): Bitmap {
    val bitmap = ImageBitmap(width, height)
    val canvas = Canvas(bitmap)
    CanvasDrawScope().draw(Density(1f), LayoutDirection.Ltr, canvas, Size(width.toFloat(), height.toFloat())) {
        drawings.forEach { draw(it, pictures) }
    }
    for (placed in texts) {
        val (x, y, room, high) = placed.frame
        val paint = Paint(Paint.ANTI_ALIAS_FLAG).apply {
            typeface = FONTS[placed.face]
            color = placed.color
            textSize = placed.size
            textSize *= minOf(1f, room / measureText(placed.text))
        }
        val left = if (placed.centred) x + (room - paint.measureText(placed.text)) / 2 else x
        canvas.nativeCanvas.drawText(placed.text, left, y + (high - paint.ascent() - paint.descent()) / 2, paint)
    }
    return bitmap.asAndroidBitmap()
}
