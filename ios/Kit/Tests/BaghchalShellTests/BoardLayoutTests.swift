import Foundation
import Testing

@testable import BaghchalShell

/// The room under the bar, within the safe area and the margins.
private let phones = [(359, 595), (374, 700), (424, 790)].map(CGSize.init(width:height:))
private let tablets = [(728, 1030), (1016, 1270)].map(CGSize.init(width:height:))
private let others = [(304, 496), (651, 335), (718, 320), (1164, 720), (304, 720), (500, 500)]
    .map(CGSize.init(width:height:))

@Test(arguments: phones + tablets + others, [0.8, 1, 2, 3.1] as [CGFloat])
func theBoardCanBePlayedAndLeavesRoomForTheRest(window: CGSize, textScale: CGFloat) {
    for hasPanels in [true, false] {
        let layout = BoardLayout(window: window, textScale: textScale, hasPanels: hasPanels)
        let scene = layout.scene
        #expect(min(scene.width, scene.height) >= 5 * 48)
        #expect(scene.width <= window.width && scene.height <= window.height)
        if layout.sideways {
            #expect(window.width - scene.width >= 300)
        } else {
            #expect(window.height - scene.height >= 200)
        }
    }
}

@Test(arguments: phones + tablets)
func playersFlankTheBoardAtTheStandardTextSize(window: CGSize) {
    let layout = BoardLayout(window: window, textScale: 1, hasPanels: true)
    #expect(!layout.sideways && !layout.crowded)
}

@Test(arguments: phones)
func theLargestTextScrolls(window: CGSize) {
    #expect(BoardLayout(window: window, textScale: 3.1, hasPanels: true).crowded)
}

@Test func aWindowOfNoSizeHasASceneOfNoSize() {
    #expect(BoardLayout(window: .zero, textScale: 1, hasPanels: true).scene == .zero)
}
