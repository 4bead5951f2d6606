//! Compiles the SVG files in `art/` into a table of figures, so that no phone parses SVG.

#[path = "build/figures.rs"]
mod figures;
#[path = "build/gallery.rs"]
mod gallery;

use std::path::Path;

fn main() -> anyhow::Result<()> {
    println!("cargo::rerun-if-changed=art");
    let table = gallery::table(Path::new("art"))?;
    Ok(std::fs::write(Path::new(&std::env::var("OUT_DIR")?).join("gallery.rs"), table)?)
}
