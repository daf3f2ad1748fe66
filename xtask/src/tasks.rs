//! What the users' binary and the maintainers' both know of the tasks.

use anyhow::Result;
use xshell::Shell;

use crate::{check, package};

/// The tasks that need few crates.
#[derive(clap::Subcommand)]
pub(crate) enum LightTask {
    /// Write the C library as a folder for CMake, pkg-config or any other build
    CPackage(package::c::Args),
    /// Write the C library as an Arduino library, with example sketches
    Arduino(package::arduino::Args),
    /// Build the core for bare targets, and prove that it cannot panic
    NoStd,
}

impl LightTask {
    pub(crate) fn run(self, sh: &Shell) -> Result<()> {
        match self {
            Self::CPackage(args) => package::c::run(sh, &args),
            Self::Arduino(args) => package::arduino::run(sh, &args),
            Self::NoStd => check::no_std::run(sh),
        }
    }
}

/// The users' binary lists these without building them.
pub(crate) const MAINTAINERS: [(&str, &str); 8] = [
    ("ci", "Run every check but the cluster's: lints, tests, docs, generated files and firmware"),
    ("firmware", "Run the images under emulators, and check their flash, stack and instructions"),
    ("kernels", "Run the kernel tests on emulated x86-64 and ARM CPUs"),
    ("cluster", "Run the recipes under a private Slurm on loopback and under GNU parallel"),
    ("crates", "Package the crates, and run their tests outside the checkout"),
    ("header", "Write the C header"),
    ("chart", "Draw the README's chart from the table of times in the manual"),
    ("bench", "Time the counter against other commands, and check every answer"),
];
