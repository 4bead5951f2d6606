import AVFAudio
import BaghchalCore
import BaghchalShell
import UIKit
import os

private let logger = Logger(subsystem: "app.baghchal", category: "shell")

/// The speaker, the haptics, VoiceOver, the share sheet, the clipboard, the fonts and the log.
struct Phone: Device {
    private let speaker = Speaker()

    func play(_ sound: Sound) {
        Task {
            do { try await speaker.play(sound) } catch { log(error) }
        }
    }

    func vibrate(_ haptic: Haptic) {
        switch haptic {
        case .light: UIImpactFeedbackGenerator(style: .light).impactOccurred()
        case .heavy: UIImpactFeedbackGenerator(style: .heavy).impactOccurred()
        case .refuse: UINotificationFeedbackGenerator().notificationOccurred(.warning)
        case .success: UINotificationFeedbackGenerator().notificationOccurred(.success)
        }
    }

    func announce(_ text: String) {
        // Low priority waits its turn, so the computer's reply does not cut off the player's move.
        let speech = NSAttributedString(
            string: text,
            attributes: [.accessibilitySpeechAnnouncementPriority: UIAccessibilityPriority.low])
        UIAccessibility.post(notification: .announcement, argument: speech)
    }

    // SwiftUI's ShareLink needs its text before the press, and the core gives it after.
    func share(_ parcel: Parcel, cancelled: @escaping @MainActor () -> Void) {
        let scenes = UIApplication.shared.connectedScenes.compactMap { $0 as? UIWindowScene }
        guard let window = scenes.first?.keyWindow, let root = window.rootViewController else {
            logger.error("there is no window to share from")
            Task { cancelled() }
            return
        }
        let sheet = shareSheet(for: parcel)
        // Once an activity is chosen, only it knows what became of the text, and not all say truly.
        sheet.completionWithItemsHandler = { @Sendable activity, completed, _, _ in
            if activity == nil && !completed { Task { await cancelled() } }
        }
        // An iPad shows it in a popover, which must have a place.
        if let popover = sheet.popoverPresentationController {
            popover.sourceView = window
            popover.sourceRect = window.bounds.insetBy(
                dx: window.bounds.width / 2 - 1, dy: window.bounds.height / 2 - 1)
            popover.permittedArrowDirections = []
        }
        Task {
            // The alert whose button asked for it may still be closing.
            for _ in 0..<40 where root.presentedViewController != nil {
                try? await Task.sleep(for: .milliseconds(50))
            }
            guard root.presentedViewController == nil else { return cancelled() }
            root.present(sheet, animated: true)
        }
    }

    private func shareSheet(for parcel: Parcel) -> UIActivityViewController {
        switch parcel {
        case .file(let file):
            return UIActivityViewController(activityItems: [file], applicationActivities: nil)
        case .message(let title, let text, let poster, let session):
            var objects: [any NSItemProviderWriting] = text.isEmpty ? [] : [NSString(string: text)]
            if let image = poster?.image(from: session) { objects.append(image) }
            let items = UIActivityItemsConfiguration(objects: objects)
            items.metadataProvider = { @Sendable in $0 == .title ? title : nil }
            return UIActivityViewController(activityItemsConfiguration: items)
        }
    }

    var clipboard: String? { UIPasteboard.general.string }

    func ems(of text: String, in face: Typeface) -> Float {
        let font = face.font(size: 16)
        return Float(NSString(string: text).size(withAttributes: [.font: font]).width / 16)
    }

    func log(_ error: any Error) {
        logger.error("\(String(describing: error), privacy: .public)")
    }
}

extension Typeface {
    func font(size: CGFloat) -> UIFont {
        switch self {
        case .plain: return .systemFont(ofSize: size, weight: .regular)
        case .strong: return .monospacedDigitSystemFont(ofSize: size, weight: .semibold)
        case .display:
            let bold = UIFont.systemFont(ofSize: size, weight: .bold).fontDescriptor
            return UIFont(descriptor: bold.withDesign(.serif) ?? bold, size: size)
        }
    }
}

/// An actor of its own, because waking the audio hardware would cost the main one several frames.
private actor Speaker {
    private var players: [Sound: AVAudioPlayer] = [:]

    func play(_ sound: Sound) throws {
        // Ambient sound mixes with the player's music and obeys the silent switch.
        if players.isEmpty { try AVAudioSession.sharedInstance().setCategory(.ambient) }
        let player = try players[sound] ?? AVAudioPlayer(data: soundWav(sound: sound))
        players[sound] = player
        player.currentTime = 0
        _ = player.play()
    }
}
