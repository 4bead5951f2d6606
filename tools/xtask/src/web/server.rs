//! Serves the site to this computer alone.

use std::fs::File;
use std::net::Ipv4Addr;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};
use tiny_http::{Header, Response, Server};

/// Runs until it is interrupted.
pub fn serve(site: &Path, port: u16) -> Result<()> {
    let server = Server::http((Ipv4Addr::LOCALHOST, port))
        .map_err(|error| anyhow!("cannot serve on port {port} ({error}): try another --port"))?;
    println!("Open http://{}/ in a browser. Ctrl+C stops the server.", server.server_addr());
    for request in server.incoming_requests() {
        let found = file(site, request.url()).filter(|path| path.is_file());
        let sent = match found.and_then(|path| Some((File::open(&path).ok()?, path))) {
            Some((file, path)) => {
                request.respond(Response::from_file(file).with_header(content_type(&path)))
            }
            None => request.respond(Response::empty(404)),
        };
        if let Err(error) = sent {
            eprintln!("A response was cut short: {error}");
        }
    }
    Ok(())
}

/// The file that `url` names, unless that would lie outside the site.
fn file(site: &Path, url: &str) -> Option<PathBuf> {
    let path = url.split('?').next()?.strip_prefix('/')?;
    let is_plain = |name: &str| {
        name.starts_with(|first: char| first.is_ascii_alphanumeric()) && !name.contains(['\\', ':'])
    };
    let path = if path.is_empty() { "index.html" } else { path };
    path.split('/').all(is_plain).then(|| site.join(path))
}

fn content_type(path: &Path) -> Header {
    let kind = match path.extension().and_then(|extension| extension.to_str()) {
        Some("html") => "text/html",
        Some("css") => "text/css",
        Some("js") => "text/javascript",
        Some("json" | "webmanifest") => "application/json",
        Some("png") => "image/png",
        Some("wasm") => "application/wasm",
        _ => "application/octet-stream",
    };
    Header::from_bytes("Content-Type", kind).expect("both are ASCII")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_sites_own_files_are_served() {
        let site = Path::new("site");
        assert_eq!(file(site, "/?text=a/../b"), Some(site.join("index.html")));
        assert_eq!(file(site, "/data/1-sliding.bin"), Some(site.join("data/1-sliding.bin")));
        for url in ["/../Cargo.toml", "/data/../../x", "//etc", "/a\\..\\..", "/c:/x", "x"] {
            assert_eq!(file(site, url), None, "{url}");
        }
    }
}
