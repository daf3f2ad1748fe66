//! `cargo xtask cluster`: runs the real recipes, interrupts them, resumes them and merges.

mod process;
mod slurm;

use std::env;
use std::iter;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

use self::process::{Background, wait_until};
use self::slurm::Slurm;
use crate::skips::Skips;
use crate::workspace_root;

/// Large enough that a shard is still running when the order to stop it arrives.
const SIZE: &str = "20";
/// From OEIS A000170.
const TOTAL: &str = "39029188884";
const SHARDS: u32 = 4;
/// The shard that is interrupted.
const VICTIM: u32 = 3;

pub(crate) fn run(sh: &Shell) -> Result<()> {
    let mut binaries = crate::release::build(sh)?;
    binaries.pop();
    let path = sh.var_os("PATH").unwrap_or_default();
    let path = iter::once(binaries).chain(env::split_paths(&path));
    sh.set_var("PATH", env::join_paths(path)?);

    let scratch = sh.create_temp_dir()?;
    let _inside = sh.push_dir(scratch.path());
    Skips::around(|skips| {
        if skips.can_run("the Slurm recipe", "slurmctld", "slurm-wlm munge") {
            under_slurm(sh).context("the Slurm recipe failed")?;
        }
        if skips.can_run("the GNU parallel recipe", "parallel", "parallel") {
            under_parallel(sh).context("the GNU parallel recipe failed")?;
        }
        Ok(())
    })
}

fn under_slurm(sh: &Shell) -> Result<()> {
    let slurm = Slurm::start(sh)?;
    let (recipe, shards) = (&workspace_root().join("recipes/slurm.sh"), &SHARDS.to_string());
    let folder = Path::new("slurm journals");
    let submit = |array: &str| {
        cmd!(sh, "sbatch --parsable --array={array} {recipe} {SIZE} {shards} {folder}").read()
    };

    let job = submit(&format!("1-{SHARDS}"))?;
    wait_for_work(sh, folder)?;
    let task = format!("{job}_{VICTIM}");
    cmd!(sh, "scancel {task}").run()?;
    slurm.wait_for_jobs()?;

    let missing = merge(sh, folder, &["--missing"])?;
    ensure!(
        missing == VICTIM.to_string(),
        "shard {VICTIM} was cancelled, but {missing:?} are missing"
    );
    resume_and_merge(sh, folder, || {
        submit(&missing)?;
        slurm.wait_for_jobs()
    })
}

fn under_parallel(sh: &Shell) -> Result<()> {
    let (recipe, shards) = (workspace_root().join("recipes/parallel.sh"), SHARDS.to_string());
    let folder = Path::new("parallel journals");
    let count = || cmd!(sh, "{recipe} {SIZE} {shards} {folder} --jobs 2");

    let first_run = Background::start(count(), "parallel.log")?;
    wait_for_work(sh, folder)?;
    drop(first_run);
    resume_and_merge(sh, folder, || Ok(count().run()?))
}

/// Waits until the victim's journal holds some work.
fn wait_for_work(sh: &Shell, folder: &Path) -> Result<()> {
    let has_work = || Ok(victims_journal(sh, folder).matches('\n').count() > 1);
    wait_until("the shard to start", has_work)
}

fn victims_journal(sh: &Shell, folder: &Path) -> String {
    sh.read_file(folder.join(format!("{VICTIM}.journal"))).unwrap_or_default()
}

/// Checks that there is no total before `resume`, the right one after it, and that no work is lost.
fn resume_and_merge(sh: &Shell, folder: &Path, resume: impl Fn() -> Result<()>) -> Result<()> {
    ensure!(merge(sh, folder, &[]).is_err(), "an unfinished count gave a total");
    let saved = victims_journal(sh, folder);
    resume()?;
    ensure!(victims_journal(sh, folder).starts_with(&saved), "the interrupted shard started over");
    let total = merge(sh, folder, &[])?;
    ensure!(total == TOTAL, "the total is {total}, not {TOTAL}");
    eprintln!("{}: interrupted, resumed and merged to {total}", folder.display());
    Ok(())
}

fn merge(sh: &Shell, folder: &Path, options: &[&str]) -> Result<String> {
    let journals = sh.read_dir(folder)?;
    Ok(cmd!(sh, "queens merge {journals...} {options...}").ignore_stderr().read()?)
}
