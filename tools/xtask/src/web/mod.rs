//! The app in a browser: building, serving and testing `target/web`.

mod asset_links;
mod browsers;
mod module;
mod server;
mod site;

use std::path::PathBuf;

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::bindings::cargo_target_dir;
use crate::{root, step};

pub use browsers::system_programs;

const PACKAGE: &str = "baghchal-web";
/// The finished site.
const SITE: &str = "target/web";
/// All that is made on the way to it.
const WORK: &str = "target/web-build";

#[derive(clap::Args)]
pub struct Options {
    /// Only build
    #[arg(long)]
    build: bool,
    /// Build, then time the search in Chromium against a native build
    #[arg(long, conflicts_with = "build")]
    bench: bool,
    /// The port to serve on. A browser keeps saved games for each port apart
    #[arg(long, default_value_t = 8525)]
    port: u16,
}

pub fn run(sh: &Shell, options: &Options) -> Result<()> {
    let site = build(sh)?;
    if options.bench {
        bench(sh)
    } else if options.build {
        eprintln!("The site is in {}", site.display());
        Ok(())
    } else {
        server::serve(&site, options.port)
    }
}

fn build(sh: &Shell) -> Result<PathBuf> {
    let glue = module::build(sh)?;
    step("Web: the site");
    site::write(sh, &glue)?;
    Ok(root().join(SITE))
}

pub fn test(sh: &Shell) -> Result<()> {
    build(sh)?;
    module::lint(sh)?;
    browsers::install(sh)?;
    let _web = sh.push_dir("web");
    step("Web: types and lints");
    cmd!(sh, "npm run --silent lint").run()?;
    step("Web: Chromium and WebKit");
    Ok(cmd!(sh, "npm test --silent").run()?)
}

fn bench(sh: &Shell) -> Result<()> {
    browsers::install(sh)?;
    cmd!(sh, "cargo build --locked --release --package {PACKAGE} --example self_play").run()?;
    let native = cargo_target_dir(sh).join("release/examples/self_play");
    cmd!(sh, "node web/tests/bench.js {native}").run()?;
    Ok(cmd!(sh, "node web/tests/frames.js").run()?)
}
