//! `cargo xtask`. So that it builds in seconds, it hands the tasks that need more crates to two
//! other binaries: `tables.rs` and `maintain.rs`.
#![allow(dead_code, reason = "the maintainers' binary uses the rest of the shared modules")]

mod check {
    pub(crate) mod no_std;
}
mod package;
mod support {
    pub(crate) mod cross;
    pub(crate) mod workspace;
}
mod tasks;

use std::env;
use std::process::{self, Command};

use anyhow::Result;
use clap::Parser;

use support::workspace;
use tasks::{LightTask, MAINTAINERS};

/// Tables, libraries and checks from the queens workspace
#[derive(Parser)]
#[command(bin_name = "cargo xtask", subcommand_help_heading = "Tasks for users")]
#[command(subcommand_value_name = "TASK", disable_help_subcommand = true, after_help = more_help())]
enum Task {
    /// Export counts and solutions as C, Rust or JSON
    Tables,
    #[command(flatten)]
    Light(LightTask),
}

fn main() -> Result<()> {
    let name = env::args_os().nth(1).unwrap_or_default();
    if MAINTAINERS.iter().any(|task| name == task.0) {
        return hand_over("maintain", 1);
    }
    match if name == "tables" { Task::Tables } else { Task::parse() } {
        Task::Tables => hand_over("tables", 2),
        Task::Light(task) => task.run(&workspace::shell()?),
    }
}

/// Runs the binary that needs the feature of the same `name`, on all but the first few arguments.
fn hand_over(name: &str, skipped: usize) -> Result<()> {
    let mut cargo = Command::new("cargo");
    cargo.args(["run", "--bin", name, "--features", name, "--manifest-path"]);
    cargo.arg(workspace::root().join("xtask/Cargo.toml")).arg("--");
    process::exit(cargo.args(env::args_os().skip(skipped)).status()?.code().unwrap_or(2))
}

fn more_help() -> String {
    let lines = MAINTAINERS.map(|(name, about)| format!("\n  {name:10} {about}"));
    format!("Tasks for maintainers, which take longer to build:{}", lines.concat())
}
