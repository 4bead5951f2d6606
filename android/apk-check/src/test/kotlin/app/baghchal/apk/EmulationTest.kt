package app.baghchal.apk

import org.junit.Assert.assertEquals
import org.junit.Assert.assertThrows
import org.junit.Assert.assertTrue
import org.junit.Rule
import org.junit.Test
import org.junit.rules.TemporaryFolder
import uniffi.baghchal_core.Event
import uniffi.baghchal_core.Side

private const val ARM64 = "arm64-v8a"
private const val ARMV7 = "armeabi-v7a"
private const val LONGEST_WIN = "GTGXG/TGGTG/TGXGG/GGGGG/GGGGG t @0 c1"
private const val DAY_MS = 86_400_000L

class EmulationTest {
    @get:Rule val folder = TemporaryFolder()

    @Test
    fun bothRunTheAppAndRefuseABadMove() = onBoth { library ->
        val spots = EmulatedApp(library).send(Event.TypeMove("c1")).board.scene.spots
        assertEquals("c1", spots.single { it.piece == Side.PREY }.name)
        val refusal = assertThrows(CallFailed::class.java) { EmulatedGame(library, "bagh-chal").play("a1") }
        assertTrue("a1 is taken" in refusal.message!!)
    }

    @Test
    fun theApkHoldsJustTheTablesThatTheCoreNames() = on(ARM64) { library ->
        assertEquals(library.tableNames().map { "assets/$it" }.toSet(), apk.entries(::isTable).keys)
    }

    /** Only with the table do both sides make this game last exactly so long. */
    @Test
    fun bothReadTheirTablesFromTheApk() = onBoth { library ->
        assertEquals(137, EmulatedGame(library, "bagh-chal", LONGEST_WIN).selfPlay(8, seed = 1).take(138).count())
    }

    /** The core's own tests play the same file on 64 bits. */
    @Test
    fun aSeedPlaysTheSameGameOn32Bits() = on(ARMV7) { library ->
        val games = given("seededGames").readLines().drop(1).map { it.split("\t") }
        assertTrue(games.isNotEmpty())
        for ((rules, level, seed, moves) in games) {
            val played = EmulatedGame(library, rules).selfPlay(level.toInt(), seed.toLong())
            assertEquals("$rules $level $seed", moves, played.take(moves.split(" ").size).joinToString(" "))
        }
    }

    @Test
    fun theDailyPuzzlesAreTheSameOn32Bits() {
        val (wide, narrow) = listOf(ARM64, ARMV7).map { abi -> on(abi) { dailyPuzzles(EmulatedApp(it)) } }
        assertTrue("$wide", wide.toSet().size > wide.size / 2)
        assertEquals(wide, narrow)
    }

    @Test
    fun arm64CatchesAPanic() = on(ARM64) { library ->
        val impossible = library.Buffer().apply { at.setLong(0, 1) }
        val failure =
            assertThrows(CallFailed::class.java) { library.call("ffi_baghchal_ffi_rustbuffer_free", impossible) }
        assertEquals(2, failure.code)
    }

    private fun dailyPuzzles(app: EmulatedApp): List<String> = (20_000..<20_014).map { day ->
        app.now = day * DAY_MS
        val spots = app.press("Today's puzzle").board.scene.spots
        app.send(Event.Back)
        spots.joinToString("") { it.letter.ifEmpty { "." } }
    }

    private fun onBoth(test: (EmulatedLibrary) -> Unit) = listOf(ARM64, ARMV7).forEach { on(it, test) }

    private fun <T> on(abi: String, test: (EmulatedLibrary) -> T): T {
        val root = folder.newFolder(abi)
        return EmulatedLibrary(abi, root).use { test(it.apply { locateTables(root) }) }
    }
}
