//! The arrows between the app's folders run one way, and no screen uses another.

use std::fs;
use std::path::{Path, PathBuf};

/// Each may use itself and those before it. Last comes the crate's root.
const LAYERS: [&str; 9] =
    ["api", "text", "theme", "model", "runtime", "layout", "board", "widgets", "screens"];

/// The place in [`LAYERS`] of a module or an item.
fn layer(path: &str) -> usize {
    LAYERS.iter().take_while(|&&name| path.split("::").next() != Some(name)).count()
}

/// The screen that a path lies in.
fn screen(path: &str) -> Option<&str> {
    path.strip_prefix("screens::")?.split("::").next()
}

/// The paths in the use tree that begins `text`: `a::{b, c}` gives `a::b` and `a::c`.
fn expand(text: &str) -> Vec<String> {
    let (mut paths, mut prefixes, mut path) = (Vec::new(), Vec::new(), String::new());
    for c in text.chars() {
        match c {
            _ if c.is_alphanumeric() || "_:".contains(c) => path.push(c),
            '{' if path.ends_with("::") => prefixes.push(path.clone()),
            _ if prefixes.is_empty() => break,
            ',' | '}' => {
                let prefix = prefixes.last().cloned().unwrap_or_default();
                paths.extend(
                    Some(std::mem::replace(&mut path, prefix.clone())).filter(|it| *it != prefix),
                );
                if c == '}' {
                    prefixes.pop();
                    path = prefixes.last().cloned().unwrap_or_default();
                }
            }
            _ => {}
        }
    }
    paths.extend(Some(path).filter(|path| !path.is_empty()));
    paths
}

/// Every path by which `module`, whose text is `source`, reaches outside itself, from the crate's root.
fn paths_used(module: &str, source: &str) -> Vec<String> {
    let shipped = source.split("#[cfg(test)]\nmod tests {").next().unwrap_or(source);
    let lines = shipped.lines().filter(|line| !line.trim_start().starts_with("//"));
    let code = lines.collect::<Vec<_>>().join("\n");
    let starts = code.match_indices("crate::").chain(code.match_indices("super::"));
    let starts =
        starts.filter(|&(at, _)| !code[..at].ends_with("::") && !code[..at].ends_with("pub(in "));
    let resolve = |path: String| {
        let mut resolved: Vec<&str> = module.split("::").collect();
        for segment in path.split("::") {
            match segment {
                "crate" => resolved.clear(),
                "super" => drop(resolved.pop()),
                name => resolved.push(name),
            }
        }
        resolved.join("::")
    };
    starts.flat_map(|(at, _)| expand(&code[at..])).map(resolve).collect()
}

fn violations(module: &str, source: &str) -> Vec<String> {
    let is_forbidden = |path: &String| {
        let crosses_screens = screen(module).is_some()
            && layer(path) == layer(module)
            && screen(path) != screen(module);
        layer(path) > layer(module) || crosses_screens
    };
    let forbidden = paths_used(module, source).into_iter().filter(is_forbidden);
    forbidden.map(|path| format!("{module} uses {path}")).collect()
}

fn sources(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths
        .filter(|path| path.file_stem().is_some_and(|stem| stem != "tests" && stem != "lib"))
        .flat_map(|path| if path.is_dir() { sources(&path) } else { vec![path] })
        .filter(|path| path.extension().is_some_and(|extension| extension == "rs"))
        .collect()
}

#[test]
fn each_layer_uses_only_those_before_it() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let (files, mut found) = (sources(&root), Vec::new());
    for file in &files {
        let relative = file.strip_prefix(&root).unwrap().with_extension("");
        let segments: Vec<_> =
            relative.iter().filter_map(|it| it.to_str()).filter(|it| *it != "mod").collect();
        let module = segments.join("::");
        assert!(
            layer(&module) < LAYERS.len() || ["hosted", "backups"].contains(&&*module),
            "{module} is in no layer"
        );
        found.extend(violations(&module, &fs::read_to_string(file).unwrap()));
    }
    assert!(files.len() > 80, "only {} files were found", files.len());
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn a_path_that_runs_the_wrong_way_is_found_however_it_is_written() {
    for (module, source, used) in [
        ("text", "use crate::{api::{A, B}, model::Store};", "model::Store"),
        ("text::words", "fn f(_: super::super::model::Settings) {}", "model::Settings"),
        ("board", "use crate::App;", "App"),
        ("screens::home", "use super::{\n    setup::Setup,\n};", "screens::setup::Setup"),
    ] {
        assert_eq!(violations(module, source), [format!("{module} uses {used}")]);
    }
    assert!(violations("screens::play::view", "use super::{Action, Play};").is_empty());
}
