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
fn exchange<S: Simd, const STRIDE: usize>(simd: S, vectors: &mut [S::Vector; 64]) {
    for group in 0..8 {
        let first = group * 8 / STRIDE;
        let mut eight = [vectors[first]; 8];
        for (index, vector) in eight.iter_mut().enumerate() {
            *vector = vectors[first + index * STRIDE];
        }
        for step in [4, 2, 1] {
            let places = (step * STRIDE) as u32;
            let low_bits = simd.splat(u64::MAX / ((1 << places) + 1));
            for pair in 0..4 {
                let upper = pair / step * 2 * step + pair % step;
                let moved = simd.shift_right(eight[upper], places);
                let differing = simd.and(simd.xor(moved, eight[upper + step]), low_bits);
                eight[upper] = simd.xor(eight[upper], simd.shift_left(differing, places));
                eight[upper + step] = simd.xor(eight[upper + step], differing);
            }
        }
        for (index, &vector) in eight.iter().enumerate() {
            vectors[first + index * STRIDE] = vector;
        }
    }
}
