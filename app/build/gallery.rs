//! Writes the table that `app::art` includes.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

use crate::figures::{self, Figure, Paint};

/// Every picture in a folder, as a Rust slice in order of name.
///
/// `name.svg` is the picture `name`. With a style sheet `name-dark.css` beside it, it is two
/// pictures instead: `name-light` as it stands, and `name-dark` under that style.
pub fn table(folder: &Path) -> Result<String> {
    let mut entries = BTreeMap::new();
    for file in fs::read_dir(folder)? {
        let file = file?.path();
        if file.extension().is_none_or(|extension| extension != "svg") {
            continue;
        }
        let stem = file.file_stem().unwrap_or_default().to_string_lossy();
        let dark_style = folder.join(format!("{stem}-dark.css"));
        let forms = if dark_style.exists() {
            vec![("-light", None), ("-dark", Some(fs::read_to_string(dark_style)?))]
        } else {
            vec![("", None)]
        };
        for (suffix, style) in forms {
            let name = format!("{stem}{suffix}");
            let entry = entry(&name, &file, style).with_context(|| file.display().to_string())?;
            entries.insert(name, entry);
        }
    }
    Ok(format!("&[\n{}]", entries.into_values().collect::<String>()))
}

fn entry(name: &str, file: &Path, style: Option<String>) -> Result<String> {
    let tree = figures::load(file, style)?;
    let (width, height) = (tree.size().width(), tree.size().height());
    let figures: String = figures::flatten(&tree)?.iter().map(figure).collect();
    Ok(format!(
        "Entry {{ name: {name:?}, width: {width:?}, height: {height:?}, shapes: &[\n{figures}] }},\n"
    ))
}

fn figure(Figure { path, stroke, paint }: &Figure) -> String {
    let paint = match paint {
        Paint::Solid(argb) => format!("Solid({argb})"),
        Paint::Linear { from, to, stops } => {
            format!("Linear {{ from: {from:?}, to: {to:?}, stops: &{stops:?} }}")
        }
        Paint::Radial { centre, radius, stops } => {
            format!("Radial {{ centre: {centre:?}, radius: {radius:?}, stops: &{stops:?} }}")
        }
    };
    format!("Shape {{ path: {path:?}, stroke: {stroke:?}, paint: Paint::{paint} }},\n")
}
