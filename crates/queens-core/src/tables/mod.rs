//! Known answers, looked up instead of searched for.
//!
//! Each table is a `static` of its own, so one that is not used takes no flash, and a look-up in a
//! `const` takes none either. No search or count in this crate takes its answer from them.
//!
//! ```
//! use queens_core::tables::{self, Source};
//!
//! const RECORD: Option<u64> = tables::total(27);
//! assert_eq!(RECORD, Some(234_907_967_154_122_528));
//! assert_eq!(tables::source(27), Some(Source::Oeis));
//! assert_eq!(tables::total(28), None);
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
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Computed => "computed",
            Self::Oeis => "OEIS A000170, A002562",
        })
    }
}

/// The number of solutions of the empty board, for sizes 0 to 27. No larger one is known.
#[must_use]
pub const fn total(size: usize) -> Option<u64> {
    if size < generated::TOTAL.len() { Some(generated::TOTAL[size]) } else { None }
}

/// The number of solutions up to rotation and reflection, for the same sizes as [`total`].
#[must_use]
pub const fn unique(size: usize) -> Option<u64> {
    if size < generated::UNIQUE.len() { Some(generated::UNIQUE[size]) } else { None }
}

/// Where [`total`] and [`unique`] got their counts for `size`, if they have any.
#[must_use]
pub const fn source(size: usize) -> Option<Source> {
    if size >= generated::TOTAL.len() {
        None
    } else if size > generated::LARGEST_COMPUTED {
        Some(Source::Oeis)
    } else {
        Some(Source::Computed)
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
