//! The keys that sign a build. The builder's own is never in the checkout.

use std::fs;

use anyhow::{Result, ensure};
use xshell::{Cmd, Shell};

use super::gradle::Gradle;
use crate::cache;

const KEYSTORE: &str = "BAGHCHAL_KEYSTORE";
const PASSWORD: &str = "BAGHCHAL_KEYSTORE_PASSWORD";
const ALIAS: &str = "BAGHCHAL_KEY_ALIAS";

/// The development key's alias and password. It guards nothing.
const DEVELOPMENT: &str = "development";

/// Whether the environment names a key, which the Gradle build then reads by itself.
pub fn has_builders_key(sh: &Shell) -> Result<bool> {
    let Some(keystore) = sh.var_os(KEYSTORE) else { return Ok(false) };
    ensure!(
        sh.path_exists(&keystore),
        "{KEYSTORE} names {}, which is not there",
        keystore.display()
    );
    for name in [PASSWORD, ALIAS] {
        ensure!(sh.var_os(name).is_some(), "{KEYSTORE} is set, so {name} must be set too");
    }
    Ok(true)
}

/// Signs with a key that is made once for this computer, so that a new build installs over the last.
pub fn with_development_key<'a>(gradle: &Gradle, build: Cmd<'a>) -> Result<Cmd<'a>> {
    let folder = cache::install("development-key", |folder| {
        fs::create_dir_all(folder)?;
        let keytool =
            gradle.keytool().args(["-genkeypair", "-keyalg", "RSA", "-validity", "10000"]);
        Ok(keytool
            .args(["-dname", "CN=Bagh-Chal development", "-alias", DEVELOPMENT])
            .args(["-storepass", DEVELOPMENT, "-keystore"])
            .arg(folder.join("key.p12"))
            .run()?)
    })?;
    Ok(build
        .env(KEYSTORE, folder.join("key.p12"))
        .envs([(PASSWORD, DEVELOPMENT), (ALIAS, DEVELOPMENT)])
        .env_remove("BAGHCHAL_KEY_PASSWORD"))
}
