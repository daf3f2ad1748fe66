//! Known answers, looked up instead of searched for.
//!
//! A table that is not used takes no flash, and nor does a look-up in a `const`. No search or count
//! in this crate takes its answer from them.
//!
//! ```
//! use queens_core::tables::{self, Source, TOTALS};
//!
//! const EIGHT: u64 = TOTALS[8];
//! let seen = [false; TOTALS[6] as usize];
//! assert!(matches!((92, seen.len()), (EIGHT, 4)));
//!
//! assert_eq!(tables::total(27), Some(234_907_967_154_122_528));
//! assert_eq!(tables::source(27), Some(Source::Oeis));
//! assert_eq!(tables::total(29), None);
//! ```

use core::fmt;

use crate::base::limits::MAX_SIZE;
use crate::base::slice::prefix;

#[rustfmt::skip]
mod generated;
pub(crate) mod packed;

/// Where the counts for a size come from. It displays as a short credit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Source {
    /// Computed by this project's counter.
    Computed,
    /// Cited from the On-Line Encyclopedia of Integer Sequences:
    /// [A000170](https://oeis.org/A000170) for totals, and [A002562](https://oeis.org/A002562) for
    /// unique counts.
    Oeis,
    /// Cited from [pnqueens](https://github.com/peterallenwebb/pnqueens) and
    /// [colorsplit-nqueens](https://github.com/SergeyChere/colorsplit-nqueens), which found the same
    /// total separately, on GPUs. The unique count follows from it and the numbers of symmetric
    /// solutions, [A032522](https://oeis.org/A032522) and [A033148](https://oeis.org/A033148).
    GpuPrograms,
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Computed => "computed",
            Self::Oeis => "OEIS A000170, A002562",
            Self::GpuPrograms => "pnqueens, colorsplit-nqueens",
        })
    }
}

/// The number of solutions of the empty board, indexed by size, from 0 to 28. No larger one is
/// confirmed.
pub const TOTALS: [u64; 29] = generated::TOTALS;

/// The number of solutions up to rotation and reflection, for the same sizes as [`TOTALS`].
pub const UNIQUES: [u64; 29] = generated::UNIQUES;

/// The entry of [`TOTALS`], for a size that may be past its end.
#[must_use]
pub const fn total(size: usize) -> Option<u64> {
    entry(&TOTALS, size)
}

/// The entry of [`UNIQUES`], for a size that may be past its end.
#[must_use]
pub const fn unique(size: usize) -> Option<u64> {
    entry(&UNIQUES, size)
}

const fn entry(counts: &[u64], size: usize) -> Option<u64> {
    if size < counts.len() { Some(counts[size]) } else { None }
}

/// Where the counts for `size` come from, if there are any.
#[must_use]
pub const fn source(size: usize) -> Option<Source> {
    match size {
        _ if size <= generated::LARGEST_COMPUTED => Some(Source::Computed),
        ..=27 => Some(Source::Oeis),
        28 => Some(Source::GpuPrograms),
        _ => None,
    }
}

/// The columns of the lexicographically first solution, for sizes 0 to 32 except 2 and 3, which
/// have none. All were found by this crate's search.
///
/// ```
/// assert_eq!(queens_core::tables::first(4), Some(&[1, 3, 0, 2][..]));
/// ```
#[must_use]
pub const fn first(size: usize) -> Option<&'static [u8]> {
    if matches!(size, 2 | 3) || size > MAX_SIZE {
        return None;
    }
    // The table holds `size` bytes for each size in turn.
    match generated::FIRST.split_at_checked(size * size.saturating_sub(1) / 2) {
        Some((_, rest)) => Some(prefix(rest, size as u8)),
        None => None,
    }
}
