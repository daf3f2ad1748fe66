//! The input as one plain text.

use std::io::{self, Read};
use std::mem;

use super::decode::{check_input_length, decode};
use super::options::Options;
use super::scan::line_ends;
use crate::read::error::{ReadError, too_large};
use crate::read::memory::reserve_text;

/// All of `input`, with plain line ends and symbols, unless `trial` refuses the start of it.
pub(crate) fn gather(
    input: impl Read,
    options: &Options,
    trial: impl Fn(&str) -> Option<ReadError>,
) -> Result<String, ReadError> {
    let (mut input, mut buffer) = (decode(input)?, vec![0; 1 << 15]);
    let (mut text, mut last) = (String::with_capacity(1 << 17), ' ');
    let mut trials = [1 << 16, 1 << 19].into_iter().peekable();
    let (cells, mut in_escape, mut list_length) = (&options.cells, false, 0);
    loop {
        let chunk = match input.read(&mut buffer) {
            Ok(0) => break,
            Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
            length => str::from_utf8(&buffer[..length?]).map_err(io::Error::other)?,
        };
        check_input_length((text.len() + chunk.len()) as u64)?;
        // A symbol's stand-in may take three bytes, and a line end is added last.
        reserve_text(&mut text, 3 * chunk.len() + 1)?;
        let is_plain = |plain, byte| plain & matches!(byte, b' '..=b'~' | b'\n' | b'\t');
        if cells.are_usual()
            && !in_escape
            && !matches!(last, '\r' | '\x1B')
            && chunk.bytes().fold(true, is_plain)
        {
            text += chunk;
        } else {
            for symbol in chunk.chars() {
                match (mem::replace(&mut last, symbol), symbol) {
                    (_, '\0') => Err(ReadError::at(1 + line_ends(&text), "the input is not text"))?,
                    // A terminal's colours, such as `ESC [ 3 1 m`.
                    ('\x1B', '[') => in_escape = text.pop().is_some(),
                    _ if in_escape => in_escape = symbol.is_ascii_digit() || symbol == ';',
                    ('\r', '\n') => {}
                    (_, '\r') => text.push('\n'),
                    _ => text.extend(cells.plain(symbol)),
                }
            }
        }
        // A solution's limit lies too far on for a trial, so its columns are counted as they come.
        list_length = columns_in(chunk).map_or(0, |columns| list_length + columns);
        if options.several && list_length > options.limit() {
            return Err(too_large(options.limit(), 1 + line_ends(&text)));
        } else if trials.next_if(|&length| text.len() >= length).is_some() {
            // Half a line could read as something else, unless it is very long.
            let end = text.rfind('\n').filter(|&end| end > text.len() / 2).unwrap_or(text.len());
            trial(&format!("{}\n", &text[..end])).map_or(Ok(()), Err)?;
        }
    }
    // DOS ends a file with Ctrl-Z.
    text.truncate(text.trim_end_matches('\x1A').len());
    text.shrink_to(text.len() + 1);
    Ok(text + "\n")
}

/// How many numbers start in `chunk`, if it is the middle of one list, across or down the page.
fn columns_in(chunk: &str) -> Option<usize> {
    let bytes = chunk.as_bytes();
    let is_gap = |byte: u8| matches!(byte, b' ' | b',' | b'\t' | b'\r' | b'\n');
    let pairs = || bytes.iter().zip(&bytes[1..]).map(|(&first, &second)| (first, second));
    let is_plain = |(first, second): (u8, u8)| {
        (is_gap(first) | matches!(first, b'0'..=b'9' | b'.')) & ((first, second) != (b'\n', b'\n'))
    };
    let count = |sum: u16, (first, second)| sum + u16::from(is_gap(first) & !is_gap(second));
    pairs().fold(true, |all, pair| all & is_plain(pair)).then_some(())?;
    let (numbers, lines) = (usize::from(pairs().fold(0, count)), line_ends(chunk));
    (lines == 0 || numbers <= lines + 1).then_some(numbers)
}
