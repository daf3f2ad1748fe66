//! The list of what was skipped, for a program that wants it.

use std::fmt;

use super::error::shorten;

/// The text that was skipped, such as titles and totals. It displays as a few quotations.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ignored {
    /// How many pieces were skipped. A piece is a line, or the part of one that is beside data.
    pub pieces: usize,
    /// The line and the start of each of the first three.
    pub samples: Vec<(usize, String)>,
}

impl fmt::Display for Ignored {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for ((line, text), lead) in self.samples.iter().zip(["ignored", ",", ","]) {
            write!(f, "{lead} {text:?} (line {line})")?;
        }
        match self.pieces.saturating_sub(self.samples.len()) {
            0 => Ok(()),
            others => write!(f, " and {others} more"),
        }
    }
}

impl Ignored {
    pub(super) fn add(&mut self, piece: &str, line: impl FnOnce() -> usize) {
        self.pieces += 1;
        if self.samples.len() < 3 {
            self.samples.push((line(), shorten(piece, 40)));
        }
    }
}
