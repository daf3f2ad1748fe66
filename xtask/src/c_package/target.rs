//! What the compiler knows of a target.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

pub(super) struct Target {
    pub(super) triple: String,
    /// The lines of `rustc --print cfg`.
    cfg: String,
}

impl Target {
    /// The target `triple`, or else the host, if its standard library is installed.
    pub(super) fn installed(sh: &Shell, triple: Option<&str>) -> Result<Self> {
        let host = cmd!(sh, "rustc --print host-tuple").read()?;
        let triple = triple.unwrap_or(&host);
        ensure!(
            cmd!(sh, "rustc --print target-list").read()?.lines().any(|known| known == triple),
            "Rust has no target `{triple}`: `rustup target list` names those that it has"
        );
        let libraries = cmd!(sh, "rustc --print target-libdir --target {triple}").read()?;
        ensure!(
            Path::new(&libraries).is_dir(),
            "the target {triple} is not installed. To install it:\n    rustup target add {triple}"
        );
        let cfg = cmd!(sh, "rustc --print cfg --target {triple}").read()?;
        Ok(Self { triple: triple.into(), cfg })
    }

    pub(super) fn is_bare_metal(&self) -> bool {
        self.cfg("target_os") == Some("none")
    }

    pub(super) fn pointer_bytes(&self) -> Result<u32> {
        Ok(self.cfg("target_pointer_width").context("no pointer width")?.parse::<u32>()? / 8)
    }

    fn cfg(&self, key: &str) -> Option<&str> {
        self.cfg
            .lines()
            .find_map(|line| line.strip_prefix(key)?.strip_prefix("=\"")?.strip_suffix('"'))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn refusal(triple: &str) -> Result<String> {
        Ok(Target::installed(&Shell::new()?, Some(triple)).err().context("a refusal")?.to_string())
    }

    #[test]
    fn a_missing_target_gets_the_line_that_installs_it() -> Result<()> {
        assert!(refusal("armv7r-none-eabihf")?.ends_with("rustup target add armv7r-none-eabihf"));
        assert!(refusal("arm-none-eabi")?.starts_with("Rust has no target `arm-none-eabi`"));
        Ok(())
    }
}
