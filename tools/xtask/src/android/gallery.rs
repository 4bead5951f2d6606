//! The pictures of the README and the store listing, chosen from the screenshots.

use anyhow::{Context, Result};
use color_quant::NeuQuant;
use resvg::tiny_skia::{Color, Pixmap, PixmapPaint, Transform};
use xshell::Shell;

use super::SCREENSHOTS;
use crate::root;

const STRIPS: [(&str, &[&str]); 2] = [
    ("screens", &["phone/home", "phone/setup", "tamil/aadu", "dark/won"]),
    ("tablet", &["tablet/home"]),
];

/// Each listing's language, and the device that speaks it.
const LISTINGS: [(&str, &str); 5] = [
    ("en-US", "phone"),
    ("ne-NP", "nepali"),
    ("th", "thai"),
    ("ta-IN", "tamil"),
    ("hi-IN", "hindi"),
];
const LISTED: [&str; 4] = ["home", "play", "won", "face-to-face"];

const STRIP_GAP: u32 = 16;
/// Play refuses a picture that is more than twice as tall as it is wide.
const LISTING_GAP: u32 = 64;

pub fn write(sh: &Shell) -> Result<()> {
    for (name, screens) in STRIPS {
        sh.write_file(format!("docs/images/{name}.png"), small_png(&strip(screens, STRIP_GAP)?)?)?;
    }
    for (language, device) in LISTINGS {
        let folder = format!("fastlane/metadata/android/{language}/images/phoneScreenshots");
        for (index, screen) in LISTED.iter().enumerate() {
            let picture = strip(&[&format!("{device}/{screen}")], LISTING_GAP)?;
            sh.write_file(format!("{folder}/{}.png", index + 1), small_png(&picture)?)?;
        }
    }
    Ok(())
}

fn load(screen: &str) -> Result<Pixmap> {
    let path = root().join(SCREENSHOTS).join(screen).with_extension("png");
    Pixmap::load_png(&path).with_context(|| format!("cannot read {}", path.display()))
}

/// Screens of one size, side by side on a dark ground.
fn strip(screens: &[&str], gap: u32) -> Result<Pixmap> {
    let screens: Vec<Pixmap> = screens.iter().map(|screen| load(screen)).collect::<Result<_>>()?;
    let pitch = screens[0].width() + gap;
    let mut strip = Pixmap::new(pitch * screens.len() as u32 + gap, screens[0].height() + 2 * gap)
        .context("the strip is too large")?;
    strip.fill(Color::from_rgba8(0x5a, 0x46, 0x32, 0xff));
    for (index, screen) in (0..).zip(&screens) {
        let (left, top) = ((gap + index * pitch) as i32, gap as i32);
        let paint = PixmapPaint::default();
        strip.draw_pixmap(left, top, screen.as_ref(), &paint, Transform::identity(), None);
    }
    Ok(strip)
}

/// In 256 colours, which takes a third of the room.
fn small_png(picture: &Pixmap) -> Result<Vec<u8>> {
    let colours = NeuQuant::new(3, 256, picture.data());
    let pixels = picture.data().chunks_exact(4);
    let indices: Vec<u8> = pixels.map(|pixel| colours.index_of(pixel) as u8).collect();
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, picture.width(), picture.height());
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(colours.color_map_rgb());
    encoder.set_filter(png::Filter::NoFilter);
    encoder.set_compression(png::Compression::High);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&indices)?;
    writer.finish()?;
    Ok(file)
}
