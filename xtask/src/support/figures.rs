//! Measured figures, held to their budgets and shown in a table.

use std::collections::HashMap;

use anyhow::{Context, Result, ensure};
use indicatif::HumanCount;

/// A line of a table: the key of a figure, its label, and its budget on the Cortex-M0.
pub(crate) struct Row {
    pub(crate) key: String,
    pub(crate) label: String,
    pub(crate) budget: Option<u64>,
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
    pub(crate) fn require_budgeted(&self, rows: &[Row]) -> Result<()> {
        for Row { key, budget, .. } in rows {
            ensure!(budget.is_none() || self.0.contains_key(key), "`{key}` was not measured");
        }
        Ok(())
    }

    pub(crate) fn check_budgets(&self, rows: &[Row]) -> Result<()> {
        let mut excess = String::new();
        for Row { key, label, budget } in rows {
            if let (Some(&value), Some(budget)) = (self.0.get(key), *budget)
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
pub(crate) fn table(rows: &[Row], columns: &[(&str, Figures)]) -> String {
    let line = |label: &str, cells: Vec<String>| {
        let cells = String::from_iter(cells.iter().map(|cell| format!(" {cell:>9} |")));
        format!("| {label:<50} |{cells}\n")
    };
    let names = columns.iter().map(|(name, _)| *name).chain(["M0 budget"]);
    let mut text = line("Figure", names.clone().map(String::from).collect());
    text += &line("---", names.map(|_| "---:".into()).collect());
    for row in rows {
        let values = columns.iter().map(|(_, figures)| figures.0.get(&row.key).copied());
        let show = |value: Option<u64>| value.map_or(String::new(), |n| HumanCount(n).to_string());
        text += &line(&row.label, values.chain([row.budget]).map(show).collect());
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::check::firmware::budgets::rows;

    fn check(output: &str) -> Result<()> {
        let mut figures = Figures::default();
        figures.read(output)?;
        figures.check_budgets(&rows())
    }

    #[test]
    fn a_figure_may_reach_its_budget_but_not_pass_it() {
        check("count-stack 160\nadvance-8-100 5800").unwrap();
        let error = check("count-stack 161").unwrap_err().to_string();
        assert!(error.ends_with("stack, B: 161, and the budget is 160"), "{error}");
        assert!(check("advance-8-100 5801").is_err());
    }

    #[test]
    fn a_garbled_or_missing_figure_is_an_error() {
        assert!(check("count-stack lots").is_err());
        assert!(Figures::default().require_budgeted(&rows()).is_err());
    }
}
