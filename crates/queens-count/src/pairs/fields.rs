//! Phase 5, continued: cutting signatures into *fields*, which are as wide as a shuffle can look
//! up.

use crate::vector::{STRIP, Simd};

/// Cuts the lowest `FIELDS * S::FIELD_BITS` bits of each signature of `strip` into `out`. Fields of
/// six bits cover those only if there are four or more.
#[inline(always)]
pub(crate) fn to_fields<S: Simd, const FIELDS: usize>(
    simd: S,
    strip: &[u32; STRIP],
    out: &mut [S::Strip; FIELDS],
) {
    debug_assert!(S::FIELD_BITS == 4 || FIELDS >= 4);
    let mut fields = [[0; STRIP / 8]; FIELDS];
    for at in (0..STRIP).step_by(S::BITS / 8) {
        let mut vectors = [simd.splat(0u64); 4];
        for (index, vector) in vectors.iter_mut().enumerate() {
            *vector = simd.load(&strip[at + index * simd.lanes::<u32>()..]);
        }
        let bytes = simd.bytes(vectors);
        for (index, fields) in fields.iter_mut().enumerate() {
            simd.store(field(simd, bytes, index), &mut fields[at / 8..]);
        }
    }
    for (out, fields) in out.iter_mut().zip(fields) {
        *out = simd.strip(fields);
    }
}

/// Field number `index` of some signatures, given their `bytes`.
#[inline(always)]
fn field<S: Simd>(simd: S, bytes: [S::Vector; 4], index: usize) -> S::Vector {
    const { assert!(S::FIELD_BITS == 4 || S::FIELD_BITS == 6) };
    match (S::FIELD_BITS, index) {
        (4, _) => bits(simd, bytes[index / 2], 0x0f, 4 * (index as u32 % 2)),
        // Fields of six bits are the low bits of three bytes, then their top bits, then the last
        // byte.
        (_, 0..3) => bits(simd, bytes[index], 0x3f, 0),
        (_, 3) => {
            let low = simd.or(bits(simd, bytes[0], 0x03, 6), bits(simd, bytes[1], 0x0c, 4));
            simd.or(low, bits(simd, bytes[2], 0x30, 2))
        }
        (_, 4) => bits(simd, bytes[3], 0x3f, 0),
        _ => bits(simd, bytes[3], 0x03, 6),
    }
}

/// The bits of `mask` from each byte, after a shift down by `places`.
#[inline(always)]
fn bits<S: Simd>(simd: S, bytes: S::Vector, mask: u8, places: u32) -> S::Vector {
    simd.and(simd.shift_right(bytes, places), simd.splat(u64::from_le_bytes([mask; 8])))
}
