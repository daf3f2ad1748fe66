//! From bytes to one plain text.

use std::io::{self, Read};

use anstream::adapter::strip_str;

use super::cells::Cells;
use super::options::Options;
use super::scan::line_ends;
use crate::read::error::{ReadError, too_large};
use crate::read::memory::reserve_text;

/// The most that is read from one file or stream: 256 MiB.
pub const MAX_INPUT_BYTES: u64 = 256 << 20;

const CHUNK: usize = 1 << 15;
const ESCAPE: char = '\x1B';

/// All of `input`, with plain line ends and symbols, unless `trial` refuses the start of it.
pub(crate) fn gather(
    input: impl Read,
    options: &Options,
    trial: impl Fn(&str) -> Option<ReadError>,
) -> Result<String, ReadError> {
    // The decoder turns to UTF-16 if it finds a byte-order mark.
    let mut decoder = encoding_rs::UTF_8.new_decoder();
    let (mut input, mut buffer) = (input.take(MAX_INPUT_BYTES + 1), vec![0; CHUNK]);
    let (mut text, mut chunk) =
        (String::with_capacity(4 * CHUNK), String::with_capacity(4 * CHUNK));
    let mut trials = [1 << 16, 1 << 19].into_iter().peekable();
    let (mut list_length, mut is_last) = (0, false);
    while !is_last {
        let length = match input.read(&mut buffer) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
            length => length?,
        };
        is_last = length == 0;
        // No byte becomes more than three, so there is room for all.
        let _ = decoder.decode_to_string(&buffer[..length], &mut chunk, is_last);
        if input.limit() == 0 || text.len() as u64 > MAX_INPUT_BYTES {
            let limit = MAX_INPUT_BYTES >> 20;
            return Err(ReadError::whole(format!(
                "the input is too long: the limit is {limit} MiB"
            )));
        }
        let ready = if is_last { &chunk } else { without_open_end(&chunk) };
        append(&mut text, ready, &options.cells)?;
        // A solution's limit lies too far on for a trial, so its columns are counted as they come.
        list_length = columns_in(ready).map_or(0, |columns| list_length + columns);
        chunk.drain(..ready.len());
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

/// `chunk` without what could be the start of a CRLF or of a colour code.
fn without_open_end(chunk: &str) -> &str {
    let code = chunk.bytes().rev().take(64).position(|byte| char::from(byte) == ESCAPE);
    code.map_or(chunk.strip_suffix('\r').unwrap_or(chunk), |back| &chunk[..chunk.len() - 1 - back])
}

fn append(text: &mut String, chunk: &str, cells: &Cells) -> Result<(), ReadError> {
    // A symbol's stand-in may take three bytes, and a line end is added last.
    reserve_text(text, 3 * chunk.len() + 1)?;
    let is_plain = |text: &str| {
        let is_usual = |byte| matches!(byte, b' '..=b'~' | b'\n' | b'\t');
        cells.are_usual() && text.bytes().fold(true, |all, byte| all & is_usual(byte))
    };
    if is_plain(chunk) {
        *text += chunk;
        return Ok(());
    }
    // Stripping would drop other controls too, and a code left open would take all later lines.
    let (is_break, mut last) = (|c: char| c.is_ascii_control() && c != ESCAPE, "");
    for part in chunk.split_inclusive(is_break) {
        let (body, end) = part.split_at(part.len() - usize::from(part.ends_with(is_break)));
        let (whole, coloured) = if body.contains(ESCAPE) { ("", body) } else { (body, "") };
        for run in strip_str(coloured).chain([whole]) {
            if is_plain(run) {
                *text += run;
            } else {
                text.extend(run.chars().filter_map(|it| cells.plain(it)));
            }
        }
        match end {
            "\0" => {
                Err(ReadError::at(1 + line_ends(text), "the input is not text: save it as UTF-8"))?
            }
            "\n" if last == "\r" && body.is_empty() => {}
            "\r" => text.push('\n'),
            _ => text.extend(end.chars().filter_map(|it| cells.plain(it))),
        }
        last = end;
    }
    Ok(())
}

/// How many numbers start in `chunk`, if it is the middle of one list, across or down the page.
fn columns_in(chunk: &str) -> Option<usize> {
    let bytes = chunk.as_bytes();
    let is_gap = |byte: u8| matches!(byte, b' ' | b',' | b'\t' | b'\r' | b'\n');
    let pairs = || {
        bytes
            .iter()
            .zip(bytes.get(1..).unwrap_or_default())
            .map(|(&first, &second)| (first, second))
    };
    let is_plain = |(first, second): (u8, u8)| {
        (is_gap(first) | matches!(first, b'0'..=b'9' | b'.')) & ((first, second) != (b'\n', b'\n'))
    };
    let count = |sum: u16, (first, second)| sum + u16::from(is_gap(first) & !is_gap(second));
    pairs().fold(true, |all, pair| all & is_plain(pair)).then_some(())?;
    let (numbers, lines) = (usize::from(pairs().fold(0, count)), line_ends(chunk));
    (lines == 0 || numbers <= lines + 1).then_some(numbers)
}
