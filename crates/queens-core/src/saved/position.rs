//! Where a search stands, as bytes: the squares that each row allows, and the path so far.
//!
//! The masks of attacked squares are not stored. They are worked out again from the path, so no
//! bytes can give a state that a search could not be in.

use super::bytes::{Reader, Writer, mask_width};
use crate::base::frame::Frame;
use crate::base::masks::{bit, first_columns};
use crate::base::step::Step;
use crate::search::engine::Cursor;

/// In place of a column, for a row with nothing left to try.
const EXHAUSTED: u32 = 0xFF;

pub(super) const fn write(cursor: &Cursor, frames: &[Frame], writer: &mut Writer<'_>) {
    let (depth, found) = match cursor.outcome {
        Step::Paused => (cursor.row as usize + 1, false),
        Step::Found(()) => (frames.len(), true),
        Step::Done => (0, false),
    };
    writer.put(1, depth as u32);
    let mut row = 0;
    while row < frames.len() {
        let Frame { allowed, free, .. } = frames[row];
        row += 1;
        let column = if row > depth {
            0
        } else if free == 0 || (found && row == depth) {
            EXHAUSTED
        } else {
            free.trailing_zeros()
        };
        writer.put(mask_width(frames.len() as u8), allowed);
        writer.put(1, column);
    }
}

/// Fills the cursor and as many `frames` as there are, and says whether the position is possible.
pub(super) const fn read(
    size: u8,
    mut body: Reader<'_>,
    cursor: &mut Cursor,
    frames: &mut [Frame],
) -> bool {
    let depth = body.take(1) as usize;
    let (mut columns, mut left, mut right) = (0, 0, 0);
    let mut row = 0;
    while row < size as usize {
        let (allowed, column) = (body.take(mask_width(size)), body.take(1));
        let is_last = row + 1 == depth;
        let mut frame = Frame { allowed, free: 0, left, right };
        if allowed & !first_columns(size as usize) != 0 || (row >= depth && column != 0) {
            return false;
        }
        if row < depth && !(is_last && column == EXHAUSTED) {
            let (free, queen) = (allowed & !(columns | left | right), bit(column as usize));
            if column >= 32 || free & queen == 0 {
                return false;
            }
            frame.free = free & queen.wrapping_neg();
            if !is_last {
                (columns, left, right) =
                    (columns | queen, (left | queen) >> 1, (right | queen) << 1);
            }
        }
        if row < frames.len() {
            frames[row] = frame;
        }
        row += 1;
    }
    *cursor = match depth {
        0 => Cursor::DONE,
        _ => Cursor { budget: 0, columns, row: (depth - 1) as u8, outcome: Step::Paused },
    };
    // The board of no rows has a depth of 1 until its one solution is found.
    depth <= size as usize || depth == 1
}
