package app.baghchal.ui

import android.util.LruCache
import androidx.compose.foundation.Canvas
import androidx.compose.foundation.layout.aspectRatio
import androidx.compose.foundation.layout.size
import androidx.compose.material3.LocalContentColor
import androidx.compose.runtime.Composable
import androidx.compose.runtime.staticCompositionLocalOf
import androidx.compose.ui.Modifier
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.geometry.Size
import androidx.compose.ui.graphics.Brush
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.graphics.ColorFilter
import androidx.compose.ui.graphics.ImageBitmap
import androidx.compose.ui.graphics.Path
import androidx.compose.ui.graphics.SolidColor
import androidx.compose.ui.graphics.StrokeCap
import androidx.compose.ui.graphics.StrokeJoin
import androidx.compose.ui.graphics.drawscope.CanvasDrawScope
import androidx.compose.ui.graphics.drawscope.DrawScope
import androidx.compose.ui.graphics.drawscope.Fill
import androidx.compose.ui.graphics.drawscope.Stroke
import androidx.compose.ui.graphics.drawscope.scale
import androidx.compose.ui.unit.Density
import androidx.compose.ui.unit.LayoutDirection
import androidx.compose.ui.unit.dp
import uniffi.baghchal_core.Figure
import uniffi.baghchal_core.Ink
import uniffi.baghchal_core.InkStop
import uniffi.baghchal_core.PathStep
import uniffi.baghchal_core.Picture
import kotlin.math.roundToInt

val LocalPictures = staticCompositionLocalOf<Pictures> { error("Outside the activity") }

/** The core's art as bitmaps, so that a frame of animation copies pixels instead of filling hundreds of paths. */
class Pictures(fetch: (String) -> Picture?) {
    private val vectors = object : LruCache<String, Picture>(100) {
        override fun create(name: String) = fetch(name)
    }
    private val bitmaps = object : LruCache<Pair<String, Int>, ImageBitmap>(32 shl 20) {
        override fun create(key: Pair<String, Int>) = vectors[key.first]?.render(key.second)

        override fun sizeOf(key: Pair<String, Int>, bitmap: ImageBitmap) = bitmap.width * bitmap.height * 4
    }

    fun aspect(name: String): Float = vectors[name]?.run { width / height } ?: 1f

    fun bitmap(name: String, pixelsWide: Int): ImageBitmap? = bitmaps[name to pixelsWide.coerceAtLeast(1)]
}

/** A picture, as large as its modifier allows. */
@Composable
fun Art(name: String, modifier: Modifier, tint: Color? = null) {
    val pictures = LocalPictures.current
    Canvas(modifier.aspectRatio(pictures.aspect(name))) {
        pictures.bitmap(name, size.width.roundToInt())?.let {
            drawImage(it, colorFilter = tint?.let(ColorFilter::tint))
        }
    }
}

@Composable
fun Glyph(name: String, tint: Color = LocalContentColor.current) = Art(name, Modifier.size(24.dp), tint)

private fun Picture.render(pixelsWide: Int): ImageBitmap {
    val zoom = pixelsWide / width
    val bitmap = ImageBitmap(pixelsWide, (height * zoom).roundToInt().coerceAtLeast(1))
    val canvas = androidx.compose.ui.graphics.Canvas(bitmap)
    CanvasDrawScope().draw(Density(1f), LayoutDirection.Ltr, canvas, Size(width * zoom, height * zoom)) {
        scale(zoom, Offset.Zero) { figures.forEach { drawFigure(it) } }
    }
    return bitmap
}

fun DrawScope.drawFigure(figure: Figure) {
    val path = Path()
    for (step in figure.path) {
        when (step) {
            is PathStep.Move -> path.moveTo(step.x, step.y)
            is PathStep.Line -> path.lineTo(step.x, step.y)
            is PathStep.Cubic -> path.cubicTo(step.x1, step.y1, step.x2, step.y2, step.x, step.y)
            is PathStep.Close -> path.close()
        }
    }
    val style = figure.stroke?.let { Stroke(it, cap = StrokeCap.Round, join = StrokeJoin.Round) } ?: Fill
    drawPath(path, figure.ink.toBrush(), style = style)
}

private fun Ink.toBrush(): Brush = when (this) {
    is Ink.Solid -> SolidColor(Color(color))
    is Ink.Linear -> Brush.linearGradient(*stops.toPairs(), start = Offset(x1, y1), end = Offset(x2, y2))
    is Ink.Radial -> Brush.radialGradient(*stops.toPairs(), center = Offset(x, y), radius = radius)
}

private fun List<InkStop>.toPairs() = map { it.offset to Color(it.color) }.toTypedArray()
