import BaghchalCore

/// Keeps what has been built from the core's pictures, since a name always gives the same one.
@MainActor
public final class Gallery<Art> {
    /// Far more than a screen shows, so that memory is bounded however many games are browsed.
    static var capacity: Int { 256 }

    private let build: (Picture) -> Art
    private var built: [String: Art?] = [:]

    public init(build: @escaping (Picture) -> Art) {
        self.build = build
    }

    public func art(_ name: String, from session: Session) -> Art? {
        if let known = built[name] { return known }
        if built.count >= Self.capacity { built.removeAll() }
        let art = session.picture(name).map(build)
        built.updateValue(art, forKey: name)
        return art
    }
}
