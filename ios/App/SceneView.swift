import BaghchalCore
import BaghchalShell
import SwiftUI

/// The board as it is touched, and read out point by point.
struct SceneView: View {
    let scene: BoardScene
    @Environment(Session.self) private var session

    var body: some View {
        Color.clear
            .accessibilityLabel(scene.label)
            .accessibilityChildren {
                ZStack { ForEach(scene.spots, id: \.name) { spot in element(spot) } }
            }
            .overlay { BoardInput(session: session).accessibilityHidden(true) }
            .background { FrameTicker() }
    }

    private func element(_ spot: Spot) -> some View {
        Rectangle()
            .frame(width: CGFloat(spot.size), height: CGFloat(spot.size))
            .accessibilityLabel(spot.label)
            .accessibilityIdentifier(spot.name)
            .accessibilityAddTraits(spot.mark == .selected ? [.isButton, .isSelected] : .isButton)
            .accessibilityAction { session.press(spot.action) }
            .position(CGPoint(spot.x, spot.y))
    }
}

/// Ticks in step with the display while something moves, and costs nothing otherwise.
private struct FrameTicker: View {
    @Environment(Session.self) private var session

    var body: some View {
        if session.animating {
            TimelineView(.animation) { frame in
                Color.clear.onChange(of: frame.date) { _, _ in session.send(.tick) }
            }
        }
    }
}
