//! How often each diagonal occurs in a list, from a sample.

use super::list::List;
use crate::vector::Lane;

/// Signatures are counted this many at a time, in byte-sized counters.
const ROUND: usize = 64;
const _: () = assert!(ROUND <= u8::MAX as usize);
const MAX_ROUNDS: usize = 16;
/// A list gets a round for each so many of its signatures.
const SIGNATURES_PER_ROUND: usize = 2048;

/// For each diagonal, how many of the sampled signatures have it.
pub(crate) struct Census([u32; 64]);

impl Census {
    /// Takes evenly spaced samples: more from a long list, where a better choice saves more. The
    /// longer of its two parts speaks for both.
    #[inline(always)]
    pub(crate) fn of<L: Lane>(list: &List<L>) -> Self {
        let longer = if list.strict.len() >= list.tied.len() { &list.strict } else { &list.tied };
        let signatures = longer.values();
        let rounds = (signatures.len() / SIGNATURES_PER_ROUND).clamp(1, MAX_ROUNDS);
        let stride = (signatures.len() / (rounds * ROUND)).max(1);
        let mut counts = [0; 64];
        for round in 0..rounds {
            // Byte `b` of `bytes[bit]` counts diagonal `8 * b + bit`.
            let mut bytes = [L::default(); 8];
            let mut at = round * ROUND * stride;
            while at < signatures.len().min((round + 1) * ROUND * stride) {
                for (bit, bytes) in bytes.iter_mut().enumerate() {
                    *bytes = *bytes + (signatures[at] >> bit & L::truncate(0x0101_0101_0101_0101));
                }
                at += stride;
            }
            for (diagonal, count) in counts[..L::BITS].iter_mut().enumerate() {
                *count += u32::from((bytes[diagonal % 8] >> (diagonal / 8 * 8)).into() as u8);
            }
        }
        Self(counts)
    }

    /// The one of the `live` diagonals on which the two lists clash most often.
    #[inline(always)]
    pub(crate) fn most_clashing<L: Lane>(&self, other: &Self, live: u64) -> u64 {
        best::<L>(live, |bit| self.0[bit] * other.0[bit])
    }

    /// The one of the `live` diagonals that occurs least often.
    #[inline(always)]
    pub(crate) fn rarest<L: Lane>(&self, live: u64) -> u64 {
        best::<L>(live, |bit| (MAX_ROUNDS * ROUND) as u32 - self.0[bit])
    }
}

/// The bit of `live` with the highest score, found without a branch.
#[inline(always)]
fn best<L: Lane>(live: u64, score: impl Fn(usize) -> u32) -> u64 {
    // A score, which is at most the product of two samples, sits above six bits for the diagonal.
    const { assert!((MAX_ROUNDS * ROUND).pow(2) < 1 << (32 - 6)) };
    debug_assert_ne!(live, 0);
    let mut best = 0;
    for bit in 0..L::BITS {
        let is_live = ((live >> (bit & 32)) as u32) >> (bit & 31) & 1;
        best = best.max(((score(bit) + 1) << 6 | bit as u32) & is_live.wrapping_neg());
    }
    1 << (best % 64)
}
