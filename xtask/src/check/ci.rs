//! `cargo xtask ci`: every check that starts no daemon.

use std::env;
use std::fs::File;
use std::process::Command;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use clap::builder::PossibleValuesParser;
use queens_core::tables;
use xshell::{Shell, cmd};

use crate::support::cross;
use crate::support::skips::Skips;

type Step = fn(&Shell, &mut Skips) -> Result<()>;

/// The quickest come first, so that a slip shows early.
const STEPS: &[(&str, Step)] = &[
    ("rustfmt", |sh, _| Ok(cmd!(sh, "cargo fmt --all --check").run()?)),
    ("shellcheck", shellcheck),
    ("actionlint", actionlint),
    ("clippy", clippy),
    ("other-systems", other_systems),
    ("tests", |sh, _| Ok(cmd!(sh, "cargo test --locked").run()?)),
    ("tests-slow", |sh, _| Ok(cmd!(sh, "cargo test --locked --tests -- --ignored slow_").run()?)),
    ("tests-other", |sh, _| Ok(cmd!(sh, "cargo test --locked {OTHER_PACKAGES...} --tests").run()?)),
    (
        "benchmarks",
        |sh, _| Ok(cmd!(sh, "cargo test --locked {OTHER_PACKAGES...} --bench=*").run()?),
    ),
    ("doc-tests", |sh, _| Ok(cmd!(sh, "cargo test --locked {OTHER_PACKAGES...} --doc").run()?)),
    ("release", release),
    ("rustdoc", rustdoc),
    ("oldest-rust", oldest_rust),
    ("header", |sh, _| crate::generate::header::update(sh, true)),
    ("tables", |sh, _| crate::generate::tables::update(sh, true)),
    ("chart", |sh, _| crate::generate::chart::update(sh, true)),
    ("no-std", |sh, _| crate::check::no_std::run(sh)),
    ("firmware", crate::check::firmware::run),
    ("c-package", crate::check::c::run),
    ("kernels-x86", crate::check::kernels::older_x86),
    ("kernels-arm", crate::check::kernels::arm),
];

/// What `cargo test` leaves out. Naming the same ones each time lets their steps share one build.
const OTHER_PACKAGES: [&str; 3] = ["-pqueens-benches", "-pqueens-ffi", "-pxtask"];

/// These build in folders of their own, mostly on one core, so a full run has them beside the rest.
const ALONGSIDE: [&str; 5] = ["oldest-rust", "no-std", "firmware", "c-package", "kernels-arm"];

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
    Ok(cmd!(sh, "cargo clippy --locked --workspace --all-targets -- -D warnings").run()?)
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

/// Builds with the versions that the manifests give as `rust-version`.
fn oldest_rust(sh: &Shell, skips: &mut Skips) -> Result<()> {
    let installed = cmd!(sh, "rustup toolchain list").quiet().read().unwrap_or_default();
    let _folder = sh.push_env("CARGO_TARGET_DIR", "target/oldest");
    for (manifest, selection) in [
        ("crates/queens-core/Cargo.toml", ["--package=queens-core", "--all-features"]),
        ("Cargo.toml", ["--package=queens-cli", "--package=queens-ffi"]),
    ] {
        let text = sh.read_file(manifest)?;
        let version = text.lines().find_map(|line| line.strip_prefix("rust-version = "));
        let version = version.context("no rust-version")?.trim_matches('"');
        let is_it = |name: &&str| name.trim_start_matches("conda-").starts_with(version);
        let Some(toolchain) = installed.split_whitespace().find(is_it) else {
            skips.skip("the build with the oldest Rust", &format!("the toolchain {version}"));
            continue;
        };
        // The release profile has no settings for single packages, so all go unoptimised.
        cmd!(sh, "rustup run {toolchain} cargo build --locked --release {selection...}")
            .env("CARGO_PROFILE_RELEASE_OPT_LEVEL", "0")
            .env("CARGO_PROFILE_RELEASE_LTO", "off")
            .run()?;
    }
    Ok(())
}

fn rustdoc(sh: &Shell, _: &mut Skips) -> Result<()> {
    let doc = cmd!(sh, "cargo doc --locked --workspace --no-deps");
    Ok(doc.env("RUSTDOCFLAGS", "-D warnings").run()?)
}
