package app.baghchal

import org.junit.Assert.assertEquals
import org.junit.Assert.assertTrue
import org.junit.Before
import org.junit.Rule
import org.junit.Test
import org.junit.runner.RunWith
import org.robolectric.RobolectricTestRunner
import uniffi.baghchal_core.TileRole

private val HEADLINES = listOf(TileRole.Status, TileRole.Result)

/** Games by touch, with the device's own clock and the computer on its own thread. */
@RunWith(RobolectricTestRunner::class)
class WholeGameTest {
    @get:Rule val phone = Phone()
    private val player = Player(phone, { phone.nodes(ANYTHING).flatMap { it.texts } }, phone::tap)

    @Before
    fun launch() = phone.launch(Core(phone.application.filesDir, seed = 1))

    @Test
    fun carelessGoatsLoseToTheComputer() = with(phone) {
        listOf("Play the computer", "Fox, level 5", "Start").forEach(::press)
        assertTrue(player.playToTheEnd() >= 5)
        see("Fox wins")
        see("The tigers captured 5 goats.")
    }

    @Test
    fun theComputerOpensAgainstATigerAndTrapsIt() = with(phone) {
        listOf("Play the computer", "Len Choa triangle", "Tiger", "White Tiger, level 8", "Start").forEach(::press)
        player.playToTheEnd()
        see("The tiger is trapped.")
    }

    @Test
    fun twoPeoplePlayLenChoaAndFindItAmongTheirGames() = with(phone) {
        listOf("Play a friend", "Len Choa", "Face to face", "Start").forEach(::press)
        player.playToTheEnd()
        see("wins!")
        back()
        press("Your games")
        see("Finished")
        miss("Unfinished")
    }

    @Test
    fun aGameGoesOnThroughTurningTheDeviceWhileTheComputerThinks() = with(phone) {
        listOf("Play the computer", "Fox, level 5", "Start").forEach(::press)
        player.playToTheEnd { move ->
            val before = letters().count { it == 'G' }
            become(if (move % 2 == 1) "+land" else "+port")
            assertTrue(before - letters().count { it == 'G' } in 0..1)
        }
        see("Fox wins")
    }

    @Test
    fun aGameGoesOnThroughTheDeathOfTheProcess() = with(phone) {
        listOf("Play a friend", "Len Choa triangle", "Start").forEach(::press)
        player.playToTheEnd {
            val before = letters() to board.layout.tiles.first { it.role in HEADLINES }.label
            launch(Core(application.filesDir, seed = 1))
            assertEquals(before, letters() to board.layout.tiles.first { it.role in HEADLINES }.label)
        }
        see("wins!")
    }
}
