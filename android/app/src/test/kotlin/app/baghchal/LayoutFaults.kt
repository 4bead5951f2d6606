package app.baghchal

import androidx.compose.ui.geometry.Rect
import androidx.compose.ui.semantics.SemanticsActions
import androidx.compose.ui.semantics.SemanticsNode
import androidx.compose.ui.test.SemanticsMatcher
import androidx.compose.ui.test.hasAnyAncestor
import androidx.compose.ui.test.hasClickAction
import androidx.compose.ui.test.hasTestTag
import androidx.compose.ui.text.TextLayoutResult
import uniffi.baghchal_core.TileRole

private val TEXT = SemanticsMatcher.keyIsDefined(SemanticsActions.GetTextLayoutResult)
private val ON_BOARD = hasAnyAncestor(hasTestTag("scene"))

/** What a player would find cut off, hidden, too small to touch, or nameless to a screen reader. */
fun Phone.layoutFaults(): List<String> = buildList {
    val dp = activity.resources.displayMetrics.density
    val window = activity.window.decorView
    val texts = nodes(TEXT, unmerged = true)
    val buttons = nodes(hasClickAction() and inTopWindow())
    check(texts.isNotEmpty() && buttons.isNotEmpty()) { "the screen is blank" }

    for (text in texts) {
        if (text.isCutOff()) add("${text.texts} is cut off")
        if (text.breaksAWord()) add("${text.texts} breaks inside a word")
    }
    // Once the game is over, all of the board is one thing to touch.
    val isOver = view.screen.body.drawnLayout?.tiles.orEmpty().any { it.role is TileRole.Result }
    for (button in buttons.filterNot { isOver && ON_BOARD.matches(it) }) {
        // Five or six points of 48 dp do not fit every screen.
        val least = if (ON_BOARD.matches(button)) 28 else 48
        val size = minOf(button.layoutInfo.width, button.layoutInfo.height) / dp
        if (size < least - 0.5f) add("${button.texts} is $size dp across")
        if (button.texts.isEmpty()) add("a button has no name")
    }
    for (node in (texts + buttons).filter { view.dialog == null && !it.boundsInWindow.isEmpty }) {
        val (top, bottom) = node.boundsInWindow.run { top to window.height - bottom }
        if (minOf(top, bottom) < SYSTEM_BAR * dp - 2) add("${node.texts} is under a system bar")
    }
    if (view.dialog == null) addAll(drawnFaults(texts, buttons, dp))
}

/** Judges what Android drew against the words of the tiles, with no regard to their frames. */
private fun Phone.drawnFaults(texts: List<SemanticsNode>, buttons: List<SemanticsNode>, dp: Float) = buildList {
    val layout = view.screen.body.drawnLayout ?: return@buildList
    val needed = layout.tiles.filter { it.role !is TileRole.History }.flatMap { it.texts }.map { it.text }

    val legible = texts.filter { it.isWhollyInSight() && it.textLayout().layoutInput.style.fontSize.value >= 8 }
    val unclaimed = legible.flatMap { it.texts }.toMutableList()
    for (text in needed) {
        if (!unclaimed.remove(text)) add("[$text] cannot be read in full")
    }
    for (button in buttons.filter { !hasAnyAncestor(SCROLLS).matches(it) && !it.isWhollyInSight() }) {
        add("${button.texts} is partly out of sight")
    }
    val parts = texts + buttons
    for ((index, one) in parts.withIndex()) {
        for (other in parts.take(index).filter { it.boundsInWindow.covers(one.boundsInWindow, 2 * dp) }) {
            val together = one.isWithin(other) || other.isWithin(one) || listOf(one, other).all(ON_BOARD::matches)
            if (!together) add("${one.texts} and ${other.texts} overlap")
        }
    }
}

private fun Rect.covers(other: Rect, tolerance: Float) = intersect(other).run { minOf(width, height) > tolerance }

private fun SemanticsNode.isWithin(other: SemanticsNode) =
    generateSequence(this) { it.parent }.any { it.id == other.id }

private fun SemanticsNode.isWhollyInSight() =
    boundsInWindow.let { it.width > size.width - 3 && it.height > size.height - 3 }

private fun SemanticsNode.textLayout() =
    mutableListOf<TextLayoutResult>().also { config[SemanticsActions.GetTextLayoutResult].action!!(it) }.single()

private fun SemanticsNode.breaksAWord() = with(textLayout()) {
    !config.contains(SemanticsActions.SetText) && lineCount > 1 && multiParagraph.minIntrinsicWidth > size.width + 1
}

private fun SemanticsNode.isCutOff() = with(textLayout()) {
    isLineEllipsized(lineCount - 1) || multiParagraph.didExceedMaxLines || multiParagraph.height > size.height + 1
}
