//! The units of both plans, worked out from their definitions in `docs/counting.md` and counted by
//! plain backtracking. It uses none of the plans' code, so it can check their sums.

mod colours;
mod halves;
mod search;

pub use colours::Colours;
pub use halves::Halves;
