package app.baghchal.ui

import android.graphics.Paint
import android.graphics.Typeface
import androidx.compose.foundation.focusable
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.absoluteOffset
import androidx.compose.foundation.layout.size
import androidx.compose.foundation.systemGestureExclusion
import androidx.compose.runtime.Composable
import androidx.compose.runtime.LaunchedEffect
import androidx.compose.runtime.remember
import androidx.compose.ui.AbsoluteAlignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.drawBehind
import androidx.compose.ui.focus.FocusRequester
import androidx.compose.ui.focus.focusRequester
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.graphics.drawscope.DrawScope
import androidx.compose.ui.graphics.drawscope.scale
import androidx.compose.ui.graphics.drawscope.withTransform
import androidx.compose.ui.graphics.nativeCanvas
import androidx.compose.ui.input.key.Key
import androidx.compose.ui.input.key.KeyEventType
import androidx.compose.ui.input.key.key
import androidx.compose.ui.input.key.onKeyEvent
import androidx.compose.ui.input.key.type
import androidx.compose.ui.input.pointer.PointerInputScope
import androidx.compose.ui.input.pointer.pointerInput
import androidx.compose.ui.layout.onSizeChanged
import androidx.compose.ui.platform.LocalDensity
import androidx.compose.ui.platform.testTag
import androidx.compose.ui.semantics.Role
import androidx.compose.ui.semantics.contentDescription
import androidx.compose.ui.semantics.isTraversalGroup
import androidx.compose.ui.semantics.onClick
import androidx.compose.ui.semantics.role
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.semantics.traversalIndex
import androidx.compose.ui.unit.dp
import uniffi.baghchal_core.BoardKey
import uniffi.baghchal_core.BoardScene
import uniffi.baghchal_core.Drawing
import uniffi.baghchal_core.Event
import uniffi.baghchal_core.Spot
import uniffi.baghchal_core.TouchPhase
import kotlin.math.ceil

private val BOARD_KEYS = mapOf(
    Key.DirectionUp to BoardKey.UP,
    Key.DirectionDown to BoardKey.DOWN,
    Key.DirectionLeft to BoardKey.LEFT,
    Key.DirectionRight to BoardKey.RIGHT,
    Key.DirectionCenter to BoardKey.SELECT,
    Key.Enter to BoardKey.SELECT,
    Key.NumPadEnter to BoardKey.SELECT,
    Key.Spacebar to BoardKey.SELECT,
    Key.Escape to BoardKey.CANCEL,
)

/** Draws the core's scene, and hands it every touch and key. */
@Composable
fun Scene(scene: BoardScene, modifier: Modifier) {
    val send = LocalSend.current
    val pictures = LocalPictures.current
    val density = LocalDensity.current.density
    val focus = remember { FocusRequester() }
    Box(
        modifier
            .onSizeChanged { send(Event.BoardResized(it.width / density, it.height / density)) }
            .systemGestureExclusion()
            .pointerInput(send) { forwardTouches(send) }
            .onKeyEvent { event ->
                val key = BOARD_KEYS[event.key]
                if (key != null && event.type == KeyEventType.KeyDown) send(Event.Key(key))
                key != null
            }
            .focusRequester(focus)
            .focusable()
            .testTag("scene")
            .semantics {
                contentDescription = scene.label
                isTraversalGroup = true
            }
            .drawBehind { scale(density, Offset.Zero) { scene.drawings.forEach { draw(it, pictures) } } },
        AbsoluteAlignment.TopLeft,
    ) {
        scene.spots.forEachIndexed { index, spot -> SpotElement(spot, index) }
    }
    LaunchedEffect(Unit) { focus.requestFocus() }
}

/** Exists for screen readers alone: a finger passes through it to the scene. */
@Composable
private fun SpotElement(spot: Spot, order: Int) {
    val tap = press(spot.action)
    Box(
        Modifier
            .absoluteOffset((spot.x - spot.size / 2).dp, (spot.y - spot.size / 2).dp)
            .size(spot.size.dp)
            .testTag(spot.action)
            .semantics(mergeDescendants = true) {
                contentDescription = spot.label
                role = Role.Button
                traversalIndex = order.toFloat()
                onClick { true.also { tap() } }
            },
    )
}

private suspend fun PointerInputScope.forwardTouches(send: (Event) -> Unit) = awaitPointerEventScope {
    while (true) {
        for (change in awaitPointerEvent().changes.filter { it.pressed || it.previousPressed }) {
            val phase = when {
                !change.previousPressed -> TouchPhase.DOWN

                change.pressed -> TouchPhase.MOVE

                // Compose reports a cancelled touch as a lift that is already consumed.
                change.isConsumed -> TouchPhase.CANCEL

                else -> TouchPhase.UP
            }
            send(Event.Touch(phase, change.id.value.toInt(), change.position.x / density, change.position.y / density))
            change.consume()
        }
    }
}

private fun DrawScope.draw(drawing: Drawing, pictures: Pictures) = when (drawing) {
    is Drawing.Path -> drawFigure(drawing.figure)
    is Drawing.Sprite -> drawSprite(drawing, pictures)
    is Drawing.Letters -> drawLetters(drawing)
}

private fun DrawScope.drawSprite(sprite: Drawing.Sprite, pictures: Pictures) {
    // Sizes go in steps, so that a piece that grows as it leaps reuses a few bitmaps.
    val bitmap = pictures.bitmap(sprite.picture, ceil(sprite.size * density / 16).toInt() * 16) ?: return
    withTransform({
        translate(sprite.x, sprite.y)
        rotate(sprite.degrees, Offset.Zero)
        scale(sprite.size / bitmap.width, Offset.Zero)
    }) {
        drawImage(bitmap, Offset(-bitmap.width / 2f, -bitmap.height / 2f), sprite.alpha)
    }
}

private fun DrawScope.drawLetters(letters: Drawing.Letters) {
    val paint = Paint(Paint.ANTI_ALIAS_FLAG or Paint.SUBPIXEL_TEXT_FLAG or Paint.LINEAR_TEXT_FLAG).apply {
        color = letters.color
        textSize = letters.size
        textAlign = Paint.Align.CENTER
        typeface = Typeface.DEFAULT_BOLD
    }
    val baseline = letters.y - (paint.ascent() + paint.descent()) / 2
    drawContext.canvas.nativeCanvas.drawText(letters.text, letters.x, baseline, paint)
}
