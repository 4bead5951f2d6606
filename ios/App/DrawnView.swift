import BaghchalCore
import BaghchalShell
import SwiftUI

/// A screen that the core draws. It reports its size, and puts each part where the core says.
struct DrawnView: View {
    let layout: ScreenLayout
    let scene: BoardScene?
    @Environment(Session.self) private var session
    @ScaledMetric(relativeTo: .body) private var hundredPoints: CGFloat = 100

    var body: some View {
        GeometryReader { window in
            let resized = Event.window(window.size, textScale: hundredPoints / 100)
            ZStack { placed }
                .onChange(of: resized, initial: true) { _, resized in session.send(resized) }
        }
        .modifier(BelowWindowControls())
        .ignoresSafeArea(.keyboard)
        .toolbar(.hidden, for: .navigationBar)
        // The hidden bar would have answered VoiceOver's scrub.
        .accessibilityElement(children: .contain)
        .accessibilityAction(.escape) { session.send(.back) }
    }

    @ViewBuilder
    private var placed: some View {
        PaintedView(drawings: layout.backdrop)
        if let scene {
            // A canvas clips, and pieces fly out of the scene's frame.
            PaintedView(drawings: scene.drawings, origin: CGPoint(layout.scene.x, layout.scene.y))
            SceneView(scene: scene).at(layout.scene)
        }
        // A scene takes the keys itself.
        ForEach(layout.tiles, id: \.id) { tile in
            TileView(tile: tile, takesKeys: scene == nil).at(tile.frame)
        }
        if let part = layout.scroller { ScrollerView(part: part).at(part.frame) }
    }
}

/// On iPadOS 26 a window's controls lie inside its safe area, over the corner where Back is.
private struct BelowWindowControls: ViewModifier {
    func body(content: Content) -> some View {
        if #available(iOS 26, *) {
            content.containerCornerOffset(.top, sizeToFit: true)
        } else {
            content
        }
    }
}

private struct ScrollerView: View {
    let part: Scroller

    var body: some View {
        ScrollViewReader { scroller in
            ScrollView(part.width > part.frame.width + 1 ? .horizontal : .vertical) {
                ZStack {
                    PaintedView(drawings: part.backdrop)
                    ForEach(part.tiles, id: \.id) { tile in TileView(tile: tile).at(tile.frame) }
                }
                .frame(width: CGFloat(part.width), height: CGFloat(part.height))
                .id("content")
            }
            .onChange(of: part.anchor, initial: true) { _, anchor in
                scroller.scrollTo("content", anchor: UnitPoint(x: anchor.x, y: anchor.y))
            }
        }
    }
}

private struct TileView: View {
    let tile: Tile
    var takesKeys = false
    @Environment(Session.self) private var session

    var body: some View {
        if let action = tile.action {
            Button(action: { session.press(action) }, label: { face })
                .disabled(!tile.enabled)
                .keyboardShortcut(shortcut)
                .accessibilityLabel(tile.label)
                .accessibilityValue(tile.detail ?? "")
                .accessibilityAddTraits(tile.selected ? .isSelected : [])
                .accessibilityShowsLargeContentViewer { Text(tile.label) }
        } else {
            face.allowsHitTesting(false)
                .accessibilityElement()
                .accessibilityLabel(tile.label)
                .accessibilityAddTraits(tile.role == .title ? .isHeader : .isStaticText)
        }
    }

    private var shortcut: KeyboardShortcut? {
        guard takesKeys, case .button(_, _, let key) = tile.role else { return nil }
        return KeyboardShortcut(letter: key)
    }

    private var face: some View {
        ZStack {
            RoundedRectangle(cornerRadius: CGFloat(tile.radius))
                .foregroundStyle(Color(argb: tile.ground))
            if let icon = tile.icon {
                IconView(name: icon.picture, side: CGFloat(icon.frame.width))
                    .foregroundStyle(Color(argb: icon.color))
                    .at(icon.frame)
            }
            ForEach(Array(tile.texts.enumerated()), id: \.offset) { WordsView(text: $0.element) }
        }
        .contentShape(Rectangle())
        .rotationEffect(.degrees(tile.upsideDown ? 180 : 0))
    }
}

private struct WordsView: View {
    let text: PlacedText

    var body: some View {
        Text(text.text)
            .font(Font(text.face.font(size: CGFloat(text.size))))
            .foregroundStyle(Color(argb: text.color))
            .multilineTextAlignment(text.centred ? .center : .leading)
            .lineLimit(Int(text.lines))
            .minimumScaleFactor(0.6)
            .at(text.frame, alignment: text.centred ? .center : .leading)
    }
}

extension Poster {
    @MainActor
    func image(from session: Session) -> UIImage? {
        let picture = ZStack {
            PaintedView(drawings: drawings)
            ForEach(Array(texts.enumerated()), id: \.offset) { WordsView(text: $0.element) }
        }
        let sized = picture.frame(width: CGFloat(width), height: CGFloat(height))
        return ImageRenderer(content: sized.environment(session)).uiImage
    }
}

extension View {
    fileprivate func at(_ place: Frame, alignment: Alignment = .center) -> some View {
        frame(width: CGFloat(place.width), height: CGFloat(place.height), alignment: alignment)
            .position(CGPoint(place.x + place.width / 2, place.y + place.height / 2))
    }
}
