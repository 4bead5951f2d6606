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
import androidx.compose.ui.draw.clipToBounds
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
import uniffi.baghchal_core.BoardScene
import uniffi.baghchal_core.Frame
import uniffi.baghchal_core.ScreenLayout
import uniffi.baghchal_core.Scroller
import uniffi.baghchal_core.Tile
import uniffi.baghchal_core.TileRole
import kotlin.math.roundToInt

fun Modifier.at(frame: Frame) = absoluteOffset(frame.x.dp, frame.y.dp).size(frame.width.dp, frame.height.dp)

/** Puts each part where the core says. Its type already has the player's text scale in it. */
@Composable
fun DrawnScreen(layout: ScreenLayout, scene: BoardScene?) {
    val unscaled = Density(LocalDensity.current.density, fontScale = 1f)
    CompositionLocalProvider(LocalDensity provides unscaled, LocalLayoutDirection provides LayoutDirection.Ltr) {
        Box(Modifier.fillMaxSize().clipToBounds().painted(layout.backdrop)) {
            scene?.let { Scene(it, Modifier.at(layout.scene)) }
            Tiles(layout.tiles)
            layout.scroller?.let { Scrolling(it) }
        }
    }
}

@Composable
private fun Scrolling(part: Scroller) {
    val (x, y) = listOf(part.scrollX, part.scrollY).map { (it * LocalDensity.current.density).roundToInt() }
    val (across, down) = rememberScrollState(x) to rememberScrollState(y)
    LaunchedEffect(x) { across.animateScrollTo(x) }
    LaunchedEffect(y) { down.animateScrollTo(y) }
    val scroll =
        if (part.width > part.frame.width + 1) Modifier.horizontalScroll(across) else Modifier.verticalScroll(down)
    Box(Modifier.at(part.frame).then(scroll)) {
        Box(Modifier.size(part.width.dp, part.height.dp).painted(part.backdrop)) { Tiles(part.tiles) }
    }
}

/** Compose skips a tile only if it is given the very object that it had before. */
@Composable
private fun Tiles(tiles: List<Tile>) = tiles.forEach { key(it.id) { TileView(remember(it) { it }) } }

@Composable
private fun TileView(tile: Tile) {
    val role = if (tile.role is TileRole.Choice) Role.RadioButton else Role.Button
    val pressable = tile.action?.let { Modifier.clickable(tile.enabled, role = role, onClick = press(it)) }
    Box(
        Modifier
            .at(tile.frame)
            .then(if (tile.radius > 0) Modifier.clip(RoundedCornerShape(tile.radius.dp)) else Modifier)
            .background(Color(tile.ground))
            .then(pressable ?: Modifier)
            .testTag(tile.id)
            .semantics(mergeDescendants = true) {
                contentDescription = tile.label
                if (tile.selected || role == Role.RadioButton) selected = tile.selected
                if (tile.role is TileRole.Title) heading()
            },
    ) {
        tile.detail?.let { detail -> Box(Modifier.fillMaxSize().semantics { contentDescription = detail }) }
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
