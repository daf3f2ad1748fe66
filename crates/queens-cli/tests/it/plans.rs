//! `--plan`, in counts, estimates, journals and merges.

use assert_cmd::Command;
use queens::Plan;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{Outcome, queens, queens_in};

fn json(mut command: Command) -> Value {
    serde_json::from_str(&command.arg("--format=json").answer()).unwrap()
}

#[test]
fn every_plan_counts_and_is_named() {
    let choices = Plan::ALL.iter().map(|plan| (plan.name(), *plan));
    for (choice, plan) in choices.chain([("auto", Plan::fastest(10))]) {
        for (arguments, count) in [("10", "724"), ("10 --unique", "92"), ("estimate 10", "724")] {
            let answer = json(queens(&format!("{arguments} --plan {choice}")));
            assert_eq!([&answer["count"], &answer["plan"]], [count, plan.name()], "{arguments}");
        }
        assert_eq!(
            queens("--plan").arg(choice).write_stdin("0\n1\n2\n6\n").answer(),
            "1\n1\n0\n4\n"
        );
    }
}

#[test]
fn what_follows_no_plan_names_none_and_takes_none() {
    for arguments in ["8 --kernel backtrack", "count --place b4"] {
        assert_eq!(json(queens(&format!("{arguments} --plan auto")))["plan"], Value::Null);
        queens(&format!("{arguments} --plan halves-8")).fails(2, "leave out --plan");
    }
    queens("8 --plan thirds").fails(2, "halves-8");
}

#[test]
fn a_journal_resumes_with_the_plan_that_it_names() {
    let folder = TempDir::new().unwrap();
    for plan in Plan::ALL {
        let count = |options: &str| queens_in(&folder, &format!("10 --journal {plan} {options}"));
        for options in [&format!("--plan {plan}"), "--plan auto", ""] {
            let answer = json(count(options));
            assert_eq!([&answer["count"], &answer["plan"]], ["724", plan.name()]);
        }
        assert_eq!(json(queens_in(&folder, &format!("merge {plan}")))["plan"], plan.name());
        for other in Plan::ALL.iter().filter(|other| *other != plan) {
            count(&format!("--plan {other}")).fails(2, &format!("it has the plan {plan}"));
        }
    }
}

fn run_shards(folder: &TempDir, plan: &str, indices: &[u64], shards: u64) {
    for index in indices {
        let shard = format!("--shard {index}/{shards} --journal {plan}-{index}.journal");
        queens_in(folder, &format!("count 12 --plan {plan} {shard}")).answer();
    }
}

#[test]
fn shards_of_two_plans_are_compared_but_never_added() {
    let folder = TempDir::new().unwrap();
    run_shards(&folder, "halves-8", &[1], 2);
    run_shards(&folder, "colours-8", &[2], 2);
    for arguments in ["merge .", "merge . --missing"] {
        queens_in(&folder, arguments).fails(2, "The shards of two plans cannot be added");
    }
    run_shards(&folder, "halves-8", &[2], 2);
    run_shards(&folder, "colours-8", &[1], 2);
    let run = queens_in(&folder, "merge .").assert().success().stdout("14200\n");
    run.stderr("the plans colours-8 and halves-8 agree\n");

    let folder = TempDir::new().unwrap();
    run_shards(&folder, "colours-8", &[1, 2, 3], 3);
    run_shards(&folder, "halves-8", &[1], 2);
    queens_in(&folder, "merge .").fails(2, "halves-8 (./halves-8-1.journal) is unfinished");
    run_shards(&folder, "halves-8", &[2], 2);
    let run = queens_in(&folder, "merge . --format json").assert().success();
    assert_eq!(
        serde_json::from_slice::<Value>(&run.get_output().stdout).unwrap(),
        json!({"n": 12, "count": "14200", "shards": 3, "plan": "colours-8", "confirmed_by": ["halves-8"]}),
    );
}
