package app.baghchal.ui

import android.graphics.Paint
import androidx.compose.foundation.text.TextAutoSize
import androidx.compose.foundation.text.modifiers.TextAutoSizeLayoutScope
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.text.AnnotatedString
import androidx.compose.ui.text.TextStyle
import androidx.compose.ui.text.font.FontFamily
import androidx.compose.ui.text.style.TextAlign
import androidx.compose.ui.unit.Constraints
import androidx.compose.ui.unit.TextUnit
import androidx.compose.ui.unit.em
import androidx.compose.ui.unit.sp
import uniffi.baghchal_core.PlacedText
import uniffi.baghchal_core.TextWidth
import uniffi.baghchal_core.Typeface
import android.graphics.Typeface as Font

private const val EVEN_DIGITS = "tnum"

private val FONTS = mapOf(
    Typeface.PLAIN to Font.DEFAULT,
    Typeface.STRONG to Font.create("sans-serif-medium", Font.NORMAL),
    Typeface.DISPLAY to Font.create(Font.SERIF, Font.BOLD),
)

fun TextWidth.measured(): TextWidth {
    val paint = Paint(Paint.LINEAR_TEXT_FLAG or Paint.SUBPIXEL_TEXT_FLAG).apply {
        typeface = FONTS[face]
        textSize = 100f
    }
    return copy(ems = paint.measureText(text) / paint.textSize)
}

fun PlacedText.style() = TextStyle(
    color = Color(color),
    fontSize = size.sp,
    fontFamily = FontFamily(FONTS.getValue(face)),
    fontFeatureSettings = EVEN_DIGITS.takeIf { face == Typeface.STRONG },
    textAlign = if (centred) TextAlign.Center else TextAlign.Left,
    lineHeight = lineHeight.em,
)

/** The core's size, unless Android's own line breaks need more lines than there is room for. */
data class ShrinkToFit(private val size: Float) : TextAutoSize {
    override fun TextAutoSizeLayoutScope.getFontSize(constraints: Constraints, text: AnnotatedString): TextUnit {
        val sizes = (25 downTo 15).map { (size * it / 25).sp }
        return sizes.find { !performLayout(constraints, text, it).multiParagraph.didExceedMaxLines } ?: sizes.last()
    }
}
