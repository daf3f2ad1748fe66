//! The integer types that a vector can be cut into.

use std::ops::{Add, BitAnd, BitOr, BitXor, Shr};

use bytemuck::Zeroable;

mod sealed {
    /// Vector loads and stores rely on a plain integer, so no other type may pass for one.
    pub(crate) trait Sealed {}
}

/// What a vector can be loaded from and stored to: `u8`, `u16`, `u32` or `u64`.
pub(crate) trait Integer: Copy + Default + Zeroable + Into<u64> + sealed::Sealed {
    const BITS: usize = 8 * size_of::<Self>();

    /// The low bits of `word`.
    fn truncate(word: u64) -> Self;
}

macro_rules! integers {
    ($($type:ty),*) => {$(
        impl sealed::Sealed for $type {}

        impl Integer for $type {
            #[inline(always)]
            fn truncate(word: u64) -> Self {
                word as Self
            }
        }
    )*};
}
integers!(u8, u16, u32, u64);

/// What a vector can also test and reorder: `u32` or `u64`.
pub(crate) trait Lane:
    Integer
    + Add<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Shr<usize, Output = Self>
{
}

impl Lane for u32 {}
impl Lane for u64 {}
