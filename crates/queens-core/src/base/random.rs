//! Random numbers on fixed widths, so that every target draws the same.

/// A number under `bound`, or 0 if that is 0. The state is a counter, hashed, so that neighbouring
/// seeds have nothing in common.
pub(crate) const fn below(state: &mut u32, bound: u8) -> u8 {
    // The golden ratio, in 32 bits.
    const ODD: u32 = 0x9E37_79B9;
    *state = state.wrapping_add(ODD);
    let hash = (*state ^ *state >> 16).wrapping_mul(ODD);
    let hash = (hash ^ hash >> 15).wrapping_mul(ODD);
    (((hash >> 16) * bound as u32) >> 16) as u8
}
