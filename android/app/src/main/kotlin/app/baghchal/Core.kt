package app.baghchal

import android.os.Handler
import android.os.Looper
import android.util.Log
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.setValue
import app.baghchal.ui.measured
import uniffi.baghchal_core.AppView
import uniffi.baghchal_core.Effect
import uniffi.baghchal_core.Event
import uniffi.baghchal_core.Moment
import uniffi.baghchal_core.Picture
import uniffi.baghchal_core.ScreenBody
import uniffi.baghchal_core.ScreenLayout
import uniffi.baghchal_core.Update
import uniffi.baghchal_ffi.App
import uniffi.baghchal_ffi.BaghchalException
import java.io.File
import java.util.concurrent.Executor
import java.util.concurrent.Executors

/** The Rust app, with the clock and the second thread that it asks of a shell. For the main thread only. */
open class Core(
    directory: File,
    seed: Long? = null,
    private val worker: Executor = Executors.newSingleThreadExecutor(),
    private val time: Time = DeviceTime(),
) {
    private val app = App(directory.path, seed)
    private val mainThread = Handler(Looper.getMainLooper())

    /** What to show, from the first event on. */
    var view: AppView? by mutableStateOf(null)
        private set

    /** Performs the effects that need a window, while there is one. */
    var perform: ((Effect) -> Unit)? = null

    fun send(event: Event) = send(event, time.now())

    /** Sends a touch with the uptime that the system stamped on it. */
    fun sendTouch(event: Event, uptimeMillis: Long) = send(event, time.at(uptimeMillis))

    protected open fun send(event: Event, moment: Moment) {
        val update = logFault { withTextMeasured(app.handle(event, moment)) } ?: return
        view = update.view
        time.wakeIn(update.view.wakeInMs) { send(Event.Tick) }
        update.effects.forEach { if (it is Effect.Work) work() else perform?.invoke(it) }
    }

    fun picture(name: String): Picture? = logFault { app.picture(name) }

    private fun withTextMeasured(update: Update): Update {
        val texts = update.view.screen.body.drawnLayout?.unmeasured.orEmpty()
        if (texts.isEmpty()) return update
        val exact = app.handle(Event.TextMeasured(texts.map { it.measured() }), time.now())
        return exact.copy(effects = update.effects + exact.effects)
    }

    private fun work() = worker.execute {
        logFault { app.work() }
        mainThread.post { send(Event.WorkDone) }
    }

    /** Every move is already saved, so the player is better served by the last view than by a crash. */
    private fun <T> logFault(call: () -> T): T? = try {
        call()
    } catch (fault: BaghchalException) {
        Log.e(LOG_TAG, "The core failed", fault)
        null
    }
}

const val LOG_TAG = "baghchal"

/** A list has none. */
val ScreenBody.drawnLayout: ScreenLayout?
    get() = (this as? ScreenBody.Board)?.board?.layout ?: (this as? ScreenBody.Drawn)?.layout
