//! The header and checksum around a saved state.

use super::bytes::{Reader, Writer, crc32, mask_width};
use crate::base::limits::{MAX_SIZE, require_size};
use crate::error::Error;
use crate::puzzle::history::History;

const MAGIC: u8 = b'Q';
const VERSION: u8 = 1;
const HEADER: usize = 8;
const CHECKSUM: usize = 4;

/// What a record holds.
#[derive(Clone, Copy, Debug)]
#[repr(u8)]
#[allow(missing_docs)]
pub enum Kind {
    Board = b'B',
    Game = b'G',
    Search = b'S',
    Tally = b'T',
}

impl Kind {
    /// The length of the longest record of a type that holds `CAPACITY` rows.
    pub(super) const fn most<const CAPACITY: usize>(self) -> usize {
        const { require_size(CAPACITY) };
        self.len(CAPACITY as u8)
    }

    /// The length of a whole record.
    const fn len(self, size: u8) -> usize {
        let (fixed, each_row) = match self {
            Self::Board => (0, 2 * mask_width(size)),
            Self::Game => (2 * History::MOVES, 1 + 3 * mask_width(size)),
            Self::Search => (1, mask_width(size) + 1),
            Self::Tally => (10, mask_width(size) + 1),
        };
        HEADER + fixed + each_row * size as usize + CHECKSUM
    }
}

/// The sizes that a type can hold.
#[derive(Clone, Copy)]
pub(super) enum Fit {
    Exactly(usize),
    UpTo(usize),
}

/// Writes the header, if all of the record fits.
pub(super) const fn begin(bytes: &mut [u8], kind: Kind, size: u8) -> Result<Writer<'_>, Error> {
    let needed = kind.len(size);
    if bytes.len() < needed {
        return Err(Error::BufferTooShort { needed });
    }
    let mut writer = Writer { bytes, written: 0 };
    writer.put(4, u32::from_le_bytes([MAGIC, kind as u8, VERSION, size]));
    writer.put(2, needed as u32);
    writer.put(2, !(needed as u32));
    Ok(writer)
}

/// Writes the checksum, and gives the length of the record.
pub(super) const fn end(mut writer: Writer<'_>) -> usize {
    writer.put(CHECKSUM, crc32(writer.bytes, writer.written));
    writer.written
}

/// Checks the record at the start of `bytes`, and gives its size and its body.
///
/// No field is believed before its check has passed, so damage is never taken for another fault.
pub(super) const fn open(bytes: &[u8], kind: Kind, fit: Fit) -> Result<(u8, Reader<'_>), Error> {
    if is_erased(bytes) {
        return Err(Error::Erased);
    }
    let &[magic, saved_kind, version, size, low, high, not_low, not_high, ref body @ ..] = bytes
    else {
        return Err(Error::Truncated);
    };
    let len = u16::from_le_bytes([low, high]) as usize;
    if magic != MAGIC || low != !not_low || high != !not_high || len < HEADER + CHECKSUM {
        return Err(Error::Corrupted);
    }
    let Some((covered, &[a, b, c, d, ..])) = bytes.split_at_checked(len - CHECKSUM) else {
        return Err(Error::Truncated);
    };
    if u32::from_le_bytes([a, b, c, d]) != crc32(covered, covered.len()) {
        return Err(Error::Corrupted);
    }
    if version > VERSION {
        return Err(Error::LaterVersion { version });
    }
    if saved_kind != kind as u8 {
        return Err(Error::WrongKind);
    }
    let rows = size as usize;
    if version < VERSION || rows > MAX_SIZE || len != kind.len(size) {
        return Err(Error::Impossible);
    }
    match fit {
        Fit::Exactly(expected) if rows != expected => {
            Err(Error::SavedSize { size: rows, expected })
        }
        Fit::UpTo(capacity) if rows > capacity => Err(Error::TooLarge { size: rows, capacity }),
        _ => Ok((size, Reader(body))),
    }
}

/// Checks that `bytes` start with a record of this kind and size, without reading its body.
///
/// # Errors
///
/// Those of [`Board::restore`](crate::Board::restore).
pub const fn check_record(bytes: &[u8], kind: Kind, size: usize) -> Result<(), Error> {
    attempt!(open(bytes, kind, Fit::Exactly(size)));
    Ok(())
}

/// Whether as much of the header as there is reads as blank memory does.
const fn is_erased(bytes: &[u8]) -> bool {
    let [blank @ (0x00 | 0xFF), ..] = *bytes else { return false };
    let mut index = 0;
    while index < HEADER && index < bytes.len() {
        if bytes[index] != blank {
            return false;
        }
        index += 1;
    }
    true
}
