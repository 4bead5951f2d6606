import BaghchalCore
import BaghchalShell
import SwiftUI

/// A screen of rows.
struct ListView: View {
    private static let widest: CGFloat = 700

    let sections: [ListSection]
    let footer: [Control]
    @Environment(Session.self) private var session

    var body: some View {
        VStack(spacing: 0) {
            Form {
                ForEach(Array(sections.enumerated()), id: \.offset) { item in
                    section(item.element)
                }
            }
            .scrollContentBackground(.hidden)
            .scrollDismissesKeyboard(.interactively)
            if !footer.isEmpty { WordButtons(controls: footer).padding() }
        }
        .frame(maxWidth: Self.widest)
    }

    private func section(_ section: ListSection) -> some View {
        Section {
            ForEach(section.keyedRows) { keyed in
                RowView(row: keyed.row).listRowBackground(Color(argb: session.palette.surface))
            }
        } header: {
            if let title = section.title {
                Text(title).foregroundStyle(Color(argb: session.palette.faintText))
            }
        }
    }
}
