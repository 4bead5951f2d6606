import BaghchalCore
import BaghchalShell
import SwiftUI

/// A picture in full colour, as large as fits.
struct PictureView: View {
    let name: String
    @Environment(Session.self) private var session

    var body: some View {
        if let art = Art.gallery.art(name, from: session) {
            Canvas(renderer: art.paint).aspectRatio(art.size, contentMode: .fit)
        }
    }
}

/// An icon in the colour of the text around it.
struct IconView: View {
    let name: String
    var side: CGFloat = 24
    @Environment(Session.self) private var session

    var body: some View {
        if let art = Art.gallery.art(name, from: session) {
            Canvas(renderer: art.paintTinted).frame(width: side, height: side)
        }
    }
}

/// Drawings that count from `origin`.
struct PaintedView: View {
    let drawings: [Drawing]
    var origin = CGPoint(0, 0)
    @Environment(Session.self) private var session

    var body: some View {
        Canvas(renderer: ScenePainter(drawings, origin: origin, session: session).paint)
            .accessibilityHidden(true)
    }
}
