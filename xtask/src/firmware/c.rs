//! The C library: its tests and examples, on the Cortex-M cores and on the host.

use std::path::PathBuf;

use anyhow::{Result, bail, ensure};
use xshell::{Shell, cmd};

use super::Core;
use super::emulator::Qemu;
use super::figures::Figures;
use super::image::Image;
use crate::cross::{self, FIRMWARE, cargo};
use crate::skips::Skips;

const FLAGS: [&str; 6] =
    ["-Os", "-Wall", "-Wextra", "-Werror", "-pedantic", "-Icrates/queens-ffi/include"];
const API_TEST: &str = "crates/queens-ffi/tests/public_api.c";

pub(super) fn can_cross_compile(check: &str, skips: &mut Skips) -> bool {
    skips.can_run(check, "arm-none-eabi-gcc", "gcc-arm-none-eabi libnewlib-arm-none-eabi")
}

pub(super) fn run_on_core(
    sh: &Shell,
    core: &Core,
    qemu: Option<&Qemu>,
    figures: &mut Figures,
    skips: &mut Skips,
) -> Result<()> {
    let library = build_library(sh, core.target)?;
    let Some(cpu) = core.gcc_flags else { return Ok(()) };
    if !can_cross_compile(&format!("C on {}", core.name), skips) {
        return Ok(());
    }
    let link = |name: &str, source: &str| -> Result<PathBuf> {
        let image = library.with_file_name(name);
        cmd!(sh, "arm-none-eabi-gcc -std=c99 {FLAGS...} {source} {FIRMWARE}/c/startup.c {library}")
            .args(cpu.split(' '))
            .args(["--specs=nano.specs", "--specs=rdimon.specs", "-nostartfiles"])
            .args([
                "-Wl,--gc-sections,-z,noexecstack",
                "-T",
                &format!("{FIRMWARE}/c/link.ld"),
                "-o",
            ])
            .arg(&image)
            .run()?;
        Ok(image)
    };
    let example = link("c-example", &format!("{FIRMWARE}/c/main.c"))?;
    let measure = link("c-measure", &format!("{FIRMWARE}/c/measure.c"))?;
    let test = link("c-test", API_TEST)?;
    figures.set("c-example", Image::read(&example)?.flash_size());

    // The test calls every function, so the linker has kept all that any of them can reach.
    if let Some(symbol) = Image::read(&test)?.symbol_containing("panic") {
        bail!("the C library can panic: it links {symbol}");
    }
    if let Some(qemu) = qemu {
        qemu.run(&example)?;
        qemu.run(&test)?;
        figures.read(&qemu.run(&measure)?)?;
    }
    Ok(())
}

pub(super) fn run_on_host(sh: &Shell, skips: &mut Skips) -> Result<()> {
    let host = cmd!(sh, "rustc --print host-tuple").read()?;
    let library = build_library(sh, &host)?;
    let program = library.with_file_name("c-program");
    let build = |compiler: &str, language: &[&str], source: &str| {
        cmd!(sh, "{compiler} {FLAGS...} {language...} {source} -x none {library} -o {program}")
            .run()
    };
    if skips.can_run("C on the host", "cc", "gcc") {
        build("cc", &["-std=c99"], API_TEST)?;
        cmd!(sh, "{program}").run()?;
        build("cc", &["-std=c99"], "crates/queens-ffi/examples/host.c")?;
        let output = cmd!(sh, "{program} 8").read()?;
        ensure!(output == "92 solutions\n2 4 6 8 3 1 7 5", "the host example printed:\n{output}");
    }
    if skips.can_run("the header as C++", "c++", "g++") {
        build("c++", &["-std=c++11", "-xc++"], API_TEST)?;
        cmd!(sh, "{program}").run()?;
    }
    Ok(())
}

/// The command that `docs/firmware.md` gives.
fn build_library(sh: &Shell, target: &str) -> Result<PathBuf> {
    let flags = ["--locked", "-p", "queens-ffi", "--profile", "firmware", "--target", target];
    cargo(sh).arg("build").args(flags).run()?;
    Ok(cross::target_dir().join(target).join("firmware/libqueens_ffi.a"))
}
