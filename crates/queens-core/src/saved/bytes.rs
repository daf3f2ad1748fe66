//! Little-endian numbers in bytes, and their checksum. Lengths are checked beforehand, so that past
//! the end it is enough not to panic.

#[derive(Clone, Copy)]
pub(super) struct Reader<'a>(pub(super) &'a [u8]);

impl<'a> Reader<'a> {
    /// The next `len` bytes.
    pub(super) const fn take_bytes(&mut self, len: usize) -> &'a [u8] {
        let Some((taken, rest)) = self.0.split_at_checked(len) else { return &[] };
        self.0 = rest;
        taken
    }

    /// The next number, of up to four bytes.
    pub(super) const fn take(&mut self, width: usize) -> u32 {
        let (mut value, mut index) = (0, 0);
        while index < width {
            if let [byte, rest @ ..] = self.0 {
                value |= (*byte as u32) << (index % 4 * 8);
                self.0 = rest;
            }
            index += 1;
        }
        value
    }
}

pub(super) struct Writer<'a> {
    pub(super) bytes: &'a mut [u8],
    pub(super) written: usize,
}

impl Writer<'_> {
    /// Appends the low `width` bytes of `value`.
    pub(super) const fn put(&mut self, mut width: usize, mut value: u32) {
        while width > 0 && self.written < self.bytes.len() {
            self.bytes[self.written] = value as u8;
            self.written += 1;
            (width, value) = (width - 1, value >> 8);
        }
    }
}

/// The bytes of a mask with a bit for each of `size` columns.
pub(super) const fn mask_width(size: u8) -> usize {
    (size as usize).div_ceil(8)
}

/// The CRC-32 of zlib and Ethernet, of the first `len` bytes. A table would take 1 KiB of flash.
pub(super) const fn crc32(bytes: &[u8], len: usize) -> u32 {
    let (mut crc, mut index) = (u32::MAX, 0);
    while index < len && index < bytes.len() {
        crc ^= bytes[index] as u32;
        let mut bit = 0;
        while bit < 8 {
            crc = crc >> 1 ^ if crc & 1 == 0 { 0 } else { 0xEDB8_8320 };
            bit += 1;
        }
        index += 1;
    }
    !crc
}
