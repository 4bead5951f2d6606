// Calls every function of release 1.0.0, and plays as a shell of that release did.

import BaghchalCore
import Foundation

func rebuild(_ it: GameState) -> some Value {
    GameState(
        position: exactly(String.self, it.position), turn: exactly(Side.self, it.turn),
        tigers: exactly([String].self, it.tigers), prey: exactly([String].self, it.prey),
        inHand: exactly(Int32.self, it.inHand), captured: exactly(Int32.self, it.captured),
        moves: exactly([String].self, it.moves), over: exactly(Bool.self, it.over),
        winner: exactly(Side?.self, it.winner)
    )
}

func failure(_ call: () throws -> Void) throws -> String? {
    do {
        try call()
        return nil
    } catch let error as BaghchalError {
        switch error {
        case let .BadInput(reason): return "bad input: " + reason
        case let .IllegalMove(reason): return "illegal: " + reason
        case let .Internal(reason): return "internal: " + reason
        }
    }
}

func check(_ holds: Bool, line: UInt = #line) { precondition(holds, line: line) }

func playAGame() throws {
    let game = try Game(rules: "bagh-chal")
    let legal: [String] = try game.legalMoves()
    check(legal.count == 21)
    try check(failure { try game.play(text: "a1") }!.hasPrefix("illegal: "))
    try check(failure { _ = try Game(rules: "chess", position: nil) }!.hasPrefix("bad input: "))
    try game.play(text: "b1")
    let reply: String? = try game.computerMove(level: Int32(8), seed: Int64(7))
    try check(game.legalMoves().contains(reply!))
    try game.play(text: "a1c1")
    let state: GameState = try game.state()
    check(state.position == "XXTXT/XXXXX/XXXXX/XXXXX/TXXXT g @19 c1")
    let undone: String? = try game.undo()
    check(undone == "a1c1")
}

func runTheApp(directory: String) throws {
    try locateTable(name: "unknown.bin", path: directory, offset: Int64(0), length: Int64(0))
    _ = try App(directory: directory)
    let app: App & Sendable = try App(directory: directory, seed: Int64(1))
    var now: Int64 = 0
    func send(_ event: Event) throws -> BoardScreen? {
        let update: Update = try app.handle(event: event, moment: Moment(uptimeMs: now, unixMs: now))
        if update.effects.contains(.work) {
            try app.work()
            return try send(.workDone)
        }
        guard case let .board(board) = update.view.screen.body else { return nil }
        return board
    }
    _ = try send(
        .configure(languages: ["en"], dark: false, reducedMotion: true, screenReader: false, utcOffsetMinutes: 0))
    _ = try send(.typeMove(text: "c1"))
    _ = try send(.boardResized(width: 360, height: 400))
    now += 5_000
    let board = try send(.tick)!
    check(board.scene.spots.filter { $0.piece == .prey }.map(\.name) == ["c1"])
    check(!board.scene.drawings.isEmpty && !board.status.isEmpty && !board.controls.isEmpty)
    let picture: Picture = try app.picture(name: board.near!.picture)
    check(!picture.figures.isEmpty)

    let free = board.scene.spots.first { $0.piece == nil }!
    let after = try send(.press(action: free.action))!
    check(after.scene.spots.first { $0.name == free.name }!.piece == .prey)

    let all: [Sound] = try sounds()
    let wav: Data = try soundWav(sound: all[0])
    check(wav.starts(with: "RIFF".utf8))
}

try playAGame()
try runTheApp(directory: CommandLine.arguments[1])
