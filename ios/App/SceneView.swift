import BaghchalCore
import BaghchalShell
import SwiftUI

/// The board itself: drawn, touched, and read out point by point.
struct SceneView: View {
    let screenID: String
    let scene: BoardScene
    let room: CGSize
    @Environment(Session.self) private var session

    var body: some View {
        Canvas(renderer: ScenePainter(scene.drawings, session: session).paint)
            .accessibilityLabel(scene.label)
            .accessibilityChildren {
                ZStack { ForEach(scene.spots, id: \.name) { spot in element(spot) } }
            }
            .overlay { BoardInput(session: session).accessibilityHidden(true) }
            .background { FrameTicker() }
            .frame(width: room.width, height: room.height)
            .onChange(of: room, initial: true) { _, next in
                session.setRoom(next, onScreen: screenID)
            }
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
