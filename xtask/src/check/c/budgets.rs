//! The figures of the C library, and their budgets.

use crate::support::figures::Row;

/// Every function has a row, so that a new one cannot go unmeasured.
pub(super) fn rows(functions: &[String]) -> Vec<Row> {
    let row = |key: &str, label: &str, budget| Row { key: key.into(), label: label.into(), budget };
    let mut rows = vec![
        row("application_alone", "an application alone: whole image, B", None),
        row("growth", "with a call of `queens_count`: flash added, B", Some(1600)),
        row("example", "the walk-through, with `printf`: whole image, B", None),
        row("large-count", "`queens_board_count`, over 16 rows: stack, B", None),
    ];
    rows.extend(functions.iter().map(|name| {
        let is_count = ["queens_count", "queens_board_count"].contains(&name.as_str());
        let sizes = if is_count { ", up to 16 rows" } else { "" };
        row(name, &format!("`{name}`{sizes}: stack, B"), Some(stack_budget(name)))
    }));
    rows
}

fn stack_budget(name: &str) -> u64 {
    let frequent =
        name.starts_with("queens_board_") || name.ends_with("_init") || name.ends_with("_advance");
    match name {
        "queens_count" => 384,
        "queens_board_count" => 512,
        // A hint maps the free squares, at 8 bytes for each row of the maximum size.
        "queens_board_hint" | "queens_game_hint" => 512,
        "queens_dealer_advance" => 576,
        _ if frequent => 256,
        _ => 512,
    }
}
