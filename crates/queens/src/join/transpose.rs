//! Transposing square matrices of bits, so that a word or vector speaks for one diagonal.
//!
//! Both transposes swap ever smaller corners (Warren, *Hacker's Delight*, 7-3).

use crate::vector::{MAX_LANES, Simd};

/// Transposes the 32 × 32 bits that each lane of 32 vectors holds.
/// In the result, bit `i` of lane `j` speaks for signature `i * lanes + j`.
#[inline(always)]
pub(crate) fn transpose_block<S: Simd>(simd: S, signatures: &[u32]) -> [S::Vector; 32] {
    let signatures = &signatures[..S::BITS];
    let mut rows = [simd.splat(0); 32];
    for (index, row) in rows.iter_mut().enumerate() {
        *row = simd.load(&signatures[index * simd.lanes::<u32>()..]);
    }
    swap_corners::<S, 16>(simd, &mut rows);
    swap_corners::<S, 8>(simd, &mut rows);
    swap_corners::<S, 4>(simd, &mut rows);
    swap_corners::<S, 2>(simd, &mut rows);
    swap_corners::<S, 1>(simd, &mut rows);
    rows
}

#[inline(always)]
fn swap_corners<S: Simd, const SIDE: usize>(simd: S, rows: &mut [S::Vector; 32]) {
    let low_halves = simd.splat(u64::MAX / ((1 << SIDE) + 1));
    for pair in 0..16 {
        let upper = pair / SIDE * 2 * SIDE + pair % SIDE;
        let shifted = simd.shift_right(rows[upper], SIDE as u32);
        let change = simd.and(simd.xor(shifted, rows[upper + SIDE]), low_halves);
        rows[upper + SIDE] = simd.xor(rows[upper + SIDE], change);
        rows[upper] = simd.xor(rows[upper], simd.shift_left(change, SIDE as u32));
    }
}

/// The bits that speak for the first `count` signatures after [`transpose_block`].
#[inline(always)]
pub(crate) fn first_halves<S: Simd>(simd: S, count: usize) -> S::Vector {
    let lanes = simd.lanes::<u32>();
    let full_rows = (1u64 << (count / lanes)) - 1;
    let mut masks = [0u32; MAX_LANES];
    for (lane, mask) in masks.iter_mut().enumerate() {
        *mask = if lane < count % lanes { (2 * full_rows + 1) as u32 } else { full_rows as u32 };
    }
    simd.load(&masks)
}

/// Transposes the 64 × 64 bits of 64 words.
#[inline(always)]
pub(crate) fn transpose_words(rows: &mut [u64]) {
    let rows = rows.first_chunk_mut().expect("there are 64 words");
    swap_word_corners::<32>(rows);
    swap_word_corners::<16>(rows);
    swap_word_corners::<8>(rows);
    swap_word_corners::<4>(rows);
    swap_word_corners::<2>(rows);
    swap_word_corners::<1>(rows);
}

#[inline(always)]
fn swap_word_corners<const SIDE: usize>(rows: &mut [u64; 64]) {
    let low_halves = u64::MAX / ((1 << SIDE) + 1);
    for pair in 0..32 {
        let upper = pair / SIDE * 2 * SIDE + pair % SIDE;
        let change = (rows[upper] >> SIDE ^ rows[upper + SIDE]) & low_halves;
        rows[upper + SIDE] ^= change;
        rows[upper] ^= change << SIDE;
    }
}
