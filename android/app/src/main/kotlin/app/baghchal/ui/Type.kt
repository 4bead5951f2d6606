package app.baghchal.ui

import android.graphics.Paint
import androidx.compose.foundation.text.TextAutoSize
import androidx.compose.foundation.text.modifiers.TextAutoSizeLayoutScope
import androidx.compose.material3.LocalTextStyle
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.ui.Modifier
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
import kotlin.math.roundToInt
import android.graphics.Typeface as Font

private const val EVEN_DIGITS = "tnum"

val FONTS = mapOf(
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

/** Native text that shrinks before it would break inside a word, as long Tamil words do in large text. */
@Composable
fun Prose(
    text: String,
    modifier: Modifier = Modifier,
    color: Color = Color.Unspecified,
    textAlign: TextAlign? = null,
    style: TextStyle = LocalTextStyle.current,
) = Text(text, modifier, color, ShrinkToFit(style.fontSize.value, 0.4f), textAlign = textAlign, style = style)

/** The given size, unless a word or the lines would not fit. It never goes below that size times [least]. */
data class ShrinkToFit(private val size: Float, private val least: Float = 0.6f) : TextAutoSize {
    override fun TextAutoSizeLayoutScope.getFontSize(constraints: Constraints, text: AnnotatedString): TextUnit {
        val sizes = (25 downTo (25 * least).roundToInt()).map { (size * it / 25).sp }
        return sizes.find {
            val lines = performLayout(constraints, text, it).multiParagraph
            !lines.didExceedMaxLines && lines.minIntrinsicWidth <= constraints.maxWidth
        } ?: sizes.last()
    }
}
