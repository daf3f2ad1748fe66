//! Checks that need a program which this machine may lack.

use std::collections::BTreeSet;
use std::env;

use anyhow::{Result, ensure};

/// The checks that were left out, and the Debian packages that would let them run.
#[derive(Default)]
pub(crate) struct Skips {
    checks: Vec<String>,
    packages: BTreeSet<String>,
}

impl Skips {
    /// Runs `checks`, and then reports any that it skipped.
    pub(crate) fn around(checks: impl FnOnce(&mut Self) -> Result<()>) -> Result<()> {
        let mut skips = Self::default();
        checks(&mut skips)?;
        skips.finish()
    }

    /// Whether `program` is on the `PATH`. If not, `check` is recorded as skipped.
    pub(crate) fn can_run(&mut self, check: &str, program: &str, packages: &str) -> bool {
        let name = format!("{program}{}", env::consts::EXE_SUFFIX);
        let path = env::var_os("PATH").unwrap_or_default();
        let found = env::split_paths(&path).any(|folder| folder.join(&name).is_file());
        if !found {
            self.skip(check, program);
            self.packages.extend(packages.split_whitespace().map(String::from));
        }
        found
    }

    /// Records `check` as skipped for want of `need`.
    pub(crate) fn skip(&mut self, check: &str, need: &str) {
        self.checks.push(format!("{check} (needs {need})"));
    }

    /// Names what was skipped and how to install it. With `CI=true` a skip is a failure.
    fn finish(self) -> Result<()> {
        if self.checks.is_empty() {
            return Ok(());
        }
        for check in &self.checks {
            eprintln!("skipped: {check}");
        }
        eprintln!("on Debian and Ubuntu, .ci/install installs all that these need");
        if !self.packages.is_empty() {
            eprintln!("their packages: {}", Vec::from_iter(self.packages).join(" "));
        }
        ensure!(env::var("CI").as_deref() != Ok("true"), "with CI=true, no check may be skipped");
        Ok(())
    }
}
