//! A position as an array of masks, and the branch-free loops over it, which vectorise.

use std::ops::{BitAnd, BitOr, Not, Shl};

/// A line's number must fit in the low byte of a key.
pub(super) const MAX_LINES: usize = 256;

/// One line. Bit 0 says that it lacks a queen, and each higher bit is an open square.
///
/// ```text
///                      mask         squares = mask - 1
/// two squares open     0010 0101    0010 0100
/// one square open      0000 0101    0000 0100
/// no square open       0000 0001    0000 0000
/// has its queen        0000 0000    1111 1111    never looks empty or forced
/// ```
pub(super) trait Mask:
    Copy
    + Ord
    + Send
    + Sync
    + From<u16>
    + Into<u64>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + Not<Output = Self>
    + Shl<usize, Output = Self>
    + 'static
{
    const BITS: usize;
    const ZERO: Self;
    const ONE: Self;

    /// Subtracts 1, wrapping.
    fn less_one(self) -> Self;
    fn ones(self) -> u32;
}

macro_rules! masks {
    ($($word:ty),*) => {$(
        impl Mask for $word {
            const BITS: usize = <$word>::BITS as usize;
            const ZERO: Self = 0;
            const ONE: Self = 1;

            #[inline(always)]
            fn less_one(self) -> Self {
                self.wrapping_sub(1)
            }

            #[inline(always)]
            fn ones(self) -> u32 {
                self.count_ones()
            }
        }
    )*};
}
masks!(u16, u32, u64);

/// A line that leaves no choice.
pub(super) enum Urgent {
    Empty(usize),
    Forced(usize),
}

/// The rows, then the columns, then zeros.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Lines<M, const LEN: usize>(pub(super) [M; LEN]);

impl<M: Mask, const LEN: usize> Lines<M, LEN> {
    /// The open squares of a line that lacks a queen.
    #[inline(always)]
    pub(super) fn squares(&self, line: usize) -> u64 {
        self.0[line].less_one().into()
    }

    #[inline(always)]
    pub(super) fn close(&mut self, line: usize, bit: usize) {
        self.0[line] = self.0[line] & !(M::ONE << bit);
    }

    #[inline(always)]
    pub(super) fn keep(&mut self, kept: &Self) {
        for line in 0..LEN {
            self.0[line] = self.0[line] & kept.0[line];
        }
    }

    /// The first line with no square, or else the first with one.
    #[inline(always)]
    pub(super) fn urgent(&self) -> Option<Urgent> {
        const FORCED: usize = MAX_LINES;
        let mut least = !M::ZERO;
        for line in 0..LEN {
            let squares = self.0[line].less_one();
            let forced = if squares == M::ZERO { M::ZERO } else { M::from(FORCED as u16) };
            let several = if squares & squares.less_one() == M::ZERO { M::ZERO } else { !M::ZERO };
            least = least.min(M::from(line as u16) | forced | several);
        }
        match least.into() {
            key if key < FORCED as u64 => Some(Urgent::Empty(key as usize)),
            key if key < 2 * FORCED as u64 => Some(Urgent::Forced(key as usize - FORCED)),
            _ => None,
        }
    }

    /// Of the lines that lack a queen, the one whose squares times its `scale` are fewest.
    #[inline(always)]
    pub(super) fn tightest(&self, scale: &[f32; LEN]) -> Option<usize> {
        const LINE: u32 = MAX_LINES as u32 - 1;
        let mut least = u32::MAX;
        for (line, (&mask, scale)) in self.0.iter().zip(scale).enumerate() {
            // Positive floats are ordered as their bits are.
            let score = (mask.less_one().ones() as i32 as f32 * scale).to_bits();
            let filled = if mask == M::ZERO { u32::MAX } else { 0 };
            least = least.min(score & !LINE | line as u32 | filled);
        }
        (least != u32::MAX).then_some((least & LINE) as usize)
    }
}
