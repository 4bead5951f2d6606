//! Compiles the SVG files in `art/` into a table of figures, so that no phone parses SVG.

#[cfg(feature = "app")]
#[path = "build/figures.rs"]
mod figures;
#[cfg(feature = "app")]
#[path = "build/gallery.rs"]
mod gallery;

#[cfg(feature = "app")]
fn main() -> anyhow::Result<()> {
    use std::path::Path;

    println!("cargo::rerun-if-changed=art");
    let table = gallery::table(Path::new("art"))?;
    Ok(std::fs::write(Path::new(&std::env::var("OUT_DIR")?).join("gallery.rs"), table)?)
}

#[cfg(not(feature = "app"))]
fn main() {
    println!("cargo::rerun-if-changed=build.rs");
}
