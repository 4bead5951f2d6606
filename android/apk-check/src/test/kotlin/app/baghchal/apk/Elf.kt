package app.baghchal.apk

import java.nio.ByteBuffer
import java.nio.ByteOrder

/** The few facts about a shared library that Android's loader goes by. The offsets are those of `elf.h`. */
class Elf(private val bytes: ByteArray) {
    private val data = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN)
    private val wide = bytes[4].toInt() == 2
    val machine = short(18)

    private val segments = table(word(pick(28, 32)), short(pick(44, 56)), pick(32, 56))
    private val loaded = segments.filter { data.getInt(it) == PT_LOAD }

    val loadAlignments = loaded.map { word(it + pick(28, 48)) }
    val writable = loaded.filter { data.getInt(it + pick(24, 4)) and PF_W != 0 }.map(::addresses)

    /** What the loader makes read-only once it has relocated the library. */
    val relro = addresses(segments.single { data.getInt(it) == PT_GNU_RELRO })

    private val sections = table(word(pick(32, 40)), short(pick(48, 60)), pick(40, 64))
    private val strings = start(sections[data.getInt(section(SHT_DYNSYM) + pick(24, 40))])
    private val symbols = rows(SHT_DYNSYM, pick(16, 24)).drop(1)

    val exports = symbols.filter { isDefined(it) }.map { string(data.getInt(it)) }.toSet()

    /** Without the weak ones, which may be missing. */
    val imports = symbols.filter { !isDefined(it) && bytes[it + pick(12, 4)].toInt() shr 4 != STB_WEAK }
        .map { string(data.getInt(it)) }

    val needed = rows(SHT_DYNAMIC, pick(8, 16)).filter { word(it) == DT_NEEDED }.map { string(word(it + pick(4, 8))) }

    private fun pick(narrow: Int, broad: Int) = if (wide) broad else narrow

    private fun short(at: Int) = data.getShort(at).toInt()

    /** The low half is enough for a file of this size. */
    private fun word(at: Int) = data.getInt(at)

    private fun table(start: Int, count: Int, stride: Int) = List(count) { start + it * stride }

    private fun addresses(segment: Int) = word(segment + pick(8, 16)).let { it..<it + word(segment + pick(20, 40)) }

    private fun section(type: Int) = sections.single { data.getInt(it + 4) == type }

    private fun start(section: Int) = word(section + pick(16, 24))

    private fun rows(type: Int, stride: Int) = section(type).let {
        table(start(it), word(it + pick(20, 32)) / stride, stride)
    }

    private fun isDefined(symbol: Int) = short(symbol + pick(14, 6)) != 0

    private fun string(offset: Int) = (strings + offset).let { from ->
        bytes.decodeToString(from, (from..bytes.lastIndex).first { bytes[it].toInt() == 0 })
    }

    private companion object {
        const val PT_LOAD = 1
        const val PT_GNU_RELRO = 0x6474e552
        const val PF_W = 2
        const val DT_NEEDED = 1
        const val STB_WEAK = 2
        const val SHT_DYNAMIC = 6
        const val SHT_DYNSYM = 11
    }
}
