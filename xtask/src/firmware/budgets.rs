//! What is measured of the core, and the most that each figure may be.

use super::figures::Row;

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
    ("dearest-step", "the dearest step: instructions", Some(STEP_BUDGET)),
];

pub(super) fn rows() -> Vec<Row> {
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
