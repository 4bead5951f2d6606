import BaghchalCore
import BaghchalShell
import SwiftUI

/// The moves of a game in a row, each over a bar that shows who led after it.
struct StripView: View {
    let cells: [StripCell]
    @Environment(Session.self) private var session
    @ScaledMetric(relativeTo: .footnote) private var height: CGFloat = 48

    var body: some View {
        ScrollViewReader { scroller in
            ScrollView(.horizontal) {
                LazyHStack(spacing: 4) {
                    ForEach(cells, id: \.action) { cell in button(cell) }
                }
            }
            .scrollIndicators(.hidden)
            .onChange(of: cells.inSight, initial: true) { _, action in
                if let action { scroller.scrollTo(action, anchor: .center) }
            }
        }
        .frame(height: height)
    }

    private func button(_ cell: StripCell) -> some View {
        Button(action: { session.press(cell.action) }, label: { face(cell) })
            .accessibilityLabel(cell.label)
            .accessibilityAddTraits(cell.current ? .isSelected : [])
    }

    private func face(_ cell: StripCell) -> some View {
        let palette = session.palette
        let ink = cell.current ? palette.onAccent : cell.mistake ? palette.danger : palette.text
        return VStack(spacing: 2) {
            Text(cell.text)
                .font(.footnote.monospacedDigit())
                .underline(cell.mistake)
                .foregroundStyle(Color(argb: ink))
                .padding(.horizontal, 8)
                .frame(minWidth: 48, maxHeight: .infinity)
                .background(
                    Color(argb: cell.current ? palette.accent : palette.surface),
                    in: RoundedRectangle(cornerRadius: 8))
            if let lead = cell.lead { bar(CGFloat(lead)) }
        }
    }

    /// Rises from the middle for the prey, and hangs from it for the tigers.
    private func bar(_ lead: CGFloat) -> some View {
        let reach: CGFloat = 9
        return Color(argb: lead > 0 ? session.palette.prey : session.palette.tigers)
            .frame(height: abs(lead) * reach)
            .offset(x: 0, y: -lead * reach / 2)
            .frame(height: 2 * reach)
    }
}
