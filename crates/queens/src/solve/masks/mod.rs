//! The complete search on bit masks, for remainders of up to 128 rows.
//!
//! Rows and columns are both *lines*, and each needs exactly one queen. A position is one mask for
//! each line, with a bit for each square still open on it. Only squares that are open at the start
//! get a bit, so on a heavily blocked board a line fits in 16 bits and a position in a few vectors.
//!
//! ```text
//! loop:
//!     if a line has no square:      add 1 to its weight; go back to the last saved position
//!     else if a line has only one:  put a queen there
//!     else:                         take the line with the fewest squares for its weight;
//!                                   save the position without its first square; put a queen there
//! ```
//!
//! To put a queen down is to AND the position with that square's entry in a table. The weights
//! steer the search to where it fails most (dom/wdeg: Boussemart, Hemery, Lecoutre and Sais, 2004).

mod lines;
mod node;
mod subtree;
mod table;
mod walk;

use fastrand::Rng;

use super::remainder::Remainder;
use node::Node;
pub(crate) use subtree::Subtree;

/// The whole tree of `remainder` in the smallest shape that holds it, or `None` if none does.
/// With an `rng`, the squares of each line are tried in a random order.
pub(crate) fn tree(remainder: &Remainder, rng: Option<&mut Rng>) -> Option<Box<dyn Subtree>> {
    let lines = 2 * remainder.size();
    if lines > lines::MAX_LINES {
        return None;
    }
    let mut squares: Vec<_> = remainder.open.pairs().collect();
    let mut lengths = vec![0; lines];
    for &(row, column) in &squares {
        lengths[row] += 1;
        lengths[remainder.size() + column] += 1;
    }
    if let Some(rng) = rng {
        rng.shuffle(&mut squares);
    }
    let root = match (lengths.into_iter().max().unwrap_or(0), lines) {
        (..16, ..=32) => Node::<u16, 32>::root,
        (..16, ..=64) => Node::<u16, 64>::root,
        (..16, ..=96) => Node::<u16, 96>::root,
        (..16, ..=128) => Node::<u16, 128>::root,
        (..16, _) => Node::<u16, 256>::root,
        (..32, ..=48) => Node::<u32, 48>::root,
        (..32, ..=64) => Node::<u32, 64>::root,
        (..32, ..=128) => Node::<u32, 128>::root,
        (..64, ..=128) => Node::<u64, 128>::root,
        _ => return None,
    };
    Some(root(remainder, &squares))
}
