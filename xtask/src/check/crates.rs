//! The crates as their users get them: packaged, away from the checkout, and with the newest version
//! of each dependency.

use anyhow::{Context, Result};
use xshell::{Shell, TempDir, cmd};

use crate::support::skips::Skips;
use crate::support::{cross, workspace};

const PUBLISHED: [&str; 4] = ["queens-core", "queens-count", "queens", "queens-cli"];

/// `cargo xtask crates`
pub(crate) fn test(sh: &Shell) -> Result<()> {
    let folder = unpack(sh)?;
    let _inside = sh.push_dir(folder.path());
    // The packages have no profiles, and unoptimised counting is too slow.
    Ok(cmd!(sh, "cargo test --config profile.dev.opt-level=1 --config profile.dev.debug=0")
        .run()?)
}

/// Builds with the versions that the manifests give as `rust-version`.
pub(crate) fn build_with_oldest_rust(sh: &Shell, skips: &mut Skips) -> Result<()> {
    let folder = unpack(sh)?;
    let _target = sh.push_env("CARGO_TARGET_DIR", workspace::root().join("target/oldest"));
    let _no_debug = sh.push_env("CARGO_PROFILE_DEV_DEBUG", "0");
    for (manifest, place, command) in [
        ("crates/queens-core/Cargo.toml", folder.path(), "build -p queens-core --all-features"),
        ("Cargo.toml", folder.path(), "build -p queens-cli"),
        ("Cargo.toml", workspace::root(), "check --locked -p queens-ffi -p xtask"),
    ] {
        let text = sh.read_file(manifest)?;
        let version = text.lines().find_map(|line| line.strip_prefix("rust-version = "));
        let version = version.context("no rust-version")?.trim_matches('"');
        let Some(toolchain) = cross::toolchain(sh, version) else {
            skips.skip("the build with the oldest Rust", &format!("the toolchain {version}"));
            continue;
        };
        let _inside = sh.push_dir(place);
        cmd!(sh, "rustup run {toolchain} cargo").args(command.split(' ')).run()?;
    }
    Ok(())
}

/// A workspace of the packages. Its resolver, that of edition 2021, pays no heed to `rust-version`.
fn unpack(sh: &Shell) -> Result<TempDir> {
    let (folder, version) = (sh.create_temp_dir()?, env!("CARGO_PKG_VERSION"));
    let (path, selection) = (folder.path(), PUBLISHED.map(|name| format!("--package={name}")));
    cmd!(sh, "cargo package --no-verify --exclude-lockfile --allow-dirty {selection...}")
        .env("CARGO_TARGET_DIR", path.join("target"))
        .run()?;
    let mut manifest =
        String::from("workspace = { resolver = '2', members = ['queens-*'] }\n[patch.crates-io]\n");
    for name in PUBLISHED {
        cmd!(sh, "tar -xzf {path}/target/package/{name}-{version}.crate -C {path}").run()?;
        if name != "queens-cli" {
            manifest += &format!("{name}.path = '{name}-{version}'\n");
        }
    }
    sh.write_file(path.join("Cargo.toml"), manifest)?;
    Ok(folder)
}
