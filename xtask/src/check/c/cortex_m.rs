//! The package on an emulated Cortex-M, and what it costs there.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use xshell::Shell;

use super::project;
use crate::package::target::Target;
use crate::support::cross::FIRMWARE;
use crate::support::emulator::{Core, Qemu};
use crate::support::figures::Figures;
use crate::support::image::Image;
use crate::support::skips::Skips;

/// The emulator for `core`, if it and all that builds for it are installed.
pub(super) fn tools(
    sh: &Shell,
    core: &Core,
    what: &str,
    skips: &mut Skips,
) -> Result<Option<Qemu>> {
    let check = format!("building {what} for {}", core.name);
    let gcc =
        skips.can_run(&check, "arm-none-eabi-gcc", "gcc-arm-none-eabi libnewlib-arm-none-eabi");
    let cmake = skips.can_run(&check, "cmake", "cmake make");
    Ok(Qemu::find(sh, core, what, skips)?.filter(|_| gcc && cmake))
}

pub(super) fn run(
    sh: &Shell,
    core: &Core,
    toolchain: &str,
    target: &Target,
    package: &Path,
    skips: &mut Skips,
) -> Result<Option<Figures>> {
    let Some(qemu) = tools(sh, core, "the C tests", skips)? else { return Ok(None) };
    let toolchain = sh.current_dir().join(FIRMWARE).join("c").join(toolchain);
    let built = project::test(sh, target, package, Some(&toolchain), |image| qemu.run(image))?;
    qemu.run(&built.join("example"))?;
    qemu.run(&built.join("application"))?;
    require_newlib(&sh.read_file(built.join("application.map"))?)?;

    let mut figures = Figures::default();
    figures.read(&qemu.run(&built.join("stack"))?)?;
    let flash = |name: &str| Image::read(&built.join(name)).map(|image| image.flash_size());
    for name in ["example", "application_alone"] {
        figures.set(name, flash(name)?);
    }
    figures.set("growth", flash("application")? - flash("application_alone")?);
    Ok(Some(figures))
}

/// In the cross references of a map file, the first file after a symbol is the one that defines it.
fn require_newlib(map: &str) -> Result<()> {
    let (_, references) = map.split_once("Cross Reference Table").context("no cross references")?;
    for function in ["printf", "memcpy", "sqrt", "sinf"] {
        let file =
            references.lines().find_map(|line| line.strip_prefix(function)?.strip_prefix(' '));
        let file = file.with_context(|| format!("{function} is not in the map file"))?.trim();
        let newlib = ["/libc_nano.a(", "/libm.a("].iter().any(|library| file.contains(library));
        ensure!(newlib, "{function} comes from {file}, and not from newlib");
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_function_from_another_archive_is_noticed() {
        let map = "Cross Reference Table\n\
            memcpy   /lib/libc_nano.a(memcpy.o)\n\
            printf   /lib/libc_nano.a(printf.o)\n\
            sinf     /lib/libm.a(sin.o)\n\
            sqrtf    /lib/libm.a(sqrtf.o)\n\
            sqrt     libother.a(builtins.o)\n         /lib/libm.a(pow.o)\n";
        let error = require_newlib(map).unwrap_err().to_string();
        assert_eq!(error, "sqrt comes from libother.a(builtins.o), and not from newlib");
        require_newlib(&map.replace("libother.a", "/lib/libm.a")).unwrap();
    }
}
