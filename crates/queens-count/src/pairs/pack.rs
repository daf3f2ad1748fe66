//! Packing the diagonals that can still clash into the low bits of a `u32`.

use crate::vector::Lane;

/// Moves each live bit down by the number of dead bits below it, one binary digit of that distance
/// at a time (Warren, *Hacker's Delight*, 7-4). Unlike `pext`, this vectorises on any CPU.
pub(crate) struct Packer {
    live: u64,
    /// The bits that move by 1, 2, 4, ... places, where each stands when its turn comes.
    movers: [u64; 6],
}

impl Packer {
    /// Packs at most 32 `live` bits, unless they are all among the lowest `room` already.
    #[inline(always)]
    pub(crate) fn new(live: u64, room: usize) -> Self {
        debug_assert!(room <= 32 && live.count_ones() as usize <= room);
        let mut movers = [0; 6];
        if live >> room != 0 {
            // A bit has an odd number of dead ones below it where their running parity is 1.
            let (mut standing, mut dead) = (live, !live << 1);
            for (digit, movers) in movers.iter_mut().enumerate() {
                let odd = (0..6).fold(dead, |parity, step| parity ^ parity << (1 << step));
                *movers = odd & standing;
                standing = standing ^ *movers | *movers >> (1 << digit);
                dead &= !odd;
            }
        }
        Self { live, movers }
    }

    /// Some diagonals, as they stand after packing.
    #[inline(always)]
    pub(crate) fn pack_one(&self, diagonals: u64) -> u32 {
        self.pack::<u64, 6>(diagonals)
    }

    /// Packs `from` into the front of `to`, and returns how many signatures have no live diagonal.
    #[inline(always)]
    pub(crate) fn pack_all<L: Lane>(&self, from: &[L], to: &mut [u32]) -> usize {
        match self.movers.iter().rposition(|&movers| movers != 0) {
            None => self.pack_each::<L, 0>(from, to),
            Some(0..3) => self.pack_each::<L, 3>(from, to),
            Some(3) => self.pack_each::<L, 4>(from, to),
            Some(_) if L::BITS == 32 => self.pack_each::<L, 5>(from, to),
            Some(_) => self.pack_each::<L, 6>(from, to),
        }
    }

    #[inline(always)]
    fn pack_each<L: Lane, const DIGITS: usize>(&self, from: &[L], to: &mut [u32]) -> usize {
        let mut blank = 0u32;
        for (packed, &signature) in to.iter_mut().zip(from) {
            *packed = self.pack::<L, DIGITS>(signature);
            blank += u32::from(*packed == 0);
        }
        blank as usize
    }

    #[inline(always)]
    fn pack<L: Lane, const DIGITS: usize>(&self, signature: L) -> u32 {
        let mut bits = signature & L::truncate(self.live);
        for digit in 0..DIGITS {
            let moving = bits & L::truncate(self.movers[digit]);
            bits = bits ^ moving | moving >> (1 << digit);
        }
        bits.into() as u32
    }
}
