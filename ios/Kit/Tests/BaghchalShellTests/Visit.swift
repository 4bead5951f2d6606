import BaghchalCore
import Foundation
import Testing

@testable import BaghchalShell

/// The top of the checkout.
let checkout = URL(filePath: #filePath).appending(path: "../../../../..").standardized

/// A session on a folder of its own, worked as the views work it.
@MainActor
final class Visit {
    let device = RecordingDevice()
    private(set) var session: Session
    private let timekeeper: any Timekeeper
    private let folder = URL.temporaryDirectory.appending(path: "बाघचाल \(UUID())")

    init(timekeeper: any Timekeeper = ManualTimekeeper()) throws {
        self.timekeeper = timekeeper
        session = try Session(directory: folder, seed: 1, device: device, timekeeper: timekeeper)
        adapt()
    }

    deinit { try? FileManager.default.removeItem(at: folder) }

    func restart() throws {
        session = try Session(directory: folder, seed: 1, device: device, timekeeper: timekeeper)
        adapt()
    }

    func adapt(inSight: Bool = true, dark: Bool? = false, language: String = "en") {
        var next = Surroundings(
            dark: dark, reducedMotion: false, screenReader: false, inSight: inSight)
        next.languages = [language]
        next.timeZone = .gmt
        session.adapt(to: next)
        session.send(.window(CGSize(width: 400, height: 800), textScale: 1))
    }

    var screen: Screen {
        get throws { try #require(session.screens[session.screens.top]) }
    }

    func press(_ labels: String...) throws {
        for label in labels {
            if let dialog = session.dialog {
                session.answer(try #require(dialog.buttons.first { $0.label == label }, "\(label)"))
            } else {
                session.press(
                    try #require(screen.offers.first { $0.label == label }, "\(label)").action)
            }
        }
    }

    func back() {
        if session.dialog == nil {
            session.path = session.path.dropLast()
        } else {
            session.send(.back)
        }
    }

    func type(_ text: String, into field: String) throws {
        for case .field(let action, field, _, _, _) in try screen.rows {
            return session.send(.edit(action: action, text: text))
        }
        Issue.record("there is no field \(field)")
    }

    func spot(_ name: String) throws -> Spot {
        try #require(screen.board?.scene.spots.first { $0.name == name }, "\(name)")
    }

    /// One finger, from down to up.
    func touch(_ path: [(TouchPhase, String)]) throws {
        var fingers = Fingers()
        for (phase, name) in path {
            let spot = try spot(name)
            session.send(fingers.event(phase, of: self, at: CGPoint(spot.x, spot.y)))
        }
    }

    func tap(_ name: String) throws {
        try touch([(.down, name), (.up, name)])
    }

    func drag(_ start: String, _ end: String) throws {
        try touch([(.down, start), (.move, end), (.up, end)])
    }

    var letters: String {
        get throws {
            try #require(screen.board).scene.spots.map { $0.letter.isEmpty ? "." : $0.letter }
                .joined()
        }
    }

    func shows(_ text: String) throws -> Bool {
        var offers: [String?] = try screen.offers.map { $0.label }
        if let dialog = session.dialog {
            offers = [dialog.title, dialog.text] + dialog.buttons.map { $0.label }
        }
        // Literally, as in Rust: a Devanagari word may end within one of Swift's characters.
        return try (screen.wording + offers + [session.warning]).contains {
            $0?.range(of: text, options: .literal) != nil
        }
    }
}

@MainActor
final class RecordingDevice: Device {
    var sounds: [Sound] = []
    var haptics: [Haptic] = []
    var announcements: [String] = []
    var shared: [String] = []
    var files: [URL] = []
    var clipboard: String?
    var cancelShare: (@MainActor () -> Void)?

    func play(_ sound: Sound) { sounds.append(sound) }
    func vibrate(_ haptic: Haptic) { haptics.append(haptic) }
    func announce(_ text: String) { announcements.append(text) }
    func share(_ parcel: Parcel, cancelled: @escaping @MainActor () -> Void) {
        switch parcel {
        case .message(_, let text, _, _): shared.append(text)
        case .file(let file): files.append(file)
        }
        cancelShare = cancelled
    }
    func ems(of text: String, in face: Typeface) -> Float { 0.55 * Float(text.count) }
    func log(_ error: any Error) { Issue.record(error) }
}

/// Time that passes, and work that is done, only when a test says so.
@MainActor
final class ManualTimekeeper: Timekeeper {
    private(set) var now = Moment(uptimeMs: 0, unixMs: 0)
    private(set) var alarm: (delay: Duration, ring: @MainActor () -> Void)?
    var work: [@MainActor () -> Void] = []

    func pass(_ ms: Int64) {
        now = Moment(uptimeMs: now.uptimeMs + ms, unixMs: now.unixMs + ms)
    }

    func doWork() {
        while !work.isEmpty { work.removeFirst()() }
    }

    /// Does the work, and lets the computer's pause and its move go by.
    func settle(_ session: Session) {
        doWork()
        pass(5000)
        session.send(.tick)
    }

    func setAlarm(after delay: Duration?, _ ring: @escaping @MainActor () -> Void) {
        alarm = delay.map { ($0, ring) }
    }

    func run(_ job: @escaping @Sendable () throws -> Void, done: @escaping Completion) {
        work.append { done(Result(catching: job)) }
    }
}
