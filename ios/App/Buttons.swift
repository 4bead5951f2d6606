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
            .keyboardShortcut(KeyboardShortcut(letter: control.shortcut))
            .accessibilityIdentifier(control.action)
    }
}

extension KeyboardShortcut {
    init?(letter: String?) {
        guard let key = letter?.first else { return nil }
        self.init(KeyEquivalent(key), modifiers: [])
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

/// Worded controls that share a width.
struct WordButtons: View {
    let controls: [Control]
    @Environment(\.dynamicTypeSize) private var textSize

    var body: some View {
        if textSize.isAccessibilitySize {
            VStack(spacing: 8) { buttons }
        } else {
            HStack(spacing: 8) { buttons }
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
