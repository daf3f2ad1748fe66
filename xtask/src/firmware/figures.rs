//! The figures, their budgets, and the table that shows both.

use std::collections::HashMap;

use anyhow::{Context, Result, ensure};
use indicatif::HumanCount;

/// `advance(k)` may take `k * STEP_BUDGET` instructions, and a fixed number for the call.
const STEP_BUDGET: u64 = 55;
const CALL_BUDGETS: [(usize, u64); 2] = [(8, 300), (32, 1100)];

/// A figure's key, its label, and its budget on the Cortex-M0.
const FIGURES: &[(&str, &str, Option<u64>)] = &[
    ("count-instructions", "`count::<8>()`: instructions", Some(45_000)),
    ("count-stack", "`count::<8>()`: stack, B", Some(256)),
    ("count-code", "`count::<8>()`: flash added, B", Some(1024)),
    ("search-size", "`size_of::<Search<8>>()`, B", Some(192)),
    ("enumerate-instructions", "listing all 92: instructions", None),
    ("enumerate-stack", "listing all 92: stack with the board and search, B", None),
    ("enumerate", "listing all 92: whole image, B", Some(2048)),
    ("unused-table", "a table that is not used: flash, B", Some(0)),
    ("table-copies", "a 736 B table used twice: copies in flash", Some(1)),
    ("table-stack", "a 736 B table used twice: stack, B", Some(64)),
    ("examples/tables", "example `tables`: flash, B", None),
    ("examples/sliced", "example `sliced`: flash, B", None),
    ("examples/puzzle", "example `puzzle`: flash, B", None),
    ("c-example", "C example, with `printf`: flash, B", None),
    ("c-count-stack", "C `queens_count`: stack, B", None),
    ("c-init-stack", "C `queens_search_init`: stack, B", None),
    ("c-advance-stack", "C `queens_search_advance`: stack, B", None),
    ("dearest-step", "the dearest step: instructions", Some(STEP_BUDGET)),
];

struct Row {
    key: String,
    label: String,
    budget: Option<u64>,
}

fn rows() -> Vec<Row> {
    let row = |&(key, label, budget): &(&str, &str, _)| Row {
        key: key.into(),
        label: label.into(),
        budget,
    };
    let mut rows = Vec::from_iter(FIGURES.iter().map(row));
    for (size, call_budget) in CALL_BUDGETS {
        rows.extend([1, 10, 100, 1000].map(|steps| Row {
            key: format!("advance-{size}-{steps}"),
            label: format!("worst `advance({steps})`, N = {size}: instructions"),
            budget: Some(steps * STEP_BUDGET + call_budget),
        }));
    }
    rows
}

/// What was measured on one core. A figure is absent if the tool for it is.
#[derive(Default)]
pub(crate) struct Figures(HashMap<String, u64>);

impl Figures {
    pub(crate) fn set(&mut self, key: &str, value: u64) {
        self.0.insert(key.into(), value);
    }

    /// Takes in the `name value` lines that a probe printed.
    pub(crate) fn read(&mut self, output: &str) -> Result<()> {
        for line in output.lines() {
            let figure = line.split_once(' ').and_then(|(key, n)| Some((key, n.parse().ok()?)));
            let (key, value) = figure.with_context(|| format!("a probe printed `{line}`"))?;
            self.set(key, value);
        }
        Ok(())
    }

    /// Fails if a figure with a budget is absent, which would pass unchecked.
    pub(crate) fn require_budgeted(&self) -> Result<()> {
        for Row { key, budget, .. } in rows() {
            ensure!(budget.is_none() || self.0.contains_key(&key), "`{key}` was not measured");
        }
        Ok(())
    }

    pub(crate) fn check_budgets(&self) -> Result<()> {
        let mut excess = String::new();
        for Row { key, label, budget } in rows() {
            if let (Some(&value), Some(budget)) = (self.0.get(&key), budget)
                && value > budget
            {
                excess += &format!("\n{label}: {value}, and the budget is {budget}");
            }
        }
        ensure!(excess.is_empty(), "over budget:{excess}");
        Ok(())
    }
}

/// A Markdown table, with a column for each core.
pub(crate) fn table(columns: &[(&str, Figures)]) -> String {
    let line = |label: &str, cells: Vec<String>| {
        let cells = String::from_iter(cells.iter().map(|cell| format!(" {cell:>9} |")));
        format!("| {label:<50} |{cells}\n")
    };
    let names = columns.iter().map(|(name, _)| *name).chain(["M0 budget"]);
    let mut text = line("Figure", names.clone().map(String::from).collect());
    text += &line("---", names.map(|_| "---:".into()).collect());
    for row in rows() {
        let values = columns.iter().map(|(_, figures)| figures.0.get(&row.key).copied());
        let show = |value: Option<u64>| value.map_or(String::new(), |n| HumanCount(n).to_string());
        text += &line(&row.label, values.chain([row.budget]).map(show).collect());
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    fn check(output: &str) -> Result<()> {
        let mut figures = Figures::default();
        figures.read(output)?;
        figures.check_budgets()
    }

    #[test]
    fn a_figure_may_reach_its_budget_but_not_pass_it() {
        check("count-stack 256\nadvance-8-100 5800").unwrap();
        let error = check("count-stack 257").unwrap_err().to_string();
        assert!(error.ends_with("stack, B: 257, and the budget is 256"), "{error}");
        assert!(check("advance-8-100 5801").is_err());
    }

    #[test]
    fn a_garbled_or_missing_figure_is_an_error() {
        assert!(check("count-stack lots").is_err());
        assert!(Figures::default().require_budgeted().is_err());
    }
}
