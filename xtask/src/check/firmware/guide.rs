//! Follows the walk-through in `docs/firmware.md`, so that it stays true.

use anyhow::{Result, ensure};
use xshell::Shell;

use crate::support::cross::{self, FIRMWARE, cargo};
use crate::support::emulator::{Core, Qemu};
use crate::support::markdown::block;
use crate::support::skips::Skips;

const GUIDE: &str = "docs/firmware.md";

/// Builds the project of the guide on the `core` that it is written for, and runs it.
pub(super) fn follow(sh: &Shell, core: &Core, skips: &mut Skips) -> Result<()> {
    let Some(qemu) = Qemu::find(sh, core, "the guide", skips)? else { return Ok(()) };
    let guide = read(sh)?;
    let project = cross::target_dir().join("guide");
    for name in ["Cargo.toml", ".cargo/config.toml", "memory.x", "src/main.rs"] {
        sh.write_file(project.join(name), block(&guide, name)?)?;
    }
    // A workspace of its own, with the versions that the other images use.
    let manifest = project.join("Cargo.toml");
    sh.write_file(&manifest, sh.read_file(&manifest)? + "[workspace]\n")?;
    sh.copy_file(format!("{FIRMWARE}/Cargo.lock"), &project)?;

    let _folder = sh.push_dir(project);
    cargo(sh).args(["build", "--release"]).run()?;
    let output = qemu.run(&cross::target_dir().join(core.target).join("release/eight"))?;
    ensure!(output == block(&guide, "output")?, "{GUIDE} printed:\n{output}");
    Ok(())
}

/// The guide, for a project in `target/cross/guide` instead of beside the checkout.
fn read(sh: &Shell) -> Result<String> {
    Ok(sh.read_file(GUIDE)?.replace("\r\n", "\n").replace("../queens/", "../../../"))
}
