//! Step 3: the placements of a sliced quarter on a block of column sets, and sifting them by the
//! queens of a prefix.

use std::array::from_fn;

use super::walk::MAX_DEPTH;
use crate::buffer::Buffer;
use crate::vector::{MAX_LANES, Simd};

/// The signatures of one set after another. Each set ends with a zero, which every sift keeps.
#[derive(Default)]
pub(super) struct Block {
    /// All the signatures, and then what is left of them after each of the `squares`.
    levels: [Buffer<u64>; MAX_DEPTH + 1],
    squares: Vec<u64>,
    pub(super) sets: usize,
}

impl Block {
    pub(super) fn clear(&mut self) {
        self.levels[0].set_len(0);
        self.squares.clear();
        self.sets = 0;
    }

    /// Adds the next set.
    pub(super) fn push(&mut self, signatures: &[u64]) {
        // The placement of no queens must not pass for an end. No unit that has it uses this bit.
        let signatures = if signatures == [0] { &[1 << 63] } else { signatures };
        self.levels[0].extend(signatures).copy_from_slice(signatures);
        self.levels[0].extend(&[0])[0] = 0;
        self.sets += 1;
    }

    /// The placements that leave the diagonals of these `squares` free. The first few are mostly
    /// those of the last call, and are then not sifted by again.
    #[inline(always)]
    pub(super) fn sift(
        &mut self,
        simd: impl Simd,
        squares: impl Iterator<Item = u64>,
    ) -> &Buffer<u64> {
        let mut depth = 0;
        for square in squares {
            if self.squares.get(depth) != Some(&square) {
                self.squares.truncate(depth);
                self.squares.push(square);
                let (shorter, longer) = self.levels.split_at_mut(depth + 1);
                shorter[depth].copy_lacking(simd, square, &mut longer[0]);
            }
            depth += 1;
        }
        &self.levels[depth]
    }
}

/// The places of the zeros that end the `sets` of these `signatures`.
#[inline(always)]
pub(super) fn find_ends<'a>(
    simd: impl Simd,
    signatures: &Buffer<u64>,
    sets: usize,
    room: &'a mut Buffer<u32>,
) -> &'a [u32] {
    assert!(u32::try_from(signatures.len()).is_ok(), "a worker has memory for far fewer");
    // The padding may have more zeros.
    let (ends, mut found) = (room.new_room_for(sets + MAX_LANES), 0);
    let (mut places, lanes) =
        (simd.load(&from_fn::<_, MAX_LANES, _>(|at| at as u32)), simd.lanes::<u32>());
    let padded = &signatures.padded()[..signatures.len().next_multiple_of(lanes)];
    for two in padded.chunks_exact(lanes) {
        let (low, high) = (simd.load(two), simd.load(&two[lanes / 2..]));
        let (low, high) = (simd.disjoint::<u64>(low, low), simd.disjoint::<u64>(high, high));
        simd.append(places, low | high << (lanes / 2), ends, &mut found);
        places = simd.add(places, simd.splat(lanes as u32));
    }
    &ends[..sets]
}
