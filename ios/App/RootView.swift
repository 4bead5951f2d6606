import BaghchalCore
import BaghchalShell
import SwiftUI
import UIKit
import UniformTypeIdentifiers

/// The stack of screens, what can lie over it, and the system's settings.
struct RootView: View {
    @Environment(Session.self) private var session
    @Environment(\.colorScheme) private var colorScheme
    @Environment(\.accessibilityReduceMotion) private var reduceMotion
    @Environment(\.accessibilityVoiceOverEnabled) private var voiceOver
    @Environment(\.scenePhase) private var scenePhase

    var body: some View {
        @Bindable var session = session
        NavigationStack(path: $session.path) {
            ScreenView(id: session.home)
                .navigationDestination(for: String.self) { id in ScreenView(id: id).id(id) }
        }
        .modifier(Dialogs())
        .background { PointerWatch(session: session) }
        .tint(Color(argb: session.palette.accent))
        .preferredColorScheme(session.forcedDark.map { $0 ? .dark : .light })
        .environment(\.locale, Locale(identifier: session.language))
        .fileImporter(isPresented: $session.isChoosingFile, allowedContentTypes: [.data]) {
            open(try? $0.get())
        }
        .onOpenURL { url in session.send(.received(text: url.absoluteString)) }
        .onChange(of: surroundings, initial: true) { _, next in session.adapt(to: next) }
        .onChange(of: session.edition, initial: true) { _, edition in
            // The task runs once the update that shows this view has been committed.
            Task { session.send(.drawn(edition: edition)) }
        }
        .onChange(of: session.language, initial: true) { _, language in
            UIApplication.shared.accessibilityLanguage = language
        }
    }

    /// The picker lends a file that lies outside the app's own folders.
    private func open(_ file: URL?) {
        let isLent = file?.startAccessingSecurityScopedResource() ?? false
        session.open(file)
        if isLent { file?.stopAccessingSecurityScopedResource() }
    }

    private var surroundings: Surroundings {
        Surroundings(
            dark: session.forcedDark == nil ? colorScheme == .dark : nil,
            reducedMotion: reduceMotion, screenReader: voiceOver, inSight: scenePhase == .active)
    }
}
