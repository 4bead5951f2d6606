package app.baghchal.ui

import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.BoxWithConstraints
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.fillMaxHeight
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.height
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.width
import androidx.compose.foundation.layout.widthIn
import androidx.compose.foundation.rememberScrollState
import androidx.compose.foundation.verticalScroll
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.platform.LocalDensity
import androidx.compose.ui.unit.Dp
import androidx.compose.ui.unit.dp
import androidx.compose.ui.unit.sp
import androidx.compose.ui.zIndex
import uniffi.baghchal_core.BoardScreen

/** How much longer than wide a scene can usefully be. */
private const val LONGEST_SCENE = 1.25f

private val column = Modifier.widthIn(max = 640.dp).fillMaxWidth().padding(horizontal = 12.dp)

/** The scene's room depends on the window and the text size alone, so the board holds still as words come and go. */
@Composable
fun BoardLayout(board: BoardScreen, topBar: @Composable () -> Unit) = BoxWithConstraints {
    val roomy = maxHeight >= 720.dp
    if (maxWidth > maxHeight * 1.15f) {
        Sideways(
            board,
            minOf(maxHeight * LONGEST_SCENE, maxWidth * 0.6f, maxWidth - 290.dp).coerceAtLeast(maxWidth * 0.45f),
            roomy,
            topBar,
        )
    } else {
        Column {
            topBar()
            BoxWithConstraints(Modifier.weight(1f)) { Upright(board, maxWidth, maxHeight, roomy) }
            Controls(board.controls, labelled = roomy, column.align(Alignment.CenterHorizontally))
        }
    }
}

@Composable
private fun Upright(board: BoardScreen, width: Dp, height: Dp, roomy: Boolean) {
    val panels = listOfNotNull(board.far, board.near).size
    val wordLines = (if (panels == 0) 5 else 2) + (if (roomy) 1 else 0)
    val words = with(LocalDensity.current) { 20.sp.toDp() } * wordLines + 16.dp
    val spare = height - panelHeight(roomy) * panels - words - TOUCH_TARGET - 4.dp
    // Past this the board gives up no more, and the words scroll instead.
    val least = minOf(width * 0.85f, height * 0.55f)
    // Several rows of buttons would leave a crowded screen no room for the words that they answer.
    val (scrolling, pinned) = board.prompts.partition { board.prompts.size > 2 && spare < width * 1.1f }
    Column(Modifier.fillMaxSize(), horizontalAlignment = Alignment.CenterHorizontally) {
        Column(
            Modifier.weight(1f).verticalScroll(rememberScrollState()),
            horizontalAlignment = Alignment.CenterHorizontally,
        ) {
            board.far?.let { PlayerPanel(it, roomy, column) }
            Scene(board.scene, Modifier.fillMaxWidth().height(spare.coerceIn(least, width * LONGEST_SCENE)).zIndex(1f))
            board.near?.let { PlayerPanel(it, roomy, column) }
            Words(board, column)
            ButtonGrid(scrolling, column.padding(bottom = 6.dp))
        }
        Offers(board.copy(prompts = pinned), column)
    }
}

@Composable
private fun Sideways(board: BoardScreen, sceneWidth: Dp, roomy: Boolean, topBar: @Composable () -> Unit) = Row {
    Scene(board.scene, Modifier.width(sceneWidth).fillMaxHeight().zIndex(1f))
    Column(Modifier.weight(1f), horizontalAlignment = Alignment.CenterHorizontally) {
        topBar()
        val spread = if (board.near == null) Arrangement.Center else Arrangement.SpaceBetween
        Column(Modifier.weight(1f).verticalScroll(rememberScrollState()), spread) {
            board.far?.let { PlayerPanel(it, roomy, column) }
            Words(board, column)
            board.near?.let { PlayerPanel(it, roomy, column) }
        }
        Offers(board, column.padding(top = 6.dp))
        Controls(board.controls, labelled = roomy, column)
    }
}
