package app.baghchal.ui

import androidx.compose.foundation.background
import androidx.compose.foundation.clickable
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.heightIn
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.sizeIn
import androidx.compose.foundation.lazy.LazyRow
import androidx.compose.foundation.lazy.items
import androidx.compose.foundation.lazy.rememberLazyListState
import androidx.compose.foundation.selection.selectable
import androidx.compose.material3.LinearProgressIndicator
import androidx.compose.material3.MaterialTheme.colorScheme
import androidx.compose.material3.MaterialTheme.shapes
import androidx.compose.material3.MaterialTheme.typography
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.runtime.LaunchedEffect
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.clip
import androidx.compose.ui.draw.drawBehind
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.geometry.Size
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.platform.testTag
import androidx.compose.ui.semantics.Role
import androidx.compose.ui.semantics.clearAndSetSemantics
import androidx.compose.ui.semantics.contentDescription
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.text.style.TextAlign
import androidx.compose.ui.text.style.TextDecoration
import androidx.compose.ui.unit.dp
import uniffi.baghchal_core.BoardScreen
import uniffi.baghchal_core.Control
import uniffi.baghchal_core.Emphasis
import uniffi.baghchal_core.StripCell

@Composable
fun Words(board: BoardScreen, modifier: Modifier) = Column(
    modifier.padding(horizontal = 4.dp, vertical = 6.dp).turned(board.wordsUpsideDown).semantics(true) {},
    horizontalAlignment = Alignment.CenterHorizontally,
) {
    Text(board.status, textAlign = TextAlign.Center, style = typography.titleMedium)
    board.note?.let {
        val ink = if (board.noteWarns) colorScheme.error else colorScheme.onSurfaceVariant
        Text(it, color = ink, textAlign = TextAlign.Center, style = typography.bodyMedium)
    }
}

/** What can be done at this moment. It stays in sight when the words scroll. */
@Composable
fun Offers(board: BoardScreen, modifier: Modifier) = Column(modifier, Arrangement.spacedBy(6.dp)) {
    board.progress?.let { LinearProgressIndicator({ it }, Modifier.fillMaxWidth()) }
    if (board.strip.isNotEmpty()) Strip(board.strip)
    ButtonGrid(board.prompts)
}

@Composable
fun Controls(controls: List<Control>, labelled: Boolean, modifier: Modifier) = Row(modifier.padding(vertical = 2.dp)) {
    for (control in controls) {
        val ink = when {
            !control.enabled -> colorScheme.onSurface.copy(alpha = 0.38f)
            control.emphasis == Emphasis.PLAIN -> colorScheme.onSurface
            else -> colorScheme.primary
        }
        Column(
            Modifier
                .weight(1f)
                .heightIn(min = TOUCH_TARGET)
                .clip(shapes.large)
                .clickable(control.enabled, role = Role.Button, onClick = press(control.action))
                .testTag(control.action)
                .semantics { if (!labelled) contentDescription = control.label }
                .padding(horizontal = 2.dp, vertical = 6.dp),
            Arrangement.spacedBy(2.dp, Alignment.CenterVertically),
            Alignment.CenterHorizontally,
        ) {
            control.icon?.let { Glyph(it, ink) }
            if (labelled) FittedText(control.label, typography.labelMedium.copy(color = ink))
        }
    }
}

@Composable
private fun Strip(cells: List<StripCell>) {
    val current = cells.indexOfFirst { it.current }
    val firstShown = (current - 2).coerceAtLeast(0)
    val scroll = rememberLazyListState(firstShown)
    LaunchedEffect(current) { scroll.animateScrollToItem(firstShown) }
    LazyRow(Modifier.testTag("strip"), scroll, horizontalArrangement = Arrangement.spacedBy(4.dp)) {
        items(cells, key = { it.action }) { Cell(it) }
    }
}

/** A move, over a bar that grows from the left for the prey and from the right for the tigers. */
@Composable
private fun Cell(cell: StripCell) {
    val palette = LocalPalette.current
    Box(
        Modifier
            .sizeIn(minWidth = 56.dp, minHeight = TOUCH_TARGET)
            .clip(shapes.small)
            .background(if (cell.current) colorScheme.primary else colorScheme.surface)
            .selectable(cell.current, onClick = press(cell.action))
            .testTag(cell.action)
            .semantics { contentDescription = cell.label }
            .drawBehind {
                val lead = cell.lead ?: return@drawBehind
                val bar = Size(size.width, 6.dp.toPx())
                val corner = Offset(0f, size.height - bar.height)
                drawRect(Color(palette.tigers), corner, bar)
                drawRect(Color(palette.prey), corner, bar.copy(width = bar.width * (1 + lead) / 2))
            }
            .padding(horizontal = 8.dp, vertical = 6.dp),
        Alignment.Center,
    ) {
        Text(
            cell.text,
            Modifier.clearAndSetSemantics {},
            color = when {
                cell.current -> colorScheme.onPrimary
                cell.mistake -> colorScheme.error
                else -> colorScheme.onSurface
            },
            textDecoration = TextDecoration.Underline.takeIf { cell.mistake },
            style = typography.labelLarge,
        )
    }
}
