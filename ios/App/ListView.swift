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
                lazyRows(sections.indices, id: \.self) { index in section(sections[index]) }
            }
            .scrollContentBackground(.hidden)
            .scrollDismissesKeyboard(.interactively)
            if !footer.isEmpty { WordButtons(controls: footer).padding() }
        }
        .frame(maxWidth: Self.widest)
    }

    private func section(_ section: ListSection) -> some View {
        Section {
            lazyRows(section.keyedRows, id: \.id) { keyed in
                RowView(row: keyed.row).listRowBackground(Color(argb: session.palette.surface))
            }
        } header: {
            if let title = section.title {
                Text(title).foregroundStyle(Color(argb: session.palette.faintText))
            }
        }
    }
}

/// A `ForEach` for a lazy container. iOS 26 may call its closure off the main thread, where one that
/// was written in a view traps (FB24158327). This closure belongs to no actor, and leaves the work to a `body`.
private func lazyRows<Items: RandomAccessCollection, ID: Hashable, Row: View>(
    _ items: Items, id: KeyPath<Items.Element, ID>, row: @escaping @MainActor (Items.Element) -> Row
) -> some View where Items.Element: Sendable {
    ForEach(items, id: id) { item in Deferred(item: item, row: row) }
}

private struct Deferred<Item: Sendable, Row: View>: View {
    let item: Item
    let row: @MainActor (Item) -> Row

    nonisolated init(item: Item, row: @escaping @MainActor (Item) -> Row) {
        self.item = item
        self.row = row
    }

    var body: some View { row(item) }
}
