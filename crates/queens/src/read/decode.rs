//! From bytes to text with plain line ends.

use std::io::Read;

use super::ReadError;

/// The most that is read from one file or stream: 256 MiB.
pub const MAX_INPUT_BYTES: u64 = 256 << 20;

/// Enough to tell the encoding, and to refuse a binary stream without reading the rest.
const HEAD_BYTES: u64 = 4096;

#[derive(Clone, Copy)]
enum Encoding {
    Utf8,
    Utf16(fn([u8; 2]) -> u16),
}

/// Reads UTF-8, or UTF-16 of either byte order. Other bytes become U+FFFD, which is harmless in a
/// title and refused anywhere else.
pub(crate) fn decode(input: impl Read) -> Result<String, ReadError> {
    let mut input = input.take(MAX_INPUT_BYTES + 1);
    let mut bytes = Vec::new();
    input.by_ref().take(HEAD_BYTES).read_to_end(&mut bytes)?;
    let encoding = match bytes[..] {
        [0xFF, 0xFE, ..] | [1..=255, 0, ..] => Encoding::Utf16(u16::from_le_bytes),
        [0xFE, 0xFF, ..] | [0, 1..=255, ..] => Encoding::Utf16(u16::from_be_bytes),
        _ => Encoding::Utf8,
    };
    // A terminal would wait for a second end of input if it were read again.
    if bytes.len() as u64 == HEAD_BYTES {
        to_text(bytes.clone(), encoding)?;
        input.read_to_end(&mut bytes)?;
    }
    if input.limit() == 0 {
        let limit = MAX_INPUT_BYTES >> 20;
        return Err(ReadError::whole(format!("the input is too long: the limit is {limit} MiB")));
    }
    to_text(bytes, encoding)
}

fn to_text(bytes: Vec<u8>, encoding: Encoding) -> Result<String, ReadError> {
    let mut text = match encoding {
        Encoding::Utf8 => String::from_utf8(bytes)
            .unwrap_or_else(|error| String::from_utf8_lossy(error.as_bytes()).into_owned()),
        Encoding::Utf16(unit) => {
            // Half a unit, from a file that was cut, becomes a lone surrogate.
            let units = bytes.chunks(2).map(|pair| pair.try_into().map_or(0xD800, unit));
            char::decode_utf16(units).map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
        }
    };
    if text.contains('\r') {
        text = text.replace("\r\n", "\n").replace('\r', "\n");
    }
    if let Some(offset) = text.find('\0') {
        return Err(ReadError::at(1 + line_ends(&text[..offset]), "the input is not text"));
    }
    if !text.is_ascii() {
        text.retain(|c| !is_invisible(c));
    }
    // DOS ends a file with Ctrl-Z.
    text.truncate(text.trim_end_matches('\x1A').len());
    Ok(text)
}

/// Byte-order marks, zero-width spaces, and the selectors that follow a chess piece.
fn is_invisible(c: char) -> bool {
    matches!(c, '\u{FEFF}' | '\u{200B}' | '\u{FE0E}' | '\u{FE0F}')
}

pub(super) fn line_ends(text: &str) -> usize {
    text.bytes().filter(|&byte| byte == b'\n').count()
}
