//! `cargo xtask ci`: every check that starts no daemon.

use std::time::Instant;

use anyhow::{Context, Result};
use clap::builder::PossibleValuesParser;
use xshell::{Shell, cmd};

use crate::skips::Skips;

type Step = fn(&Shell, &mut Skips) -> Result<()>;

/// The quickest come first, so that a slip shows early.
const STEPS: &[(&str, Step)] = &[
    ("rustfmt", |sh, _| Ok(cmd!(sh, "cargo fmt --all --check").run()?)),
    ("shellcheck", shellcheck),
    ("clippy", clippy),
    ("tests", |sh, _| Ok(cmd!(sh, "cargo test --locked --workspace --tests").run()?)),
    ("doc-tests", |sh, _| Ok(cmd!(sh, "cargo test --locked --workspace --doc").run()?)),
    ("rustdoc", rustdoc),
    ("header", |sh, _| crate::header::update(sh, true)),
    ("tables", |sh, _| crate::tables::update(sh, true)),
    ("no-std", |sh, _| crate::no_std::run(sh)),
    ("firmware", crate::firmware::run),
    ("kernels", crate::kernels::run),
];

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Run only these steps
    #[arg(value_name = "STEP", value_parser = PossibleValuesParser::new(STEPS.iter().map(|step| step.0)))]
    only: Vec<String>,
}

pub(crate) fn run(sh: &Shell, args: &Args) -> Result<()> {
    Skips::around(|skips| {
        for (name, step) in STEPS {
            if args.only.is_empty() || args.only.iter().any(|wanted| wanted == name) {
                eprintln!("--- {name}");
                let start = Instant::now();
                step(sh, skips).with_context(|| format!("the step `{name}` failed"))?;
                eprintln!("--- {name}: done in {} s", start.elapsed().as_secs());
            }
        }
        Ok(())
    })
}

fn shellcheck(sh: &Shell, skips: &mut Skips) -> Result<()> {
    if skips.can_run("linting the shell scripts", "shellcheck", "shellcheck") {
        cmd!(sh, "shellcheck .ci/run .ci/install recipes/slurm.sh recipes/parallel.sh").run()?;
    }
    Ok(())
}

fn clippy(sh: &Shell, _: &mut Skips) -> Result<()> {
    Ok(cmd!(sh, "cargo clippy --locked --workspace --all-targets -- -D warnings").run()?)
}

fn rustdoc(sh: &Shell, _: &mut Skips) -> Result<()> {
    let doc = cmd!(sh, "cargo doc --locked --workspace --no-deps");
    Ok(doc.env("RUSTDOCFLAGS", "-D warnings").run()?)
}
