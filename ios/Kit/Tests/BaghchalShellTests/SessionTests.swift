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
        try visit.press("About")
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
        try visit.press("Undo")
        try #require(session.dialog != nil)
        session.path = []
        #expect(session.dialog == nil && session.path.count == 1)
    }

    @Test func aBoardGetsItsOwnRoomBackWhenItIsOnTopAgain() throws {
        try visit.press("Play a friend", "Start")
        try visit.tap("c1")
        let (game, before) = (session.screens.top, try visit.spot("e5"))
        try visit.press("Moves")
        session.setRoom(CGSize(width: 200, height: 200), onScreen: session.screens.top)
        session.setRoom(CGSize(width: 400, height: 500), onScreen: game)
        #expect(try visit.spot("e5").x < 200)
        visit.back()
        #expect(try visit.spot("e5") == before)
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
        try visit.press("Play a friend", "10 s", "Start", "I have it: start my clock")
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

    @Test func aWholeGameCanBePlayedThroughThePointsAsVoiceOverDoes() throws {
        try visit.press("Play a friend", "Len Choa triangle", "Start")
        for name in ["c4", "a2", "b4", "a3", "a2", "a4", "a3"] {
            session.press(try visit.spot(name).action)
        }
        #expect(visit.device.announcements.last?.contains("Player 1 wins!") == true)
    }

    @Test func aDialogForThePlayerAcrossTheTableIsNoAlert() throws {
        try visit.press("Play a friend", "Face to face", "Start")
        try visit.tap("c1")
        try visit.press("Undo")
        #expect(session.dialog?.upsideDown == true && session.alert == nil)
    }

    @Test(.timeLimit(.minutes(5)))
    func anAlertThatFollowsAnotherIsPresentedAnew() async throws {
        try visit.press("Play a friend", "Start")
        try visit.tap("c1")
        try visit.press("Undo")
        #expect(session.alert != nil)
        try visit.press("No", "Undo")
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

    @Test func theStripKeepsTheCurrentMoveInSightOrElseTheBest() throws {
        try visit.press("Play a friend", "Start")
        try visit.tap("b1")
        try visit.drag("a1", "c1")
        try visit.press("More", "Resign", "Resign", "Moves")
        let moves = try #require(visit.screen.board).strip
        #expect(moves.count == 2 && moves.inSight == moves[1].action)
        try visit.press("Review", "Study")
        time.settle(session)
        let choices = try #require(visit.screen.board).strip
        #expect(choices.count > 1 && choices.inSight == choices[0].action)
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
