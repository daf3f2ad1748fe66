//! The recipes, with stand-ins for GNU parallel and for Slurm's commands, which keep to the limits
//! in its manual. `cargo xtask cluster` runs them under the real things.
#![cfg(target_os = "linux")]

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::path::PathBuf;
use std::process::Output;
use std::str;

use assert_cmd::Command;
use queens::{Counter, Journal, Plan, Shard};
use tempfile::TempDir;

use crate::support::{path, root};

/// A name that only survives if the scripts quote it.
const FOLDER: &str = "my $counts *";
/// Runs the command after `--quote` for each line of its input.
const PARALLEL: &str = r#"shift; while read -r line; do
    $(echo "$@" | sed "s/{}/$line/g") || exit
done"#;

struct Cluster(TempDir);

/// One call of `sbatch`.
#[derive(Debug)]
struct Array {
    list: String,
    tasks: Vec<u64>,
    offset: u64,
    arguments: String,
}

impl Cluster {
    /// A cluster for which `scontrol show config` prints `settings`.
    fn new(settings: &str) -> Self {
        let home = TempDir::new().unwrap();
        let scontrol = format!("echo '{settings}'");
        for (name, script) in
            [("scontrol", &*scontrol), ("sbatch", r#"echo "$@""#), ("parallel", PARALLEL)]
        {
            let path = home.path().join(name);
            fs::write(&path, format!("#!/bin/sh\n{script}\n")).unwrap();
            fs::set_permissions(path, Permissions::from_mode(0o755)).unwrap();
        }
        fs::create_dir(home.path().join(FOLDER)).unwrap();
        Self(home)
    }

    fn recipe(&self, name: &str, size: usize, shards: u64) -> Command {
        let mut recipe = Command::new(root().join("recipes").join(name));
        recipe.env_clear().env("PATH", format!("{}:{}", self.0.path().display(), path().display()));
        recipe.env("SLURM_CONF", self.0.path().join("none")).current_dir(&self.0);
        recipe.args([&size.to_string(), &shards.to_string(), FOLDER]);
        recipe
    }

    fn submit(&self, size: usize, shards: u64, options: &[&str]) -> Vec<Array> {
        let run = self.recipe("slurm-submit.sh", size, shards).args(options).assert().success();
        str::from_utf8(&run.get_output().stdout).unwrap().lines().map(Array::parse).collect()
    }

    fn finish(&self, size: usize, index: u64, shards: u64, plan: Plan) {
        let path = self.0.path().join(FOLDER).join(format!("{index}.journal"));
        let journal = Journal::open(path, size, Shard::new(index, shards).unwrap());
        journal.unwrap().run(&Counter::new().plan(plan)).unwrap();
    }

    /// Checks that the folder holds the whole count for size 10, under `plan`.
    fn has_the_total(&self, plan: Plan) {
        let merged = queens::merge(self.journals()).unwrap();
        assert_eq!((merged.total(), merged.plan()), (Some(724), plan));
    }

    fn journals(&self) -> Vec<PathBuf> {
        let entries = self.0.path().join(FOLDER).read_dir().unwrap();
        entries.map(|entry| entry.unwrap().path()).collect()
    }
}

impl Array {
    fn parse(arguments: &str) -> Self {
        let after = |key| arguments.split_once(key).unwrap().1.split(' ').next().unwrap();
        let members = |range: &str| {
            let (first, last) = range.split_once('-').unwrap_or((range, range));
            first.parse::<u64>().unwrap()..=last.parse().unwrap()
        };
        let (list, offset) = (after("--array="), after("--offset ").parse().unwrap());
        let tasks = list.split(',').flat_map(members).collect();
        Self { list: list.into(), tasks, offset, arguments: arguments.into() }
    }
}

/// The shards of all `arrays`, after checking each against the limits.
fn shards_of(arrays: &[Array], highest_index: u64) -> Vec<u64> {
    for Array { list, tasks, .. } in arrays {
        assert!(list.len() < 4096 && tasks.iter().all(|&task| task <= highest_index), "{list}");
    }
    arrays.iter().flat_map(|array| array.tasks.iter().map(|task| array.offset + task)).collect()
}

#[track_caller]
fn is_refused(recipe: &mut Command, cause: &str) {
    let Output { status, stdout, stderr } = recipe.output().unwrap();
    assert_eq!((status.code(), &stdout[..]), (Some(2), &[][..]));
    assert!(str::from_utf8(&stderr).unwrap().contains(cause), "{cause}");
}

#[test]
fn any_number_of_shards_is_cut_into_arrays() {
    for (settings, highest_index) in [
        ("MaxArraySize            = 1001", 1000),
        ("MaxArraySize = 100001\nSchedulerParameters = bf_continue,max_array_tasks=700", 700),
    ] {
        for shards in [1, 1000, 1001, 5000] {
            let options = ["--time=1:00:00", "--plan", "halves-8", "--exclusive"];
            let arrays = Cluster::new(settings).submit(27, shards, &options);
            assert_eq!(shards_of(&arrays, highest_index), Vec::from_iter(1..=shards));
            assert_eq!(arrays.len() as u64, shards.div_ceil(highest_index));
            let (for_sbatch, for_task) = arrays[0].arguments.split_once("slurm.sh").unwrap();
            assert!(for_sbatch.contains(&format!("--chdir={FOLDER} --time=1:00:00 --exclusive")));
            assert_eq!(for_task, format!(" 27 {shards} . --offset 0 --plan=halves-8"));
        }
    }
}

#[test]
fn a_list_too_long_for_one_array_takes_several() {
    const SHARDS: u64 = 2400;
    let cluster = Cluster::new("MaxArraySize = 4000001");
    let (finished, missing): (Vec<_>, Vec<_>) = (1..=SHARDS).partition(|index| index % 3 == 0);
    finished.into_iter().for_each(|index| cluster.finish(16, index, SHARDS, Plan::Halves8));
    let arrays = cluster.submit(16, SHARDS, &[]);
    assert_eq!((arrays.len(), shards_of(&arrays, 4_000_000)), (2, missing));
}

#[test]
fn nothing_is_submitted_for_a_count_that_is_finished_or_mistyped() {
    let cluster = Cluster::new("MaxArraySize = 1001");
    (1..=2).for_each(|index| cluster.finish(8, index, 2, Plan::Halves8));
    assert!(cluster.submit(8, 2, &[]).is_empty());
    for (size, shards, plan, cause) in [
        (9, 2, "auto", "holds another count: size 8, 2 shards, plan halves-8"),
        (8, 3, "auto", "holds another count"),
        (8, 2, "colours-8", "holds another count"),
        (8, 2, "thirds", "invalid value 'thirds'"),
        (33, 2, "auto", "usage"),
        (8, 0, "auto", "usage"),
    ] {
        is_refused(cluster.recipe("slurm-submit.sh", size, shards).args(["--plan", plan]), cause);
    }
}

#[test]
fn a_task_counts_its_shard_on_the_cpus_that_it_was_given() {
    let cluster = Cluster::new("");
    let (asked, given) = (("SLURM_CPUS_PER_TASK", "3"), ("SLURM_CPUS_ON_NODE", "64"));
    for (offset, variables, threads) in
        [(0, &[][..], 1), (1, &[given], 64), (2, &[asked, given], 3)]
    {
        let mut task = cluster.recipe("slurm.sh", 10, 3);
        task.env("SLURM_ARRAY_TASK_ID", "1").envs(variables.iter().copied());
        if offset > 0 {
            task.args(["--offset", &offset.to_string()]);
        }
        let log = format!("shard {}/3 of size 10, with --threads {threads}\n", offset + 1);
        task.assert().success().stdout(log);
    }
    cluster.has_the_total(Plan::Halves8);
}

#[test]
fn a_task_keeps_within_the_memory_that_it_was_given() {
    let (per_cpu, per_node) = ("SLURM_MEM_PER_CPU", "SLURM_MEM_PER_NODE");
    let task = |size, variable, mebibytes| {
        let cluster = Cluster::new("");
        let mut task = cluster.recipe("slurm.sh", size, 1 << 40);
        task.env("SLURM_ARRAY_TASK_ID", "1")
            .env("SLURM_CPUS_PER_TASK", "3")
            .env(variable, mebibytes);
        (task, cluster)
    };
    for (variable, options, allowed) in [
        (per_cpu, &[][..], 6),
        (per_node, &[], 2),
        (per_cpu, &["--memory", "5M"], 5),
        (per_node, &["--memory=1M"], 1),
    ] {
        let (mut task, _cluster) = task(22, variable, "2");
        let run = task.args(options).assert().code(2);
        let message = str::from_utf8(&run.get_output().stderr).unwrap();
        assert!(message.contains(&format!("may use {allowed} MiB")), "{message}");
    }
    task(22, per_node, "0").0.assert().success();
}

#[test]
fn a_users_own_array_is_refused() {
    let cluster = Cluster::new("MaxArraySize = 1001");
    for options in [&["--array=1-9%2"][..], &["--array", "1-9"], &["-a1-9"], &["--arr=%2"]] {
        is_refused(cluster.recipe("slurm-submit.sh", 20, 9).args(options), "its own arrays");
    }
}

#[test]
fn every_recipe_keeps_the_plan_of_a_count_that_has_begun() {
    for recipe in ["parallel.sh", "slurm.sh"] {
        for options in [&[][..], &["--plan", "auto"], &["--plan=colours-8"]] {
            let cluster = Cluster::new("");
            cluster.finish(10, 2, 2, Plan::Colours8);
            let mut command = cluster.recipe(recipe, 10, 2);
            command.env("SLURM_ARRAY_TASK_ID", "1").args(options);
            command.assert().success().stderr("");
            cluster.has_the_total(Plan::Colours8);
        }
    }
}

#[test]
fn no_shard_is_added_to_another_count() {
    let cluster = Cluster::new("");
    cluster.finish(10, 3, 3, Plan::Colours8);
    for recipe in ["parallel.sh", "slurm.sh"] {
        for (size, shards, plan) in [(10, 3, "halves-8"), (10, 4, "auto"), (11, 3, "auto")] {
            let mut command = cluster.recipe(recipe, size, shards);
            let run =
                command.env("SLURM_ARRAY_TASK_ID", "3").args(["--plan", plan]).assert().code(2);
            assert!(str::from_utf8(&run.get_output().stderr).unwrap().contains("another count"));
        }
    }
    assert_eq!(cluster.journals().len(), 1);
}

#[test]
fn a_new_count_has_the_fastest_plan() {
    let cluster = Cluster::new("");
    cluster.recipe("slurm.sh", 20, 999).env("SLURM_ARRAY_TASK_ID", "1").assert().success();
    assert_eq!(queens::merge(cluster.journals()).unwrap().plan(), Plan::Colours8);
}
