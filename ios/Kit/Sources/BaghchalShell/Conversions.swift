import BaghchalCore
import Foundation

// On Apple's systems, parts of CGSize and CGPoint are here and not in Foundation.
#if canImport(CoreGraphics)
    import CoreGraphics
#endif

/// One of the core's ARGB colours, as shares from 0 to 1.
public struct Channels: Equatable, Sendable {
    public let alpha: Double
    public let red: Double
    public let green: Double
    public let blue: Double

    public init(argb: Int32) {
        func channel(at shift: Int32) -> Double { Double((argb >> shift) & 0xFF) / 255 }
        (alpha, red, green, blue) = (
            channel(at: 24), channel(at: 16), channel(at: 8), channel(at: 0)
        )
    }
}

extension CGPoint {
    public init(_ x: Float, _ y: Float) {
        self.init(x: CGFloat(x), y: CGFloat(y))
    }
}

/// A row with an identity that lasts, so that a field keeps the keyboard as rows come and go.
public struct KeyedRow: Identifiable, Sendable {
    public let id: String
    public let row: ListRow
}

extension ListSection {
    public var keyedRows: [KeyedRow] {
        rows.enumerated().map { KeyedRow(id: $1.action ?? "#\($0)", row: $1) }
    }
}

extension ListRow {
    fileprivate var action: String? {
        switch self {
        case .button(let control, _, _, _): control.action
        case .switch(let action, _, _, _), .field(let action, _, _, _, _): action
        case .choice(_, _, let options, _): options.first?.action
        case .text, .fact, .picture: nil
        }
    }
}

extension Event {
    public static func window(_ size: CGSize, textScale: CGFloat) -> Self {
        .windowResized(
            width: Float(size.width), height: Float(size.height), textScale: Float(textScale))
    }

    /// `usage` is the key's number in USB's table, which names its place on a US keyboard.
    public static func keystroke(_ typed: String, usage: Int, shifted: Bool) -> Self {
        let letters = Array("abcdefghijklmnopqrstuvwxyz")
        let place: String =
            switch usage {
            case 4...29: String(letters[usage - 4])
            case 54: shifted ? "<" : ","
            case 55: shifted ? ">" : "."
            default: ""
            }
        return .keystroke(typed: typed, onUsLayout: place)
    }
}

extension Screen {
    /// A list has none.
    public var layout: ScreenLayout? {
        switch body {
        case .rows: nil
        case .board(let board): board.layout
        case .drawn(let layout): layout
        }
    }
}

extension Scroller {
    /// How far to scroll each way, as a share of how far it can go.
    public var anchor: CGPoint {
        CGPoint(scrollX / max(width - frame.width, 1), scrollY / max(height - frame.height, 1))
    }
}

/// Numbers the fingers on the board, which UIKit tells apart only as objects.
public struct Fingers {
    private var numbers: [ObjectIdentifier: Int32] = [:]

    public init() {}

    public mutating func event(
        _ phase: TouchPhase, of touch: AnyObject, at point: CGPoint
    ) -> Event {
        let key = ObjectIdentifier(touch)
        let finger = numbers[key] ?? (numbers.values.max() ?? -1) + 1
        numbers[key] = phase == .up || phase == .cancel ? nil : finger
        return .touch(phase: phase, finger: finger, x: Float(point.x), y: Float(point.y))
    }
}

extension Palette {
    /// The colours of a filled button.
    public func colors(for emphasis: Emphasis) -> (ground: Int32, ink: Int32) {
        switch emphasis {
        case .plain: (softAccent, onSoftAccent)
        case .primary: (accent, onAccent)
        case .destructive: (danger, onDanger)
        }
    }

    /// The colour of a row's title.
    public func ink(for control: Control) -> Int32 {
        guard control.enabled else { return faintText }
        return switch control.emphasis {
        case .plain: text
        case .primary: accent
        case .destructive: danger
        }
    }
}
