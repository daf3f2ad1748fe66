//! The binary of the maintainers' tasks. It has all the others too, and so runs xtask's tests.

mod check;
mod generate;
mod measure;
mod package;
mod support;
mod tasks;

use anyhow::Result;
use clap::{CommandFactory, FromArgMatches, Parser};

use check::{ci, cluster, crates, firmware, kernels};
use generate::{chart, header, tables};
use measure::bench;
use support::skips::Skips;

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    Ci(ci::Args),
    Firmware,
    Kernels,
    Cluster,
    Crates,
    Header(header::Args),
    Chart,
    Bench(bench::Args),
    Tables(tables::Args),
    #[command(flatten)]
    Light(tasks::LightTask),
}

fn main() -> Result<()> {
    let described = tasks::MAINTAINERS.iter().fold(Task::command(), |root, &(name, about)| {
        root.mut_subcommand(name, |task| task.about(about))
    });
    let sh = support::workspace::shell()?;
    match Task::from_arg_matches(&described.get_matches())? {
        Task::Ci(args) => ci::run(&sh, &args),
        Task::Firmware => Skips::around(|skips| {
            firmware::run(&sh, skips)?;
            check::c::run(&sh, skips)
        }),
        Task::Kernels => Skips::around(|skips| kernels::run(&sh, skips)),
        Task::Cluster => cluster::run(&sh),
        Task::Crates => crates::test(&sh),
        Task::Header(args) => header::update(&sh, args.check),
        Task::Chart => chart::update(&sh, false),
        Task::Bench(args) => bench::run(&sh, &args),
        Task::Tables(args) => tables::run(&sh, &args),
        Task::Light(task) => task.run(&sh),
    }
}
