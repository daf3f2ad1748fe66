//! Development tasks, run as `cargo xtask TASK`. Each task is one module.

mod check;
mod generate;
mod measure;
mod package;
mod support;

use std::path::Path;

use anyhow::Result;
use clap::Parser;
use xshell::Shell;

use check::{ci, cluster, firmware, kernels, no_std};
use generate::{chart, header, tables};
use measure::bench;
use support::skips;

/// Development tasks for the queens workspace
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Run every check but the cluster's: lints, tests, docs, generated files and firmware
    Ci(ci::Args),
    /// Write the core's tables, or export tables as C, Rust or JSON
    Tables(tables::Args),
    /// Write the C header
    Header(header::Args),
    /// Write the C library as a folder for CMake, pkg-config or any other build
    CPackage(package::c::Args),
    /// Write the C library as an Arduino library, with example sketches
    Arduino(package::arduino::Args),
    /// Build the core for bare targets, and prove that it cannot panic
    NoStd,
    /// Run the firmware images under emulators, and check their flash, stack and instructions
    Firmware,
    /// Run the recipes under a private Slurm on loopback and under GNU parallel
    Cluster,
    /// Run the kernel tests on emulated x86-64 and ARM CPUs
    Kernels,
    /// Time the counter against other commands, and check every answer
    Bench(bench::Args),
    /// Draw the README's chart from the table of times in the manual
    Chart,
}

fn main() -> Result<()> {
    let task = Task::parse();
    let sh = Shell::new()?;
    sh.change_dir(workspace_root());
    match task {
        Task::Ci(args) => ci::run(&sh, &args),
        Task::Tables(args) => tables::run(&sh, &args),
        Task::Header(args) => header::update(&sh, args.check),
        Task::CPackage(args) => package::c::run(&sh, &args),
        Task::Arduino(args) => package::arduino::run(&sh, &args),
        Task::NoStd => no_std::run(&sh),
        Task::Firmware => skips::Skips::around(|skips| {
            firmware::run(&sh, skips)?;
            check::c::run(&sh, skips)
        }),
        Task::Cluster => cluster::run(&sh),
        Task::Kernels => skips::Skips::around(|skips| kernels::run(&sh, skips)),
        Task::Bench(args) => bench::run(&sh, &args),
        Task::Chart => chart::update(&sh, false),
    }
}

/// The folder of the workspace's `Cargo.toml`, where every task's shell starts.
fn workspace_root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask is a folder of the workspace")
}
