import BaghchalCore
import Foundation
import Observation

/// The running app: sends events to the core, holds what it last showed and carries out its effects.
///
/// Each part of the view is set only when it changes, so a frame redraws no more than it must.
@MainActor
@Observable
public final class Session {
    /// How long an animation waits for the display's next frame before it goes on without it.
    static let latestFrame: Duration = .milliseconds(40)

    /// The id of the screen under all the others.
    public let home: String
    public private(set) var screens: ScreenStack
    public private(set) var dialog: AppDialog?
    public private(set) var warning: String?
    public private(set) var language: String
    public private(set) var palette: Palette
    /// Whether the window must be dark, when the player has chosen otherwise than the system.
    public private(set) var forcedDark: Bool?
    /// Something moves: send a tick on each frame of the display.
    public private(set) var animating = false
    /// Changes when there is something new to touch: send `drawn` once that is on the screen.
    public private(set) var edition: Int32 = 0
    /// The system's file picker is up.
    public var isChoosingFile = false
    @ObservationIgnored private var fileLimit = 0
    /// The next alert must wait until the last has gone.
    private var alertIsClosing = false
    /// Apart from ``screens``, which changes on every frame of an animation.
    private var shownPath: [String] = []

    private let app: App
    private let device: any Device
    private let timekeeper: any Timekeeper
    @ObservationIgnored private var surroundings = Surroundings.atLaunch

    /// Opens the games in Application Support, which iCloud and computer backups include.
    public convenience init(device: any Device) throws {
        try self.init(
            directory: Self.gamesDirectory, seed: nil, device: device,
            timekeeper: SystemTimekeeper())
        send(.launched)
    }

    static var gamesDirectory: URL {
        FileManager.default.urls(for: .applicationSupportDirectory, in: .userDomainMask)[0]
            .appending(path: "Baghchal")
    }

    init(directory: URL, seed: Int64?, device: any Device, timekeeper: any Timekeeper) throws {
        app = try App(directory: directory.path(percentEncoded: false), seed: seed)
        self.device = device
        self.timekeeper = timekeeper
        let first = try app.handle(event: Surroundings.atLaunch.event, moment: timekeeper.now)
        home = first.view.trail.first ?? first.view.screen.id
        screens = ScreenStack(first.view)
        language = first.view.language
        palette = first.view.palette
        apply(first)
    }

    /// `age` is how long a touch has waited since the system stamped it.
    public func send(_ event: Event, age: TimeInterval = 0) {
        let now = timekeeper.now
        let moment = Moment(uptimeMs: now.uptimeMs - Int64(age * 1000), unixMs: now.unixMs)
        do {
            apply(try app.handle(event: event, moment: moment))
        } catch {
            device.log(error)
        }
    }

    public func press(_ action: String) {
        send(.press(action: action))
    }

    public func adapt(to next: Surroundings) {
        let last = surroundings
        surroundings = next
        surroundings.dark = next.dark ?? last.dark
        send(surroundings.event)
        if next.inSight != last.inSight { send(next.inSight ? .foreground : .background) }
    }

    /// The screens over the home screen. The system shortens it after a swipe, or a tap on Back.
    public var path: [String] {
        get { shownPath }
        set {
            while shownPath.count > newValue.count {
                let leaving = screens.top
                send(.back)
                guard screens.top != leaving else {
                    // The core kept the screen, perhaps to ask first, so the system must show it again.
                    return withMutation(keyPath: \.shownPath) {}
                }
            }
        }
    }

    /// The dialog, if the system's own alert can show it. That cannot be turned upside down.
    public var alert: AppDialog? {
        alertIsClosing || dialog?.upsideDown == true ? nil : dialog
    }

    /// Presses a button of the ``alert``.
    public func answer(_ button: Control) {
        closeAlert()
        press(button.action)
    }

    /// Takes the file that the player has chosen, or none if the picker failed.
    public func open(_ file: URL?) {
        guard let file, let handle = try? FileHandle(forReadingFrom: file),
            let bytes = try? handle.read(upToCount: fileLimit) ?? Data()
        else { return send(.fileFailed) }
        send(.fileOpened(text: String(decoding: bytes, as: UTF8.self)))
    }

    public func picture(_ name: String) -> Picture? {
        do {
            return try app.picture(name: name)
        } catch {
            device.log(error)
            return nil
        }
    }

    /// The system ignores changes to an alert that is up, so any dialog that follows needs a gap.
    private func closeAlert() {
        alertIsClosing = true
        Task {
            try? await Task.sleep(for: .milliseconds(300))
            alertIsClosing = false
        }
    }

    private func apply(_ update: Update) {
        let view = update.view
        if let alert, alert != view.dialog { closeAlert() }
        var stack = screens
        stack.show(view)
        change(\.screens, to: stack)
        change(\.shownPath, to: stack.path)
        change(\.dialog, to: view.dialog)
        change(\.warning, to: view.warning)
        change(\.language, to: view.language)
        change(\.palette, to: view.palette)
        change(\.forcedDark, to: view.palette.dark == surroundings.dark ? nil : view.palette.dark)
        change(\.edition, to: view.edition)
        change(\.animating, to: view.wakeInMs == 0)
        let delay = view.wakeInMs.map { $0 == 0 ? Self.latestFrame : .milliseconds($0) }
        timekeeper.setAlarm(after: delay) { [weak self] in self?.send(.tick) }
        for effect in update.effects { perform(effect) }
        measure(view.screen)
    }

    private func change<Value: Equatable>(
        _ part: ReferenceWritableKeyPath<Session, Value>, to value: Value
    ) {
        if self[keyPath: part] != value { self[keyPath: part] = value }
    }

    private func measure(_ screen: Screen) {
        guard let texts = screen.layout?.unmeasured, !texts.isEmpty else { return }
        let widths = texts.map {
            TextWidth(text: $0.text, face: $0.face, ems: device.ems(of: $0.text, in: $0.face))
        }
        send(.textMeasured(widths: widths))
    }

    private func perform(_ effect: Effect) {
        switch effect {
        case .work: work()
        case .play(let sound): device.play(sound)
        case .vibrate(let haptic): device.vibrate(haptic)
        case .announce(let text): device.announce(text)
        case .share(let title, let text, let poster):
            let parcel = Parcel.message(title: title, text: text, poster: poster, session: self)
            device.share(parcel) { [weak self] in self?.send(.shareCancelled) }
        case .saveFile(let name, _, let text): save(text, as: name)
        case .openFile(let limit): (fileLimit, isChoosingFile) = (Int(limit), true)
        case .readClipboard: device.clipboard.map { send(.pasted(text: $0)) }
        case .keepSaves, .install: break
        }
    }

    /// The share sheet offers Save to Files.
    private func save(_ text: String, as name: String) {
        let file = FileManager.default.temporaryDirectory.appending(path: name)
        guard (try? Data(text.utf8).write(to: file)) != nil else { return send(.fileFailed) }
        device.share(.file(file)) {}
    }

    private func work() {
        timekeeper.run { [app] in
            try app.work()
        } done: { [weak self] result in
            if case .failure(let error) = result { self?.device.log(error) }
            self?.send(.workDone)
        }
    }
}
