//! Boards and solutions as text, without allocation.

use core::fmt::{self, Debug, Display, Formatter, Write};
use core::mem::replace;

use super::boards::{Board, DynBoard};
use super::row::Row;
use crate::base::masks::bit;
use crate::solution::{DynSolution, Solution};

/// One line a row: `Q` for a placed queen, `#` for a blocked square, `!` for both, `.` for neither.
impl<const N: usize> Display for Board<N> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        Display::fmt(&self.0, f)
    }
}

/// The same as for [`Board`].
impl<const CAPACITY: usize> Display for DynBoard<CAPACITY> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write_grid(self.size(), self.rows().iter().copied(), f)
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
        write_grid(columns.len(), rows, f)
    } else {
        write_columns(columns, f)
    }
}

/// Columns have two digits at most, which spares an image `core`'s integer formatting.
fn write_columns(columns: &[u8], out: &mut impl Write) -> fmt::Result {
    let digit = |value: u8| char::from(b'0' | value);
    let mut separator = "";
    for number in columns.iter().map(|column| column.wrapping_add(1)) {
        out.write_str(replace(&mut separator, " "))?;
        if number >= 10 {
            out.write_char(digit(number / 10))?;
        }
        out.write_char(digit(number % 10))?;
    }
    Ok(())
}

fn write_grid(size: usize, rows: impl Iterator<Item = Row>, out: &mut impl Write) -> fmt::Result {
    let mut separator = "";
    for row in rows {
        out.write_str(replace(&mut separator, "\n"))?;
        for square in (0..size).map(bit) {
            out.write_char(match (row.queens & square != 0, row.blocked & square != 0) {
                (false, false) => '.',
                (true, false) => 'Q',
                (false, true) => '#',
                (true, true) => '!',
            })?;
        }
    }
    Ok(())
}

/// Logs read as `Display` does.
#[cfg(feature = "defmt")]
mod logging {
    use core::fmt::{self, Write};

    use defmt::{Format, Formatter};

    use super::{write_columns, write_grid};
    use crate::board::{Board, DynBoard};
    use crate::solution::{DynSolution, Solution};

    /// Sends text to the log, which cannot fail.
    struct Log<'a>(Formatter<'a>);

    impl Write for Log<'_> {
        fn write_str(&mut self, text: &str) -> fmt::Result {
            defmt::write!(self.0, "{=str}", text);
            Ok(())
        }
    }

    impl<const N: usize> Format for Board<N> {
        fn format(&self, f: Formatter<'_>) {
            self.0.format(f);
        }
    }

    impl<const CAPACITY: usize> Format for DynBoard<CAPACITY> {
        fn format(&self, f: Formatter<'_>) {
            let _ = write_grid(self.size(), self.rows().iter().copied(), &mut Log(f));
        }
    }

    impl<const N: usize> Format for Solution<N> {
        fn format(&self, f: Formatter<'_>) {
            let _ = write_columns(self.columns(), &mut Log(f));
        }
    }

    impl<const CAPACITY: usize> Format for DynSolution<CAPACITY> {
        fn format(&self, f: Formatter<'_>) {
            let _ = write_columns(self.columns(), &mut Log(f));
        }
    }
}
