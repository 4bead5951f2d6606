import BaghchalShell
import SwiftUI

@main
struct BaghchalApp: SwiftUI.App {
    var body: some Scene {
        WindowGroup { Opening() }
    }
}

/// Opens the saves only once there is a window. iOS may start an app ahead of time, before the
/// phone has been unlocked and its files can be read.
private struct Opening: View {
    private static let opened: Result<Session, any Error> = Result { try Session(device: Phone()) }

    var body: some View {
        switch Self.opened {
        case .success(let session): RootView().environment(session)
        case .failure(let error): Text(error.localizedDescription).padding()
        }
    }
}
