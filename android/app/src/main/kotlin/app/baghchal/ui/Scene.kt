package app.baghchal.ui

import androidx.compose.foundation.focusable
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.systemGestureExclusion
import androidx.compose.runtime.Composable
import androidx.compose.runtime.LaunchedEffect
import androidx.compose.runtime.remember
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.drawBehind
import androidx.compose.ui.focus.FocusRequester
import androidx.compose.ui.focus.focusRequester
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.graphics.drawscope.DrawScope
import androidx.compose.ui.graphics.drawscope.scale
import androidx.compose.ui.graphics.drawscope.withTransform
import androidx.compose.ui.input.key.Key
import androidx.compose.ui.input.key.KeyEventType
import androidx.compose.ui.input.key.key
import androidx.compose.ui.input.key.onKeyEvent
import androidx.compose.ui.input.key.type
import androidx.compose.ui.input.pointer.PointerInputScope
import androidx.compose.ui.input.pointer.pointerInput
import androidx.compose.ui.platform.testTag
import androidx.compose.ui.semantics.Role
import androidx.compose.ui.semantics.contentDescription
import androidx.compose.ui.semantics.isTraversalGroup
import androidx.compose.ui.semantics.onClick
import androidx.compose.ui.semantics.role
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.semantics.traversalIndex
import uniffi.baghchal_core.BoardKey
import uniffi.baghchal_core.BoardScene
import uniffi.baghchal_core.Drawing
import uniffi.baghchal_core.Event
import uniffi.baghchal_core.Frame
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
).mapValues { Event.Key(it.value) } + (Key.Escape to Event.Escape)

/** Draws the core's scene, and hands it every touch and key. */
@Composable
fun Scene(scene: BoardScene, modifier: Modifier) {
    val send = LocalSend.current
    val sendTouch = LocalSendTouch.current
    val focus = remember { FocusRequester() }
    Box(
        modifier
            .systemGestureExclusion()
            .pointerInput(sendTouch) { forwardTouches(sendTouch) }
            .onKeyEvent { event ->
                val key = BOARD_KEYS[event.key]
                // Held down, Escape would put the piece down and then leave.
                val isHeldEscape = key is Event.Escape && event.nativeKeyEvent.repeatCount > 0
                if (key != null && event.type == KeyEventType.KeyDown && !isHeldEscape) send(key)
                key != null
            }
            .focusRequester(focus)
            .focusable()
            .testTag("scene")
            .semantics {
                contentDescription = scene.label
                isTraversalGroup = true
            }
            .painted(scene.drawings),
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
            .at(Frame(spot.x - spot.size / 2, spot.y - spot.size / 2, spot.size, spot.size))
            .testTag(spot.action)
            .semantics(mergeDescendants = true) {
                contentDescription = spot.label
                role = Role.Button
                traversalIndex = order.toFloat()
                onClick { true.also { tap() } }
            },
    )
}

private suspend fun PointerInputScope.forwardTouches(send: (Event, Long) -> Unit) {
    awaitPointerEventScope {
        while (true) {
            for (change in awaitPointerEvent().changes.filter { it.pressed || it.previousPressed }) {
                val phase = when {
                    !change.previousPressed -> TouchPhase.DOWN

                    change.pressed -> TouchPhase.MOVE

                    // Compose reports a cancelled touch as a lift that is already consumed.
                    change.isConsumed -> TouchPhase.CANCEL

                    else -> TouchPhase.UP
                }
                val (x, y) = change.position / density
                send(Event.Touch(phase, change.id.value.toInt(), x, y), change.uptimeMillis)
                change.consume()
            }
        }
    }
}

@Composable
fun Modifier.painted(drawings: List<Drawing>): Modifier {
    val pictures = LocalPictures.current
    return drawBehind { scale(density, Offset.Zero) { drawings.forEach { draw(it, pictures) } } }
}

/** The core draws its letters as paths, so that it can turn them. */
fun DrawScope.draw(drawing: Drawing, pictures: Pictures) = when (drawing) {
    is Drawing.Path -> drawFigure(drawing.figure)
    is Drawing.Sprite -> drawSprite(drawing, pictures)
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
