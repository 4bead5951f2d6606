import BaghchalCore
import BaghchalShell
import SwiftUI

/// Shows the core's dialog as an alert, or as a card that faces the player across the table.
struct Dialogs: ViewModifier {
    @Environment(Session.self) private var session

    func body(content: Content) -> some View {
        let alert = session.alert
        let card = session.dialog?.upsideDown == true ? session.dialog : nil
        // Only a button closes an alert, and each button tells the core itself.
        let presented = Binding(get: { session.alert != nil }, set: { _ in })
        content
            .overlay { if let card { TurnedCard(dialog: card) } }
            .alert(alert?.title ?? "", isPresented: presented, presenting: alert) { dialog in
                ForEach(dialog.buttons, id: \.action) { button in
                    Button(button.label, role: role(of: button, in: dialog)) {
                        session.answer(button)
                    }
                    .accessibilityIdentifier(button.action)
                }
            } message: { dialog in
                if let text = dialog.text { Text(text) }
            }
    }

    private func role(of button: Control, in dialog: AppDialog) -> ButtonRole? {
        if button == dialog.buttons.last { return .cancel }
        return button.emphasis == .destructive ? .destructive : nil
    }
}

private struct TurnedCard: View {
    let dialog: AppDialog
    @Environment(Session.self) private var session

    var body: some View {
        ZStack {
            Color.black.opacity(0.4).ignoresSafeArea()
            ViewThatFits(in: .vertical) {
                question
                ScrollView { question }
            }
            .frame(maxWidth: 340)
            .background(
                Color(argb: session.palette.surface), in: RoundedRectangle(cornerRadius: 20)
            )
            .padding()
            .rotationEffect(.degrees(180))
            .accessibilityElement(children: .contain)
            .accessibilityAddTraits(.isModal)
            .accessibilityAction(.escape) { session.send(.back) }
        }
    }

    private var question: some View {
        VStack(spacing: 12) {
            Text(dialog.title).font(.headline)
            if let text = dialog.text { Text(text).font(.subheadline) }
            ForEach(dialog.buttons, id: \.action) { button in WordButton(control: button) }
        }
        .multilineTextAlignment(.center)
        .foregroundStyle(Color(argb: session.palette.text))
        .padding(20)
    }
}
