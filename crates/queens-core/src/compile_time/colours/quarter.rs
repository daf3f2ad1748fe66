//! The placements of one quarter on one set of rows.

/// The most rows, or columns, that a quarter has.
pub(super) const LINES: usize = 8;
pub(super) const SETS: usize = 1 << LINES;

/// A square is numbered `LINES * row + column + 1`, and 0 stands for none.
pub(super) const SQUARES: usize = LINES * LINES + 1;

/// Enough for any set of rows, as the counts of 15 and 16 show.
const MOST_PLACEMENTS: usize = 1300;

/// The squares of some queens: four of them, and any more at a byte each.
#[derive(Clone, Copy)]
pub(super) struct Placement {
    pub(super) p: usize,
    pub(super) q: usize,
    pub(super) r: usize,
    pub(super) s: usize,
    pub(super) more: u64,
    /// The next placement on the same columns, or 0.
    pub(super) next: usize,
}

pub(super) struct Quarter {
    pub(super) placements: [Placement; MOST_PLACEMENTS],
    /// For each set of dark columns, its first placement, or 0.
    pub(super) first: [usize; SETS],
}

/// Some queens, as one number. Byte 0 has their columns, byte `row` what they attack in that row,
/// and byte `8 + row` the square of that row's queen.
type Queens = u128;

/// Each single queen, by her row and her column's bit modulo 11, which is different for every bit.
const QUEENS: &[[Queens; 11]; LINES] = &{
    let (mut queens, mut square) = ([[0; 11]; LINES], 0);
    while square < LINES * LINES {
        let (row, bit, mut down) = (square / LINES, 1 << (square % LINES), 1);
        let queen = &mut queens[row][bit % 11];
        square += 1;
        *queen = bit as Queens | (square as Queens) << (8 * (8 + row));
        while row + down < LINES {
            *queen |= ((bit | bit << down | bit >> down) as Queens & 0xFF) << (8 * (row + down));
            down += 1;
        }
    }
    queens
};

impl Quarter {
    /// Lists the placements on `rows` and any of `columns`, a row at a time.
    #[inline]
    pub(super) const fn new(mut rows: usize, columns: usize, is_dark: bool) -> Self {
        let (mut list, mut longer) = (&mut [0; MOST_PLACEMENTS], &mut [0; MOST_PLACEMENTS]);
        // Where each queen's square is. The top bit is always 0, and so serves for no queen.
        let (mut shifts, mut placed, mut len) = ([Queens::BITS - 1; LINES], 0, 1);
        while rows != 0 {
            let row = rows.trailing_zeros();
            len = extend(list, len, row, columns, longer);
            (list, longer, shifts[placed]) = (longer, list, 8 * (8 + row));
            (rows, placed) = (rows & (rows - 1), placed + 1);
        }

        let none = Placement { p: 0, q: 0, r: 0, s: 0, more: 0, next: 0 };
        let mut quarter = Self { placements: [none; MOST_PLACEMENTS], first: [0; SETS] };
        let (Self { placements, first }, [p, q, r, s, more, ..]) = (&mut quarter, shifts);
        let flip = if is_dark { 0 } else { columns };
        while len != 0 {
            let queens = list[len - 1];
            let first = &mut first[queens as u8 as usize ^ flip];
            placements[len] = Placement {
                p: (queens >> p) as u8 as usize,
                q: (queens >> q) as u8 as usize,
                r: (queens >> r) as u8 as usize,
                s: (queens >> s) as u8 as usize,
                more: (queens >> more) as u64,
                next: *first,
            };
            *first = len;
            len -= 1;
        }
        quarter
    }
}

type List = [Queens; MOST_PLACEMENTS];

/// Adds a queen in `row` to the first `len` of `list` in every way, and says how many that makes.
#[inline]
const fn extend(list: &List, mut len: usize, row: u32, columns: usize, longer: &mut List) -> usize {
    let (queens, shift, mut made) = (&QUEENS[row as usize], 8 * row, 0);
    while len != 0 {
        len -= 1;
        let above = list[len];
        let mut free = columns & !(above >> shift) as usize;
        while free != 0 {
            let rest = free & (free - 1);
            longer[made] = above | queens[(free ^ rest) % 11];
            made += 1;
            free = rest;
        }
    }
    made
}
