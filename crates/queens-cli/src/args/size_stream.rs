//! Sizes from a stream, one a line, each read as soon as its line is complete.

use std::collections::VecDeque;
use std::io::{self, BufRead};
use std::mem;

use encoding_rs::{Decoder, UTF_8};

use super::{input, number};
use crate::failure::Failure;

const LINE_LIMIT: usize = 4096;
const NOT_TEXT: &str = "the input is not text: save it as UTF-8";

pub(crate) struct SizeStream<R> {
    input: R,
    /// It looks for a byte-order mark without waiting for three bytes. `None` after the end.
    decoder: Option<Decoder>,
    decoded: VecDeque<u8>,
    bytes_read: u64,
    previous: u8,
    line_number: u64,
}

impl<R: BufRead> SizeStream<R> {
    pub(crate) fn new(input: R) -> Self {
        let (decoder, decoded) = (Some(UTF_8.new_decoder()), VecDeque::new());
        Self { input, decoder, decoded, bytes_read: 0, previous: 0, line_number: 0 }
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
        while let Some(byte) = self.read_byte()? {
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

    /// The next byte of the text as UTF-8.
    fn read_byte(&mut self) -> io::Result<Option<u8>> {
        while let Some(decoder) = self.decoder.as_mut().filter(|_| self.decoded.is_empty()) {
            let (bytes, mut text) = (self.input.fill_buf()?, [0; 1024]);
            let is_last = bytes.is_empty();
            let (_, read, written, _) = decoder.decode_to_utf8(bytes, &mut text, is_last);
            self.input.consume(read);
            self.decoded.extend(&text[..written]);
            self.decoder.take_if(|_| is_last);
            self.bytes_read += read as u64;
            input::check_length(self.bytes_read)?;
        }
        Ok(self.decoded.pop_front())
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
