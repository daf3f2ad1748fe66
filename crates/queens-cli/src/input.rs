//! A file named on the command line, where `-` is standard input.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use queens::{Board, MAX_INPUT_BYTES};

use crate::failure::Failure;
use crate::output;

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
        if file.metadata().is_ok_and(|metadata| metadata.len() > MAX_INPUT_BYTES) {
            let limit = MAX_INPUT_BYTES >> 20;
            return Err(self.fault(format!("the file is too long: the limit is {limit} MiB")));
        }
        Ok(Box::new(file))
    }

    pub(crate) fn board(self) -> Result<Board, Failure> {
        Board::read(self.open("a board")?).map_err(|cause| self.fault(cause))
    }

    /// A failure that names this input.
    pub(crate) fn fault(self, cause: impl Display) -> Failure {
        match self.is_standard() {
            true => Failure::error(format!("standard input: {cause}")),
            false => Failure::error(format!("{}: {cause}", self.0.display())),
        }
    }
}
