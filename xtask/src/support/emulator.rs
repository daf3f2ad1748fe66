//! Runs images, and stops any that hangs.

use std::fs::File;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use wait_timeout::ChildExt;
use xshell::Shell;

use super::cross::FIRMWARE;
use super::skips::Skips;

/// An emulated processor.
pub(crate) struct Core {
    pub(crate) name: &'static str,
    pub(crate) target: &'static str,
}

pub(crate) const CORES: [Core; 3] = [
    Core { name: "Cortex-M0", target: "thumbv6m-none-eabi" },
    Core { name: "Cortex-M4", target: "thumbv7em-none-eabihf" },
    Core { name: "RV32IMAC", target: "riscv32imac-unknown-none-elf" },
];

const TIME_LIMIT: Duration = Duration::from_secs(120);

/// The command with which `cargo run` starts an image.
pub(crate) struct Qemu {
    program: String,
    arguments: Vec<String>,
}

impl Qemu {
    /// The emulator for `core`, if it is installed. If not, running `what` is skipped.
    pub(crate) fn find(
        sh: &Shell,
        core: &Core,
        what: &str,
        skips: &mut Skips,
    ) -> Result<Option<Self>> {
        let config: toml::Table =
            sh.read_file(format!("{FIRMWARE}/.cargo/config.toml"))?.parse()?;
        let runner = config["target"][core.target]["runner"].as_str().context("no runner")?;
        let mut words = runner.split(' ').map(String::from);
        let program = words.next().context("an empty runner")?;
        let package = if program.ends_with("arm") { &program } else { "qemu-system-misc" };
        let installed =
            skips.can_run(&format!("running {what} on {}", core.name), &program, package);
        Ok(installed.then(|| Self { program, arguments: words.collect() }))
    }

    pub(crate) fn run(&self, image: &Path) -> Result<String> {
        run(Command::new(&self.program).args(&self.arguments), image)
    }
}

/// Runs `emulator` on `image`, and gives all that it printed. The status must be 0.
pub(crate) fn run(emulator: &mut Command, image: &Path) -> Result<String> {
    let name = image.display();
    eprintln!("running {name}");
    let log_path = image.with_extension("log");
    let log = File::create(&log_path)?;
    emulator.arg(image).stdin(Stdio::null()).stdout(log.try_clone()?).stderr(log);
    let mut child = emulator.spawn()?;
    let Some(status) = child.wait_timeout(TIME_LIMIT)? else {
        child.kill()?;
        child.wait()?;
        bail!("{name} did not finish in {TIME_LIMIT:?}");
    };
    let output = String::from_utf8_lossy(&std::fs::read(log_path)?).into_owned();
    ensure!(status.success(), "{name} failed ({status}):\n{output}");
    Ok(output)
}
