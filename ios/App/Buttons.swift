import BaghchalCore
import BaghchalShell
import SwiftUI

/// A control, whatever it looks like.
struct ControlButton<Face: View>: View {
    let control: Control
    @ViewBuilder let face: Face
    @Environment(Session.self) private var session

    var body: some View {
        Button(action: { session.press(control.action) }, label: { face })
            .disabled(!control.enabled)
            .keyboardShortcut(shortcut)
            .accessibilityIdentifier(control.action)
    }

    private var shortcut: KeyboardShortcut? {
        guard let key = control.shortcut?.first else { return nil }
        return KeyboardShortcut(KeyEquivalent(key), modifiers: [])
    }
}

/// A control of the top bar.
struct BarButton: View {
    let control: Control

    var body: some View {
        ControlButton(control: control) {
            if let icon = control.icon { IconView(name: icon) } else { Text(control.label) }
        }
        .accessibilityLabel(control.label)
    }
}

/// A control of the row below a board. Where its caption would not fit, a long press shows it.
struct IconButton: View {
    let control: Control
    @Environment(Session.self) private var session
    @Environment(\.dynamicTypeSize) private var textSize

    var body: some View {
        ControlButton(control: control) {
            VStack(spacing: 2) {
                if let icon = control.icon { face(icon) }
                if !textSize.isAccessibilitySize {
                    Text(control.label).font(.caption2).lineLimit(1).minimumScaleFactor(0.7)
                }
            }
            .frame(maxWidth: .infinity, minHeight: 48)
            .contentShape(Rectangle())
        }
        .accessibilityLabel(control.label)
        .accessibilityShowsLargeContentViewer { Text(control.label) }
    }

    @ViewBuilder
    private func face(_ name: String) -> some View {
        let icon = IconView(name: name).frame(width: 48, height: 28)
        if control.enabled && control.emphasis != .plain {
            let (ground, ink) = session.palette.colors(for: control.emphasis)
            icon.foregroundStyle(Color(argb: ink))
                .background(Color(argb: ground), in: RoundedRectangle(cornerRadius: 14))
        } else {
            icon
        }
    }
}

/// Worded controls that share a width.
struct WordButtons: View {
    let controls: [Control]
    @Environment(\.dynamicTypeSize) private var textSize

    var body: some View {
        if textSize.isAccessibilitySize {
            VStack(spacing: BoardLayout.gap) { buttons }
        } else {
            HStack(spacing: BoardLayout.gap) { buttons }
                .fixedSize(horizontal: false, vertical: true)
        }
    }

    private var buttons: some View {
        ForEach(controls, id: \.action) { control in WordButton(control: control) }
    }
}

struct WordButton: View {
    let control: Control
    @Environment(Session.self) private var session

    var body: some View {
        let (ground, ink) = session.palette.colors(for: control.emphasis)
        ControlButton(control: control) {
            Text(control.label)
                .font(.headline)
                .multilineTextAlignment(.center)
                .foregroundStyle(Color(argb: control.enabled ? ink : session.palette.faintText))
                .frame(maxWidth: .infinity, minHeight: 34)
        }
        .buttonStyle(.borderedProminent)
        .tint(Color(argb: ground))
    }
}
