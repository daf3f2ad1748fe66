//! The solutions with one *a* and one *b*. Nearly all of the time is spent here.
//!
//! A pattern tests for zero at a third of the cost of `==`.

use super::quarter::{Quarter, SETS};
use super::sets::Set;
use super::sliced::{MOST_VECTORS, Sliced, Vector};

/// A colour's walked and sliced quarters.
pub(super) type Colour<'a> = (&'a Quarter, &'a Sliced);

/// Counts the solutions whose *c* is one of the `sets`, with a key of at most `last`. Each weighs 2,
/// but 1 if that key is `last` or its *d* is one of the two `ties`.
///
/// The `crowded` colour has the most queens, and so the fewest pairs that fit. It goes first, and
/// the `sparse` one is then counted only on the *d* where some pair did.
#[inline]
pub(super) const fn meet(
    crowded: Colour,
    sparse: Colour,
    mut sets: &[Set],
    last: usize,
    ties: [usize; 2],
) -> u64 {
    let (placements, cells, mut total) = (&crowded.0.placements, &sparse.1.cells, 0);
    let all_vectors = crowded.1.vectors.split_at(crowded.1.len).0;
    while let [Set { lines: c, key, weight }, ref rest @ ..] = *sets {
        if key > last {
            break;
        }
        sets = rest;
        let (mut pairs, mut wanted) = ([0; SETS], [0; MOST_VECTORS]);
        let (first, mut vectors, mut any) = (crowded.0.first[c], all_vectors, false);
        while let [Vector { free, d }, rest @ ..] = vectors {
            vectors = rest;
            let mut at = first;
            loop {
                if let 0 = at {
                    break;
                }
                let walked = &placements[at];
                at = walked.next;
                let mut fit = free[walked.p] & free[walked.q] & free[walked.r] & free[walked.s];
                if let 0 = fit {
                    continue;
                }
                let mut more = walked.more;
                while more != 0 {
                    fit &= free[more as u8 as usize];
                    more >>= 8;
                }
                any |= fit != 0;
                loop {
                    if let 0 = fit {
                        break;
                    }
                    let rest = fit & (fit - 1);
                    let d = d[((fit ^ rest) % 131) as usize];
                    pairs[d] += 2;
                    let cell = &cells[d];
                    wanted[cell.0] |= cell.1;
                    fit = rest;
                }
            }
        }
        if any {
            if key != last {
                pairs[ties[0]] /= 2;
                pairs[ties[1]] /= 2;
            }
            let products = multiply(sparse, c, &pairs, &wanted);
            total += weight * if key == last { products / 2 } else { products };
        }
    }
    total as u64
}

/// Adds up `pairs[d]` for each fitting pair of the `sparse` colour on `c` and a `wanted` *d*. Its
/// quarters have at most four queens.
#[inline]
const fn multiply(
    (walked, sliced): Colour,
    c: usize,
    pairs: &[u32; SETS],
    wanted: &[u128; MOST_VECTORS],
) -> u32 {
    let (placements, mut vector, mut sum) = (&walked.placements, sliced.len, 0);
    while vector > 0 {
        vector -= 1;
        let wanted = wanted[vector];
        if let 0 = wanted {
            continue;
        }
        let (Vector { free, d }, mut at) = (&sliced.vectors[vector], walked.first[c]);
        loop {
            if let 0 = at {
                break;
            }
            let walked = &placements[at];
            at = walked.next;
            let mut fit = wanted & free[walked.p] & free[walked.q] & free[walked.r];
            if let 0 = fit {
                continue;
            }
            fit &= free[walked.s];
            while fit != 0 {
                let rest = fit & (fit - 1);
                sum += pairs[d[((fit ^ rest) % 131) as usize]];
                fit = rest;
            }
        }
    }
    sum
}
