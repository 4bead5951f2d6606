import BaghchalCore
import Foundation

/// What the share sheet is given.
public enum Parcel {
    /// The session has the poster's pictures.
    case message(title: String, text: String, poster: Poster?, session: Session)
    case file(URL)
}

/// What a ``Session`` needs of the phone, apart from its screen.
@MainActor
public protocol Device {
    func play(_ sound: Sound)
    func vibrate(_ haptic: Haptic)
    func announce(_ text: String)
    /// Calls `cancelled` if it is handed to nothing.
    func share(_ parcel: Parcel, cancelled: @escaping @MainActor () -> Void)
    var clipboard: String? { get }
    /// The width of `text` on one line, over the size of its font.
    func ems(of text: String, in face: Typeface) -> Float
    func log(_ error: any Error)
}
