import BaghchalCore
import BaghchalShell
import SwiftUI

/// A player: their piece, name and clock, lit while it is their turn.
struct PanelView: View {
    let panel: Panel
    @Environment(Session.self) private var session
    @Environment(\.dynamicTypeSize) private var textSize

    var body: some View {
        let palette = session.palette
        HStack(spacing: 10) {
            PictureView(name: panel.picture).frame(width: 44, height: 44)
            VStack(alignment: .leading, spacing: 0) {
                Text(panel.name).font(.headline)
                Text(panel.detail).font(.footnote)
                if textSize.isAccessibilitySize { turn }
            }
            .frame(maxWidth: .infinity, alignment: .leading)
            if !textSize.isAccessibilitySize { VStack(alignment: .trailing, spacing: 0) { turn } }
        }
        // Beside the board a second line would move it; the largest text has room to wrap.
        .lineLimit(textSize.isAccessibilitySize ? nil : 1)
        .minimumScaleFactor(0.7)
        .foregroundStyle(Color(argb: panel.active ? palette.onAccent : palette.text))
        .padding(.horizontal, 12)
        .padding(.vertical, 6)
        .background(
            Color(argb: panel.active ? palette.accent : palette.surface),
            in: RoundedRectangle(cornerRadius: 14)
        )
        .rotationEffect(.degrees(panel.upsideDown ? 180 : 0))
        .accessibilityElement(children: .combine)
    }

    @ViewBuilder
    private var turn: some View {
        if let badge = panel.badge { Text(badge).font(.footnote.bold()) }
        if let clock = panel.clock {
            let palette = session.palette
            Text(clock)
                .font(.headline.monospacedDigit())
                .foregroundStyle(
                    Color(argb: panel.urgent ? palette.onDanger : palette.onSoftAccent)
                )
                .padding(.horizontal, 8)
                .background(
                    Color(argb: panel.urgent ? palette.danger : palette.softAccent),
                    in: RoundedRectangle(cornerRadius: 8))
        }
    }
}
