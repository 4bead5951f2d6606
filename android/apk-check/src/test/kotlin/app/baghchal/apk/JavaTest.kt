package app.baghchal.apk

import org.junit.Assert.assertEquals
import org.junit.Assert.assertFalse
import org.junit.Assert.assertTrue
import org.junit.Test
import java.io.File

private val ours =
    ClassFiles(given("classes").walk().filter { it.extension == "class" }.map { it.readBytes() }.toList())
private val libraries = ClassFiles(
    given("libraries").readLines().flatMap { jar -> File(jar).entries { it.endsWith(".class") }.values },
)
private val unshrunk = android26 + libraries.classes + ours.classes

class JavaTest {
    @Test
    fun theListOfAndroid8TellsOldFromNew() {
        assertTrue(unshrunk.resolves(Member("app/baghchal/MainActivity", "isInMultiWindowMode()Z")))
        assertFalse(unshrunk.resolves(Member("app/baghchal/MainActivity", "setShowWhenLocked(Z)V")))
    }

    @Test
    fun allThatTheShellAndTheBindingsCallIsInAndroid8() {
        assertTrue("uniffi/baghchal_ffi/App" in ours.classes)
        assertEquals(emptyList<Member>(), ours.references.filterNot(unshrunk::resolves))
    }

    /** A library's authors guard its newer calls. One that the build tools brought in would have no guard. */
    @Test
    fun theApkCallsNothingNewerThanItsLibrariesDo() {
        val guarded = libraries.references.filterNot(unshrunk::resolves).map { it.signature }.toSet()
        val shrunk = android26 + Dex.classes
        assertEquals(emptyList<Member>(), Dex.references.filterNot { shrunk.resolves(it) || it.signature in guarded })
    }

    @Test
    fun shrinkingKeptWhatJnaFindsByName() {
        val reflected = unshrunk.filterKeys { name ->
            name.startsWith("com/sun/jna/") || (name.startsWith("uniffi/") && isUsedByJna(name))
        }
        assertTrue(reflected.keys.containsAll(listOf("com/sun/jna/Native", "uniffi/baghchal_ffi/RustBuffer")))
        val members = reflected.flatMap { (name, declared) -> declared.signatures.map { Member(name, it) } }
        val lost = members.filter { it.signature !in Dex.classes[it.owner]?.signatures.orEmpty() }
        assertEquals(emptyList<Member>(), lost.filterNot { isCompilersOwn(it.signature) })
    }

    /** Nothing looks for these by name. */
    private fun isCompilersOwn(signature: String) =
        '$' in signature.substringBefore("(") || signature == "<clinit>()V" || "DefaultConstructorMarker" in signature

    @Test
    fun shrinkingKeptTheOrderOfEachStructuresFields() {
        val structures = Dex.definitions.filter { (name, it) ->
            name.startsWith("uniffi/") && it.superclass == "Lcom/sun/jna/Structure;"
        }
        assertTrue("uniffi/baghchal_ffi/RustBuffer" in structures)
        for ((name, structure) in structures) {
            assertTrue(name, structure.annotations.any { it.type == "Lcom/sun/jna/Structure\$FieldOrder;" })
        }
    }

    private fun isUsedByJna(name: String): Boolean = name.startsWith("com/sun/jna/") || name.endsWith("UniffiLib") ||
        unshrunk[name]?.parents.orEmpty().any(::isUsedByJna)
}
