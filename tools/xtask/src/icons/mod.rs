//! Makes the launcher icons and the store's pictures from the SVG files in `app/art`.
//!
//! The results are committed, so that Android Studio and Xcode open the projects as they are.

mod bitmap;
#[path = "../../../../app/build/figures.rs"]
mod figures;
#[cfg(test)]
mod tests;
mod vector;

use anyhow::{Context, Result};
use usvg::Tree;
use xshell::Shell;

use bitmap::Bitmap;

const ANDROID: &str = "android/app/src/main/res";
const STORE: &str = "fastlane/metadata/android/en-US/images";
const IOS: &str = "ios/App/Assets.xcassets/AppIcon.appiconset";

/// An adaptive icon's layers are 108 units wide, and a square icon shows this much of the middle.
const SHOWN: f32 = 72.0;

pub fn write(sh: &Shell) -> Result<()> {
    for (file, xml) in drawables()? {
        sh.write_file(file, xml)?;
    }
    for (file, bitmap) in bitmaps()? {
        sh.write_file(file, bitmap.png()?)?;
    }
    Ok(())
}

fn drawables() -> Result<[(String, String); 4]> {
    let background = figures::flatten(&art("launcher/background")?)?;
    let foreground = figures::flatten(&art("launcher/foreground")?)?;
    let layer = |name| format!("{ANDROID}/drawable/ic_launcher_{name}.xml");
    Ok([
        (layer("background"), vector::drawable(&background)),
        (layer("foreground"), vector::drawable(&foreground)),
        (layer("monochrome"), vector::drawable(foreground.iter().filter(|f| vector::is_dark(f)))),
        (format!("{ANDROID}/mipmap-anydpi/ic_launcher.xml"), vector::adaptive_icon()),
    ])
}

fn bitmaps() -> Result<[(String, Bitmap); 5]> {
    let (ground, tiger) = (art("launcher/background")?, art("launcher/foreground")?);
    let icon = |size: u32, layers: &[&Tree]| {
        let scale = size as f32 / SHOWN;
        layers.iter().fold(Bitmap::new(size, size), |icon, layer| icon.with(layer, scale))
    };
    let feature =
        Bitmap::new(1024, 500).with(&art("launcher/feature")?, 1.0).with(&art("banner")?, 0.97);
    Ok([
        (format!("{STORE}/icon.png"), icon(512, &[&ground, &tiger])),
        (format!("{STORE}/featureGraphic.png"), feature.opaque()),
        (format!("{IOS}/icon.png"), icon(1024, &[&ground, &tiger]).opaque()),
        (format!("{IOS}/icon-dark.png"), icon(1024, &[&tiger])),
        (format!("{IOS}/icon-tinted.png"), icon(1024, &[&tiger]).grey().opaque()),
    ])
}

/// The site's icons, by file name. A launcher cuts its own shape from the maskable one, so that shows
/// more of the ground.
pub fn for_web() -> Result<Vec<(String, Vec<u8>)>> {
    let (ground, tiger) = (art("launcher/background")?, art("launcher/foreground")?);
    [("192", 192, SHOWN), ("512", 512, SHOWN), ("maskable", 512, SHOWN / 0.8)]
        .into_iter()
        .map(|(name, size, shown)| {
            let scale = size as f32 / shown;
            let icon = Bitmap::new(size, size).with(&ground, scale).with(&tiger, scale);
            Ok((format!("icon-{name}.png"), icon.opaque().png()?))
        })
        .collect()
}

fn art(name: &str) -> Result<Tree> {
    let file = crate::root().join(format!("app/art/{name}.svg"));
    figures::load(&file, None).with_context(|| file.display().to_string())
}
