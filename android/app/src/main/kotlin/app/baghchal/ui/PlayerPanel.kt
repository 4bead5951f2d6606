package app.baghchal.ui

import androidx.compose.animation.animateColorAsState
import androidx.compose.foundation.background
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.height
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.size
import androidx.compose.foundation.layout.widthIn
import androidx.compose.foundation.shape.CircleShape
import androidx.compose.material3.MaterialTheme.colorScheme
import androidx.compose.material3.MaterialTheme.shapes
import androidx.compose.material3.MaterialTheme.typography
import androidx.compose.material3.Surface
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.runtime.getValue
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.platform.LocalDensity
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.unit.Dp
import androidx.compose.ui.unit.dp
import uniffi.baghchal_core.Panel

@Composable
fun panelHeight(roomy: Boolean): Dp = with(LocalDensity.current) {
    typography.titleMedium.fontSize.toDp() * 1.5f + typography.bodyMedium.fontSize.toDp() * 1.5f +
        if (roomy) 16.dp else 4.dp
}

/** A player. The one to move is filled with the accent, which shows from across a table. */
@Composable
fun PlayerPanel(panel: Panel, roomy: Boolean, modifier: Modifier) {
    val ground by animateColorAsState(if (panel.active) colorScheme.primary else colorScheme.surface)
    val ink by animateColorAsState(if (panel.active) colorScheme.onPrimary else colorScheme.onSurface)
    val box = modifier.height(panelHeight(roomy)).turned(panel.upsideDown)
    Surface(box.semantics(mergeDescendants = true) {}, shapes.large, ground, ink) {
        Row(Modifier.padding(start = 8.dp, end = 12.dp), Arrangement.spacedBy(10.dp), Alignment.CenterVertically) {
            Art(panel.picture, Modifier.size(if (roomy) 46.dp else 38.dp))
            Column(Modifier.weight(1f)) {
                Row(
                    horizontalArrangement = Arrangement.spacedBy(8.dp),
                    verticalAlignment = Alignment.CenterVertically,
                ) {
                    FittedText(panel.name, typography.titleMedium, Modifier.weight(1f))
                    panel.badge?.let { Badge(it, ink, ground) }
                }
                FittedText(panel.detail, typography.bodyMedium)
            }
            panel.clock?.let { Clock(it, panel.urgent) }
        }
    }
}

@Composable
private fun Badge(text: String, ground: Color, ink: Color) = FittedText(
    text,
    typography.labelLarge.copy(color = ink),
    Modifier.widthIn(max = 116.dp).background(ground, CircleShape).padding(horizontal = 10.dp),
)

@Composable
private fun Clock(time: String, urgent: Boolean) = Text(
    time,
    Modifier
        .background(if (urgent) colorScheme.error else colorScheme.background, shapes.small)
        .padding(horizontal = 8.dp, vertical = 4.dp),
    color = if (urgent) colorScheme.onError else colorScheme.onBackground,
    style = typography.titleMedium.copy(fontFeatureSettings = "tnum"),
)
