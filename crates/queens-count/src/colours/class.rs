//! A *class* is the solutions with one number of dark queens in the even rows.
//!
//! The dark queens of a solution have four sets of lines, which the manual calls *a* (even rows),
//! *b* (odd rows), *c* (even columns) and *d* (odd columns). The board's symmetries permute those,
//! so about one solution in eight is counted, with a weight that stands for the others.

use std::cmp::Ordering;
use std::ops::RangeInclusive;

use super::quarter::{Lines, Quarter};
use crate::bits::subsets;

/// The most that [`Class::columns_weight`] gives.
pub(super) const MAX_COLUMNS_WEIGHT: u16 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Colour {
    Dark,
    Light,
}

pub(super) struct Class {
    pub(super) size: usize,
    /// The dark queens in the even rows, and so in the even columns.
    queens: usize,
    even: Lines,
    odd: Lines,
    /// Every *a* or *c*, in increasing order.
    pub(super) even_sets: Vec<u32>,
    /// Every *b* or *d*, likewise.
    pub(super) odd_sets: Vec<u32>,
}

/// How many of two images a solution stands for, if it is kept when `lesser` is not the greater.
fn images(lesser: u32, greater: u32) -> u16 {
    match lesser.cmp(&greater) {
        Ordering::Less => 2,
        Ordering::Equal => 1,
        Ordering::Greater => 0,
    }
}

impl Class {
    /// The numbers of queens that make a class. The mirror swaps the colours of an even board, so
    /// there the dark queens are never taken to be the fewer.
    pub(super) fn all(size: usize) -> RangeInclusive<usize> {
        if size.is_multiple_of(2) { size.div_ceil(4)..=size / 2 } else { 1..=size / 2 + 1 }
    }

    pub(super) fn new(size: usize, queens: usize) -> Self {
        let (even, odd) = (Lines::new(size, 0), Lines::new(size, 1));
        let even_sets = subsets(even.all(), queens).collect();
        let odd_sets = subsets(odd.all(), queens - size % 2).collect();
        Self { size, queens, even, odd, even_sets, odd_sets }
    }

    fn is_odd(&self) -> bool {
        self.size % 2 == 1
    }

    /// The colour with fewer queens, or light if they tie, and then the other.
    pub(super) fn sparser_first(&self) -> [Colour; 2] {
        let dark = 2 * self.queens - self.size % 2;
        if 2 * dark < self.size {
            [Colour::Dark, Colour::Light]
        } else {
            [Colour::Light, Colour::Dark]
        }
    }

    /// The set that a reflection makes of this one, where that stays in the class. On an odd board
    /// it is defined for the even lines only.
    fn twin(&self, set: u32) -> u32 {
        if self.is_odd() {
            // Opposite lines are neighbouring bits, and the middle line, if even, is the last.
            let first_of_pair = 0x5555 & self.even.all() >> 1;
            let differing = (set ^ set >> 1) & first_of_pair;
            set ^ (3 * differing)
        } else if 4 * self.queens == self.size {
            set ^ self.even.all()
        } else {
            set
        }
    }

    /// What a set has in common with its twin.
    pub(super) fn key(&self, set: u32) -> u32 {
        set.min(self.twin(set))
    }

    /// Whether any solution with this *a* is counted.
    pub(super) fn leads(&self, a: u32) -> bool {
        self.key(a) == a
    }

    /// How the key of a *b* or *d* compares with *a*. If it is greater, the weight is 0.
    pub(super) fn compare_odd(&self, set: u32, a: u32) -> Ordering {
        if self.is_odd() { Ordering::Less } else { self.key(set).cmp(&a) }
    }

    /// The part of a solution's weight that its rows decide.
    pub(super) fn rows_weight(&self, a: u32, b: u32) -> u16 {
        if self.is_odd() {
            images(a, self.twin(a))
        } else {
            let mirrored = if self.size == 0 { 1 } else { 2 };
            u16::from(self.leads(a)) * mirrored * images(self.key(b), a)
        }
    }

    /// The other part, given what [`compare_odd`](Self::compare_odd) says of *d*.
    pub(super) fn columns_weight(&self, a: u32, c: u32, d: Ordering) -> u16 {
        match d {
            _ if self.is_odd() => images(c, self.twin(c)) * images(c, a),
            Ordering::Less => images(self.key(c), a),
            Ordering::Equal => images(self.key(c), a).min(1),
            Ordering::Greater => 0,
        }
    }

    /// False if no solution has these rows.
    ///
    /// A colour's *q* queens have different values of row + column, all of one parity, so their
    /// variance is at least (*q*² − 1) / 3. So is that of row − column. The two add up to twice the
    /// variance of the rows plus twice that of the columns, which is greatest at the edges.
    pub(super) fn has_room(&self, a: u32, b: u32) -> bool {
        [[a, b], [a ^ self.even.all(), b ^ self.odd.all()]].into_iter().all(|[even, odd]| {
            let rows = || self.even.of(even).chain(self.odd.of(odd)).map(|row| row as i64);
            let (queens, sum) = (rows().count() as i64, rows().sum::<i64>());
            let squares: i64 = rows().map(|row| row * row).sum();
            let twice_from_middle = (0..queens).map(|queen| self.size as i64 - 1 - queen / 2 * 2);
            // These are the variances, and their floor, times 4q².
            let of_rows = 4 * (queens * squares - sum * sum);
            let of_columns = queens * twice_from_middle.map(|twice| twice * twice).sum::<i64>();
            3 * (of_rows + of_columns) >= 4 * queens * queens * (queens * queens - 1)
        })
    }

    /// The quarter of `colour` on the even columns. Its rows come from *a* if it is dark, and from
    /// *b* if it is light.
    pub(super) fn sliced(&self, colour: Colour, dark_rows: u32) -> Quarter {
        let rows = if colour == Colour::Dark { &self.even } else { &self.odd };
        Quarter::new(self.size, rows.of(colour.lines(rows, dark_rows)), &self.even)
    }

    /// The quarter of `colour` on the odd columns, which has the rows of the other parity.
    pub(super) fn walked(&self, colour: Colour, dark_rows: u32) -> Quarter {
        let rows = if colour == Colour::Dark { &self.odd } else { &self.even };
        Quarter::new(self.size, rows.of(colour.lines(rows, dark_rows)), &self.odd)
    }

    /// The even columns of `colour`, given *c*.
    pub(super) fn sliced_columns(&self, colour: Colour, c: u32) -> u32 {
        colour.lines(&self.even, c)
    }

    /// The odd columns of `colour`, given *d*.
    pub(super) fn walked_columns(&self, colour: Colour, d: u32) -> u32 {
        colour.lines(&self.odd, d)
    }
}

impl Colour {
    /// Which of the `lines` have queens of this colour.
    fn lines(self, lines: &Lines, dark: u32) -> u32 {
        if self == Self::Dark { dark } else { dark ^ lines.all() }
    }
}
