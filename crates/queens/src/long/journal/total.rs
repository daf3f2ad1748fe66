//! What the total of an empty board must satisfy. A checksum shows only that a sum was stored as
//! it was written, not that a sound machine found it.

use queens_core::tables;

use super::error::JournalError;

/// From this size on, the number of solutions is a multiple of 4.
///
/// A solution has 4 or 8 different images, unless a quarter turn leaves it unchanged. Then it is
/// made of `size / 4` rings of four queens, each of which can be mirrored on its own, so from size
/// 8 such solutions come in fours too. Sizes 6 and 7 have none.
const FOURS_FROM: usize = 6;

/// Returns `total`, which journals add up to, unless it cannot be the count for `size`.
pub(super) fn check(size: usize, total: u128) -> Result<u128, JournalError> {
    let reason = match tables::total(size).zip(tables::source(size)) {
        _ if size >= FOURS_FROM && !total.is_multiple_of(4) => {
            "by symmetry, the count is a multiple of 4".to_owned()
        }
        Some((published, source)) if total != published.into() => {
            format!("the published count is {published} ({source})")
        }
        _ => return Ok(total),
    };
    Err(JournalError::WrongTotal { size, total, reason })
}
