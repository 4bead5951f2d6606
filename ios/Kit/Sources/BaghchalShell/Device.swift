import BaghchalCore

/// What a ``Session`` needs of the phone, apart from its screen.
@MainActor
public protocol Device {
    func play(_ sound: Sound)
    func vibrate(_ haptic: Haptic)
    func announce(_ text: String)
    func share(_ text: String, title: String)
    func log(_ error: any Error)
}
