//! Writes figures as Android's vector drawables.

use super::figures::{Figure, Paint};

const HEADER: &str = r#"<?xml version="1.0" encoding="utf-8"?>
<!-- Made from app/art/launcher by `cargo xtask icons`. -->"#;

pub fn adaptive_icon() -> String {
    format!(
        r#"{HEADER}
<adaptive-icon xmlns:android="http://schemas.android.com/apk/res/android">
    <background android:drawable="@drawable/ic_launcher_background" />
    <foreground android:drawable="@drawable/ic_launcher_foreground" />
    <monochrome android:drawable="@drawable/ic_launcher_monochrome" />
</adaptive-icon>
"#
    )
}

/// One layer of an adaptive icon.
pub fn drawable<'a>(figures: impl IntoIterator<Item = &'a Figure>) -> String {
    let paths: String = figures.into_iter().map(path).collect();
    format!(
        r#"{HEADER}
<vector xmlns:android="http://schemas.android.com/apk/res/android"
    xmlns:aapt="http://schemas.android.com/aapt"
    xmlns:tools="http://schemas.android.com/tools" tools:ignore="VectorPath"
    android:width="108dp" android:height="108dp"
    android:viewportWidth="108" android:viewportHeight="108">
{paths}</vector>
"#
    )
}

/// Whether it is an outline or a stripe. Those alone make the icon of one colour.
pub fn is_dark(figure: &Figure) -> bool {
    matches!(figure.paint, Paint::Solid(argb) if argb.to_be_bytes()[1..].iter().all(|&c| c < 64))
}

fn path(Figure { path, stroke, paint }: &Figure) -> String {
    let role = if stroke.is_some() { "android:strokeColor" } else { "android:fillColor" };
    let pen = stroke.map_or_else(String::new, |width| {
        format!(
            r#" android:strokeWidth="{width}" android:strokeLineCap="round" android:strokeLineJoin="round""#
        )
    });
    let start = format!(r#"    <path android:pathData="{path}"{pen}"#);
    let (shape, stops) = match paint {
        Paint::Solid(argb) => return format!("{start} {role}=\"#{argb:08X}\" />\n"),
        Paint::Linear { from: (x1, y1), to: (x2, y2), stops } => (
            format!(
                r#"android:type="linear" android:startX="{x1}" android:startY="{y1}" android:endX="{x2}" android:endY="{y2}""#
            ),
            stops,
        ),
        Paint::Radial { centre: (x, y), radius, stops } => (
            format!(
                r#"android:type="radial" android:centerX="{x}" android:centerY="{y}" android:gradientRadius="{radius}""#
            ),
            stops,
        ),
    };
    let items: String = stops.iter().map(item).collect();
    format!(
        r#"{start}>
        <aapt:attr name="{role}">
            <gradient {shape}>
{items}            </gradient>
        </aapt:attr>
    </path>
"#
    )
}

fn item((offset, argb): &(f32, u32)) -> String {
    format!("                <item android:offset=\"{offset}\" android:color=\"#{argb:08X}\" />\n")
}
