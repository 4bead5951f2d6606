import Foundation

// On Apple's systems, parts of CGSize and CGPoint are here and not in Foundation.
#if canImport(CoreGraphics)
    import CoreGraphics
#endif

/// How a board's screen divides its window.
///
/// It depends on no words, so the board keeps still as they come and go.
public struct BoardLayout: Equatable, Sendable {
    public static let gap: CGFloat = 8

    /// The heights of the other parts, at the standard size of text.
    private static let panel: CGFloat = 62
    private static let controls: CGFloat = 56
    private static let wordsInPlay: CGFloat = 116
    /// A review is the fullest: a heading, four lines, the strip and a row of prompts.
    private static let wordsWithoutPanels: CGFloat = 230
    /// The scene can use a box this much longer one way than the other.
    private static let longest: CGFloat = 1.25

    /// The scene has the rest beside it, and not below.
    public let sideways: Bool
    /// The rest does not fit, so the panels and prompts scroll along with the words.
    public let crowded: Bool
    public let scene: CGSize

    /// - Parameters:
    ///   - window: The room within the safe area.
    ///   - textScale: The size of the player's text over the standard size.
    ///   - hasPanels: Whether there are players to show.
    public init(window: CGSize, textScale: CGFloat, hasPanels: Bool) {
        let scaled = hasPanels ? 2 * Self.panel + Self.wordsInPlay : Self.wordsWithoutPanels
        let rest = scaled * max(textScale, 1) + Self.controls
        sideways = window.width > window.height
        if sideways {
            let column = min(320 * max(textScale, 1), window.width / 2)
            let width = min(window.width - column, window.height * Self.longest)
            scene = CGSize(width: width, height: window.height)
            crowded = rest > window.height
        } else {
            let least = min(window.width * 0.8, window.height / 2)
            crowded = window.height - rest < least
            let height =
                crowded
                ? min(window.width, window.height * 0.55)
                : min(window.height - rest, window.width * Self.longest)
            scene = CGSize(width: window.width, height: height)
        }
    }
}
