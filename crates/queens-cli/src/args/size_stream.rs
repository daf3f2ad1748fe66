//! Sizes from a stream, one a line, each read as soon as its line is complete.

use std::io::{self, BufReader, Bytes, Read};
use std::mem;

use super::number;
use crate::failure::Failure;

const LINE_LIMIT: usize = 4096;
const NOT_TEXT: &str = "these bytes are not text";

pub(crate) struct SizeStream<'a> {
    /// UTF-8, or why the input could not be started.
    text: io::Result<Bytes<BufReader<Box<dyn Read + 'a>>>>,
    previous: u8,
    line_number: u64,
}

impl<'a> SizeStream<'a> {
    pub(crate) fn new(input: impl Read + 'a) -> Self {
        let text = queens::decode(input).map(|text| BufReader::new(Box::new(text) as _).bytes());
        Self { text, previous: 0, line_number: 0 }
    }

    /// The size on the next line that is not blank, or `None` at the end.
    pub(crate) fn next_size(&mut self) -> Result<Option<usize>, Failure> {
        while let Some(line) = self.read_line().map_err(|cause| self.fault(cause))? {
            if let Some(size) =
                parse(&String::from_utf8_lossy(&line)).map_err(|cause| self.fault(cause))?
            {
                return Ok(Some(size));
            }
        }
        Ok(None)
    }

    /// A failure that names the line last read.
    pub(crate) fn fault(&self, cause: impl std::fmt::Display) -> Failure {
        Failure::error(format!("standard input: line {}: {cause}", self.line_number))
    }

    /// Reads up to the next LF, CRLF or CR that ends some text. A CR is enough, so that no answer
    /// waits for an LF.
    fn read_line(&mut self) -> io::Result<Option<Vec<u8>>> {
        let mut line = Vec::new();
        self.line_number += 1;
        for byte in self.text.as_mut().map_err(|cause| io::Error::other(cause.to_string()))? {
            let byte = byte?;
            match (mem::replace(&mut self.previous, byte), byte) {
                (b'\r', b'\n') => {}
                (_, b'\r' | b'\n') if line.is_empty() => self.line_number += 1,
                (_, b'\r' | b'\n') => break,
                _ if line.len() < LINE_LIMIT => line.push(byte),
                _ => return Err(io::Error::other("the line is too long to be a size")),
            }
        }
        Ok(Some(line).filter(|line| !line.is_empty()))
    }
}

/// The size on a line, or `None` if the line is blank.
fn parse(line: &str) -> Result<Option<usize>, String> {
    let text = line.trim_start_matches('\u{feff}').trim();
    if text.is_empty() {
        return Ok(None);
    }
    if text.contains(|c: char| {
        c == char::REPLACEMENT_CHARACTER || c.is_control() && !c.is_whitespace()
    }) {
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
