//! Step 3: the placements of a sliced quarter on a block of column sets, and sifting them by the
//! queens of a prefix.

use crate::buffer::Buffer;
use crate::vector::Simd;

/// A layer reads eight cells from where any set starts.
const OVERREAD: usize = 64;

/// The signatures of one set after another.
#[derive(Default)]
pub(super) struct Block {
    signatures: Buffer<u64>,
    /// Where each set's signatures end.
    ends: Vec<u32>,
    /// The bits of a signature. Above them, as far as it fits, is the number of its set.
    diagonals: u32,
}

impl Block {
    pub(super) fn clear(&mut self, diagonals: u32) {
        self.diagonals = diagonals;
        self.signatures.new_room_for(OVERREAD);
        self.ends.clear();
    }

    /// Adds the next set.
    pub(super) fn push(&mut self, signatures: &[u64]) {
        let (start, end) = (self.signatures.len(), self.signatures.len() + signatures.len());
        let number = (self.ends.len() as u64).unbounded_shl(self.diagonals);
        let slots = &mut self.signatures.room_for(end + OVERREAD)[start..end];
        slots.iter_mut().zip(signatures).for_each(|(slot, signature)| *slot = number | signature);
        self.signatures.set_len(end);
        self.ends.push(u32::try_from(end).expect("a worker has memory for far fewer placements"));
    }

    #[inline(always)]
    pub(super) fn len(&self) -> usize {
        self.signatures.len()
    }

    /// The number of the set of one of its signatures.
    #[inline(always)]
    pub(super) fn set_of(&self, signature: u64) -> usize {
        signature.unbounded_shr(self.diagonals) as usize
    }

    /// The signatures, and then anything, far enough for a layer.
    #[inline(always)]
    pub(super) fn padded(&self) -> &[u64] {
        self.signatures.padded()
    }

    #[inline(always)]
    pub(super) fn ends(&self) -> &[u32] {
        &self.ends
    }

    /// Does as [`sift`](Self::sift), but does not say where the sets end.
    #[inline(always)]
    pub(super) fn sift_for_search(&self, simd: impl Simd, square: u64, out: &mut Self) {
        out.diagonals = self.diagonals;
        out.signatures.new_room_for(self.len() + OVERREAD);
        self.signatures.copy_lacking(simd, square, &mut out.signatures);
    }

    /// Fills `out` with the placements that leave both diagonals of `square` free.
    ///
    /// One pass takes no notice of the sets. It leaves a mark for each vector: how many were kept
    /// before it, and which of its own. Where each set now ends follows from those.
    #[inline(always)]
    pub(super) fn sift(
        &self,
        simd: impl Simd,
        square: u64,
        marks: &mut Buffer<u64>,
        out: &mut Self,
    ) {
        let (square, lanes) = (simd.splat(square), simd.lanes::<u64>());
        let vectors = self.signatures.len() / lanes + 1;
        let from = self.signatures.padded()[..vectors * lanes].chunks_exact(lanes);
        let to = out.signatures.new_room_for(vectors * lanes + OVERREAD);
        let marks = marks.new_room_for(vectors);
        let mut kept = 0;
        for (signatures, mark) in from.zip(&mut *marks) {
            let signatures = simd.load(signatures);
            let free = simd.disjoint::<u64>(signatures, square);
            *mark = (kept as u64) << 32 | u64::from(free);
            simd.append(signatures, free, to, &mut kept);
        }

        out.ends.resize(self.ends.len(), 0);
        let mut len = 0;
        for (&end, new_end) in self.ends.iter().zip(&mut out.ends) {
            let mark = marks[end as usize / lanes];
            len = (mark >> 32) as u32
                + (mark as u32 & ((1 << (end as usize % lanes)) - 1)).count_ones();
            *new_end = len;
        }
        out.signatures.set_len(len as usize);
    }
}
