import BaghchalCore

let preset = try presets()[0]
let game = try Game(rules: "\(preset.rules),captures=1")
print("\(preset.game) has \(try game.board().points.count) points.")
try game.play(text: "b1")
print("Hint: \(try game.hint()?.bestMove ?? ""). Proved: \(try game.value().proved).")

// Another thread may call canceller.cancel() while this one searches.
let canceller = Canceller()
if let reply = try game.search(level: 8, seed: 7, canceller: canceller) {
    try game.play(text: reply)
}

let copy = try Game.fromRecord(text: game.record())
print(try copy.outcome()?.reason ?? "")
