import BaghchalCore
import BaghchalShell

/// A screen as a player reads it.
extension Screen {
    typealias Offer = (label: String, action: String)

    var board: BoardScreen? {
        if case .board(let board) = body { board } else { nil }
    }

    /// The near player's first, and the moves last.
    var tiles: [Tile] {
        guard let layout else { return [] }
        let near = layout.tiles.filter { !$0.upsideDown }
        return near + layout.tiles.filter(\.upsideDown) + (layout.scroller?.tiles ?? [])
    }

    var sections: [ListSection] {
        if case .rows(let sections, _) = body { sections } else { [] }
    }

    var rows: [ListRow] { sections.flatMap(\.rows) }

    /// All that can be pressed, but for the points of the board.
    var offers: [Offer] {
        var offers = Self.offers(toolbar)
        for row in rows {
            switch row {
            case .button(let control, _, _, _): offers += Self.offers([control])
            case .switch(let action, let title, _, _): offers.append((title, action))
            case .choice(_, _, let options, _): offers += options.map { ($0.label, $0.action) }
            case .text, .fact, .field, .picture: break
            }
        }
        switch body {
        case .rows(_, let footer): offers += Self.offers(footer)
        case .board, .drawn:
            for tile in tiles where tile.enabled {
                guard let action = tile.action else { continue }
                if case .move = tile.role { offers.append((tile.texts[0].text, action)) }
                offers.append((tile.label, action))
            }
        }
        return offers
    }

    /// Every word that is not the label of an offer.
    var wording: [String?] {
        var words: [String?] = [title]
        words += sections.map(\.title)
        for row in rows {
            switch row {
            case .button(_, let detail, _, _), .switch(_, _, let detail, _): words.append(detail)
            case .choice(let title, let detail, _, _): words += [title, detail]
            case .field(_, let title, _, _, let problem): words += [title, problem]
            case .fact(let title, let value): words += [title, value]
            case .text(let text): words.append(text)
            case .picture(_, let description): words.append(description)
            }
        }
        words += tiles.filter { $0.enabled && $0.role != .history }.map(\.label)
        words += tiles.map(\.detail)
        words += board?.scene.spots.map(\.label) ?? []
        return words
    }

    private static func offers(_ controls: [Control]) -> [Offer] {
        controls.filter(\.enabled).map { ($0.label, $0.action) }
    }
}
