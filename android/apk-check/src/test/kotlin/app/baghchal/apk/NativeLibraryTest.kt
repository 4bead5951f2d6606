package app.baghchal.apk

import com.android.tools.smali.dexlib2.AccessFlags
import net.fornwall.jelf.ElfFile
import net.fornwall.jelf.ElfSegment
import net.fornwall.jelf.ElfSymbol
import org.junit.Assert.assertEquals
import org.junit.Assert.assertTrue
import org.junit.Test
import org.junit.runner.RunWith
import org.junit.runners.Parameterized
import java.nio.ByteBuffer

private const val PAGE = 16384L
private const val PT_GNU_RELRO = 0x6474e552
private const val WRITABLE = 2
private val ELF_MACHINES = mapOf("arm64-v8a" to 183, "armeabi-v7a" to 40, "x86_64" to 62)

private fun ElfFile.segments(type: Int) = List(num_ph.toInt(), ::getProgramHeader).filter { it.type == type }

private val ElfSegment.addresses get() = virtual_address..<virtual_address + mem_size
private val ElfFile.symbols get() = dynamicSymbolTableSection.run { List(numberOfSymbols, ::getELFSymbol) }.drop(1)
private val ElfFile.exports get() = symbols.filter { !it.isUndef }.map { it.name }.toSet()
private val ElfFile.needed get() = segments(ElfSegment.PT_DYNAMIC).single().dynamicStructure.neededLibraries

/** Without the weak ones, which may be missing. */
private val ElfFile.imports
    get() = symbols.filter { it.isUndef && it.binding != ElfSymbol.BINDING_WEAK }.map { it.name }

/** What the loader makes read-only once it has relocated the library. */
private val ElfFile.relro get() = segments(PT_GNU_RELRO).single().addresses

@RunWith(Parameterized::class)
class NativeLibraryTest(private val abi: String) {
    private val libraries = nativeLibraries.filterKeys { "/$abi/" in it }.entries
        .associate { (path, bytes) -> path.substringAfterLast("/") to ElfFile.fromBuffer(ByteBuffer.wrap(bytes)) }

    @Test
    fun theLibrariesAreThereForThisProcessor() {
        assertEquals(ABIS.toSet(), nativeLibraries.keys.map { it.split("/")[1] }.toSet())
        assertTrue("${libraries.keys}", libraries.keys.containsAll(listOf(OURS, JNA)))
        assertEquals(setOf(ELF_MACHINES[abi]), libraries.values.map { it.arch.toInt() }.toSet())
    }

    @Test
    fun theyLoadWith16KilobytePages() {
        // Only 64-bit Android has such pages.
        for ((name, library) in libraries.filterKeys { it == OURS || abi != "armeabi-v7a" }) {
            val (loaded, relro) = library.segments(ElfSegment.PT_LOAD) to library.relro
            assertTrue("$name: $loaded", loaded.minOf { it.alignment } >= PAGE)
            // The loader protects whole pages, so data that is written later must start on a new one.
            val protected = relro.first / PAGE..relro.last / PAGE
            val written = loaded.filter { it.flags and WRITABLE != 0 }.flatMap { it.addresses }.filter { it !in relro }
            assertTrue("$name: RELRO is $relro", written.none { it / PAGE in protected })
        }
        assertEquals(0L, (libraries.getValue(OURS).relro.last + 1) % PAGE)
    }

    @Test
    fun everySymbolThatTheyNeedIsInAndroid8() {
        val offered = given("symbols").readLines().map { it.split("\t") }
            .filter { (_, abis) -> abis == "all" || abi in abis.split(" ") }.map { it[0] }.toSet()
        assertTrue("malloc" in libraries.getValue(OURS).imports && "libc.so" in libraries.getValue(OURS).needed)
        for ((name, library) in libraries) {
            assertEquals(name, emptyList<String>(), library.imports - offered)
            assertEquals(
                name,
                emptyList<String>(),
                library.needed - setOf("libc.so", "libm.so", "libdl.so", "liblog.so"),
            )
        }
    }

    @Test
    fun everyFunctionThatTheBindingsCallIsExported() {
        val called = dexFiles.flatMap { it.classes }.filter { it.type.startsWith("Luniffi/") }.flatMap { it.methods }
            .filter { AccessFlags.NATIVE.isSet(it.accessFlags) }.map { it.name }
        assertTrue("uniffi_baghchal_ffi_fn_method_app_handle" in called)
        assertEquals(emptyList<String>(), called - libraries.getValue(OURS).exports)
    }

    companion object {
        @JvmStatic
        @Parameterized.Parameters(name = "{0}")
        fun abis() = ABIS
    }
}
