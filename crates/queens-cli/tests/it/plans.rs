//! `--plan`, in counts, estimates, journals and merges.

use assert_cmd::Command;
use queens::Plan;
use serde_json::Value;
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
