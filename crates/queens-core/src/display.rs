//! Boards and solutions as text, without allocation.

use core::fmt::{self, Debug, Display, Formatter, Write};

use crate::engine::bit;
use crate::row::Row;
use crate::{Board, DynBoard, DynSolution, Solution};

/// One line a row: `Q` for a placed queen, `#` for a blocked square, `!` for both, `.` for neither.
impl<const N: usize> Display for Board<N> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        Display::fmt(&self.0, f)
    }
}

/// The same as for [`Board`].
impl<const CAPACITY: usize> Display for DynBoard<CAPACITY> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        grid(self.size(), self.rows().iter().copied()).try_for_each(|cell| f.write_char(cell))
    }
}

/// The columns counted from 1, as in `2 4 1 3`, or with `{:#}` a board.
impl<const N: usize> Display for Solution<N> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write_solution(self.columns(), f)
    }
}

/// The same as for [`Solution`].
impl<const CAPACITY: usize> Display for DynSolution<CAPACITY> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write_solution(self.columns(), f)
    }
}

impl<const CAPACITY: usize> Debug for DynSolution<CAPACITY> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.debug_struct("DynSolution").field("columns", &self.columns()).finish()
    }
}

fn write_solution(columns: &[u8], f: &mut Formatter<'_>) -> fmt::Result {
    if f.alternate() {
        let rows = columns.iter().map(|&column| Row { queens: bit(column.into()), blocked: 0 });
        grid(columns.len(), rows).try_for_each(|cell| f.write_char(cell))
    } else {
        line(columns).try_for_each(|digit| f.write_char(digit))
    }
}

/// The columns counted from 1. They have two digits at most, which spares a firmware image the
/// kilobytes of `core`'s integer formatting.
fn line(columns: &[u8]) -> impl Iterator<Item = char> {
    let digit = |value: u8| char::from(b'0' | value);
    let number = move |n: u8| [Some(' '), (n >= 10).then(|| digit(n / 10)), Some(digit(n % 10))];
    columns.iter().flat_map(move |column| number(column.wrapping_add(1))).flatten().skip(1)
}

/// The cells of a board, with a newline between rows.
fn grid(size: usize, rows: impl Iterator<Item = Row>) -> impl Iterator<Item = char> {
    let cells = move |row: Row| {
        (0..size).map(bit).map(move |at| match (row.queens & at != 0, row.blocked & at != 0) {
            (false, false) => '.',
            (true, false) => 'Q',
            (false, true) => '#',
            (true, true) => '!',
        })
    };
    rows.flat_map(move |row| core::iter::once('\n').chain(cells(row))).skip(1)
}

#[cfg(feature = "defmt")]
mod logging {
    use defmt::{Format, Formatter, write};

    use super::{grid, line};
    use crate::{Board, DynBoard, DynSolution, Solution};

    impl<const N: usize> Format for Board<N> {
        fn format(&self, f: Formatter<'_>) {
            self.0.format(f);
        }
    }

    impl<const CAPACITY: usize> Format for DynBoard<CAPACITY> {
        fn format(&self, f: Formatter<'_>) {
            grid(self.size(), self.rows().iter().copied()).for_each(|c| write!(f, "{=char}", c));
        }
    }

    impl<const N: usize> Format for Solution<N> {
        fn format(&self, f: Formatter<'_>) {
            line(self.columns()).for_each(|c| write!(f, "{=char}", c));
        }
    }

    impl<const CAPACITY: usize> Format for DynSolution<CAPACITY> {
        fn format(&self, f: Formatter<'_>) {
            line(self.columns()).for_each(|c| write!(f, "{=char}", c));
        }
    }
}
