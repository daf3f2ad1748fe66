//! Rows read as a grid in one layout.

use super::entry::{Entry, Placement, Stated, new_board};
use super::layout::{Layout, MAX_WIDTH};
use crate::board::{Board, Solution};
use crate::read::error::{ReadError, ReadHint, plural, too_large};
use crate::read::text::cells::Cell;
use crate::read::text::options::Options;
use crate::read::text::row::{Kind, Row};
use crate::read::text::scan::offset;
use crate::read::text::tokens::{is_separator, number, tokens};

pub(super) struct Grid<'a> {
    pub(super) rows: Vec<Row<'a>>,
    pub(super) size: usize,
    pub(super) is_numbered: bool,
    /// How many rows fit the layout.
    pub(super) fits: usize,
    pub(super) board: Result<Board, ReadError>,
}

impl<'a> Grid<'a> {
    /// `rows` must not be empty.
    pub(super) fn read(
        rows: Vec<Row<'a>>,
        layout: &Layout,
        stated: Option<Stated>,
        options: &Options,
    ) -> Self {
        let (size, line) = (layout.columns.len(), rows[0].line);
        let is_within_limit = size.max(rows.len()) <= MAX_WIDTH;
        let mut board = if is_within_limit {
            new_board(size, line)
        } else {
            Err(too_large(Board::MAX_SIZE, line))
        };
        let (mut fits, mut misfit) = (0, None);
        for (index, row) in rows.iter().enumerate() {
            // A cell beyond the edge is left for the errors that give the whole size.
            let put = |column, cell| match (&mut board, cell) {
                (Ok(board), Cell::Queen) => _ = board.place(index, column),
                (Ok(board), Cell::Blocked) => _ = board.block(index, column),
                _ => {}
            };
            match layout.read(row, options, put) {
                Ok(()) => fits += 1,
                Err(_) if index > fits + 2 => break,
                Err(error) => misfit = misfit.or((index < size).then_some(error)),
            }
        }
        let fault = misfit.or_else(|| fault_of_shape(&rows, size, stated));
        let is_numbered = layout.is_numbered && first_number(&rows[0]).is_some();
        let board = board.and_then(|board| fault.map_or(Ok(board), Err));
        Self { board, rows, size, is_numbered, fits }
    }

    pub(super) fn last(&self) -> Row<'a> {
        self.rows[self.rows.len() - 1]
    }

    /// The text of each row that is used. A row number is not, if it does not count with the
    /// others, or is repeated after the cells where they are not.
    pub(super) fn used(&self) -> impl Iterator<Item = &'a str> {
        let numbered = || self.rows.iter().take_while(|_| self.is_numbered).enumerate();
        let counts = |at: usize, first: &str, (down, from): (bool, usize)| {
            number(first) == Some((from + if down { self.rows.len() - 1 - at } else { at }) as u32)
        };
        let score = |&way: &_| {
            numbered()
                .filter(|(at, row)| first_number(row).is_some_and(|it| counts(*at, it, way)))
                .count()
        };
        let way = [(false, 0), (false, 1), (true, 0), (true, 1)].into_iter().max_by_key(score);
        let repeats = |row: &Row| {
            first_number(row).is_some_and(|it| {
                row.census.length == self.size + 2 * it.len()
                    && row.text.trim_end_matches(is_separator).ends_with(it)
            })
        };
        let all_repeat = numbered().all(|(_, row)| repeats(row));
        self.rows.iter().enumerate().map(move |(at, row)| {
            match self.is_numbered.then_some(row).and_then(first_number) {
                Some(first) if way.is_some_and(|way| !counts(at, first, way)) => {
                    &row.text[offset(first, row.text) + first.len()..]
                }
                Some(first) if !all_repeat && repeats(row) => {
                    &row.text[..row.text.rfind(first).unwrap_or(0)]
                }
                _ => row.text,
            }
        })
    }

    /// With letters for its columns, it names its squares, as chess does only if row 1 is the last.
    pub(super) fn into_entry(
        self,
        has_letters: bool,
        options: &Options,
    ) -> Result<Entry, ReadError> {
        let top = first_number(&self.rows[0]).and_then(number).filter(|_| self.is_numbered);
        let has_own_names = has_letters && top.is_some_and(|top| top as usize != self.size);
        let board = self.board?;
        let hint = match () {
            _ if options.several => None,
            _ if has_own_names => Some(ReadHint::OwnSquareNames { line: self.rows[0].line }),
            _ => hint(&board, options),
        };
        Ok(Entry { hint, ..Placement::Board(board).at(self.rows[0].line) })
    }
}

fn first_number<'a>(row: &Row<'a>) -> Option<&'a str> {
    tokens(row.text).next().filter(|first| number(first).is_some())
}

fn fault_of_shape(rows: &[Row], size: usize, stated: Option<Stated>) -> Option<ReadError> {
    let (row, problem) = match (rows.get(size), stated) {
        (Some(_), _) if rows.iter().any(|row| row.kind == Kind::Empty) => {
            return Some(unsure_of_empty_row(rows));
        }
        (Some(spare), _) => {
            let (width, height) = (plural(size, "column"), plural(size, "row"));
            (spare, format!("a grid of {width} ends after {height}, but the input goes on"))
        }
        (_, Some(stated)) if stated.size != size => {
            (&rows[0], format!("this row has {}, but {stated}", plural(size, "cell")))
        }
        _ if rows.len() == size => return None,
        _ => {
            let (last, height) = (rows.last()?, plural(rows.len(), "row"));
            let may_be_spare = rows.len() + 1 == size && last.text.ends_with([',', ';', '\t']);
            let advice = if may_be_spare { "; or each line ends in a spare separator" } else { "" };
            (last, format!("the grid ends after {height}, but {size} are needed{advice}"))
        }
    };
    Some(ReadError::at(row.line, problem))
}

pub(super) fn unsure_of_empty_row(rows: &[Row]) -> ReadError {
    let line = rows.iter().find(|row| row.kind == Kind::Empty).unwrap_or(&rows[0]).line;
    let advice = "remove the spare rows, or give the size on a line above the grid";
    ReadError::at(line, format!("this empty row may or may not be part of the board: {advice}"))
}

/// Judges disagree on what `*` means.
fn hint(board: &Board, options: &Options) -> Option<ReadHint> {
    let size = board.size();
    let blocked = Some(board.blocked().count()).filter(|_| options.cells.are_usual())?;
    let is_solution = || Solution::new(board.blocked().map(|square| square.column())).is_ok();
    if blocked == size && size > 3 && board.queens().next().is_none() {
        return is_solution().then_some(ReadHint::BlockedMayBeQueens);
    }
    (2 * blocked > size * size).then_some(ReadHint::BlockedMayBeFree)
}
