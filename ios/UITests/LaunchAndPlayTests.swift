import XCTest

/// Plays the real app on a simulator or a device. A test of the package checks the labels used here.
final class LaunchAndPlayTests: XCTestCase {
    @MainActor
    func testPlayingTheComputerAndComingBackToTheGame() {
        continueAfterFailure = false
        let app = Player()
        app.press("Play the computer")
        app.press("Start")
        app.tap("c1")
        app.expect("c1", "goat")
        app.read("Your turn: place a goat.")
        app.relaunch()
        app.expect("c1", "goat")
        app.press("Back")
        app.expect("Play a friend", "Play a friend")
    }

    @MainActor
    func testFriendsCaptureByDraggingAndResign() {
        continueAfterFailure = false
        let app = Player()
        app.press("Play a friend")
        app.press("Start")
        app.tap("b1")
        app.drag("a1", "c1")
        app.expect("c1", "tiger")
        app.expect("b1", "empty")
        app.press("More")
        app.press("Resign")
        app.press("Player 1 resigns")
        app.press("Rematch")
        app.expect("a1", "tiger")
    }
}

@MainActor
private struct Player {
    private let app = XCUIApplication()

    /// Launches the app in English, and leaves an earlier run's game or the first launch's question.
    init() {
        app.launchArguments = ["-AppleLanguages", "(en)"]
        app.launch()
        if app.buttons["c1"].waitForExistence(timeout: 3) { press("Back") }
        if app.buttons["Back"].waitForExistence(timeout: 1) { press("Back") }
    }

    func relaunch() {
        app.terminate()
        app.launch()
    }

    func press(_ label: String) {
        // A row's label goes on with its second line.
        let button = waitForButton(label) {
            ($0.label == label || $0.label.hasPrefix(label + ",")) && $0.isHittable
        }
        button?.tap()
    }

    func tap(_ point: String) {
        centre(of: point).tap()
    }

    func drag(_ start: String, _ end: String) {
        centre(of: start).press(forDuration: 0.1, thenDragTo: centre(of: end))
    }

    /// Waits for a button whose label starts with `start` and has `words` in it.
    func expect(_ start: String, _ words: String) {
        waitForButton("\(start): \(words)") {
            $0.label.hasPrefix(start) && $0.label.contains(words)
        }
    }

    func read(_ text: String) {
        XCTAssertTrue(app.staticTexts[text].waitForExistence(timeout: 60), "nothing says \(text)")
    }

    private func centre(of point: String) -> XCUICoordinate {
        XCTAssertTrue(
            app.buttons[point].waitForExistence(timeout: 30), "there is no point \(point)")
        return app.buttons[point].coordinate(withNormalizedOffset: CGVector(dx: 0.5, dy: 0.5))
    }

    @discardableResult
    private func waitForButton(_ name: String, where fits: (XCUIElement) -> Bool) -> XCUIElement? {
        let deadline = Date.now + 60
        while Date.now < deadline {
            // A list of buttons that is taken while a screen slides in goes stale.
            Thread.sleep(forTimeInterval: 1)
            if let button = app.buttons.allElementsBoundByIndex.first(where: fits) { return button }
        }
        XCTFail("there is no button \(name)")
        return nil
    }
}
