// swift-tools-version: 6.0
import PackageDescription

// `cargo xtask` fills Generated. For the tests it names the folder of a library built for this
// computer; Xcode names none, and gets the XCFramework.
let hostLibrary: String? = Context.environment["BAGHCHAL_HOST_LIBRARY"]

let rust: Target =
    hostLibrary == nil
    ? .binaryTarget(name: "BaghchalRust", path: "Generated/BaghchalRust.xcframework")
    : .systemLibrary(name: "BaghchalRust", path: "Generated/Headers")

let linking: [LinkerSetting]? = hostLibrary.map { folder in
    [
        .linkedLibrary("baghchal_ffi"),
        .unsafeFlags(["-L", folder, "-Xlinker", "-rpath", "-Xlinker", folder]),
        // Swift 6.0's Observation library for Linux names a function that nothing defines.
        .unsafeFlags(["-Xlinker", "--allow-shlib-undefined"], .when(platforms: [.linux])),
    ]
}

let package = Package(
    name: "BaghchalKit",
    platforms: [.iOS(.v17), .macOS(.v14)],
    products: [.library(name: "BaghchalKit", targets: ["BaghchalCore", "BaghchalShell"])],
    targets: [
        rust,
        .target(
            name: "BaghchalCore", dependencies: ["BaghchalRust"], path: "Generated/Swift",
            linkerSettings: linking),
        .target(name: "BaghchalShell", dependencies: ["BaghchalCore"]),
        .testTarget(name: "BaghchalShellTests", dependencies: ["BaghchalShell"]),
    ]
)
