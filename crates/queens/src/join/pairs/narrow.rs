//! Packing 64-bit signatures into 32 bits, once no more than 32 diagonals can still clash.

use crate::join::bits::positions;
use crate::join::list::List;

/// Moves each live bit down by the number of dead bits below it, one binary digit of that distance
/// at a time (Warren, *Hacker's Delight*, 7-4). Unlike `pext`, this vectorises on any CPU.
pub(crate) struct Packer {
    live: u64,
    /// The bits that move by 1, 2, 4, ... places, where each stands when its turn comes.
    movers: [u64; 6],
}

impl Packer {
    #[inline(always)]
    pub(crate) fn new(live: u64) -> Self {
        let mut movers = [0; 6];
        if live >> 32 != 0 {
            for (target, position) in positions(live).enumerate() {
                let distance = position - target;
                for (digit, movers) in movers.iter_mut().enumerate() {
                    *movers |=
                        (distance as u64 >> digit & 1) << (position - distance % (1 << digit));
                }
            }
        }
        Self { live, movers }
    }

    /// The live diagonals, as they stand after packing.
    #[inline(always)]
    pub(crate) fn live(&self) -> u64 {
        self.pack::<6>(self.live).into()
    }

    #[inline(always)]
    pub(crate) fn pack_list(&self, from: &List<u64>, to: &mut List<u32>) {
        match self.movers.iter().rposition(|&movers| movers != 0) {
            None => self.pack_all::<0>(from, to),
            Some(0..3) => self.pack_all::<3>(from, to),
            Some(3) => self.pack_all::<4>(from, to),
            Some(_) => self.pack_all::<6>(from, to),
        }
    }

    #[inline(always)]
    fn pack_all<const DIGITS: usize>(&self, from: &List<u64>, to: &mut List<u32>) {
        for (packed, &signature) in to.new_room_for(from.len()).iter_mut().zip(from.signatures()) {
            *packed = self.pack::<DIGITS>(signature);
        }
        to.set_lengths(from.strict(), from.len());
    }

    #[inline(always)]
    fn pack<const DIGITS: usize>(&self, signature: u64) -> u32 {
        let mut bits = signature & self.live;
        for digit in 0..DIGITS {
            let moving = bits & self.movers[digit];
            bits = bits ^ moving | moving >> (1 << digit);
        }
        bits as u32
    }
}
