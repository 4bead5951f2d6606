//! Lays out the static files.
//!
//! Every name but those at the top holds a hash of its contents, so a page that is open during an
//! update never gets a file of another version, and an update fetches no table that is unchanged.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::json;
use sha2::{Digest, Sha256};
use xshell::Shell;

use super::{SITE, asset_links};
use crate::icons;

const SOURCES: &str = "web/site";

type Files = BTreeMap<String, Vec<u8>>;

pub fn write(sh: &Shell, glue: &Path) -> Result<()> {
    let (mut data, mut catalogue) = (Files::new(), Vec::new());
    for (name, bytes) in read(sh, large_files(sh)?)? {
        let path = format!("data/{}-{name}", hash(&bytes));
        let (size, integrity) = (bytes.len(), integrity(&bytes));
        catalogue.push(json!({ "name": name, "path": path, "size": size, "integrity": integrity }));
        data.insert(path, bytes);
    }

    let mut app = read(sh, sh.read_dir(SOURCES)?)?;
    app.extend(read(sh, ["core.js", "core_bg.wasm"].map(|name| glue.join(name)))?);
    app.retain(|name, _| !name.ends_with(".ts"));
    app.extend(languages(sh)?);
    app.insert("data.json".into(), serde_json::to_vec(&catalogue)?);
    let (icons, failure) = (icons::for_web()?, failure(sh)?);
    let version = hash(&(&app, &icons, &failure));

    let mut template = |name: &str| -> Result<String> {
        let bytes = app.remove(name).with_context(|| format!("{SOURCES}/{name} is missing"))?;
        Ok(String::from_utf8(bytes)?.replace("{{version}}", &version))
    };
    let load_failure = template("load-failure.js")?.replace("\r\n", "\n");
    let page = template("index.html")?
        .replace("{{failure}}", &failure)
        .replace("{{load-failure}}", &load_failure)
        .replace("{{load-failure-digest}}", &integrity(load_failure.as_bytes()));
    let (manifest, service_worker) = (template("manifest.webmanifest")?, template("sw.js")?);

    let mut site: Files =
        app.into_iter().map(|(name, bytes)| (format!("{version}/{name}"), bytes)).collect();
    site.extend(icons);
    site.insert("manifest.webmanifest".into(), manifest.into());
    let names: Vec<&str> = site.keys().map(String::as_str).collect();
    site.insert("sw.js".into(), service_worker.replace("{{files}}", &names.join(" ")).into());
    site.insert("index.html".into(), page.into());
    site.extend(asset_links::file(sh)?);

    sh.remove_path(SITE)?;
    for (name, bytes) in site.into_iter().chain(data) {
        sh.write_file(Path::new(SITE).join(name), bytes)?;
    }
    Ok(())
}

/// The networks and tables, which stay out of the module for the page to fetch after its first screen.
fn large_files(sh: &Shell) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for path in sh.read_dir("core/data")? {
        if path.join("tables").is_dir() {
            files.extend(sh.read_dir(path.join("tables"))?);
        }
    }
    Ok(files)
}

/// The words of each language that is not in the module. Hosts compress a `.txt`.
fn languages(sh: &Shell) -> Result<Files> {
    let folders = sh.read_dir("app/locales")?.into_iter().filter(|folder| name(folder) != "en");
    let joined = |folder: PathBuf| {
        let files = Vec::from_iter(read(sh, sh.read_dir(&folder)?)?.into_values());
        Ok((format!("words-{}.txt", name(&folder)), files.join(&b'\n')))
    };
    folders.map(joined).collect()
}

/// What the page says when the core cannot run to word it: a paragraph in each language.
fn failure(sh: &Shell) -> Result<String> {
    let mut paragraphs = String::new();
    for folder in sh.read_dir("app/locales")? {
        let messages = sh.read_file(folder.join("web.ftl"))?;
        let text = (messages.lines().find_map(|line| line.strip_prefix("web-cannot-run = ")))
            .with_context(|| format!("{} has no web-cannot-run", folder.display()))?;
        let text = text.replace('&', "&amp;").replace('<', "&lt;");
        paragraphs += &format!("<p lang=\"{}\">{text}</p>", name(&folder));
    }
    Ok(paragraphs)
}

fn read(sh: &Shell, paths: impl IntoIterator<Item = PathBuf>) -> Result<Files> {
    paths.into_iter().map(|path| Ok((name(&path), sh.read_binary_file(path)?))).collect()
}

fn name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// A digest as browsers check one, in a fetch or a content security policy.
fn integrity(bytes: &[u8]) -> String {
    format!("sha256-{}", BASE64_STANDARD.encode(Sha256::digest(bytes)))
}

fn hash(contents: &impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    contents.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}
