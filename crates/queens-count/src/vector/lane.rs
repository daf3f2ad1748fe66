//! The integer types that a vector can be cut into.

use std::ops::{Add, BitAnd, BitOr, BitXor, Shr};

use bytemuck::Zeroable;

mod sealed {
    /// Vector loads and stores rely on a lane being a plain integer, so no other type may be one.
    pub(crate) trait Sealed {}
    impl Sealed for u32 {}
    impl Sealed for u64 {}
}

/// `u32` or `u64`.
pub(crate) trait Lane:
    Copy
    + Default
    + Zeroable
    + Into<u64>
    + Add<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Shr<usize, Output = Self>
    + sealed::Sealed
{
    const BITS: usize = 8 * size_of::<Self>();

    /// The low bits of `word`.
    fn truncate(word: u64) -> Self;
}

impl Lane for u32 {
    #[inline(always)]
    fn truncate(word: u64) -> Self {
        word as u32
    }
}

impl Lane for u64 {
    #[inline(always)]
    fn truncate(word: u64) -> Self {
        word
    }
}
