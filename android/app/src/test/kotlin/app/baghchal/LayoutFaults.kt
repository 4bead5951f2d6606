package app.baghchal

import androidx.compose.ui.semantics.SemanticsActions
import androidx.compose.ui.semantics.SemanticsNode
import androidx.compose.ui.test.SemanticsMatcher
import androidx.compose.ui.test.hasAnyAncestor
import androidx.compose.ui.test.hasClickAction
import androidx.compose.ui.test.hasTestTag
import androidx.compose.ui.text.TextLayoutResult
import uniffi.baghchal_core.ScreenBody

/** What a player would find cut off, hidden, too small to touch, or nameless to a screen reader. */
fun Phone.layoutFaults(): List<String> = buildList {
    val dp = activity.resources.displayMetrics.density
    val window = activity.window.decorView
    val onBoard = hasAnyAncestor(hasTestTag("scene"))
    val texts = nodes(SemanticsMatcher.keyIsDefined(SemanticsActions.GetTextLayoutResult), unmerged = true)
    val buttons = nodes(hasClickAction() and inTopWindow())
    check(texts.isNotEmpty() && buttons.isNotEmpty()) { "the screen is blank" }

    for (text in texts) {
        if (text.isCutOff()) add("${text.texts} is cut off")
    }
    for (button in buttons) {
        // Five points of 48 dp do not fit every screen.
        val least = if (onBoard.matches(button)) 32 else 48
        val size = minOf(button.layoutInfo.width, button.layoutInfo.height) / dp
        if (size < least - 0.5f) add("${button.texts} is $size dp across")
        if (button.texts.isEmpty()) add("a button has no name")
    }
    for (node in (texts + buttons).filter { view.dialog == null && !it.boundsInWindow.isEmpty }) {
        val (top, bottom) = node.boundsInWindow.run { top to window.height - bottom }
        if (minOf(top, bottom) < SYSTEM_BAR * dp - 1) add("${node.texts} is under a system bar")
    }
    if (view.screen.body is ScreenBody.Board) {
        for (point in nodes(onBoard).filter { it.boundsInWindow.height < it.size.height - 1 }) {
            add("${point.texts} is out of sight")
        }
    }
}

private fun SemanticsNode.isCutOff(): Boolean {
    val layouts = mutableListOf<TextLayoutResult>()
    config[SemanticsActions.GetTextLayoutResult].action!!(layouts)
    val layout = layouts.single()
    return layout.isLineEllipsized(layout.lineCount - 1) || layout.multiParagraph.height > layout.size.height + 1
}
