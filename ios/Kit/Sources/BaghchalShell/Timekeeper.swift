import BaghchalCore
import Foundation

/// Clocks and threads, which a test replaces in order to replay a game exactly.
@MainActor
protocol Timekeeper {
    var now: Moment { get }
    /// Sets the one alarm in place of any other. With no delay there is no alarm.
    func setAlarm(after delay: Duration?, _ ring: @escaping @MainActor () -> Void)
    /// Runs `work` off the main actor, and then `done` on it.
    func run(_ work: @escaping @Sendable () throws -> Void, done: @escaping Completion)
}

typealias Completion = @MainActor (Result<Void, any Error>) -> Void

@MainActor
final class SystemTimekeeper: Timekeeper {
    /// A search recurses, and iOS gives a thread 512 KB unless it asks for more.
    private static let stackBytes = 8 << 20

    private let start = ContinuousClock.now
    private var alarm: Task<Void, Never>?

    var now: Moment {
        Moment(
            uptimeMs: Int64((ContinuousClock.now - start) / .milliseconds(1)),
            unixMs: Int64(Date.now.timeIntervalSince1970 * 1000))
    }

    func setAlarm(after delay: Duration?, _ ring: @escaping @MainActor () -> Void) {
        alarm?.cancel()
        guard let delay else { return }
        alarm = Task {
            try? await Task.sleep(for: delay)
            if !Task.isCancelled { ring() }
        }
    }

    // The work blocks for seconds, which Swift's shared pool of threads does not allow.
    func run(_ work: @escaping @Sendable () throws -> Void, done: @escaping Completion) {
        let thread = Thread { @Sendable in
            let result = Result(catching: work)
            Task { await done(result) }
        }
        thread.stackSize = Self.stackBytes
        thread.qualityOfService = .userInitiated
        thread.start()
    }
}
