import BaghchalCore
import BaghchalShell
import SwiftUI

/// One screen of the stack, with its bar.
struct ScreenView: View {
    let id: String
    @Environment(Session.self) private var session

    var body: some View {
        let screen = session.screens[id]
        VStack(spacing: 0) {
            if let warning = session.warning { banner(warning) }
            if let screen { content(screen.body) }
        }
        .frame(maxWidth: .infinity, maxHeight: .infinity)
        .background(Color(argb: session.palette.background))
        .navigationTitle(screen?.title ?? "")
        .navigationBarTitleDisplayMode(.inline)
        .toolbar {
            ToolbarItemGroup(placement: .topBarTrailing) {
                ForEach(screen?.toolbar ?? [], id: \.action) { control in
                    BarButton(control: control)
                }
            }
        }
    }

    @ViewBuilder
    private func content(_ body: ScreenBody) -> some View {
        switch body {
        case .rows(let sections, let footer): ListView(sections: sections, footer: footer)
        case .board(let board): DrawnView(layout: board.layout, scene: board.scene)
        case .drawn(let layout): DrawnView(layout: layout, scene: nil)
        }
    }

    private func banner(_ warning: String) -> some View {
        Text(warning)
            .font(.footnote)
            .foregroundStyle(Color(argb: session.palette.onDanger))
            .padding(8)
            .frame(maxWidth: .infinity)
            .background(Color(argb: session.palette.danger), ignoresSafeAreaEdges: .horizontal)
    }
}
