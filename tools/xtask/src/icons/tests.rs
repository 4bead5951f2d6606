use std::fs;
use std::io::Cursor;

use figures::{Figure, Paint};

use super::*;

const STALE: &str = "is out of date: run `cargo xtask icons`";

#[test]
fn the_committed_drawables_match_the_art() {
    for (file, xml) in drawables().unwrap() {
        usvg::roxmltree::Document::parse(&xml).unwrap();
        let committed = fs::read_to_string(crate::root().join(&file)).unwrap();
        assert!(committed.lines().eq(xml.lines()), "{file} {STALE}");
    }
}

#[test]
fn the_committed_bitmaps_match_the_art() {
    for (file, bitmap) in bitmaps().unwrap() {
        let png = Cursor::new(fs::read(crate::root().join(&file)).unwrap());
        let mut reader = png::Decoder::new(png).read_info().unwrap();
        let mut committed = vec![0; reader.output_buffer_size().unwrap()];
        reader.next_frame(&mut committed).unwrap();
        let fresh = bitmap.bytes();
        // Processors round differently, so a few pixels may differ and all may differ a little.
        let changed = committed.iter().zip(&fresh).filter(|(a, b)| a.abs_diff(**b) > 4).count();
        assert!(committed.len() == fresh.len() && changed < 200, "{file} {STALE}");
    }
}

fn read(body: &str) -> Result<Vec<Figure>> {
    let folder = Shell::new()?.create_temp_dir()?;
    let file = folder.path().join("test.svg");
    let svg = format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">{body}</svg>"#);
    fs::write(&file, svg)?;
    figures::flatten(&figures::load(&file, None)?)
}

#[test]
fn a_transform_reaches_the_path_the_stroke_and_the_gradient() {
    let figures = read(
        r#"<radialGradient id="g" gradientUnits="userSpaceOnUse" cx="1" cy="1" r="3">
             <stop stop-color="red"/><stop offset="1" stop-color="blue"/>
           </radialGradient>
           <path transform="translate(1 0) scale(2)" d="M0 0L2 1" fill="none" stroke="url(#g)"
                 stroke-opacity="0.2" stroke-linecap="round" stroke-linejoin="round"/>"#,
    )
    .unwrap();
    let [Figure { path, stroke, paint: Paint::Radial { centre, radius, stops } }] = &figures[..]
    else {
        panic!("not one radial figure");
    };
    assert_eq!((&path[..], *stroke, *centre, *radius), ("M1,0L5,2", Some(2.0), (3.0, 2.0), 6.0));
    assert_eq!(stops, &[(0.0, 0x33FF_0000), (1.0, 0x3300_00FF)]);
}

#[test]
fn art_that_a_shell_cannot_draw_is_refused_with_the_cause() {
    let pen = r#"stroke="red" stroke-linecap="round" stroke-linejoin="round""#;
    let path = |attributes: &str| format!(r#"<path d="M0 0H4V4Z" {attributes}/>"#);
    for (body, cause) in [
        ("<text>a</text>".to_owned(), "<text>"),
        ("<clipPath/>".to_owned(), "<clipPath>"),
        (r#"<image href="missing.svg"/>"#.to_owned(), "missing.svg"),
        (path(r#"fill="reddish""#), "reddish"),
        (path(r#"opacity="0.5""#), "opacity"),
        (path(r#"fill-rule="evenodd""#), "non-zero"),
        (path(r#"stroke="red""#), "round"),
        (path(&format!(r#"{pen} stroke-dasharray="1""#)), "dashes"),
        (path(&format!(r#"{pen} transform="scale(1 2)""#)), "stretched"),
    ] {
        let error = read(&body).err().unwrap_or_else(|| panic!("{body} was accepted"));
        assert!(error.to_string().contains(cause), "{body}: {error}");
    }
}
