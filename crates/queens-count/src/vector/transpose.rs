//! [`Simd::slice`] from plain shifts and masks.

use super::simd::{MAX_BYTES, MAX_LANES, Simd};

#[inline(always)]
pub(super) fn slice<S: Simd>(
    simd: S,
    words: &[u64],
    starts: &[u32; MAX_BYTES],
    out: &mut [S::Vector; 64],
) {
    // First, lane `l` of vector `v` is the word that belongs in bit `v` of lane `l`.
    let mut gathered = [[0; MAX_LANES / 2]; 64];
    for (byte, &start) in starts[..S::BITS / 8].iter().enumerate() {
        for (bit, &word) in words[start as usize..][..8].iter().enumerate() {
            gathered[byte % 8 * 8 + bit][byte / 8] = word;
        }
    }
    for (vector, lanes) in out.iter_mut().zip(&gathered) {
        *vector = simd.load(lanes);
    }
    // Then each lane's 64 × 64 bits are transposed (Warren, *Hacker's Delight*, 7-3).
    exchange::<S, 8>(simd, out);
    exchange::<S, 1>(simd, out);
}

/// Three of the six stages, on eight vectors at a time, so that those stay in registers.
#[inline(always)]
pub(super) fn exchange<S: Simd, const STRIDE: usize>(simd: S, vectors: &mut [S::Vector; 64]) {
    for group in 0..8 {
        let first = group * 8 / STRIDE;
        let mut eight = [vectors[first]; 8];
        for (index, vector) in eight.iter_mut().enumerate() {
            *vector = vectors[first + index * STRIDE];
        }
        stage::<S, STRIDE, 4>(simd, &mut eight);
        stage::<S, STRIDE, 2>(simd, &mut eight);
        stage::<S, STRIDE, 1>(simd, &mut eight);
        for (index, &vector) in eight.iter().enumerate() {
            vectors[first + index * STRIDE] = vector;
        }
    }
}

/// Swaps bits between vectors that are `STEP` apart. With a variable step, the compiler keeps the
/// divisions, and the whole takes several times as long.
#[inline(always)]
fn stage<S: Simd, const STRIDE: usize, const STEP: usize>(simd: S, eight: &mut [S::Vector; 8]) {
    let places = (STEP * STRIDE) as u32;
    let low_bits = simd.splat(u64::MAX / ((1 << places) + 1));
    for pair in 0..4 {
        let upper = pair / STEP * 2 * STEP + pair % STEP;
        let moved = simd.shift_right(eight[upper], places);
        let differing = simd.and(simd.xor(moved, eight[upper + STEP]), low_bits);
        eight[upper] = simd.xor(eight[upper], simd.shift_left(differing, places));
        eight[upper + STEP] = simd.xor(eight[upper + STEP], differing);
    }
}
