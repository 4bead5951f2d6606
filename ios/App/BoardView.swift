import BaghchalCore
import BaghchalShell
import SwiftUI

/// A screen with a board: the scene, its players, words and buttons, arranged for the window.
struct BoardView: View {
    let screenID: String
    let board: BoardScreen
    @Environment(Session.self) private var session
    @ScaledMetric(relativeTo: .body) private var hundredPoints: CGFloat = 100

    var body: some View {
        GeometryReader { window in
            arranged(
                BoardLayout(
                    window: window.size, textScale: hundredPoints / 100,
                    hasPanels: board.near != nil))
        }
        .padding(.horizontal, BoardLayout.gap)
        .padding(.vertical, 4)
        .ignoresSafeArea(.keyboard)
    }

    @ViewBuilder
    private func arranged(_ layout: BoardLayout) -> some View {
        let scene = SceneView(screenID: screenID, scene: board.scene, room: layout.scene)
        if layout.sideways {
            HStack(spacing: BoardLayout.gap) {
                scene
                VStack(spacing: 4) {
                    if !layout.crowded { panel(board.far) }
                    middle(layout)
                    if !layout.crowded { panel(board.near) }
                    controls
                }
            }
        } else {
            VStack(spacing: 4) {
                if !layout.crowded { panel(board.far) }
                scene
                if !layout.crowded { panel(board.near) }
                middle(layout)
                controls
            }
        }
    }

    /// Takes whatever height is left.
    private func middle(_ layout: BoardLayout) -> some View {
        VStack(spacing: 4) {
            ScrollView {
                VStack(spacing: BoardLayout.gap) {
                    words
                    if layout.crowded {
                        offers
                        panel(board.far)
                        panel(board.near)
                    }
                }
            }
            .scrollBounceBehavior(.basedOnSize)
            if !layout.crowded { offers }
        }
    }

    private var words: some View {
        let palette = session.palette
        return VStack(spacing: 2) {
            Text(board.status)
                .font(.headline)
                .foregroundStyle(Color(argb: palette.text))
                .accessibilityIdentifier("status")
            if let note = board.note {
                Text(note)
                    .font(.subheadline)
                    .foregroundStyle(
                        Color(argb: board.noteWarns ? palette.danger : palette.faintText))
            }
        }
        .multilineTextAlignment(.center)
        .frame(maxWidth: .infinity)
        .rotationEffect(.degrees(board.wordsUpsideDown ? 180 : 0))
    }

    @ViewBuilder
    private var offers: some View {
        if let progress = board.progress { ProgressView(value: progress) }
        if !board.strip.isEmpty { StripView(cells: board.strip) }
        if !board.prompts.isEmpty { WordButtons(controls: board.prompts) }
    }

    private var controls: some View {
        HStack(spacing: 0) {
            ForEach(board.controls, id: \.action) { control in IconButton(control: control) }
        }
    }

    @ViewBuilder
    private func panel(_ panel: Panel?) -> some View {
        if let panel { PanelView(panel: panel) }
    }
}
