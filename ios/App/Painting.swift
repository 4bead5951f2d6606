import BaghchalCore
import BaghchalShell
import SwiftUI

// What paints belongs to no actor, because SwiftUI may render off the main thread.

/// One of the core's pictures, ready to paint.
struct Art {
    @MainActor static let gallery = Gallery<Art> { Art($0) }

    let size: CGSize
    private let layers: [Layer]

    private init(_ picture: Picture) {
        size = CGSize(width: CGFloat(picture.width), height: CGFloat(picture.height))
        layers = picture.figures.map { Layer($0) }
    }

    func paint(_ context: inout GraphicsContext, _ room: CGSize) {
        paint(in: context, room: room, ink: nil)
    }

    func paintTinted(_ context: inout GraphicsContext, _ room: CGSize) {
        paint(in: context, room: room, ink: .foreground)
    }

    private func paint(in context: GraphicsContext, room: CGSize, ink: GraphicsContext.Shading?) {
        var scaled = context
        scaled.scaleBy(x: room.width / size.width, y: room.height / size.height)
        for layer in layers { layer.paint(in: scaled, ink: ink) }
    }
}

/// Paints one frame of a scene or a backdrop.
struct ScenePainter {
    private let drawings: [Drawing]
    private let origin: CGPoint
    private var sprites: [String: Art] = [:]

    @MainActor
    init(_ drawings: [Drawing], origin: CGPoint, session: Session) {
        (self.drawings, self.origin) = (drawings, origin)
        for case .sprite(let name, _, _, _, _, _) in drawings {
            sprites[name] = Art.gallery.art(name, from: session)
        }
    }

    func paint(_ context: inout GraphicsContext, _ room: CGSize) {
        context.translateBy(x: origin.x, y: origin.y)
        for drawing in drawings { paint(drawing, in: context) }
    }

    private func paint(_ drawing: Drawing, in context: GraphicsContext) {
        switch drawing {
        case .sprite(let name, let x, let y, let size, let degrees, let alpha):
            let shape = sprites[name].map { $0.size.height / $0.size.width } ?? 1
            let box = CGSize(width: CGFloat(size), height: CGFloat(size) * shape)
            var placed = context
            placed.translateBy(x: CGFloat(x), y: CGFloat(y))
            placed.rotate(by: .degrees(Double(degrees)))
            placed.translateBy(x: -box.width / 2, y: -box.height / 2)
            if alpha < 1 {
                // A layer fades as a whole, so that its figures do not show through each other.
                placed.opacity = Double(alpha)
                placed.drawLayer { layer in sprites[name]?.paint(&layer, box) }
            } else {
                sprites[name]?.paint(&placed, box)
            }
        case .path(let figure):
            Layer(figure).paint(in: context, ink: nil)
        }
    }
}

private struct Layer {
    private let path: Path
    private let shading: GraphicsContext.Shading
    private let stroke: StrokeStyle?

    init(_ figure: Figure) {
        path = Path(steps: figure.path)
        shading = .ink(figure.ink)
        stroke = figure.stroke.map {
            StrokeStyle(lineWidth: CGFloat($0), lineCap: .round, lineJoin: .round)
        }
    }

    func paint(in context: GraphicsContext, ink: GraphicsContext.Shading?) {
        if let stroke {
            context.stroke(path, with: ink ?? shading, style: stroke)
        } else {
            context.fill(path, with: ink ?? shading)
        }
    }
}

extension Path {
    fileprivate init(steps: [PathStep]) {
        self.init()
        for step in steps {
            switch step {
            case .move(let x, let y): move(to: CGPoint(x, y))
            case .line(let x, let y): addLine(to: CGPoint(x, y))
            case .cubic(let x1, let y1, let x2, let y2, let x, let y):
                addCurve(to: CGPoint(x, y), control1: CGPoint(x1, y1), control2: CGPoint(x2, y2))
            case .close: closeSubpath()
            }
        }
    }
}

extension GraphicsContext.Shading {
    fileprivate static func ink(_ ink: Ink) -> Self {
        switch ink {
        case .solid(let argb):
            .color(Color(argb: argb))
        case .linear(let x1, let y1, let x2, let y2, let stops):
            .linearGradient(gradient(stops), startPoint: CGPoint(x1, y1), endPoint: CGPoint(x2, y2))
        case .radial(let x, let y, let radius, let stops):
            .radialGradient(
                gradient(stops), center: CGPoint(x, y), startRadius: 0, endRadius: CGFloat(radius))
        }
    }

    private static func gradient(_ stops: [InkStop]) -> Gradient {
        Gradient(
            stops: stops.map {
                Gradient.Stop(color: Color(argb: $0.color), location: CGFloat($0.offset))
            })
    }
}

extension Color {
    init(argb: Int32) {
        let color = Channels(argb: argb)
        self.init(.sRGB, red: color.red, green: color.green, blue: color.blue, opacity: color.alpha)
    }
}
