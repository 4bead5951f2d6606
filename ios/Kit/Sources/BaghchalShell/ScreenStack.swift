import BaghchalCore

/// The open screens as each was last seen.
///
/// The core describes only the top one, but a push or a swipe back shows two at once.
public struct ScreenStack: Equatable, Sendable {
    private var ids: [String]
    private var seen: [String: Screen]

    init(_ view: AppView) {
        ids = view.trail + [view.screen.id]
        seen = [view.screen.id: view.screen]
    }

    var path: [String] { Array(ids.dropFirst()) }

    var top: String { ids[ids.count - 1] }

    /// Nothing for a screen that has never been on top, as after a launch straight into a game.
    public subscript(id: String) -> Screen? { seen[id] }

    mutating func show(_ view: AppView) {
        let next = view.trail + [view.screen.id]
        if next != ids {
            // Those that have just closed are still sliding away.
            let wanted = Set(ids + next)
            seen = seen.filter { wanted.contains($0.key) }
            ids = next
        }
        seen[view.screen.id] = view.screen
    }
}
