import BaghchalCore
import Foundation
import Testing

@testable import BaghchalShell

/// The real clock and threads. Each test waits for an outcome, never for a length of time.
@MainActor
@Suite(.timeLimit(.minutes(5)))
struct ThreadTests {
    @Test func workRunsOffTheMainThreadAndReportsBackOnIt() async {
        struct Failure: Error { let onMainThread: Bool }
        let result = await withCheckedContinuation { continuation in
            SystemTimekeeper().run {
                throw Failure(onMainThread: Thread.isMainThread)
            } done: { result in
                MainActor.assertIsolated()
                continuation.resume(returning: result)
            }
        }
        #expect { try result.get() } throws: { ($0 as? Failure)?.onMainThread == false }
    }

    @Test func anAlarmReplacesTheOneBefore() async {
        let time = SystemTimekeeper()
        time.setAlarm(after: .zero) { Issue.record("a replaced alarm rang") }
        await withCheckedContinuation { continuation in
            time.setAlarm(after: .milliseconds(30)) { continuation.resume() }
        }
        #expect(time.now.uptimeMs >= 30)
    }

    @Test func theComputerAnswersAfterAnUndoAndATripToTheBackground() async throws {
        let visit = try Visit(timekeeper: SystemTimekeeper())
        try visit.press("Play the computer", "White Tiger, level 8", "Start")
        try visit.tap("c3")
        try visit.press("Undo")
        try visit.tap("c1")
        visit.adapt(inSight: false)
        visit.adapt(inSight: true)
        #expect(try visit.shows("White Tiger is thinking…"))
        while try !visit.shows("Your turn: place a goat.") {
            try await Task.sleep(for: .milliseconds(20))
        }
        #expect(try visit.spot("c1").piece == .prey && visit.spot("c3").piece == nil)
        #expect(try visit.shows("19 goats in hand"))
    }
}
