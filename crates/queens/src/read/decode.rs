//! From bytes to text.

use std::io::{self, Cursor, Read};
use std::mem;

use encoding_rs::Encoding;
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::cells::Cells;
use super::error::ReadError;

/// The most that is read from one file or stream: 256 MiB.
pub const MAX_INPUT_BYTES: u64 = 256 << 20;

/// Refuses a length over [`MAX_INPUT_BYTES`]. Ask before reading a file.
///
/// # Errors
///
/// If `bytes` is over the limit.
pub fn check_input_length(bytes: u64) -> Result<(), ReadError> {
    let limit = MAX_INPUT_BYTES >> 20;
    let too_long = || ReadError::whole(format!("the input is too long: the limit is {limit} MiB"));
    if bytes > MAX_INPUT_BYTES { Err(too_long()) } else { Ok(()) }
}

/// `input` as UTF-8, from UTF-8 or UTF-16, with U+FFFD for any other bytes. Text is passed on as
/// soon as it arrives, and reading fails past [`MAX_INPUT_BYTES`].
///
/// # Errors
///
/// If `input` fails within its first two bytes.
pub fn decode(input: impl Read) -> io::Result<impl Read> {
    let (mut input, mut head) = (Limited(input.take(MAX_INPUT_BYTES + 1), false), Vec::new());
    input.by_ref().take(2).read_to_end(&mut head)?;
    // The decoder is always given a byte-order mark. It then reads UTF-16 that has none, and does
    // not wait for a third byte when the first line has two.
    let mark: &[u8] = match head[..] {
        [0xFF, 0xFE] | [0xFE, 0xFF] => b"",
        [1..=255, 0] => b"\xFF\xFE",
        [0, 1..=255] => b"\xFE\xFF",
        _ => b"\xEF\xBB\xBF",
    };
    let start = [mark, &head].concat();
    let encoding = Encoding::for_bom(&start).map(|(encoding, _)| encoding);
    Ok(DecodeReaderBytesBuilder::new().encoding(encoding).build(Cursor::new(start).chain(input)))
}

/// The input, and whether it has ended: a terminal would wait for a second end.
struct Limited<R>(io::Take<R>, bool);

impl<R: Read> Read for Limited<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = if self.1 { 0 } else { self.0.read(buffer)? };
        self.1 = length == 0;
        check_input_length(MAX_INPUT_BYTES + 1 - self.0.limit()).map_err(io::Error::other)?;
        Ok(length)
    }
}

/// All of `input`, with plain line ends and symbols, unless `trial` refuses the start of it.
pub(super) fn gather(
    input: impl Read,
    cells: &Cells,
    trial: impl Fn(&str) -> Option<ReadError>,
) -> Result<String, ReadError> {
    let (mut input, mut buffer) = (decode(input)?, vec![0; 1 << 15]);
    let (mut text, mut last) = (String::with_capacity(1 << 16), ' ');
    let mut trials = [1 << 16, 1 << 19].into_iter().peekable();
    let mut in_escape = false;
    loop {
        let chunk = match input.read(&mut buffer) {
            Ok(0) => break,
            Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
            length => str::from_utf8(&buffer[..length?]).map_err(io::Error::other)?,
        };
        check_input_length((text.len() + chunk.len()) as u64)?;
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
        if trials.next_if(|&length| text.len() >= length).is_some() {
            // Half a line could read as something else, unless it is very long.
            let end = text.rfind('\n').filter(|&end| end > text.len() / 2).unwrap_or(text.len());
            trial(&format!("{}\n", &text[..end])).map_or(Ok(()), Err)?;
        }
    }
    // DOS ends a file with Ctrl-Z.
    text.truncate(text.trim_end_matches('\x1A').len());
    Ok(text + "\n")
}

pub(super) fn line_ends(text: &str) -> usize {
    text.bytes().filter(|&byte| byte == b'\n').count()
}

/// Where `part` starts, which lies within `text`.
pub(super) fn offset(part: &str, text: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}
