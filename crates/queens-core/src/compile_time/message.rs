//! A compile error with numbers in it, which a `panic!` in a constant cannot format.

use crate::base::limits::require;

pub(super) struct Message {
    bytes: [u8; 160],
    len: usize,
}

impl Message {
    pub(super) const fn new() -> Self {
        Self { bytes: [0; 160], len: 0 }
    }

    pub(super) const fn text(&mut self, text: &str) -> &mut Self {
        self.bytes(text.as_bytes())
    }

    pub(super) const fn number(&mut self, number: usize) -> &mut Self {
        self.large_number(number as u64)
    }

    pub(super) const fn large_number(&mut self, number: u64) -> &mut Self {
        let mut unit = 10u64.pow(if number == 0 { 0 } else { number.ilog10() });
        while unit > 0 {
            self.bytes(&[b'0' + (number / unit % 10) as u8]);
            unit /= 10;
        }
        self
    }

    pub(super) const fn bytes(&mut self, mut bytes: &[u8]) -> &mut Self {
        while let [byte, rest @ ..] = bytes {
            self.bytes[self.len] = *byte;
            (self.len, bytes) = (self.len + 1, rest);
        }
        self
    }

    #[track_caller]
    pub(super) const fn stop(&self) {
        match core::str::from_utf8(self.bytes.split_at(self.len).0) {
            Ok(message) => require(false, message),
            Err(_) => unreachable!(),
        }
    }
}
