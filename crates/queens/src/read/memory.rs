//! Memory that grows with the input. To run short of it is an error, and not an abort.

use std::hint::black_box;
use std::io;

use super::error::ReadError;

/// What must be left after a large allocation, for the small ones that follow unchecked.
const SPARE: usize = 4 << 20;
const SMALL: usize = 1 << 16;

/// Fails unless `bytes` could be allocated now, for code that cannot fail by itself.
pub(crate) fn require(bytes: usize) -> Result<(), ReadError> {
    let wanted = if bytes < SMALL { 0 } else { bytes.saturating_add(SPARE) };
    Ok(black_box(&mut Vec::<u8>::new()).try_reserve_exact(wanted).map_err(io::Error::from)?)
}

/// Makes room for `more` items.
#[inline]
pub(crate) fn reserve<T>(items: &mut Vec<T>, more: usize) -> Result<(), ReadError> {
    if items.capacity() - items.len() >= more {
        return Ok(());
    }
    items.try_reserve_exact(more.max(items.len() / 4)).map_err(io::Error::from)?;
    require(SMALL.min(items.capacity() * size_of::<T>()))
}

pub(super) fn reserve_text(text: &mut String, more: usize) -> Result<(), ReadError> {
    if text.capacity() - text.len() >= more {
        return Ok(());
    }
    text.try_reserve_exact(more.max(text.len() / 4)).map_err(io::Error::from)?;
    require(SMALL)
}
