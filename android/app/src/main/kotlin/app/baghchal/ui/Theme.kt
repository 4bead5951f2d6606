package app.baghchal.ui

import androidx.compose.material3.ColorScheme
import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.Typography
import androidx.compose.material3.darkColorScheme
import androidx.compose.material3.lightColorScheme
import androidx.compose.runtime.Composable
import androidx.compose.runtime.remember
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.text.TextStyle
import androidx.compose.ui.text.font.FontFamily
import androidx.compose.ui.text.font.FontWeight
import androidx.compose.ui.text.intl.LocaleList
import androidx.compose.ui.unit.sp
import uniffi.baghchal_core.Palette

/** Material, in the core's colours and language. */
@Composable
fun Theme(palette: Palette, language: String, content: @Composable () -> Unit) = MaterialTheme(
    colorScheme = remember(palette) { palette.toColorScheme() },
    typography = remember(language) { typography(LocaleList(language)) },
    content = content,
)

private fun Palette.toColorScheme(): ColorScheme = (if (dark) darkColorScheme() else lightColorScheme()).copy(
    background = Color(background),
    onBackground = Color(text),
    surface = Color(surface),
    onSurface = Color(text),
    onSurfaceVariant = Color(faintText),
    surfaceContainerHighest = Color(background),
    outline = Color(outline),
    outlineVariant = Color(outline).copy(alpha = 0.4f),
    primary = Color(accent),
    onPrimary = Color(onAccent),
    secondaryContainer = Color(softAccent),
    onSecondaryContainer = Color(onSoftAccent),
    error = Color(danger),
    onError = Color(onDanger),
)

/** The language picks the fonts and finds the breaks in Thai. Spaced letters would cut Devanagari's head line. */
private fun typography(locales: LocaleList): Typography = with(Typography()) {
    fun TextStyle.local() = copy(localeList = locales, letterSpacing = 0.sp)
    fun TextStyle.serif() = local().copy(fontFamily = FontFamily.Serif, fontWeight = FontWeight.Bold)
    copy(
        titleLarge = titleLarge.serif(),
        titleMedium = titleMedium.local(),
        titleSmall = titleSmall.local(),
        bodyLarge = bodyLarge.local(),
        bodyMedium = bodyMedium.local(),
        bodySmall = bodySmall.local(),
        labelLarge = labelLarge.local(),
        labelMedium = labelMedium.local(),
    )
}
