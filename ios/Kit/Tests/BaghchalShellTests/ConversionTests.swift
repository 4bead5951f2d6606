import BaghchalCore
import Foundation
import Testing

@testable import BaghchalShell

@Test func anOpaqueColourIsANegativeNumber() {
    let color = Channels(argb: Int32(bitPattern: 0xFF33_0066))
    #expect([color.alpha, color.red, color.green, color.blue] == [1, 0.2, 0, 0.4])
}

@Test func aFingerKeepsItsNumberFromDownToUp() {
    let (first, second) = (NSObject(), NSObject())
    var fingers = Fingers()
    let touches: [(TouchPhase, NSObject, Int32)] = [
        (.down, first, 0), (.down, second, 1), (.up, first, 0), (.down, first, 2),
        (.move, second, 1), (.cancel, second, 1), (.up, first, 2), (.down, second, 0),
    ]
    for (phase, touch, number) in touches {
        let event = fingers.event(phase, of: touch, at: CGPoint(3, 4))
        #expect(event == .touch(phase: phase, finger: number, x: 3, y: 4))
    }
}

@Test func aFieldKeepsItsIdentityWhenARowAppearsAboveIt() {
    let field = ListRow.field(action: "name", title: "", text: "", multiline: false, problem: nil)
    let text = ListRow.text(text: "")
    let before = ListSection(title: nil, rows: [text, field]).keyedRows.map(\.id)
    let after = ListSection(title: nil, rows: [text, text, field]).keyedRows.map(\.id)
    #expect(before.last == after.last)
    #expect(Set(after).count == 3)
}
