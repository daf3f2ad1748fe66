//! Sizes from a stream, one a line, each read as soon as its line is complete.

use std::io::{self, BufRead, Bytes};
use std::mem;

use queens::MAX_INPUT_BYTES;

use crate::failure::Failure;
use crate::number;

const LINE_LIMIT: usize = 4096;
const CR: u16 = 0x0d;
const LF: u16 = 0x0a;
const NOT_TEXT: &str = "these bytes are not text";

#[derive(Clone, Copy)]
enum Encoding {
    Utf8,
    /// What a Windows shell writes. The function puts two bytes in order.
    Utf16(fn([u8; 2]) -> u16),
}

pub(crate) struct SizeStream<R> {
    bytes: Bytes<R>,
    bytes_read: u64,
    encoding: Encoding,
    previous_unit: u16,
    line: Vec<u8>,
    line_number: u64,
}

impl<R: BufRead> SizeStream<R> {
    pub(crate) fn new(input: R) -> Self {
        let (bytes, encoding) = (input.bytes(), Encoding::Utf8);
        Self { bytes, bytes_read: 0, encoding, previous_unit: 0, line: Vec::new(), line_number: 0 }
    }

    /// The size on the next line that is not blank, or `None` at the end.
    pub(crate) fn next_size(&mut self) -> Result<Option<usize>, Failure> {
        while self.read_line().map_err(|cause| self.fault(cause))? {
            let text = self.decode_line().ok_or_else(|| self.fault(NOT_TEXT))?;
            if let Some(size) = parse(&text).map_err(|cause| self.fault(cause))? {
                return Ok(Some(size));
            }
        }
        Ok(None)
    }

    /// A failure that names the line last read.
    pub(crate) fn fault(&self, cause: impl std::fmt::Display) -> Failure {
        Failure::error(format!("standard input: line {}: {cause}", self.line_number))
    }

    /// Reads up to the next LF, CRLF or CR that ends some text. Returns false at the stream's end.
    fn read_line(&mut self) -> io::Result<bool> {
        self.line.clear();
        self.line_number += 1;
        while let Some(byte) = self.bytes.next().transpose()? {
            self.line.push(byte);
            self.bytes_read += 1;
            if self.bytes_read > MAX_INPUT_BYTES {
                let limit = MAX_INPUT_BYTES >> 20;
                return Err(io::Error::other(format!("the input passes the limit of {limit} MiB")));
            }
            if self.line.len() > LINE_LIMIT {
                return Err(io::Error::other("the line is too long to be a size"));
            }
            let Some((unit, width)) = self.last_unit() else { continue };
            let previous = mem::replace(&mut self.previous_unit, unit);
            if unit == CR || unit == LF {
                if self.line.len() > width {
                    break;
                }
                self.line.clear();
                self.line_number += u64::from((previous, unit) != (CR, LF));
            }
        }
        Ok(!self.line.is_empty())
    }

    /// The code unit that the last byte completes, if any, and its width in bytes.
    fn last_unit(&mut self) -> Option<(u16, usize)> {
        match (self.bytes_read, &self.line[..]) {
            (2, [0xff, 0xfe]) => self.encoding = Encoding::Utf16(u16::from_le_bytes),
            (2, [0xfe, 0xff]) => self.encoding = Encoding::Utf16(u16::from_be_bytes),
            _ => {}
        }
        match (self.encoding, self.line.as_chunks()) {
            (Encoding::Utf8, _) => Some(((*self.line.last()?).into(), 1)),
            (Encoding::Utf16(unit), (&[.., last], [])) => Some((unit(last), 2)),
            (Encoding::Utf16(_), _) => None,
        }
    }

    fn decode_line(&self) -> Option<String> {
        match (self.encoding, self.line.as_chunks()) {
            (Encoding::Utf8, _) => String::from_utf8(self.line.clone()).ok(),
            (Encoding::Utf16(unit), (pairs, [])) => {
                char::decode_utf16(pairs.iter().copied().map(unit)).map(Result::ok).collect()
            }
            (Encoding::Utf16(_), _) => None,
        }
    }
}

/// The size on a line, or `None` if the line is blank.
fn parse(line: &str) -> Result<Option<usize>, String> {
    let text = line.trim_start_matches('\u{feff}').trim();
    if text.is_empty() {
        return Ok(None);
    }
    if text.contains(|character: char| character.is_control() && !character.is_whitespace()) {
        return Err(NOT_TEXT.into());
    }
    // `0010` is a row of a grid, not ten.
    let is_row =
        text.len() > 1 && text.starts_with('0') && text.bytes().all(|digit| digit.is_ascii_digit());
    let size = if is_row { Err("it starts with 0") } else { number::whole(text) };
    size.map(Some).map_err(|cause| {
        let shown: String = text.chars().take(48).collect();
        if is_row || looks_like_a_board(text) {
            format!("expected one size, not {shown:?}; to count a board from here, add --board -")
        } else {
            format!("{shown:?} is not a size: {cause}")
        }
    })
}

fn looks_like_a_board(text: &str) -> bool {
    let numbers = text.split([' ', '\t', ',', ';']).filter(|word| word.parse::<u64>().is_ok());
    numbers.count() > 1 || text.chars().all(|cell| ".Qq*#xX_ ".contains(cell))
}
