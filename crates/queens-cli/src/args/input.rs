//! A file named on the command line, where `-` is standard input.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use queens::{Cells, MAX_INPUT_BYTES, ReadError, ReadHint, Reader, Reading};

use crate::failure::Failure;
use crate::terminal::output;

pub(crate) const CELLS_HELP: &str =
    "What a grid's symbols mean, as in 'queen=*,free=.,blocked=#'; any may be left out";

pub(crate) const STRICT_HELP: &str =
    "Refuse any text that would be skipped, such as a title, a label or a total";

#[derive(Clone, Copy)]
pub(crate) struct Input<'a>(pub(crate) &'a Path);

impl Input<'_> {
    pub(crate) fn is_standard(self) -> bool {
        self.0.as_os_str() == "-"
    }

    /// Opens the input. `content` says what to type, if it is a terminal.
    pub(crate) fn open(self, content: &str) -> Result<Box<dyn Read>, Failure> {
        if self.is_standard() {
            if io::stdin().is_terminal() {
                output::note(format!("Type or paste {content}. Ctrl-D ends the input."));
            }
            return Ok(Box::new(io::stdin().lock()));
        }
        let file = File::open(self.0).map_err(|cause| self.fault(cause))?;
        let length = file.metadata().map_or(0, |metadata| metadata.len());
        check_length(length).map_err(|cause| self.fault(cause))?;
        Ok(Box::new(file))
    }

    /// Reads a board, and notes another reading of it if that matters whatever the result.
    pub(crate) fn board(
        self,
        cells: Option<&Cells>,
        size: Option<usize>,
        strict: bool,
    ) -> Result<Reading, Failure> {
        let reader = Reader::new().cells(cells.cloned().unwrap_or_default()).strict(strict);
        let reader = size.into_iter().fold(reader, Reader::size);
        let reading = reader.read(self.open("a board")?).map_err(|error| self.refusal(&error))?;
        if let Some(hint) = reading.hint.filter(|hint| {
            !matches!(hint, ReadHint::BlockedMayBeFree | ReadHint::OwnSquareNames { .. })
        }) {
            output::note(format!("note: {}", advice(hint)));
        }
        Ok(reading)
    }

    pub(crate) fn refusal(self, error: &ReadError) -> Failure {
        match error.hint() {
            Some(hint) => self.fault(format!("{error}; {}", advice(hint))),
            None => self.fault(error),
        }
    }

    /// A failure that names this input.
    pub(crate) fn fault(self, cause: impl Display) -> Failure {
        Failure::error(format!("{}: {cause}", self.name()))
    }

    fn name(self) -> String {
        if self.is_standard() { "standard input".into() } else { self.0.display().to_string() }
    }
}

/// Refuses more bytes than the library would read.
pub(super) fn check_length(bytes: u64) -> io::Result<()> {
    let too_long = || format!("the input is too long: the limit is {} MiB", MAX_INPUT_BYTES >> 20);
    if bytes > MAX_INPUT_BYTES { Err(io::Error::other(too_long())) } else { Ok(()) }
}

/// What to do if the other reading was meant.
pub(crate) fn advice(hint: ReadHint) -> String {
    match hint {
        ReadHint::MayStartWithSize(size) => {
            let whole = size + 1;
            return format!("the list was read as N = {whole}; if its first number is the size, remove it or give {size} as N");
        }
        ReadHint::MayBeTwoColumns => "the first line was read as the size, N = 1; if it is a column, give 2 as N",
        ReadHint::BlockedMayBeQueens => "* # x X are blocked squares; if they are queens, add --cells 'queen=*' or the like",
        ReadHint::BlockedMayBeFree => "* # x X are blocked squares; if they are free, add --cells 'free=*,blocked=.' or the like",
        ReadHint::MayBeZeroBased => "columns count from 1, and 0 is an empty row; if these count from 0, add 1 to each",
        ReadHint::UnknownCell => "--cells names other symbols",
        ReadHint::Squares => "name squares with --place and --block, as in --place b4,d5, or draw a grid",
        _ => "`queens show` draws a board as it is read",
    }
    .to_owned()
}
