//! The calls that read a file or stream.

use std::io::Read;
use std::str::FromStr;

use super::error::{ReadError, ReadHint};
use super::forms::entry::{Entry, Placement};
use super::forms::symbols;
use super::forms::walk::Walk;
use super::ignored::Ignored;
use super::skip::Skipper;
use super::text::cells::Cells;
use super::text::gather::gather;
use super::text::options::{Base, Options};
use super::text::rows::Rows;
use crate::board::Board;

/// Reads a board as [`Board::read`] does, with settings, and tells of other readings.
///
/// ```
/// use queens::{ReadHint, Reader};
///
/// let starred = Reader::new().cells("queen=*".parse()?).read(".*\n..".as_bytes())?;
/// assert_eq!(starred.board, "2 0".parse()?);
///
/// let list = "4 2 0 0 0".as_bytes();
/// assert_eq!(Reader::new().read(list)?.hint, Some(ReadHint::MayStartWithSize(4)));
/// assert_eq!(Reader::new().size(4).read(list)?.board, "2 0 0 0".parse()?);
/// # Ok::<(), queens::ReadError>(())
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Reader(Options);

/// What a [`Reader`] made of a text.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Reading {
    /// The board.
    pub board: Board,
    /// What else the text may have meant.
    pub hint: Option<ReadHint>,
    /// The text that was skipped, such as a title.
    pub ignored: Option<Ignored>,
}

impl Reader {
    /// A reader with the usual cells, for a board of any size.
    pub fn new() -> Self {
        Self::default()
    }

    /// Gives the symbols of a grid other meanings.
    pub fn cells(self, cells: Cells) -> Self {
        Self(Options { cells, ..self.0 })
    }

    /// Prefers this size where a list has two readings. A board of another size is still read.
    pub fn size(self, size: usize) -> Self {
        Self(Options { size: Some(size), ..self.0 })
    }

    /// Refuses any text that would be skipped, other than blank lines and the board's size.
    pub fn strict(self, strict: bool) -> Self {
        Self(Options { strict, ..self.0 })
    }

    /// Reads one board.
    ///
    /// # Errors
    ///
    /// Those of [`Board::read`].
    pub fn read(&self, input: impl Read) -> Result<Reading, ReadError> {
        let mut reading = None;
        let (ignored, _) = entries(input, &self.0, &mut |Entry { line, placement, hint }| {
            let hint = match hint {
                _ if placement.counts_from_zero() => Some(ReadHint::MayBeZeroBased),
                // Strict input has its size on a line of its own, if at all.
                Some(ReadHint::MayStartWithSize(_)) if self.0.strict => None,
                hint => hint,
            };
            reading = Some((placement.into_board(line)?, hint));
            Ok(true)
        })?;
        let (board, hint) = reading.expect("reading fails unless there is an entry");
        Ok(Reading { board, hint, ignored })
    }
}

/// Takes a board, and says whether it is a new solution.
type Sink<'a> = dyn FnMut(Entry) -> Result<bool, ReadError> + 'a;

/// Passes each board of `input` to `sink`. Returns what was skipped, and how numbers were counted.
pub(crate) fn entries(
    input: impl Read,
    options: &Options,
    sink: &mut Sink,
) -> Result<(Option<Ignored>, Base), ReadError> {
    // Text is gathered before it is read, which refuses an endless stream soonest. A trial on
    // the start of a long input spares the rest, if that start is already past a limit.
    let trial =
        |start: &str| read(start, options, &mut |_| Ok(true)).err().filter(|error| error.is_final);
    let text = gather(input, options, trial)?;
    let may_infer = options.several && options.cells.are_usual();
    let Some(cells) = may_infer.then(|| symbols::infer(&text)).flatten() else {
        return read(&text, options, sink);
    };
    let text = symbols::respell(&text, &cells)?.unwrap_or(text);
    read(&text, &Options { cells, ..options.clone() }, sink)
}

fn read(
    text: &str,
    options: &Options,
    sink: &mut Sink,
) -> Result<(Option<Ignored>, Base), ReadError> {
    let (mut rows, mut walk, mut skipper) =
        (Rows::new(text, options), Walk::default(), Skipper::new(text, options));
    while let Some(entry) = walk.next(&mut rows)? {
        let (size, is_list) =
            (entry.placement.size(), matches!(entry.placement, Placement::Columns(_)));
        let is_new = sink(entry)?;
        skipper.board(&mut rows.used, size, is_list, is_new)?;
    }
    let ignored = skipper.finish(rows.used.rest(), walk.has_size_line)?;
    Ok((Some(ignored).filter(|ignored| ignored.pieces > 0), rows.base))
}

impl Board {
    /// Reads one board, and recognises its form from the content.
    ///
    /// | Form | Example |
    /// | --- | --- |
    /// | grid | lines such as `.Q.*`: free `. _ - 0`, queen `Q q 1 ♛ ♕`, blocked `* # x X` |
    /// | columns | `3 0 0 0`: from 1, with 0 for an empty row |
    /// | FEN | `8/8/8/3Q4/1Q6/8/8/8` |
    /// | Essence parameters | `letting n = 28`, with `blocks`, `init` or `diags` |
    /// | JSON | `{"n": 4, "columns": [3, 0, 0, 0], "blocked": [[4, 4]]}`, from 1 |
    ///
    /// UTF-16, CRLF, blank lines, brackets and spreadsheet separators are all understood.
    /// A title above the board and words below it are skipped. Any other text is refused.
    ///
    /// # Errors
    ///
    /// If `input` fails, is over [`MAX_INPUT_BYTES`](crate::MAX_INPUT_BYTES), or is not exactly
    /// one board. Text with two readings is refused, with what would settle it.
    ///
    /// ```
    /// use queens::Board;
    ///
    /// let from_spreadsheet = Board::read("My puzzle\r\n;;Q;\r\n;;;\r\n;;;\r\n;;;\r\n".as_bytes())?;
    /// assert_eq!(from_spreadsheet, "3 0 0 0".parse()?);
    /// # Ok::<(), queens::ReadError>(())
    /// ```
    pub fn read(input: impl Read) -> Result<Self, ReadError> {
        Ok(Reader::new().read(input)?.board)
    }
}

/// As [`Board::read`].
impl FromStr for Board {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Self::read(text.as_bytes())
    }
}
