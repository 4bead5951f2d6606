import BaghchalCore

/// A screen as a player reads it.
extension Screen {
    typealias Offer = (label: String, action: String)

    var board: BoardScreen? {
        if case .board(let board) = body { board } else { nil }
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
        case .board(let board):
            offers += Self.offers(board.prompts + board.controls)
            offers += (board.layout?.tiles ?? []).filter(\.enabled).compactMap { tile in
                tile.action.map { (tile.label, $0) }
            }
            offers += board.strip.map { ($0.text, $0.action) }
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
        guard let board else { return words }
        words += [board.headline, board.status, board.note]
        for case let seat? in [board.farSeat, board.nearSeat] {
            words += [seat.headline, seat.status, seat.note]
        }
        for case let panel? in [board.far, board.near] {
            words += [panel.name, panel.detail, panel.badge, panel.clock]
        }
        words += board.scene.spots.map(\.label)
        words += board.strip.map(\.label)
        return words
    }

    private static func offers(_ controls: [Control]) -> [Offer] {
        controls.filter(\.enabled).map { ($0.label, $0.action) }
    }
}
