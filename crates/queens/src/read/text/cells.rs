//! The symbols of a grid.

use std::str::FromStr;

use crate::read::error::{ReadError, quote};

/// What stands on a square of a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cell {
    Free,
    Queen,
    Blocked,
}

/// Stands in for named symbols that would otherwise cut a line. No text has these characters.
const STAND_INS: [char; 3] = ['\u{FDD0}', '\u{FDD1}', '\u{FDD2}'];

/// Meanings for the symbols of a grid, parsed from text such as `queen=*,free=.,blocked=#`.
///
/// Any of the three may be left out or given several symbols. A symbol that is not named keeps
/// its usual meaning: free is `. _ - 0`, a queen is `Q q 1 ♛ ♕`, and blocked is `* # x X`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Cells(Vec<(char, Cell)>);

/// The symbols that cut a line into pieces or tokens.
const CUTTING: &str = ",;|\"'()[]{}<>:=?/";

impl Cells {
    /// The cells of a grid that has these symbols. With a queen of its own, it has no other.
    pub(crate) fn drawn(queen: char, free: &[char]) -> Self {
        let (usual, mut named) = (Self::default(), Vec::new());
        let is_usual = usual.of(queen) == Some(Cell::Queen);
        let free = free.iter().filter(|&&symbol| !is_usual || usual.of(symbol).is_none());
        named.extend(free.map(|&symbol| (symbol, Cell::Free)));
        if !is_usual {
            named.push((queen, Cell::Queen));
            named.extend("Qq1♛♕".chars().map(|symbol| (symbol, Cell::Blocked)));
        }
        Self(named)
    }

    pub(crate) fn need_stand_ins(&self) -> bool {
        self.0.iter().any(|&(symbol, _)| CUTTING.contains(symbol))
    }

    #[inline]
    pub(crate) fn of(&self, symbol: char) -> Option<Cell> {
        self.named(symbol).or(match symbol {
            '.' | '_' | '-' | '0' | '\u{FDD0}' => Some(Cell::Free),
            'Q' | 'q' | '1' | '♛' | '♕' | '\u{FDD1}' => Some(Cell::Queen),
            '*' | '#' | 'x' | 'X' | '\u{FDD2}' => Some(Cell::Blocked),
            _ => None,
        })
    }

    #[inline]
    pub(crate) fn named(&self, symbol: char) -> Option<Cell> {
        self.0.iter().find(|&&(named, _)| named == symbol).map(|&(_, cell)| cell)
    }

    #[inline(always)]
    pub(crate) fn cover(&self, token: &str) -> bool {
        token.chars().all(|symbol| self.of(symbol).is_some())
    }

    pub(crate) fn are_usual(&self) -> bool {
        self.0.is_empty()
    }

    /// `symbol` as the later stages know it, for which all punctuation is ASCII.
    pub(crate) fn plain(&self, symbol: char) -> Option<char> {
        Some(match (symbol, self.named(symbol)) {
            (_, Some(cell)) if CUTTING.contains(symbol) => STAND_INS[cell as usize],
            (' '..='~' | '\n' | '\t', _) | (_, Some(_)) => symbol,
            // Byte-order marks, zero-width spaces, and the selectors that follow a chess piece.
            ('\u{FEFF}' | '\u{200B}' | '\u{FE0E}' | '\u{FE0F}' | '🏻'..='🏿', _) => {
                return None;
            }
            ('“' | '”' | '‘' | '’', _) => '\'',
            ('│' | '┃' | '║', _) => '|',
            ('─'..='╿', _) => '~',
            ('–' | '—' | '−', _) => '-',
            ('→', _) => '>',
            ('！'..='～', _) => char::from((symbol as u32 - 0xFEE0) as u8),
            _ if symbol.is_whitespace() => ' ',
            _ => symbol,
        })
    }
}

impl FromStr for Cells {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let names = [("free=", Cell::Free), ("queen=", Cell::Queen), ("blocked=", Cell::Blocked)];
        let (mut cells, mut rest) = (Self::default(), text);
        loop {
            let start = rest.trim_start();
            let named =
                names.iter().find_map(|&(name, cell)| Some((start.strip_prefix(name)?, cell)));
            let Some((value, cell)) = named.filter(|(value, _)| !value.trim().is_empty()) else {
                let expected = "expected queen=, free= or blocked= and a symbol";
                return Err(ReadError::whole(format!("{expected}, found {}", quote(rest))));
            };
            // The first symbol may itself be a comma.
            let end = value.match_indices(',').find(|&(at, _)| at > 0).map(|(at, _)| at);
            let symbols = value[..end.unwrap_or(value.len())].chars();
            for symbol in symbols.filter(|&symbol| Self::default().plain(symbol).is_some()) {
                if symbol.is_whitespace() || symbol.is_control() {
                    return Err(ReadError::whole("white space cannot be a cell"));
                } else if cells.named(symbol).is_some_and(|other| other != cell) {
                    return Err(ReadError::whole(format!("{symbol} is given two meanings")));
                }
                cells.0.push((symbol, cell));
            }
            let Some(end) = end else { return Ok(cells) };
            rest = &value[end + 1..];
        }
    }
}
