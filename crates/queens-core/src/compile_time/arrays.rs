//! Arrays of an empty board's solutions, whose length the caller gives.

use super::least::{Digits, images, least_solutions, write_columns};
use super::message::Message;
use crate::base::limits::{require, require_size};
use crate::solution::Solution;
use crate::tables;

const UNCONFIRMED: &str = "the search did not fill the array exactly";

/// Every solution of the empty board, in lexicographic order, found by the compiler.
///
/// `LEN` must be the number of solutions, or the build fails. Keep the table in a `static`: a
/// `const` is copied wherever it is used. This reaches `N` = 12; past that, generate a file with
/// `queens table --emit rust`. [`table!`](crate::table) needs no length.
///
/// ```
/// use queens_core::{Solution, solutions, tables::TOTALS};
///
/// static EIGHT: [Solution<8>; 92] = solutions();
/// static SIX: [Solution<6>; TOTALS[6] as usize] = solutions();
/// assert_eq!(EIGHT[0].columns(), &[0, 4, 7, 5, 2, 6, 1, 3]);
/// assert_eq!(SIX.len(), 4);
/// ```
#[must_use]
#[track_caller]
pub const fn solutions<const N: usize, const LEN: usize>() -> [Solution<N>; LEN] {
    if const { !is_length(LEN, tables::total(N)) } {
        require_length(N, LEN, tables::total(N), "solutions");
    }
    all::<N, LEN>()
}

const fn all<const N: usize, const LEN: usize>() -> [Solution<N>; LEN] {
    const {
        require_length(N, LEN, tables::total(N), "solutions");
        let mut least = [0; LEN];
        let classes = least_solutions(N, &mut least);
        let sorted = every_image::<LEN>(least.split_at(classes).0, N);
        spell_out(&sorted)
    }
}

/// The least solution of each symmetry class, in lexicographic order, found by the compiler.
///
/// It takes about an eighth of the flash of [`solutions`], and [`Solution::class`] gives back the
/// rest. `LEN` must be the number of classes, or the build fails. This reaches `N` = 12.
///
/// ```
/// use queens_core::{Solution, unique_solutions};
///
/// static CLASSES: [Solution<8>; 12] = unique_solutions();
/// assert_eq!(CLASSES.iter().flat_map(Solution::class).count(), 92);
/// ```
#[must_use]
#[track_caller]
pub const fn unique_solutions<const N: usize, const LEN: usize>() -> [Solution<N>; LEN] {
    if const { !is_length(LEN, tables::unique(N)) } {
        require_length(N, LEN, tables::unique(N), "symmetry classes");
    }
    least_of_classes::<N, LEN>()
}

const fn least_of_classes<const N: usize, const LEN: usize>() -> [Solution<N>; LEN] {
    const {
        require_length(N, LEN, tables::unique(N), "symmetry classes");
        let mut least = [0; LEN];
        require(least_solutions(N, &mut least) == LEN, UNCONFIRMED);
        spell_out(&least)
    }
}

/// The different images of the `least` solutions, in order. Those that share their top three rows
/// are kept in a linked list, which is short enough to sort by insertion.
const fn every_image<const LEN: usize>(mut least: &[Digits], size: usize) -> [Digits; LEN] {
    const END: u32 = u32::MAX;
    let (mut heads, shift) = ([END; 1 << 12], 4 * size.saturating_sub(3));
    let (mut values, mut links, mut len) = ([0; LEN], [END; LEN], 0);
    while let [solution, rest @ ..] = least {
        let (images, mut index) = (images(*solution, size), 0);
        while index < 8 {
            let image = images[index];
            let head = &mut heads[(image >> shift) as usize];
            let (mut before, mut after) = (END, *head);
            while after != END && values[after as usize] < image {
                before = after;
                after = links[after as usize];
            }
            if after == END || values[after as usize] != image {
                (values[len], links[len]) = (image, after);
                *if before == END { head } else { &mut links[before as usize] } = len as u32;
                len += 1;
            }
            index += 1;
        }
        least = rest;
    }
    require(len == LEN, UNCONFIRMED);

    let (mut sorted, mut list, mut index) = ([0; LEN], 0, 0);
    while index < LEN {
        let mut at = heads[list];
        while at != END {
            sorted[index] = values[at as usize];
            at = links[at as usize];
            index += 1;
        }
        list += 1;
    }
    sorted
}

const fn spell_out<const N: usize, const LEN: usize>(digits: &[Digits; LEN]) -> [Solution<N>; LEN] {
    let (mut table, mut index) = ([Solution { columns: [0; N] }; LEN], 0);
    while index < LEN {
        write_columns(digits[index], &mut table[index].columns);
        index += 1;
    }
    table
}

const fn is_length(len: usize, known: Option<u64>) -> bool {
    matches!(known, Some(known) if known == len as u64)
}

/// The known count only gives a quick, clear error. The search then confirms it.
#[track_caller]
const fn require_length(size: usize, len: usize, known: Option<u64>, items: &str) {
    require_size(size);
    match known {
        Some(known) if known != len as u64 => {
            let mut message = Message::new();
            message.text("the array's length is ").number(len).text(", but must be ");
            message.large_number(known).text(": the number of ").text(items);
            message.text(" for N = ").number(size).stop();
        }
        _ => {}
    }
}
