//! `cargo xtask ci`: every check that starts no daemon.

use std::env;
use std::fs::File;
use std::process::Command;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use clap::builder::PossibleValuesParser;
use queens_core::tables;
use xshell::{Shell, cmd};

use crate::support::skips::Skips;
use crate::support::{cross, markdown};

type Step = fn(&Shell, &mut Skips) -> Result<()>;

/// The quickest come first, so that a slip shows early.
const STEPS: &[(&str, Step)] = &[
    ("rustfmt", |sh, _| Ok(cmd!(sh, "cargo fmt --all --check").run()?)),
    ("shellcheck", shellcheck),
    ("actionlint", actionlint),
    ("clippy", clippy),
    ("other-systems", other_systems),
    ("tests", |sh, _| Ok(cmd!(sh, "cargo test --locked").run()?)),
    ("tests-slow", slow_tests),
    ("tests-other", |sh, _| Ok(cmd!(sh, "cargo test --locked {OTHERS...} --all-targets").run()?)),
    ("release", release),
    ("rustdoc", rustdoc),
    ("oldest-rust", super::crates::build_with_oldest_rust),
    ("header", |sh, _| crate::generate::header::update(sh, true)),
    ("tables", |sh, _| crate::generate::tables::update(sh, true)),
    ("chart", |sh, _| crate::generate::chart::update(sh, true)),
    ("readme", readme),
    ("build-script", |sh, _| super::build_script::run(sh)),
    ("constants", |sh, _| super::no_std::lint(sh)),
    ("firmware", crate::check::firmware::run),
    ("c-package", crate::check::c::run),
    ("kernels-x86", crate::check::kernels::older_x86),
    ("kernels-arm", crate::check::kernels::arm),
];

/// What `cargo test` leaves out.
const OTHERS: [&str; 4] = ["-pqueens-benches", "-pqueens-ffi", "-pxtask", MAINTAIN];
const MAINTAIN: &str = "--features=xtask/maintain";

/// These build in folders of their own, mostly on one core, so a full run has them beside the rest.
const ALONGSIDE: [&str; 5] = ["oldest-rust", "constants", "firmware", "c-package", "kernels-arm"];

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Run only these steps; `tests` and `kernels` each stand for all of their kind
    #[arg(value_name = "STEP", value_parser = PossibleValuesParser::new(STEPS.iter().map(|step| step.0).chain(["kernels"])))]
    only: Vec<String>,

    /// Leave out plain `cargo test`, which has just been run
    #[arg(long, conflicts_with = "only")]
    after_tests: bool,
}

pub(crate) fn run(sh: &Shell, args: &Args) -> Result<()> {
    if !args.only.is_empty() {
        return run_steps(sh, |name| args.only.iter().any(|wanted| name.starts_with(wanted)));
    }
    let scratch = sh.create_temp_dir()?;
    let path = scratch.path().join("log");
    let (log, mut alongside) = (File::create(&path)?, Command::new(env::current_exe()?));
    alongside.arg("ci").args(ALONGSIDE).stdout(log.try_clone()?).stderr(log);
    let mut alongside = alongside.spawn()?;
    let others =
        run_steps(sh, |name| !(ALONGSIDE.contains(&name) || args.after_tests && name == "tests"));
    if others.is_err() {
        alongside.kill()?;
    }
    let status = alongside.wait()?;
    others?;
    eprint!("{}", String::from_utf8_lossy(&sh.read_binary_file(path)?));
    ensure!(status.success(), "one of the steps {} failed", ALONGSIDE.join(", "));
    Ok(())
}

fn run_steps(sh: &Shell, is_wanted: impl Fn(&str) -> bool) -> Result<()> {
    Skips::around(|skips| {
        for (name, step) in STEPS.iter().filter(|step| is_wanted(step.0)) {
            eprintln!("--- {name}");
            let start = Instant::now();
            step(sh, skips).with_context(|| format!("the step `{name}` failed"))?;
            eprintln!("--- {name}: done in {} s", start.elapsed().as_secs());
        }
        Ok(())
    })
}

fn shellcheck(sh: &Shell, skips: &mut Skips) -> Result<()> {
    if skips.can_run("linting the shell scripts", "shellcheck", "shellcheck") {
        let recipes = sh.read_dir("recipes")?;
        cmd!(sh, "shellcheck .ci/run .ci/install {recipes...}").run()?;
    }
    Ok(())
}

fn actionlint(sh: &Shell, skips: &mut Skips) -> Result<()> {
    if skips.can_run("linting the GitHub workflow", "actionlint", "") {
        cmd!(sh, "actionlint .github/workflows/ci.yml").run()?;
    }
    Ok(())
}

fn clippy(sh: &Shell, _: &mut Skips) -> Result<()> {
    Ok(cmd!(sh, "cargo clippy --locked --workspace {MAINTAIN} --all-targets -- -D warnings")
        .run()?)
}

/// The README's first command, and the only build with the settings that users get.
fn release(sh: &Shell, _: &mut Skips) -> Result<()> {
    let total = cmd!(sh, "cargo run --locked --release -- count 18").read()?;
    ensure!(total.parse().ok() == tables::total(18), "the release build counts {total}");
    Ok(())
}

/// Lints the command, the library and the crates under them, which needs no linker. The benchmarks
/// are left out, as their harness needs a C compiler for the target.
fn other_systems(sh: &Shell, _: &mut Skips) -> Result<()> {
    let mut lint = cmd!(sh, "cargo clippy --locked --all-targets -p queens -p queens-cli");
    for target in ["x86_64-pc-windows-msvc", "aarch64-apple-darwin"] {
        cross::require_targets(sh, &[target])?;
        lint = lint.args(["--target", target]);
    }
    Ok(lint.args(["--", "-D", "warnings"]).run()?)
}

/// A test that is ignored for any other reason than its time, as the one of compiler messages is on
/// another Rust, has been skipped.
fn slow_tests(sh: &Shell, skips: &mut Skips) -> Result<()> {
    let ignored = cmd!(sh, "cargo test --locked --tests -- --ignored --list").read()?;
    for test in ignored.lines().filter_map(|line| line.strip_suffix(": test")) {
        if !["::slow_", "::costly_"].iter().any(|prefix| test.contains(prefix)) {
            skips.skip(&format!("the test {test}"), "what its `ignore` attribute says");
        }
    }
    Ok(cmd!(sh, "cargo test --locked --tests -- --ignored slow_").run()?)
}

/// Runs the README's tasks as they are written. One of them is the proof that nothing panics.
fn readme(sh: &Shell, _: &mut Skips) -> Result<()> {
    let page = sh.read_file("README.md")?.replace("\r\n", "\n");
    Ok(sh.cmd("sh").args(["-exc", markdown::block(&page, "tasks")?]).run()?)
}

fn rustdoc(sh: &Shell, _: &mut Skips) -> Result<()> {
    let doc = cmd!(sh, "cargo doc --locked --workspace --no-deps");
    Ok(doc.env("RUSTDOCFLAGS", "-D warnings").run()?)
}
