//! Phase 4: sorting signatures by a few diagonals, so that neighbours have those in common.

use std::mem::swap;

use crate::buffer::Buffer;
use crate::vector::Simd;

/// Sorts whole vectors of `signatures` by `diagonals`, of which the first matters most.
///
/// Each pass keeps the order of the signatures that lack its diagonal, and puts the others behind
/// them in reverse. The result is a Gray code: where two runs meet, they differ in one diagonal.
#[inline(always)]
pub(crate) fn sort<S: Simd>(
    simd: S,
    signatures: &mut Buffer<u32>,
    diagonals: &[u32],
    spare: &mut Buffer<u32>,
) {
    let (len, lanes) = (signatures.len(), simd.lanes::<u32>());
    debug_assert!(len.is_multiple_of(lanes));
    for &diagonal in diagonals.iter().rev() {
        let (diagonal, sorted) = (simd.splat(diagonal), spare.new_room_for(len));
        // A vector is written at both ends of the `unfilled` slots, which begin at `front`. The
        // lanes that do not belong at an end are overwritten later.
        let (mut front, mut unfilled) = (0, len);
        for vector in signatures.values().chunks_exact(lanes) {
            let vector = simd.load(vector);
            let lacking = simd.disjoint::<u32>(vector, diagonal);
            let vector = simd.partition(vector, lacking);
            unfilled -= lanes;
            simd.store_at(vector, sorted, front);
            simd.store_at(vector, sorted, front + unfilled);
            front += lacking.count_ones() as usize;
        }
        spare.set_len(len);
        swap(signatures, spare);
    }
}
