package app.baghchal.ui

import androidx.compose.foundation.background
import androidx.compose.foundation.clickable
import androidx.compose.foundation.horizontalScroll
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.absoluteOffset
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.foundation.layout.size
import androidx.compose.foundation.layout.wrapContentHeight
import androidx.compose.foundation.rememberScrollState
import androidx.compose.foundation.shape.RoundedCornerShape
import androidx.compose.foundation.text.BasicText
import androidx.compose.foundation.verticalScroll
import androidx.compose.material3.MaterialTheme.typography
import androidx.compose.runtime.Composable
import androidx.compose.runtime.CompositionLocalProvider
import androidx.compose.runtime.LaunchedEffect
import androidx.compose.runtime.key
import androidx.compose.runtime.remember
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.clip
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.platform.LocalDensity
import androidx.compose.ui.platform.LocalLayoutDirection
import androidx.compose.ui.platform.testTag
import androidx.compose.ui.semantics.Role
import androidx.compose.ui.semantics.clearAndSetSemantics
import androidx.compose.ui.semantics.contentDescription
import androidx.compose.ui.semantics.heading
import androidx.compose.ui.semantics.selected
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.unit.Density
import androidx.compose.ui.unit.LayoutDirection
import androidx.compose.ui.unit.dp
import uniffi.baghchal_core.BoardScreen
import uniffi.baghchal_core.Frame
import uniffi.baghchal_core.Scroller
import uniffi.baghchal_core.Tile
import uniffi.baghchal_core.TileRole
import kotlin.math.roundToInt

fun Modifier.at(frame: Frame) = absoluteOffset(frame.x.dp, frame.y.dp).size(frame.width.dp, frame.height.dp)

/** Puts each part where the core says. Its type already has the player's text scale in it. */
@Composable
fun BoardView(board: BoardScreen) {
    val layout = board.layout
    val unscaled = Density(LocalDensity.current.density, fontScale = 1f)
    CompositionLocalProvider(LocalDensity provides unscaled, LocalLayoutDirection provides LayoutDirection.Ltr) {
        Box(Modifier.fillMaxSize().painted(layout.backdrop)) {
            Scene(board.scene, Modifier.at(layout.scene))
            Tiles(layout.tiles)
            layout.moves?.let { Moves(it) }
        }
    }
}

@Composable
private fun Moves(moves: Scroller) {
    val (x, y) = listOf(moves.scrollX, moves.scrollY).map { (it * LocalDensity.current.density).roundToInt() }
    val (across, down) = rememberScrollState(x) to rememberScrollState(y)
    LaunchedEffect(x) { across.animateScrollTo(x) }
    LaunchedEffect(y) { down.animateScrollTo(y) }
    val scroll =
        if (moves.width > moves.frame.width + 1) Modifier.horizontalScroll(across) else Modifier.verticalScroll(down)
    Box(Modifier.at(moves.frame).then(scroll)) {
        Box(Modifier.size(moves.width.dp, moves.height.dp).painted(moves.backdrop)) { Tiles(moves.tiles) }
    }
}

/** Compose skips a tile only if it is given the very object that it had before. */
@Composable
private fun Tiles(tiles: List<Tile>) = tiles.forEach { key(it.id) { TileView(remember(it) { it }) } }

@Composable
private fun TileView(tile: Tile) {
    val pressable = tile.action?.let { Modifier.clickable(tile.enabled, role = Role.Button, onClick = press(it)) }
    Box(
        Modifier
            .at(tile.frame)
            .then(if (tile.radius > 0) Modifier.clip(RoundedCornerShape(tile.radius.dp)) else Modifier)
            .background(Color(tile.ground))
            .then(pressable ?: Modifier)
            .testTag(tile.id)
            .semantics(mergeDescendants = true) {
                contentDescription = tile.label
                if (tile.selected) selected = true
                if (tile.role is TileRole.Title) heading()
            },
    ) {
        Box(Modifier.fillMaxSize().turned(tile.upsideDown).clearAndSetSemantics {}) {
            tile.icon?.let { Art(it.picture, Modifier.at(it.frame), Color(it.color)) }
            for (text in tile.texts) {
                BasicText(
                    text.text,
                    Modifier.at(text.frame).wrapContentHeight(unbounded = true),
                    typography.bodyMedium.merge(text.style()),
                    maxLines = text.lines,
                    autoSize = ShrinkToFit(text.size),
                )
            }
        }
    }
}
