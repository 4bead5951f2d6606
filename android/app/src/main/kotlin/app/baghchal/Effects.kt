package app.baghchal

import android.app.Activity
import android.content.ClipboardManager
import android.os.Build
import android.text.SpannableString
import android.text.style.LocaleSpan
import android.view.HapticFeedbackConstants
import androidx.core.view.doOnAttach
import androidx.core.view.postDelayed
import uniffi.baghchal_core.Haptic
import java.util.Locale

private const val FOCUS_RETURN_MS = 300L

/** Haptics go through the window, which needs no permission and honours the system's own switch. */
fun Activity.vibrate(haptic: Haptic) {
    val expressive = Build.VERSION.SDK_INT >= Build.VERSION_CODES.R
    window.decorView.performHapticFeedback(
        when (haptic) {
            Haptic.LIGHT -> HapticFeedbackConstants.CLOCK_TICK
            Haptic.HEAVY -> HapticFeedbackConstants.LONG_PRESS
            Haptic.REFUSE -> if (expressive) HapticFeedbackConstants.REJECT else HapticFeedbackConstants.LONG_PRESS
            Haptic.SUCCESS -> if (expressive) HapticFeedbackConstants.CONFIRM else HapticFeedbackConstants.VIRTUAL_KEY
        },
    )
}

// Android 16 prefers live regions, but one stays silent when the same words come twice, as moves do.
@Suppress("DEPRECATION")
fun Activity.announce(text: String, language: String) {
    val speech = SpannableString(text)
    speech.setSpan(LocaleSpan(Locale.forLanguageTag(language)), 0, text.length, 0)
    // A view that has no window yet, as on a cold start, announces nothing.
    window.decorView.doOnAttach { it.announceForAccessibility(speech) }
}

/** Android tells only the window that has the focus, which a closing dialog may still hold. */
fun Activity.readClipboard(onRead: (String) -> Unit) {
    window.decorView.postDelayed(if (hasWindowFocus()) 0 else FOCUS_RETURN_MS) {
        val clip = getSystemService(ClipboardManager::class.java).primaryClip?.takeIf { it.itemCount > 0 }
        clip?.getItemAt(0)?.text?.let { onRead(it.toString()) }
    }
}
