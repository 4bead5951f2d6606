package app.baghchal.ui

import androidx.activity.compose.BackHandler
import androidx.compose.animation.AnimatedContent
import androidx.compose.animation.core.tween
import androidx.compose.animation.fadeIn
import androidx.compose.animation.fadeOut
import androidx.compose.animation.slideInHorizontally
import androidx.compose.animation.togetherWith
import androidx.compose.foundation.background
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.WindowInsets
import androidx.compose.foundation.layout.displayCutout
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.heightIn
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.systemBars
import androidx.compose.foundation.layout.union
import androidx.compose.foundation.layout.windowInsetsPadding
import androidx.compose.material3.MaterialTheme.colorScheme
import androidx.compose.material3.MaterialTheme.typography
import androidx.compose.material3.Surface
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.runtime.LaunchedEffect
import androidx.compose.runtime.remember
import androidx.compose.runtime.saveable.rememberSaveableStateHolder
import androidx.compose.runtime.staticCompositionLocalOf
import androidx.compose.runtime.withFrameNanos
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.layout.onSizeChanged
import androidx.compose.ui.platform.LocalDensity
import androidx.compose.ui.semantics.LiveRegionMode
import androidx.compose.ui.semantics.heading
import androidx.compose.ui.semantics.liveRegion
import androidx.compose.ui.semantics.paneTitle
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.unit.IntSize
import androidx.compose.ui.unit.dp
import androidx.compose.ui.unit.sp
import uniffi.baghchal_core.AppView
import uniffi.baghchal_core.Control
import uniffi.baghchal_core.Event
import uniffi.baghchal_core.ScreenBody

val LocalSend = staticCompositionLocalOf<(Event) -> Unit> { error("Outside the activity") }

/** Takes a touch and its own uptime, which on a busy phone is well before now. */
val LocalSendTouch = staticCompositionLocalOf<(Event, Long) -> Unit> { error("Outside the activity") }

/** The whole window. */
@Composable
fun AppScreen(view: AppView) = Theme(view.palette, view.language) {
    val send = LocalSend.current
    BackHandler(enabled = view.trail.isNotEmpty()) { send(Event.Back) }
    LaunchedEffect(view.edition) {
        // By the start of the next frame, the one that holds this view has been drawn.
        withFrameNanos {}
        send(Event.Drawn(view.edition))
    }
    val resized = with(LocalDensity.current) {
        { size: IntSize ->
            send(Event.WindowResized(size.width / density, size.height / density, 16.sp.toDp() / 16.dp))
        }
    }
    Surface(Modifier.fillMaxSize().reportingPointers(), color = colorScheme.background) {
        Column(Modifier.windowInsetsPadding(WindowInsets.systemBars.union(WindowInsets.displayCutout))) {
            view.warning?.let { Warning(it) }
            Box(Modifier.fillMaxSize().onSizeChanged(resized)) { Screens(view) }
        }
    }
    view.dialog?.let { Question(it) }
}

/** Slides from screen to screen, and keeps the scroll position of those that lie underneath. */
@Composable
private fun Screens(view: AppView) {
    val states = rememberSaveableStateHolder()
    val kept = remember { mutableSetOf<String>() }
    LaunchedEffect(view.screen.id) {
        val open = view.trail.toSet() + view.screen.id
        (kept - open).forEach(states::removeState)
        kept.retainAll(open)
        kept += open
    }
    AnimatedContent(
        targetState = view,
        contentKey = { it.screen.id },
        transitionSpec = {
            val direction = if (targetState.trail.size < initialState.trail.size) -1 else 1
            slideInHorizontally(tween(220)) { direction * it / 12 } + fadeIn(tween(160, 60)) togetherWith
                fadeOut(tween(60))
        },
    ) { shown ->
        val screen = shown.screen
        val backLabel = shown.backLabel.takeIf { shown.trail.isNotEmpty() }
        states.SaveableStateProvider(screen.id) {
            Box(Modifier.fillMaxSize().semantics { paneTitle = screen.title }) {
                when (val body = screen.body) {
                    is ScreenBody.Rows -> ListScreen(body) { TopBar(screen.title, backLabel, screen.toolbar) }
                    is ScreenBody.Board -> DrawnScreen(body.board.layout, body.board.scene)
                    is ScreenBody.Drawn -> DrawnScreen(body.layout, scene = null)
                }
            }
        }
    }
}

@Composable
private fun TopBar(title: String, backLabel: String?, toolbar: List<Control>) {
    val send = LocalSend.current
    Row(Modifier.heightIn(min = 52.dp).padding(horizontal = 4.dp), verticalAlignment = Alignment.CenterVertically) {
        if (backLabel != null) GlyphButton("icon-back", backLabel) { send(Event.Back) }
        val inset = if (backLabel == null) 16.dp else 4.dp
        FittedText(title, typography.titleLarge, Modifier.weight(1f).padding(start = inset).semantics { heading() })
        toolbar.forEach { ToolButton(it) }
    }
}

@Composable
private fun Warning(text: String) = Text(
    text,
    Modifier
        .fillMaxWidth()
        .background(colorScheme.error)
        .padding(horizontal = 16.dp, vertical = 8.dp)
        .semantics { liveRegion = LiveRegionMode.Polite },
    color = colorScheme.onError,
    style = typography.bodyMedium,
)
