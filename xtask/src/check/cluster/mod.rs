//! `cargo xtask cluster`: runs the real recipes, interrupts them, resumes them and merges.

mod process;
mod slurm;

use std::env;
use std::iter;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use queens::{Counter, Plan, Sampling};
use queens_core::tables;
use xshell::{Shell, cmd};

use self::process::{Background, wait_until};
use self::slurm::{CPUS, MAX_ARRAY_SIZE, Slurm};
use crate::support::skips::Skips;
use crate::support::workspace;

/// Long enough that a shard is still running when the order to stop it arrives.
const SHARD_TIME: Duration = Duration::from_secs(4);
const PLAN: &str = "colours-8";
const SHARDS: u32 = 4;
/// The shard that is interrupted.
const VICTIM: u32 = 3;

pub(crate) fn run(sh: &Shell) -> Result<()> {
    let mut binaries = crate::support::binary::debug(sh)?;
    binaries.pop();
    let path = sh.var_os("PATH").unwrap_or_default();
    let path = iter::once(binaries).chain(env::split_paths(&path));
    sh.set_var("PATH", env::join_paths(path)?);

    let size = size_for_this_machine()?;
    let scratch = sh.create_temp_dir()?;
    let _inside = sh.push_dir(scratch.path());
    Skips::around(|skips| {
        if skips.can_run("the Slurm recipe", "slurmctld", "slurm-wlm munge") {
            under_slurm(sh, size).context("the Slurm recipe failed")?;
        }
        if skips.can_run("the GNU parallel recipe", "parallel", "parallel") {
            under_parallel(sh, size).context("the GNU parallel recipe failed")?;
        }
        Ok(())
    })
}

/// The least size whose shards each take [`SHARD_TIME`]. This program has the same build of the
/// counter as the command.
fn size_for_this_machine() -> Result<usize> {
    let (counter, mut size) = (Counter::new().plan(Plan::Colours8), 19);
    let sampling = Sampling::duration(Duration::from_secs(2));
    while counter.estimate(size, sampling)?.core_time() < SHARDS * SHARD_TIME {
        size += 1;
    }
    Ok(size)
}

fn under_slurm(sh: &Shell, size: usize) -> Result<()> {
    let slurm = Slurm::start(sh)?;
    let (recipe, shards) =
        (&workspace::root().join("recipes/slurm-submit.sh"), &SHARDS.to_string());
    let (folder, n) = (Path::new("slurm journals"), &size.to_string());
    let submit = |options: &[&str]| -> Result<Vec<String>> {
        let jobs = cmd!(sh, "{recipe} {n} {shards} {folder} --parsable {options...}").read()?;
        Ok(jobs.lines().map(String::from).collect())
    };
    // The victim is the first task of the second array.
    const { assert!(VICTIM == MAX_ARRAY_SIZE && SHARDS > MAX_ARRAY_SIZE) };
    let victims_task = |job: &str| format!("{job}_1");
    let check_threads = |job: &str, threads: u32| {
        let log = sh.read_file(folder.join(format!("slurm-{}.out", victims_task(job))))?;
        ensure!(log.contains(&format!("--threads {threads}\n")), "not {threads} threads: {log}");
        Ok(())
    };

    let [_, job] = &submit(&[])?[..] else { bail!("it did not take two arrays") };
    wait_for_work(sh, folder)?;
    cmd!(sh, "scancel").arg(victims_task(job)).run()?;
    slurm.wait_for_jobs()?;
    check_threads(job, 1)?;

    let missing = merge(sh, folder, &["--missing"])?;
    ensure!(
        missing == VICTIM.to_string(),
        "shard {VICTIM} was cancelled, but {missing:?} are missing"
    );
    resume_and_merge(sh, size, folder, || {
        let [job] = &submit(&["--exclusive"])?[..] else { bail!("it did not take one array") };
        slurm.wait_for_jobs()?;
        check_threads(job, CPUS)
    })?;
    ensure!(submit(&[])?.is_empty(), "a job was submitted, though no shard is missing");
    Ok(())
}

fn under_parallel(sh: &Shell, size: usize) -> Result<()> {
    let (recipe, shards) = (workspace::root().join("recipes/parallel.sh"), SHARDS.to_string());
    let (folder, n) = (Path::new("parallel journals"), size.to_string());
    let count = || cmd!(sh, "{recipe} {n} {shards} {folder} --jobs 2");

    let first_run = Background::start(count(), "parallel.log")?;
    wait_for_work(sh, folder)?;
    drop(first_run);
    resume_and_merge(sh, size, folder, || Ok(count().run()?))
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
fn resume_and_merge(
    sh: &Shell,
    size: usize,
    folder: &Path,
    resume: impl Fn() -> Result<()>,
) -> Result<()> {
    ensure!(merge(sh, folder, &[]).is_err(), "an unfinished count gave a total");
    let saved = victims_journal(sh, folder);
    ensure!(saved.contains(&format!(" plan {PLAN} ")), "the plan is not {PLAN}:\n{saved}");
    ensure!(saved.contains("\ndone "), "the interrupted shard saved no work");
    resume()?;
    ensure!(victims_journal(sh, folder).starts_with(&saved), "the interrupted shard started over");
    let total = merge(sh, folder, &[])?;
    let published = tables::total(size).context("no count is published")?;
    ensure!(total == published.to_string(), "the total is {total}, not {published}");
    eprintln!("{}: interrupted, resumed and merged to {total}", folder.display());
    Ok(())
}

fn merge(sh: &Shell, folder: &Path, options: &[&str]) -> Result<String> {
    Ok(cmd!(sh, "queens merge {folder} {options...}").ignore_stderr().read()?)
}
