package app.baghchal

import android.media.AudioAttributes
import android.media.SoundPool
import android.util.Log
import uniffi.baghchal_core.Sound
import uniffi.baghchal_ffi.soundWav
import uniffi.baghchal_ffi.sounds
import java.io.File
import java.io.IOException
import java.util.concurrent.ConcurrentHashMap
import kotlin.concurrent.thread

/** Plays the core's sounds. A pool takes no audio focus, so the player's music goes on. */
class Sounds(folder: File) {
    private val loaded = ConcurrentHashMap<Sound, Int>()
    private val pool = SoundPool.Builder()
        .setMaxStreams(3)
        .setAudioAttributes(AudioAttributes.Builder().setUsage(AudioAttributes.USAGE_GAME).build())
        .build()

    val loading = thread(name = "sounds") {
        try {
            for (sound in sounds()) {
                // A pool reads only files.
                val file = folder.resolve("$sound.wav").apply { writeBytes(soundWav(sound)) }
                loaded[sound] = pool.load(file.path, 1)
            }
        } catch (full: IOException) {
            Log.w(LOG_TAG, "No room for the sounds", full)
        }
    }

    fun play(sound: Sound) {
        loaded[sound]?.let { pool.play(it, 1f, 1f, 0, 0, 1f) }
    }
}
