package app.baghchal.apk

import com.github.unidbg.Emulator
import com.github.unidbg.Svc
import com.github.unidbg.arm.Arm64Svc
import com.github.unidbg.arm.ArmSvc
import com.github.unidbg.arm.context.RegisterContext
import com.github.unidbg.linux.android.AndroidEmulatorBuilder
import com.github.unidbg.linux.android.AndroidResolver
import com.github.unidbg.pointer.UnidbgPointer
import unicorn.Arm64Const
import java.io.File

/** A call that ended with one of UniFFI's status codes: 1 for an error, 2 for a panic. */
class CallFailed(val code: Int, text: String) : Exception(text)

/** The APK's own library, on an emulated ARM processor with Android's C library, called as the bindings call it. */
class EmulatedLibrary(abi: String, folder: File) : AutoCloseable {
    private val wide = abi == "arm64-v8a"
    private val emulator = (if (wide) AndroidEmulatorBuilder.for64Bit() else AndroidEmulatorBuilder.for32Bit())
        .setRootDir(folder).build().apply {
            memory.setLibraryResolver(AndroidResolver(23))
            // The emulator's `madvise` would claim to have cleared freed pages, and `calloc` would believe it.
            memory.addHookListener { calls, _, symbol, _ ->
                when (symbol) {
                    "clock_gettime" -> calls.registerSvc(standIn(::stoppedClock)).peer
                    "madvise" -> calls.registerSvc(standIn { -1 }).peer
                    else -> 0
                }
            }
        }
    private val library = emulator.loadLibrary(
        folder.resolve(OURS).apply { writeBytes(nativeLibraries.getValue("lib/$abi/$OURS")) },
        true,
    )

    // One block serves every call, because the emulator can map only a thousand.
    private val scratch = emulator.memory.malloc(1 shl 20, true).pointer
    private var scratchUsed = 0L

    /** A `RustBuffer`: a capacity and a length of 64 bits each, then a pointer. */
    inner class Buffer(val at: UnidbgPointer = allocate(24)) {
        val bytes: ByteArray get() = at.getPointer(16)?.getByteArray(0, at.getLong(8).toInt()) ?: byteArrayOf()
    }

    fun buffer(bytes: ByteArray) = callForBuffer("ffi_baghchal_ffi_rustbuffer_alloc", bytes.size.toLong()).apply {
        at.getPointer(16).write(0, bytes, 0, bytes.size)
    }

    /** Takes an `Int`, a `Long` or a [Buffer] for each argument. */
    fun call(function: String, vararg arguments: Any): Long = invoke(function, arguments.toList()).toLong()

    fun callForBuffer(function: String, vararg arguments: Any) = Buffer().also { result ->
        // The address for a returned structure has a register of its own on arm64, and comes first on armv7.
        if (wide) emulator.backend.reg_write(Arm64Const.UC_ARM64_REG_X8, result.at.peer)
        invoke(function, listOfNotNull(result.at.takeUnless { wide }) + arguments)
    }

    private fun invoke(function: String, arguments: List<Any>): Number {
        val status = allocate(32).apply { setByte(0, 0) }
        val all = arguments + status
        val words = if (wide) all.map { if (it is Buffer) it.at else it } else all.fold(emptyList(), ::addArmv7Words)
        val result = library.callFunction(emulator, function, *words.toTypedArray())
        val code = status.getByte(0).toInt()
        if (code != 0) throw CallFailed(code, Buffer(status.share(8, 24)).bytes.decodeToString())
        return result
    }

    /** On armv7 everything is passed by value, and what holds 64 bits starts at an even word. */
    private fun addArmv7Words(words: List<Any>, argument: Any): List<Any> {
        val aligned = words + List(words.size % 2) { 0 }
        return when (argument) {
            is Long -> aligned + argument.toInt() + (argument shr 32).toInt()
            is Buffer -> aligned + List(6) { argument.at.getInt(it * 4L) }
            else -> words + argument
        }
    }

    /** Emulation is so slow that a search would run out of time, and not play its seeded move. */
    private fun stoppedClock(emulator: Emulator<*>): Long {
        emulator.getContext<RegisterContext>().getPointerArg(1).write(ByteArray(2 * emulator.pointerSize))
        return 0
    }

    private fun standIn(function: (Emulator<*>) -> Long): Svc = if (wide) {
        object : Arm64Svc() {
            override fun handle(emulator: Emulator<*>) = function(emulator)
        }
    } else {
        object : ArmSvc() {
            override fun handle(emulator: Emulator<*>) = function(emulator)
        }
    }

    private fun allocate(size: Long) = scratch.share(scratchUsed, size).also { scratchUsed += size }

    override fun close() = emulator.close()
}
