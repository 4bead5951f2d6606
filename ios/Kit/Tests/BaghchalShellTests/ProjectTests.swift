import BaghchalCore
import Foundation
import Testing

@testable import BaghchalShell

private let ios = checkout.appending(path: "ios")

private typealias Object = [String: Any]

private func text(_ path: String) throws -> String {
    try String(contentsOf: ios.appending(path: path), encoding: .utf8)
}

private func propertyList(_ path: String) throws -> Object {
    let data = Data(try text(path).utf8)
    return try #require(PropertyListSerialization.propertyList(from: data, format: nil) as? Object)
}

private func assets(_ set: String, _ kind: String) throws -> [Object] {
    let data = Data(try text("App/Assets.xcassets/\(set)/Contents.json").utf8)
    return try #require((JSONSerialization.jsonObject(with: data) as? Object)?[kind] as? [Object])
}

/// The parts of `text` that the pattern's groups capture, for each match.
private func captures(_ pattern: String, in text: String) throws -> [[String]] {
    let found = try text.matches(of: Regex(pattern))
    try #require(!found.isEmpty, "nothing matches \(pattern)")
    return found.map { $0.output.dropFirst().compactMap { $0.substring.map(String.init) } }
}

/// What Xcode and the App Store would find wrong with the project.
@MainActor
struct ProjectTests {
    private let project = "Baghchal.xcodeproj/project.pbxproj"
    private let objects: [String: Object]

    init() throws {
        objects = try #require(propertyList(project)["objects"] as? [String: Object])
    }

    private func values(_ key: String) throws -> [String] {
        let places = objects.values.flatMap { [$0, $0["buildSettings"] as? Object ?? [:]] }
        let sources = places.filter { $0["sourceTree"] as? String != "BUILT_PRODUCTS_DIR" }
        let found = sources.compactMap { $0[key] as? String }
        try #require(!found.isEmpty, "the project has no \(key)")
        return found
    }

    @Test func everyFileThatTheProjectNamesExists() throws {
        var paths = try values("path") + values("INFOPLIST_FILE")
        paths += try values("relativePath").map { "\($0)/Package.swift" }
        for name in try values("ASSETCATALOG_COMPILER_APPICON_NAME") {
            for image in try assets("\(name).appiconset", "images") {
                let file = try #require(image["filename"] as? String)
                paths.append("App/Assets.xcassets/\(name).appiconset/\(file)")
            }
        }
        for path in paths {
            #expect(
                FileManager.default.fileExists(atPath: ios.appending(path: path).path), "\(path)")
        }
    }

    @Test func everyObjectThatTheProjectOrItsSchemeNamesExists() throws {
        let both =
            try text(project) + text("Baghchal.xcodeproj/xcshareddata/xcschemes/Baghchal.xcscheme")
        #expect(try Set(captures("([0-9A-F]{24})", in: both).joined()) == Set(objects.keys))
    }

    @Test func theVersionIsTheLibrarys() throws {
        let version = try captures("\nversion = \"(.+)\"", in: text("../Cargo.toml"))[0]
        #expect(try Set(values("MARKETING_VERSION")) == Set(version))
    }

    @Test func theAppHasItsNameInEveryLanguageOfTheCore() throws {
        let visit = try Visit()
        let regions = try #require(
            objects.values.compactMap { $0["knownRegions"] as? [String] }.first)
        let locales = checkout.appending(path: "app/locales").path
        let languages = try FileManager.default.contentsOfDirectory(atPath: locales)
        #expect(Set(regions) == Set(languages.filter { !$0.contains(".") } + ["Base"]))
        for language in regions where language != "Base" {
            visit.adapt(language: language)
            let strings = try propertyList("App/\(language).lproj/InfoPlist.strings")
            #expect(visit.session.language == language)
            let firstGame = try visit.screen.tiles.first { $0.role == .choice }?.label
            #expect(strings["CFBundleDisplayName"] as? String == firstGame)
        }
    }

    @Test func theLaunchScreenHasTheCoresColours() throws {
        let visit = try Visit()
        let launch = try propertyList("Info.plist")["UILaunchScreen"] as? [String: String]
        let accent = try values("ASSETCATALOG_COMPILER_GLOBAL_ACCENT_COLOR_NAME")[0]
        let sets = [
            try #require(launch?["UIColorName"]): \Palette.background, accent: \Palette.accent,
        ]
        for (name, part) in sets {
            for entry in try assets("\(name).colorset", "colors") {
                visit.adapt(dark: entry["appearances"] != nil)
                let color = try #require(
                    (entry["color"] as? Object)?["components"] as? [String: String])
                let digits = ["red", "green", "blue"].compactMap { color[$0]?.dropFirst(2) }
                    .joined()
                #expect(
                    Int32(digits, radix: 16) == visit.session.palette[keyPath: part] & 0xFF_FFFF)
            }
        }
    }

    @Test func theAppAsksForNoPermissionAndCollectsNothing() throws {
        #expect(try !propertyList("Info.plist").keys.contains { $0.hasSuffix("UsageDescription") })
        let privacy = try propertyList("App/PrivacyInfo.xcprivacy")
        #expect(privacy["NSPrivacyTracking"] as? Bool == false)
        #expect((privacy["NSPrivacyCollectedDataTypes"] as? [Any])?.isEmpty == true)
    }

    @Test func gamesAreSavedWhereBackupsReach() throws {
        let support = FileManager.default.urls(
            for: .applicationSupportDirectory, in: .userDomainMask)
        #expect(Session.gamesDirectory.path.hasPrefix(try #require(support.first).path + "/"))
    }

    /// The UI test runs only on a Mac, so its steps are taken here too, without the views.
    @Test func theStepsOfTheUITestCanBeTaken() throws {
        let source = try text("UITests/LaunchAndPlayTests.swift")
        let tests = source.components(separatedBy: "private struct")[0]
        for test in tests.components(separatedBy: "func test").dropFirst() {
            let time = ManualTimekeeper()
            let visit = try Visit(timekeeper: time)
            for step in try captures(#"app\.(\w+)\((?:"(.+?)")?(?:, "(.+?)")?\)"#, in: test) {
                switch step[0] {
                case "press": try visit.press(step[1])
                case "tap": try visit.tap(step[1])
                case "drag": try visit.drag(step[1], step[2])
                case "relaunch": try visit.restart()
                case "read":
                    time.settle(visit.session)
                    #expect(try visit.screen.tiles.contains { $0.label == step[1] })
                case "expect":
                    let spots = try visit.screen.board?.scene.spots.map(\.label) ?? []
                    let labels = try spots + visit.screen.offers.map(\.label)
                    #expect(
                        labels.contains { $0.hasPrefix(step[1]) && $0.contains(step[2]) }, "\(step)"
                    )
                default: Issue.record("\(step) is not a step")
                }
            }
        }
    }
}
