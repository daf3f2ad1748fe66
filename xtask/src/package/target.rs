//! What the compiler knows of a target.

use std::fmt;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use xshell::{Shell, cmd};

use crate::support::cross;

pub(crate) const AVR: &str = "avr-none";

pub(crate) struct Target {
    pub(crate) triple: String,
    /// The chip, for AVR.
    pub(crate) mcu: Option<String>,
    /// Rustup has no library for it, so `core` is built from source.
    pub(crate) lacks_core: bool,
    /// The lines of `rustc --print cfg`.
    cfg: String,
}

impl Target {
    /// The target `triple`, or else the host, if all that builds for it is installed.
    pub(crate) fn find(sh: &Shell, triple: Option<&str>, mcu: Option<&str>) -> Result<Self> {
        let host = cmd!(sh, "rustc --print host-tuple").read()?;
        let triple = triple.unwrap_or(&host);
        ensure!(
            cmd!(sh, "rustc --print target-list").read()?.lines().any(|known| known == triple),
            "Rust has no target `{triple}`: `rustc --print target-list` names those that it has"
        );
        ensure!(
            !triple.starts_with("xtensa"),
            "Xtensa needs another compiler, Espressif's fork of Rust, which this task does not \
             support. The ESP32-C3 is RISC-V, and takes riscv32imc-unknown-none-elf"
        );
        check_mcu(sh, triple, mcu)?;
        let libraries = cmd!(sh, "rustc --print target-libdir --target {triple}").read()?;
        let lacks_core = !Path::new(&libraries).is_dir();
        if lacks_core {
            ensure!(
                !rustup_ships(sh, triple)?,
                "the target {triple} is not installed. To install it:\n    rustup target add {triple}"
            );
            cross::require_rust_src(sh)?;
        }
        let cfg = cmd!(sh, "rustc --print cfg --target {triple}").read()?;
        Ok(Self { triple: triple.into(), mcu: mcu.map(String::from), lacks_core, cfg })
    }

    pub(crate) fn is_bare_metal(&self) -> bool {
        self.cfg("target_os") == Some("none")
    }

    pub(crate) fn pointer_bytes(&self) -> Result<u32> {
        Ok(self.cfg("target_pointer_width").context("no pointer width")?.parse::<u32>()? / 8)
    }

    fn cfg(&self, key: &str) -> Option<&str> {
        self.cfg
            .lines()
            .find_map(|line| line.strip_prefix(key)?.strip_prefix("=\"")?.strip_suffix('"'))
    }
}

impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.mcu.as_ref().unwrap_or(&self.triple))
    }
}

/// The compiler only warns of a chip that it does not know, and then builds for another.
fn check_mcu(sh: &Shell, triple: &str, mcu: Option<&str>) -> Result<()> {
    match mcu {
        None if triple == AVR => bail!("{AVR} needs a chip, such as `--mcu atmega328p`"),
        Some(_) if triple != AVR => bail!("`--mcu` is only for `--target {AVR}`, not {triple}"),
        Some(mcu) => {
            let list = cmd!(sh, "rustc --print target-cpus --target {AVR}");
            ensure!(
                list.read()?
                    .lines()
                    .skip(1)
                    .any(|line| line.split_whitespace().next() == Some(mcu)),
                "Rust knows no chip `{mcu}`: `{list}` names those that it does"
            );
            Ok(())
        }
        None => Ok(()),
    }
}

/// Rustup has the libraries of the targets in tiers 1 and 2.
fn rustup_ships(sh: &Shell, triple: &str) -> Result<bool> {
    let print = cmd!(sh, "rustc -Zunstable-options --print target-spec-json --target {triple}");
    let spec = print.env("RUSTC_BOOTSTRAP", "1").read()?;
    Ok(["\"tier\": 1", "\"tier\": 2"].iter().any(|tier| spec.contains(tier)))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn refusal(triple: &str, mcu: Option<&str>) -> Result<String> {
        Ok(Target::find(&Shell::new()?, Some(triple), mcu).err().context("a refusal")?.to_string())
    }

    #[test]
    fn only_a_target_that_rustup_ships_gets_the_line_that_installs_it() -> Result<()> {
        let missing = refusal("armv7r-none-eabihf", None)?;
        assert!(missing.ends_with("rustup target add armv7r-none-eabihf"));
        assert!(refusal("arm-none-eabi", None)?.starts_with("Rust has no target `arm-none-eabi`"));
        assert!(refusal("xtensa-esp32-none-elf", None)?.contains("needs another compiler"));
        assert!(!rustup_ships(&Shell::new()?, AVR)?);
        Ok(())
    }

    #[test]
    fn avr_needs_a_known_chip_and_no_other_target_takes_one() -> Result<()> {
        assert!(refusal(AVR, None)?.contains("needs a chip"));
        for chip in ["atmega328z", "Available", ""] {
            assert!(refusal(AVR, Some(chip))?.starts_with("Rust knows no chip"));
        }
        assert!(refusal("thumbv6m-none-eabi", Some("atmega328p"))?.contains("is only for"));
        Ok(())
    }
}
