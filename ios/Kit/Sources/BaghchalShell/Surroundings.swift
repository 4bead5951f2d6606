import BaghchalCore
import Foundation

/// The system's settings, as far as the app follows them.
public struct Surroundings: Equatable, Sendable {
    /// Unknown while the app overrides it: see ``Session/forcedDark``.
    var dark: Bool?
    var reducedMotion: Bool
    var screenReader: Bool
    var inSight: Bool
    var languages: [String] = Locale.preferredLanguages
    var timeZone: TimeZone = .autoupdatingCurrent

    public init(dark: Bool?, reducedMotion: Bool, screenReader: Bool, inSight: Bool) {
        self.dark = dark
        self.reducedMotion = reducedMotion
        self.screenReader = screenReader
        self.inSight = inSight
    }

    /// What the app assumes until its window says otherwise.
    static var atLaunch: Self {
        Self(dark: false, reducedMotion: false, screenReader: false, inSight: true)
    }

    var event: Event {
        .configure(
            languages: languages, dark: dark == true, reducedMotion: reducedMotion,
            screenReader: screenReader, utcOffsetMinutes: Int32(timeZone.secondsFromGMT() / 60))
    }
}
