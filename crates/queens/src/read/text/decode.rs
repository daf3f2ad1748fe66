//! From bytes to text.

use std::io::{self, Cursor, Read};

use encoding_rs::Encoding;
use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::read::error::ReadError;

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
