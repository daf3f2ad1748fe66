//! The binary of `cargo xtask tables`, the one task for users that needs the `queens` library.

mod generate {
    mod committed_file;
    pub(crate) mod tables;
}
mod support {
    pub(crate) mod workspace;
}

use clap::Parser;

use generate::tables;

/// Export counts and solutions as C, Rust or JSON. Without --emit, write the core's own tables
#[derive(Parser)]
#[command(bin_name = "cargo xtask tables")]
struct Task {
    #[command(flatten)]
    args: tables::Args,
}

fn main() -> anyhow::Result<()> {
    tables::run(&support::workspace::shell()?, &Task::parse().args)
}
