//! Counts and places in a text.

use std::mem;

pub(crate) fn line_ends(text: &str) -> usize {
    occurrences(text, b'\n')
}

/// Sums of one byte let the compiler use whole vectors.
pub(crate) fn occurrences(text: &str, wanted: u8) -> usize {
    let in_part = |part: &[u8]| part.iter().fold(0, |sum, &byte| sum + u8::from(byte == wanted));
    text.as_bytes().chunks(224).map(|part| usize::from(in_part(part))).sum()
}

/// The runs of digits in `text`.
pub(crate) fn numbers(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty())
}

/// The bytes of `text` and their places, with one `0` for each number and one space for each gap.
pub(crate) fn outline(text: &str) -> impl Iterator<Item = (usize, u8)> {
    let (mut last, plain) = (b' ', |byte: u8| if byte.is_ascii_digit() { b'0' } else { byte });
    let bytes = text.bytes().map(plain).enumerate();
    bytes.filter(move |&(_, byte)| mem::replace(&mut last, byte) != byte || !b"0 ".contains(&byte))
}

/// Where `part` starts, which lies within `text`.
pub(crate) fn offset(part: &str, text: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}
