//! Counting by square colour: the plan `colours-8`. `docs/colours.md` works a board through it.
//!
//! Dark and light squares share no diagonal, so they meet only in rows and columns:
//!
//! ```text
//! count = sum over (R, C) of dark(R, C) × light(other rows, other columns)
//! ```
//!
//! where `dark(R, C)` is the number of ways to put queens on dark squares of just those rows and
//! columns. Each colour is two *quarters*, which share only diagonals: the *sliced* one on the even
//! columns, and the *walked* one on the odd columns.
//!
//! | Module | Job |
//! | --- | --- |
//! | `quarter` | rows and columns as bits, and the diagonals of a quarter's squares |
//! | `class` | the sets of rows and columns with one number of dark queens, and their weights |
//! | `empty` | numbers the units, each of which is a few neighbouring R |
//! | `worker` | counts a unit within a bound on memory, by tightening its `limits` |
//! | `unit` | takes a unit through the steps, a `piece` at a time |
//! | `lister` | step 1: lists a quarter's placements |
//! | `meeting` | steps 2 to 5: counts the pairs that fit, for each C |
//! | `counts` | holds one colour's counts, by which the other's are multiplied |
//! | `recount` | stands in for a count that is too large to hold |

mod class;
mod counts;
mod empty;
mod limits;
mod lister;
mod meeting;
mod piece;
mod quarter;
mod recount;
#[cfg(test)]
mod tests;
mod unit;
mod worker;

pub use empty::EmptyBoard;
