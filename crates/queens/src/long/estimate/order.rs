//! A random order of many numbers that takes no memory.

/// A permutation of `0..length`, chosen by a seed: a Feistel network on the smallest even number
/// of bits that holds the range, applied again until the result falls inside it.
pub(super) struct RandomOrder {
    length: u64,
    half_bits: u32,
    keys: [u64; 8],
}

impl RandomOrder {
    pub(super) fn new(length: u64, seed: u64) -> Self {
        let half_bits = length.next_power_of_two().ilog2().div_ceil(2);
        let keys = std::array::from_fn(|round| mix(mix(seed).wrapping_add(round as u64)));
        Self { length, half_bits, keys }
    }

    /// The number at `position`, which must be below the length.
    pub(super) fn at(&self, position: u64) -> u64 {
        let mut number = self.permute(position);
        while number >= self.length {
            number = self.permute(number);
        }
        number
    }

    fn permute(&self, number: u64) -> u64 {
        let mask = (1 << self.half_bits) - 1;
        let (mut high, mut low) = (number >> self.half_bits, number & mask);
        for key in self.keys {
            (high, low) = (low, high ^ (mix(low ^ key) & mask));
        }
        high << self.half_bits | low
    }
}

/// The output function of the SplitMix64 generator (Steele, Lea and Flood; Stafford's constants).
fn mix(mut bits: u64) -> u64 {
    bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}

#[cfg(test)]
mod tests {
    use super::RandomOrder;

    #[test]
    fn every_number_comes_once() {
        for length in 0..200 {
            let order = RandomOrder::new(length, length);
            let mut numbers: Vec<_> = (0..length).map(|position| order.at(position)).collect();
            numbers.sort_unstable();
            assert_eq!(numbers, Vec::from_iter(0..length));
        }
    }
}
