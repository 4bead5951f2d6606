import BaghchalCore
import Foundation
import Observation
import Testing

@testable import BaghchalShell

@MainActor
struct SessionTests {
    let time = ManualTimekeeper()
    let visit: Visit
    var session: Session { visit.session }

    init() throws {
        visit = try Visit(timekeeper: time)
    }

    @Test func aSwipeBackShowsBothScreensAndThenForgetsTheClosedOne() throws {
        let home = try visit.screen
        try visit.press("Settings")
        let settings = try visit.screen
        #expect(session.path == [settings.id])
        #expect(session.screens[session.home] == home)

        session.path = []
        #expect(session.path == [])
        #expect(session.screens[settings.id] == settings)
        try visit.press("More", "About")
        #expect(session.screens[settings.id] == nil)
    }

    @Test func theBackButtonsMenuClosesSeveralScreens() throws {
        try visit.press("Play a friend", "Variant: Traditional")
        #expect(session.path.count == 2)
        session.path = []
        #expect(session.screens.top == session.home)
    }

    @Test func aWayBackThatOnlyClosesADialogKeepsTheScreen() throws {
        try visit.press("Play a friend", "Start")
        try visit.tap("c1")
        try visit.press("More")
        try #require(session.dialog != nil)
        session.path = []
        #expect(session.dialog == nil && session.path.count == 1)
    }

    @Test func aBoardIsLaidOutForTheWindowWithEveryTextMeasured() throws {
        try visit.press("Play a friend", "Start")
        session.send(.window(CGSize(width: 800, height: 360), textScale: 2))
        let layout = try #require(visit.screen.board?.layout)
        #expect(layout.unmeasured.isEmpty)
        #expect(layout.tiles.contains { $0.frame.x > 400 })
        #expect(layout.tiles.allSatisfy { $0.frame.y + $0.frame.height < 361 })
        session.press(try #require(layout.tiles.first { $0.label == "Back" }?.action))
        #expect(session.path == [])
    }

    @Test func aTouchIsJudgedByItsOwnTimeFromWhenTheBoardWasDrawn() throws {
        try visit.press("Play a friend", "Start")
        time.pass(500)
        session.send(.drawn(edition: session.edition))
        time.pass(600)
        session.send(.pointerDown, age: 0.4)
        try visit.tap("c3")
        #expect(try visit.spot("c3").piece == nil)
        session.send(.pointerDown, age: 0.2)
        try visit.tap("c3")
        #expect(try visit.spot("c3").piece != nil)
    }

    @Test func aThaiKeyPressesTheControlOfItsPlace() throws {
        try visit.press("Play a friend", "Start")
        session.send(.keystroke("ท", usage: 16, shifted: false))
        #expect(try visit.shows("Resign"))
        let last = Event.keystroke("ฬ", usage: 55, shifted: true)
        #expect(last == .keystroke(typed: "ฬ", onUsLayout: ">"))
    }

    @Test func aCancelledShareSheetLeavesTheMoveUnsent() throws {
        try visit.press("More", "Play by message", "Start")
        try visit.tap("c3")
        try visit.press("Send")
        #expect(try visit.shows("Send again"))
        visit.device.cancelShare?()
        #expect(try !visit.shows("Send again"))
    }

    @Test func aBackupGoesToTheShareSheetAndAnotherShellsIsRestored() throws {
        try visit.press("Settings", "Backup", "Restore from a backup")
        #expect(session.isChoosingFile)
        let fixture = URL(filePath: #filePath + "/../../../../../tests/backups/v1.json")
        session.open(fixture.standardized)
        for _ in 0..<4 { session.send(.tick) }
        #expect(try visit.shows("Added 4 games."))
        try visit.press("Save a backup")
        let file = try #require(visit.device.files.first)
        #expect(try String(contentsOf: file, encoding: .utf8).contains("Sita"))
        session.open(file.appending(path: "absent"))
        #expect(try visit.shows("could not be read or written"))
    }

    @Test func pasteTakesTheClipboard() throws {
        visit.device.clipboard = "baghchal://play#bc1m0400..c.pm7x0x1.18ol0qr"
        try visit.press("More", "Play by message", "Paste a link")
        #expect(try visit.shows("You play the tigers."))
    }

    @Test func aLetterPressesItsControl() throws {
        try visit.press("Play a friend", "Start")
        session.send(.keystroke(typed: "M", onUsLayout: ""))
        #expect(session.dialog != nil)
    }

    @Test func alarmsAloneFinishAMoveAndThenStop() throws {
        try visit.press("Play the computer", "Start")
        try visit.tap("c1")
        #expect(session.animating && time.alarm?.delay == Session.latestFrame)
        time.doWork()
        for _ in 0..<500 {
            guard let alarm = time.alarm else { break }
            time.pass(Int64(alarm.delay / .milliseconds(1)))
            alarm.ring()
        }
        #expect(time.alarm == nil && !session.animating)
        #expect(try visit.shows("Your turn: place a goat."))
    }

    @Test func aFrameOfAnAnimationLeavesTheNavigationAlone() throws {
        try visit.press("Play a friend", "Start")
        try visit.tap("c1")
        let before = try visit.screen
        withObservationTracking {
            _ = (session.path, session.palette, session.alert, session.language)
        } onChange: {
            Issue.record("a frame redrew the whole window")
        }
        time.pass(16)
        session.send(.tick)
        #expect(try visit.screen != before)
    }

    @Test func aLaunchIntoAGameHasTheHomeScreenUnderIt() throws {
        try visit.press("Play a friend", "Start")
        try visit.tap("c1")
        try visit.restart()
        #expect(try session.path.count == 1 && visit.spot("c1").piece == .prey)
        visit.back()
        #expect(try visit.screen.id == session.home)
    }

    @Test func noAlarmIsSetInTheBackground() throws {
        try visit.press("Play a friend", "Options", "10 s", "Start", "I have it: start my clock")
        #expect(time.alarm != nil)
        visit.adapt(inSight: false)
        #expect(time.alarm == nil)
    }

    @Test func effectsReachTheDevice() throws {
        try visit.press("Play a friend", "Start")
        try visit.tap("a1")
        #expect(visit.device.sounds == [.refuse] && visit.device.haptics == [.refuse])
        try visit.tap("c1")
        try visit.press("More", "Share")
        #expect(visit.device.shared.count == 1 && visit.device.shared[0].contains("1. c1"))
    }

    @Test func aLinkThatOpensTheAppIsShownOnceItIsInSight() throws {
        let link = "baghchal://play#bc1m0400..c.pm7x0x1.18ol0qr"
        visit.adapt(inSight: false)
        session.send(.received(text: link))
        visit.adapt(inSight: true)
        #expect(visit.device.announcements.last?.contains("You play the tigers.") == true)
        try visit.tap("a1")
        try visit.tap("a2")
        try visit.press("Send")
        #expect(visit.device.shared.count == 1 && visit.device.shared[0].contains("#bc2m"))
    }

    @Test func aWholeGameCanBePlayedThroughThePointsAsVoiceOverDoes() throws {
        try visit.press("Play a friend", "Len Choa triangle", "Start")
        for name in ["c4", "a2", "b4", "a3", "a2", "a4", "a3"] {
            session.press(try visit.spot(name).action)
        }
        #expect(visit.device.announcements.last?.contains("Player 1 wins!") == true)
    }

    @Test func aDialogForThePlayerAcrossTheTableIsNoAlert() throws {
        try visit.press("Play a friend", "Face to face", "Start")
        session.press(try #require(visit.screen.tiles.last { $0.label == "More" }?.action))
        #expect(session.dialog?.upsideDown == true && session.alert == nil)
    }

    @Test(.timeLimit(.minutes(5)))
    func anAlertThatFollowsAnotherIsPresentedAnew() async throws {
        try visit.press("Play a friend", "Start")
        try visit.press("More")
        #expect(session.alert != nil)
        try visit.press("Resign")
        #expect(session.dialog != nil && session.alert == nil)
        while session.alert == nil { try await Task.sleep(for: .milliseconds(20)) }
    }

    @Test func anAlertKeepsStillWhileTheComputerThinksBehindIt() throws {
        try visit.press("Play the computer", "Start")
        try visit.tap("c1")
        try visit.press("More")
        let before = try #require(session.alert)
        time.settle(session)
        #expect(session.alert == before)
    }

    @Test(.timeLimit(.minutes(5)))
    func anAlertThatTheCoreWithdrawsIsGoneBeforeTheNext() async throws {
        try visit.press("Play a friend", "Start", "More")
        #expect(session.alert != nil)
        session.send(.back)
        try visit.press("More")
        #expect(session.dialog != nil && session.alert == nil)
        while session.alert == nil { try await Task.sleep(for: .milliseconds(20)) }
    }

    @Test func theStripScrollsToTheCurrentMove() throws {
        try visit.press("Play a friend", "Start")
        for move in ["c1", "a1b2", "a3", "e5d4", "e3", "b2c3", "b1", "a5b4", "d1", "e1d2"] {
            session.send(.typeMove(text: move))
        }
        try visit.press("Moves")
        #expect(try #require(visit.screen.board?.layout.scroller).anchor.x > 0.99)
        try visit.press("First")
        #expect(try #require(visit.screen.board?.layout.scroller).anchor.x == 0)
    }

    @Test func theWindowIsForcedOnlyWhileThePlayerDisagreesWithTheSystem() throws {
        visit.adapt(dark: true)
        #expect(session.palette.dark && session.forcedDark == nil)
        try visit.press("Settings", "Light")
        visit.adapt(dark: nil)
        #expect(!session.palette.dark && session.forcedDark == false)
        try visit.press("Dark")
        #expect(session.palette.dark && session.forcedDark == nil)
    }

    @Test func everyPictureOfAGameIsBuiltOnce() throws {
        try visit.press("Play a friend", "Start")
        var built = 0
        let gallery = Gallery { picture in
            built += 1
            return picture.figures.count
        }
        var names: Set<String> = []
        for case .sprite(let name, _, _, _, _, _) in try #require(visit.screen.board).scene.drawings
        {
            names.insert(name)
            #expect(try #require(gallery.art(name, from: session)) > 0)
        }
        #expect(built == names.count && built >= 3)
    }

    @Test func everySoundIsAWaveFile() throws {
        for sound in try sounds() { #expect(try soundWav(sound: sound).starts(with: "RIFF".utf8)) }
    }

    @Test func badInputArrivesAsATypedError() {
        #expect(throws: BaghchalError.self) { try Game(rules: "chess") }
    }
}
