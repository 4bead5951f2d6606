//! Renders art to PNG files.

use anyhow::Result;
use resvg::tiny_skia::{Pixmap, Transform};
use usvg::Tree;

pub struct Bitmap {
    pixmap: Pixmap,
    opaque: bool,
}

impl Bitmap {
    pub fn new(width: u32, height: u32) -> Self {
        Self { pixmap: Pixmap::new(width, height).expect("icons are not empty"), opaque: false }
    }

    /// Draws a picture over the middle.
    pub fn with(mut self, picture: &Tree, scale: f32) -> Self {
        let left = (self.pixmap.width() as f32 - picture.size().width() * scale) / 2.0;
        let top = (self.pixmap.height() as f32 - picture.size().height() * scale) / 2.0;
        let transform = Transform::from_scale(scale, scale).post_translate(left, top);
        resvg::render(picture, transform, &mut self.pixmap.as_mut());
        self
    }

    pub fn grey(mut self) -> Self {
        for pixel in self.pixmap.data_mut().chunks_exact_mut(4) {
            let [red, green, blue] = [pixel[0], pixel[1], pixel[2]].map(u32::from);
            pixel[..3].fill(((red * 3 + green * 6 + blue) / 10) as u8);
        }
        self
    }

    /// Lays it on black and drops the alpha channel, which the stores refuse even when it is full.
    pub fn opaque(self) -> Self {
        Self { opaque: true, ..self }
    }

    /// The rows of pixels, as the PNG file holds them.
    pub fn bytes(&self) -> Vec<u8> {
        let pixels = self.pixmap.pixels().iter();
        if self.opaque {
            pixels.flat_map(|pixel| [pixel.red(), pixel.green(), pixel.blue()]).collect()
        } else {
            let straight = pixels.map(|pixel| pixel.demultiply());
            straight.flat_map(|c| [c.red(), c.green(), c.blue(), c.alpha()]).collect()
        }
    }

    pub fn png(&self) -> Result<Vec<u8>> {
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, self.pixmap.width(), self.pixmap.height());
        encoder.set_color(if self.opaque { png::ColorType::Rgb } else { png::ColorType::Rgba });
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&self.bytes())?;
        writer.finish()?;
        Ok(file)
    }
}
