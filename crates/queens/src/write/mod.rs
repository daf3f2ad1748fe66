//! Writing solutions and boards as text and as pictures.

mod chequered;
mod position;
mod scene;
mod svg;
mod text;

use std::io::{self, Write};

use scene::Scene;

use crate::board::{Board, Solution};

/// The largest size for the formats that show every square.
const MAX_PICTURE_SIZE: usize = 1000;
/// The most boards on one SVG sheet, which are held until its height is known.
const MAX_SHEET_BOARDS: usize = 20_000;

/// How a [`Writer`] shows a solution. All but `Svg` can be read back as they are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// `2 4 1 3`: each row's column, from 1, one solution a line.
    Columns,
    /// Rows such as `.Q..`, with a blank line between solutions.
    Board,
    /// A chequered board with coordinates, given queens and blocked squares, in plain text.
    /// It is for people to look at, and its appearance may change.
    Chequered,
    /// The same in colour, for a terminal.
    Coloured,
    /// `1Q2/3Q/Q3/2Q1`: the placement field of a FEN, one solution a line.
    Fen,
    /// `{"n": 4, "columns": [2, 4, 1, 3]}`, one object a line.
    Json,
    /// One picture of all the solutions, which needs no chess font.
    Svg,
}

impl Format {
    /// Fails if boards of this size are too large to show: 1,000 is the limit for every format
    /// but `Columns` and `Json`. Ask before a long search.
    ///
    /// # Errors
    ///
    /// [`WriteError::TooLarge`].
    pub fn check_size(self, size: usize) -> Result<(), WriteError> {
        if size > MAX_PICTURE_SIZE && !matches!(self, Self::Columns | Self::Json) {
            return Err(WriteError::TooLarge { size, limit: MAX_PICTURE_SIZE });
        }
        Ok(())
    }
}

/// Why a solution was not written.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum WriteError {
    /// The format shows every square, and a board of this size has too many.
    #[error("cannot draw a board of {size}: the limit is {limit}")]
    #[non_exhaustive]
    TooLarge {
        /// The size asked for.
        size: usize,
        /// The largest size allowed.
        limit: usize,
    },
    /// The SVG sheet is full.
    #[error("too many boards for one sheet: the limit is {MAX_SHEET_BOARDS}")]
    SheetFull,
    /// A list of columns cannot show the two queens in this row, which counts from 0.
    #[error("row {} has more than one queen, which a list of columns cannot show: use json", .0 + 1)]
    CrowdedRow(usize),
    /// A list of columns or a FEN would leave out the board's blocked squares.
    #[error("this format cannot show blocked squares: use json, or board up to a size of 1000")]
    BlockedSquares,
    /// The output failed.
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// Writes solutions in one [`Format`]. It makes many small writes, so give it a buffered output.
///
/// ```
/// use queens::{Board, Format, Solver, Writer};
///
/// let mut writer = Writer::new(Vec::new(), Format::Fen);
/// for solution in Solver::new().list(&Board::new(4)?)? {
///     writer.write(&solution?)?;
/// }
/// assert_eq!(writer.finish()?, b"1Q2/3Q/Q3/2Q1\n2Q1/Q3/3Q/1Q2\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
#[must_use = "a picture is written only by `finish`"]
pub struct Writer<'a, W> {
    output: W,
    format: Format,
    board: Option<&'a Board>,
    started: bool,
    sheet: Vec<Scene<'a>>,
}

impl<'a, W: Write> Writer<'a, W> {
    /// A writer that has written nothing yet.
    pub fn new(output: W, format: Format) -> Self {
        Self { output, format, board: None, started: false, sheet: Vec::new() }
    }

    /// Makes pictures show the given queens and blocked squares of `board`, on solutions of its size.
    pub fn board(self, board: &'a Board) -> Self {
        Self { board: Some(board), ..self }
    }

    /// Writes one more solution.
    ///
    /// # Errors
    ///
    /// If the output fails, or a limit is passed: see [`WriteError`].
    pub fn write(&mut self, solution: &Solution) -> Result<(), WriteError> {
        self.start(solution.size())?;
        let output = &mut self.output;
        match self.format {
            Format::Columns => text::columns(output, solution.columns().map(|column| column + 1))?,
            Format::Board => text::board(output, solution)?,
            Format::Fen => text::fen(output, solution.size(), solution.columns().enumerate())?,
            Format::Json => text::json(output, solution)?,
            _ => self.draw(Scene::Solved(solution.clone(), self.board))?,
        }
        Ok(())
    }

    /// Writes a board as it stands. A queen that is among its [conflicts](Board::conflicts) is `!`
    /// in a grid and red in colour, and JSON lists them.
    ///
    /// # Errors
    ///
    /// Those of [`write`](Self::write), and [`WriteError::CrowdedRow`] or
    /// [`WriteError::BlockedSquares`] if the format cannot hold the board.
    ///
    /// ```
    /// use queens::{Format, Writer};
    ///
    /// let mut writer = Writer::new(Vec::new(), Format::Board);
    /// writer.write_board(&"Q.*\n.Q.\n...".parse()?)?;
    /// assert_eq!(writer.finish()?, b"!.*\n.!.\n...\n");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn write_board(&mut self, board: &Board) -> Result<(), WriteError> {
        self.start(board.size())?;
        let output = &mut self.output;
        let queens = board.queens().map(|queen| (queen.row(), queen.column()));
        match self.format {
            Format::Columns | Format::Fen if board.blocked().next().is_some() => {
                return Err(WriteError::BlockedSquares);
            }
            Format::Columns => match position::columns(board) {
                (columns, others) if others.is_empty() => {
                    text::columns(output, columns.into_iter())?
                }
                (_, others) => return Err(WriteError::CrowdedRow(others[0].row())),
            },
            Format::Fen => text::fen(output, board.size(), queens)?,
            Format::Json => position::json(output, board)?,
            _ => self.draw(Scene::Position(board.clone(), board.conflicts().collect()))?,
        }
        Ok(())
    }

    fn start(&mut self, size: usize) -> Result<(), WriteError> {
        self.format.check_size(size)?;
        let is_grid = matches!(self.format, Format::Board | Format::Chequered | Format::Coloured);
        if std::mem::replace(&mut self.started, true) && is_grid {
            writeln!(self.output)?;
        }
        Ok(())
    }

    fn draw(&mut self, scene: Scene<'a>) -> Result<(), WriteError> {
        match self.format {
            Format::Svg if self.sheet.len() == MAX_SHEET_BOARDS => {
                return Err(WriteError::SheetFull);
            }
            Format::Svg => self.sheet.push(scene),
            Format::Board => position::grid(&mut self.output, &scene)?,
            format => chequered::write(&mut self.output, &scene, format == Format::Coloured)?,
        }
        Ok(())
    }

    /// Flushes the output, so that its reader has every solution so far, except on an SVG sheet.
    ///
    /// # Errors
    ///
    /// If the output fails.
    pub fn flush(&mut self) -> Result<(), WriteError> {
        Ok(self.output.flush()?)
    }

    /// Writes what was held back, flushes the output and returns it.
    ///
    /// # Errors
    ///
    /// If the output fails.
    pub fn finish(mut self) -> Result<W, WriteError> {
        if self.format == Format::Svg {
            // The board may have been set after the first solutions were written.
            for scene in &mut self.sheet {
                if let Scene::Solved(_, board) = scene {
                    *board = self.board;
                }
            }
            svg::write(&mut self.output, &self.sheet)?;
        }
        self.flush().map(|()| self.output)
    }
}
