//! What is measured of the core, and the most that each figure may be on the Cortex-M0.

use crate::support::figures::Row;

/// `advance(k)` may take so many instructions a step, and a fixed number for the call.
const SEARCH_STEP: u64 = 55;
const SEARCH_CALLS: [(usize, u64); 2] = [(8, 300), (32, 1100)];
const SOLVER_STEP: u64 = 110;
const SOLVER_CALL: u64 = 700;
/// A dealer's step is a solver's, but a call may run over by one hint.
const DEALER_CALLS: [(usize, u64); 2] = [(8, 8000), (32, 50_000)];

/// A figure's key, its label, and its budget.
type Figure = (&'static str, &'static str, u64);

/// A key, a size, a unit and a budget. Each is measured of a counter written by hand as well.
const COUNTING: [(&str, usize, &str, u64); 6] = [
    ("8", 8, "instructions", 21_000),
    ("stack", 8, "stack, B", 160),
    ("code", 8, "flash added, B", 384),
    ("9", 9, "instructions", 80_000),
    ("11", 11, "instructions", 1_500_000),
    ("12", 12, "instructions", 7_800_000),
];

/// The cycles of `count::<8>()` on an AVR.
pub(super) const AVR_COUNT: u64 = 90_000;

const SEARCHING: &[Figure] = &[
    ("search-size", "`size_of::<Search<8>>()`, B", 150),
    ("enumerate-instructions", "listing all 92: instructions", 164_000),
    ("enumerate-stack", "listing all 92: stack with the board and search, B", 360),
    ("enumerate", "listing all 92: whole image, B", 1880),
    ("dearest-step", "the dearest step: instructions", SEARCH_STEP),
];

const SOLVING: &[Figure] = &[
    ("solver-median", "`Solver<32>`, median of 200 boards: instructions", 50_000),
    ("solver-worst", "`Solver<32>`, worst of 200 boards: instructions", 300_000),
    ("solver-code", "`Solver<32>`: code, B", 1024),
    ("solver-flash", "`Solver<32>`: flash added, with `memclr`, B", 1536),
    ("solver-size", "`size_of::<Solver<32>>()`, B", 320),
    ("solver-stack", "`Solver<32>`: stack of `advance`, B", 128),
];

const PLAYING: &[Figure] = &[
    ("free-8", "`free_in_row` of all rows, N = 8: instructions", 1500),
    ("free-32", "`free_in_row` of all rows, N = 32: instructions", 20_000),
    ("hint-8", "the dearest `hint`, N = 8: instructions", 8000),
    ("hint-32", "the dearest `hint`, N = 32: instructions", 50_000),
    ("hint-stack-8", "`hint`, N = 8: stack, B", 320),
    ("hint-stack-32", "`hint`, N = 32: stack, B", 520),
    ("deal-8", "`Dealer<8>`, median of the dearest level: instructions", 100_000),
    ("deal-32", "`Dealer<32>`, the same: instructions", 2_500_000),
    ("dealer-size-8", "`size_of::<Dealer<8>>()`, B", 224),
    ("dealer-size-32", "`size_of::<Dealer<32>>()`, B", 640),
    ("dealer-stack-8", "`Dealer<8>`: stack of `advance`, B", 384),
    ("dealer-stack-32", "`Dealer<32>`: stack of `advance`, B", 600),
    ("dealer-code", "`hint` and `Dealer`, beyond `Solver`: code, B", 2048),
    ("dealer-flash", "the same: flash added, with `memcpy`, B", 2900),
];

/// A key, a label, and the budgets at sizes 8 and 32.
const GAMES: [(&str, &str, [u64; 2]); 6] = [
    ("size", "state, B", [160, 480]),
    ("frame", "four masks of every row: instructions", [400, 1600]),
    ("hint", "the dearest `hint`: instructions", [8000, 50_000]),
    ("move", "the dearest move: instructions", [1500, 13_000]),
    ("save", "`save`: instructions", [15_000, 50_000]),
    ("restore", "`restore`: instructions", [20_000, 100_000]),
];

const KEEPING: &[Figure] = &[
    ("save-len", "`save` of a `Search<8>`: length, B", 29),
    ("save-instructions", "`save` of a `Search<8>`: instructions", 3000),
    ("restore-instructions", "`restore` of a `Search<8>`: instructions", 5000),
    ("saving-code", "`save` and `restore` of a search: flash added, B", 1536),
    ("packed-data", "`packed_table!(12)`: data, B", 9829),
    ("packed-handle", "`size_of::<PackedTable<12>>()`, B", 24),
    ("packed-get", "`packed_table!(12)`, worst `get`: instructions", 1000),
    ("packed-stack", "`packed_table!(12)`: stack of `get`, B", 160),
    ("unused-table", "tables that are not used: flash, B", 0),
    ("table-copies", "a 736 B table used twice: copies in flash", 1),
    ("table-stack", "a 736 B table used twice: stack, B", 64),
];

const EXAMPLES: &[Figure] = &[
    ("examples/tables", "example `tables`: flash, B", 7170),
    ("examples/sliced", "example `sliced`: flash, B", 6340),
    ("examples/puzzle", "example `puzzle`: flash, B", 8530),
    ("examples/game", "example `game`: flash, B", 14_800),
    ("examples/watch", "example `watch`: flash, B", 5870),
];

pub(crate) fn rows() -> Vec<Row> {
    let mut rows = Vec::from_iter(counting().chain(listed(SEARCHING)));
    for (size, call) in SEARCH_CALLS {
        let (key, subject) = (format!("advance-{size}"), format!("N = {size}"));
        rows.extend(slices(&key, &subject, SEARCH_STEP, call));
    }
    rows.extend(listed(SOLVING));
    rows.extend(slices("solver-advance", "`Solver<32>`", SOLVER_STEP, SOLVER_CALL));
    rows.extend(listed(PLAYING));
    for (size, call) in DEALER_CALLS {
        let (key, subject) = (format!("deal-advance-{size}"), format!("`Dealer<{size}>`"));
        rows.extend(slices(&key, &subject, SOLVER_STEP, call));
    }
    for (key, label, budgets) in GAMES {
        rows.extend([8, 32].into_iter().zip(budgets).map(|(size, budget)| Row {
            key: format!("game-{key}-{size}"),
            label: format!("`Game<{size}>`, {label}"),
            budget: Some(budget),
        }));
    }
    rows.extend(listed(KEEPING).chain(listed(EXAMPLES)));
    rows
}

fn counting() -> impl Iterator<Item = Row> {
    COUNTING.into_iter().flat_map(|(key, size, unit, budget)| {
        let label = format!("`count::<{size}>()`: {unit}");
        let by_hand = format!("the same by hand: {unit}");
        [
            Row { key: format!("count-{key}"), label, budget: Some(budget) },
            Row { key: format!("plain-{key}"), label: by_hand, budget: None },
        ]
    })
}

fn listed(figures: &[Figure]) -> impl Iterator<Item = Row> {
    figures.iter().map(|&(key, label, budget)| Row {
        key: key.into(),
        label: label.into(),
        budget: Some(budget),
    })
}

fn slices(key: &str, subject: &str, step: u64, call: u64) -> [Row; 4] {
    [1, 10, 100, 1000].map(|steps| Row {
        key: format!("{key}-{steps}"),
        label: format!("worst `advance({steps})`, {subject}: instructions"),
        budget: Some(steps * step + call),
    })
}
