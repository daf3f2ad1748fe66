//! Arrays of an empty board's solutions, whose length the caller gives.

use super::message::Message;
use crate::base::frame::Frame;
use crate::base::limits::{require, require_size};
use crate::base::step::Step;
use crate::board::Board;
use crate::count::edge_opening::Opening;
use crate::search::engine::Cursor;
use crate::solution::Solution;
use crate::solution::symmetry::Symmetry;
use crate::tables;

const UNCONFIRMED: &str = "the search did not fill the array exactly";

/// Every solution of the empty board, in lexicographic order, found by the compiler.
///
/// `LEN` must be the number of solutions, or the build fails. Keep the table in a `static`: a
/// `const` is copied wherever it is used. This reaches `N` = 12; past that, generate a file with
/// `queens table --emit rust`. [`table!`](crate::table) needs no length.
///
/// ```
/// use queens_core::{Solution, count, solutions};
///
/// static EIGHT: [Solution<8>; 92] = solutions();
/// static SIX: [Solution<6>; count::<6>() as usize] = solutions();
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
        let mut table = [Solution { columns: [0; N] }; LEN];
        let mut search = left_half::<N>().solutions();
        // Mirroring reverses the order, so the table is filled from both ends.
        let (mut front, mut back) = (0, LEN);
        while let Step::Found(solution) = search.advance(u32::MAX) {
            let mirrored = N > 0 && (solution.columns[0] as usize) < N / 2;
            table[front] = solution;
            front += 1;
            if mirrored {
                back -= 1;
                table[back] = solution.transform(Symmetry::FlipLeftRight);
            }
        }
        require(front == back, UNCONFIRMED);
        table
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
        let mut table = [Solution { columns: [0; N] }; LEN];
        let mut frames = [Frame::EMPTY; N];
        let mut found = 0;
        // The top queen of a least solution is the edge queen nearest to a corner.
        let mut column = 0;
        while column <= N.saturating_sub(1) / 2 {
            let opening = Opening::Edge(column as u8);
            opening.load(&mut frames);
            let mut cursor = Cursor::start(&mut frames, u32::MAX);
            while let Step::Found(()) = cursor.advance(&mut frames) {
                let solution = Solution::read(&frames);
                // Away from the corner, a solution with no tie is the only one of its class found.
                if (column > 0 && opening.weight(&frames) == 8) || solution.is_canonical() {
                    table[found] = solution;
                    found += 1;
                }
            }
            column += 1;
        }
        require(found == LEN, UNCONFIRMED);
        table
    }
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

/// The empty board, with the top queen kept from the right of the middle.
const fn left_half<const N: usize>() -> Board<N> {
    let mut board = Board::new();
    let mut column = N.div_ceil(2);
    while board.block(0, column).is_ok() {
        column += 1;
    }
    board
}
