//! Grids: a row of cells for each row of the board.

use std::ops::Range;

use super::cells::Cell;
use super::entry::{Entry, Placement, Stated, new_board, too_large};
use super::error::{Hint, ReadError, plural, quote};
use super::layout::Layout;
use super::piece::{Kind, Piece};
use super::pieces::Pieces;
use super::tokens::{cell, delimiter};
use crate::board::{Board, Solution};

const LEGEND: &str = ": free is . _ - 0, a queen is Q q 1 ♛ ♕, and blocked is * # x X";

struct Grid<'a> {
    layout: Layout<'a>,
    stated: Option<Stated>,
    /// All that could be its rows.
    lines: Vec<Piece<'a>>,
}

/// Reads the grid that starts with the piece ahead.
pub(super) fn read<'a>(
    pieces: &mut Pieces<'a>,
    stated: Option<Stated>,
    title: Option<Piece<'a>>,
) -> Result<Entry, ReadError> {
    let names = pieces.next_if(|first| first.may_be_names());
    let stated =
        stated.or(names.map(|names| Stated { size: names.census.tokens, line: names.line }));
    let first = pieces.peek(0).filter(|first| first.kind != Kind::Label).ok_or_else(|| {
        ReadError::at(names.map_or(1, |names| names.line), "these columns have no rows under them")
    })?;
    let layout = Layout::of(pieces, first, names);
    let grid = Grid { lines: gather(pieces, &layout)?, layout, stated };
    let (rows, columns) = grid.square(title.is_some())?;
    // Names may stand below too, unless they head the next grid.
    let has_rows = pieces.peek(1).is_some_and(|row| row.is_like_row() && !row.after_gap);
    pieces.next_if(|next| {
        next.may_be_names() && next.census.tokens == columns.len() && !(has_rows && next.after_gap)
    });
    // Were a slip taken for a label here, a grid with a row too many would pass.
    let mut around =
        title.into_iter().chain(pieces.peek(0)).filter(|line| line.kind == Kind::Label);
    let slip = around.find(|label| grid.layout.resembles_row(label.text));
    grid.fill(&slip.map_or(rows, |slip| vec![slip]), columns)
}

/// Takes the pieces up to a label, another form or, among solutions, the start of the next grid.
fn gather<'a>(pieces: &mut Pieces<'a>, layout: &Layout<'a>) -> Result<Vec<Piece<'a>>, ReadError> {
    let least = layout.marked.as_ref().map_or(layout.width, Range::len);
    let (mut lines, mut certain) = (Vec::<Piece>::with_capacity(least), 0);
    while let Some(piece) = pieces.next_if(|piece| {
        let (Piece { kind, place, after_gap, .. }, is_full) = (*piece, certain >= least);
        // An empty row that directly follows is one too many, and starts no grid.
        let is_break = || {
            after_gap || kind != Kind::Empty && !piece.may_be_ornament() || layout.is_unlike(piece)
        };
        let is_next_grid = layout.options.several
            && (is_full && is_break()
                || after_gap
                    && lines.len() == layout.width
                    && lines.last().is_some_and(|last| !last.after_gap));
        let is_row = match kind {
            Kind::Number if piece.is_from_sheet() => true,
            Kind::Number => !is_full && piece.text.trim().len().abs_diff(least) < least.min(2),
            Kind::Items | Kind::Pair => {
                !piece.may_be_names() && (!is_full || piece.is_like_row() || !piece.is_like_list())
            }
            _ => kind == Kind::Empty,
        };
        lines.first().is_none_or(|first| is_row && !is_next_grid && first.place.list == place.list)
    }) {
        certain += usize::from(piece.kind != Kind::Empty && !layout.is_unlike(&piece));
        lines.push(piece);
        // There may be a rule or two for each row.
        if certain > Board::MAX_SIZE
            || lines.len() > 3 * Board::MAX_SIZE
            || layout.width > Board::MAX_SIZE + 1
        {
            return Err(too_large(Board::MAX_SIZE, lines[0].line));
        }
    }
    lines.retain(|line| {
        line.kind != Kind::Empty || delimiter(line.text) == delimiter(layout.sample.text)
    });
    Ok(lines)
}

impl<'a> Grid<'a> {
    /// The rows and the fields that make a square, or else the likeliest, for their error.
    fn square(&self, has_title: bool) -> Result<(Vec<Piece<'a>>, Range<usize>), ReadError> {
        let Self { layout, stated, lines } = self;
        let fits =
            |columns: &Range<usize>| stated.is_none_or(|stated| stated.size == columns.len());
        let (whole, marked) = (0..layout.width, layout.marked.clone().filter(fits));
        let marked = marked.filter(|marked| *marked != whole);
        if lines.len() == layout.width && fits(&whole) && marked.is_none() {
            return Ok((lines.clone(), whole));
        }
        let is_empty = |line: &&Piece| line.kind == Kind::Empty;
        let unruled: Vec<_> =
            lines.iter().filter(|line| !layout.is_unlike(line)).copied().collect();
        let [filled, certain]: [Vec<_>; 2] = [lines, &unruled]
            .map(|rows| rows.iter().filter(|row| !is_empty(row)).copied().collect());
        let is_literal = fits(&whole) && unruled.len() == layout.width;
        let columns = match (marked, stated) {
            (Some(marked), _)
                if is_literal && certain.len() == marked.len() && marked.len() > 1 =>
            {
                let line = unruled.iter().find(is_empty).map_or(1, |row| row.line);
                let problem = "this could be a row of free cells or a blank line: \
                               remove it, or give the size on a line above the grid";
                return Err(ReadError::at(line, problem));
            }
            (Some(marked), _)
                if !is_literal && (stated.is_some() || certain.len() != layout.width) =>
            {
                marked
            }
            (_, Some(stated)) => 0..stated.size,
            _ => whole,
        };
        let size = columns.len();
        let square =
            [lines, &unruled, &filled, &certain].into_iter().find(|rows| rows.len() == size);
        let rows = square.map_or_else(
            || self.without_spare_rows(&unruled, size, has_title),
            |rows| Ok(&rows[..]),
        )?;
        Ok((rows.to_vec(), columns))
    }

    /// Empty rows at one end are spare if a size or a title accounts for them. Otherwise a column
    /// may be missing, or it is not known which are spare.
    fn without_spare_rows<'r>(
        &self,
        rows: &'r [Piece<'a>],
        size: usize,
        has_title: bool,
    ) -> Result<&'r [Piece<'a>], ReadError> {
        let is_empty = |line: &&Piece| line.kind == Kind::Empty;
        let (above, below) = (
            rows.iter().take_while(is_empty).count(),
            rows.iter().rev().take_while(is_empty).count(),
        );
        let (spare, is_stated) = (rows.len().saturating_sub(size), self.stated.is_some());
        match (above, below) {
            _ if spare == 0 || spare > above + below => Ok(rows),
            _ if is_stated && (above == 0 || above == rows.len()) => Ok(&rows[..size]),
            (_, 0) if is_stated || has_title => Ok(&rows[spare..]),
            _ => {
                let place = if above > 0 && has_title { " under the title" } else { "" };
                let (width, height) = (plural(size, "column"), rows.len());
                let problem = format!(
                    "this empty row{place} may or may not be part of the board, \
                     which has {width} but {height} rows: remove the spare ones"
                );
                Err(ReadError::at(rows[if above > 0 { 0 } else { size }].line, problem))
            }
        }
    }

    fn fill(&self, rows: &[Piece<'a>], columns: Range<usize>) -> Result<Entry, ReadError> {
        let (size, first) = (columns.len(), rows.first().unwrap_or(&self.layout.sample));
        let mut board = new_board(size, self.stated.map_or(first.line, |stated| stated.line))?;
        for (row, piece) in rows.iter().enumerate().take(size) {
            let step = || {
                piece.row_number().zip(first.row_number()).map(|(this, first)| this.abs_diff(first))
            };
            if self.layout.has_row_numbers && step() != Some(row as u32) {
                return Err(ReadError::at(
                    piece.line,
                    "this row's number is missing or out of order",
                ));
            }
            self.fill_row(&mut board, row, piece, &columns)?;
        }
        if rows.len() != size {
            let (width, height) = (plural(size, "column"), plural(rows.len().min(size), "row"));
            let problem = match rows.len() > size {
                true => format!("a grid of {width} ends after {height}, but the input goes on"),
                false => format!("the grid ends after {height}, but {size} are needed"),
            };
            return Err(ReadError::at(
                rows.get(size).or(rows.last()).unwrap_or(first).line,
                problem,
            ));
        }
        Ok(Entry { hint: self.hint(&board), ..Placement::Board(board).at(first.line) })
    }

    fn fill_row(
        &self,
        board: &mut Board,
        row: usize,
        piece: &Piece<'a>,
        columns: &Range<usize>,
    ) -> Result<(), ReadError> {
        let (cells, fields) = (&self.layout.options.cells, self.layout.fields(piece.text));
        let (may_have_margins, mut width) = (self.layout.marked.as_ref() == Some(columns), 0);
        for (index, &field) in fields.iter().enumerate() {
            let column = index.wrapping_sub(columns.start);
            width +=
                usize::from(columns.contains(&index) || !field.is_empty() || !may_have_margins);
            // In a box, cells may be underlined: `|___|_Q_|`.
            let underlined =
                || cell(field.trim_matches('_'), cells).filter(|_| piece.text.contains('|'));
            // A cell beyond the edge is left for the error below, which gives the whole width.
            let _ = match cell(field, cells).or_else(underlined) {
                Some(Cell::Free) => Ok(()),
                Some(Cell::Queen) => board.place(row, column),
                Some(Cell::Blocked) => board.block(row, column),
                None => {
                    let legend = if cells.are_usual() { LEGEND } else { "" };
                    let problem =
                        format!("unknown cell {} in column {}{legend}", quote(field), index + 1);
                    let mut error = ReadError::at(piece.line, problem);
                    error.hint = (field.chars().count() == 1).then_some(Hint::UnknownCell);
                    return Err(error);
                }
            };
        }
        if width == columns.len() && fields.len() >= columns.end {
            return Ok(());
        }
        let found = format!("this row has {}", plural(width, "cell"));
        Err(match self.stated {
            Some(stated) => stated.mismatch(found, piece.line),
            None => ReadError::at(
                piece.line,
                format!("{found}, but the grid is {} wide", columns.len()),
            ),
        })
    }

    /// Judges disagree on what `*` means.
    fn hint(&self, board: &Board) -> Option<Hint> {
        let (options, size) = (self.layout.options, board.size());
        let blocked = Some(board.blocked().count()).filter(|_| options.cells.are_usual())?;
        let is_solution = || Solution::new(board.blocked().map(|square| square.column())).is_ok();
        if blocked == size && size > 3 && board.queens().next().is_none() {
            return (options.several || is_solution()).then_some(Hint::BlockedMayBeQueens);
        }
        (2 * blocked > size * size && !options.several).then_some(Hint::BlockedMayBeFree)
    }
}
