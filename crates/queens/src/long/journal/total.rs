//! What the total of an empty board must satisfy. A checksum shows only that a sum was stored as
//! it was written, not that a sound machine found it.

use queens_core::tables;

use super::error::JournalError;

/// A size, and the count that one program has published for it and no other has confirmed
/// (<https://github.com/peterallenwebb/pnqueens>, 2026). Journals of that size must add up to it.
pub const UNCONFIRMED: (usize, u128) = (29, 28_898_919_943_828_158_328);

/// A size past the known counts, the solutions that a half turn leaves unchanged (OEIS A032522),
/// and those that a quarter turn does (A033148).
const SYMMETRIC: [(usize, u128, u128); 4] = [
    (29, 3_600_075_088, 43_776),
    (30, 14_589_438_024, 0),
    (31, 43_266_334_696, 0),
    (32, 181_254_386_312, 406_784),
];

/// Returns `total`, which journals add up to, unless it is not the count for `size`.
pub(super) fn check(size: usize, total: u128) -> Result<u128, JournalError> {
    // By Burnside's lemma, this sum is eight times the number of symmetry classes.
    let breaks_symmetry = |&(its_size, half, quarter): &(usize, u128, u128)| {
        its_size == size && !(total + half + 2 * quarter).is_multiple_of(8)
    };
    let reason = match tables::total(size).zip(tables::source(size)) {
        Some((known, source)) if total != known.into() => {
            format!("is wrong: the known count is {known} ({source})")
        }
        _ if SYMMETRIC.iter().any(breaks_symmetry) => {
            "is wrong: modulo 8, it does not fit the counts of symmetric solutions".to_owned()
        }
        _ if size == UNCONFIRMED.0 && total != UNCONFIRMED.1 => {
            format!("contradicts the published but unconfirmed count, {}", UNCONFIRMED.1)
        }
        _ => return Ok(total),
    };
    Err(JournalError::WrongTotal { size, total, reason })
}
