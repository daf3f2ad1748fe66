//! Reading a journal, and trusting none of it until it is checked.

use std::fs::File;
use std::io::{BufRead, BufReader, Read};
use std::path::Path;

use super::error::JournalError;
use super::format::{self, Checksum, Header, MAGIC, VERSION};
use super::storage;
use super::subtotal::Subtotal;

/// Far above any real line, which has at most about one range for each thread.
const LINE_LIMIT: u64 = 1 << 20;

/// What the sound lines at the start of a journal amount to.
#[derive(Debug, Default)]
pub(super) struct Contents {
    pub(super) subtotal: Subtotal,
    pub(super) checksum: Checksum,
    pub(super) bytes: u64,
}

/// Walks through a journal: first [`header`](Self::header), then [`next_entry`](Self::next_entry).
pub(super) struct Reader<'a, R> {
    input: BufReader<R>,
    path: &'a Path,
    line: Vec<u8>,
    line_number: u64,
    has_ended: bool,
    share: u64,
    pub(super) contents: Contents,
}

impl<'a> Reader<'a, File> {
    /// Opens the file, which may still be growing, and reads its [`header`](Self::header).
    pub(super) fn open(path: &'a Path) -> Result<(Self, Option<Header>), JournalError> {
        storage::require_regular(path)?;
        let mut reader = Self::new(File::open(path).map_err(JournalError::io("open", path))?, path);
        let header = reader.header()?;
        Ok((reader, header))
    }
}

impl<'a, R: Read> Reader<'a, R> {
    pub(super) fn new(input: R, path: &'a Path) -> Self {
        let (input, contents) = (BufReader::new(input), Contents::default());
        Self { input, path, line: Vec::new(), line_number: 0, has_ended: false, share: 0, contents }
    }

    /// The first line, or `None` if the writer was stopped before it had written one.
    pub(super) fn header(&mut self) -> Result<Option<Header>, JournalError> {
        let is_whole = self.read_line()?;
        if self.line.is_empty() {
            return Ok(None);
        }
        match format::version(&self.line) {
            Some(VERSION) => {}
            Some(newer @ 2..) => return Err(self.unsupported(format!("format version {newer}"))),
            _ if self.line.starts_with(MAGIC.as_bytes()) => {
                return Err(self.damaged("it states no format version"));
            }
            _ => return Err(JournalError::NotAJournal(self.path.to_owned())),
        }
        if !is_whole {
            return Err(self.damaged("it is cut short"));
        }
        let header = self.parse_line(Header::parse)?;
        let header = header.map_err(|plan| self.unsupported(format!("the plan {plan:?}")))?;
        if !header.plan.divide(header.size).is_ok_and(|board| board.units() == header.units) {
            return Err(self.damaged("its size and number of units do not fit the plan"));
        }
        self.share = header.share();
        Ok(Some(header))
    }

    /// The next line, which is added to the contents. `None` at the end, or at a torn last line.
    pub(super) fn next_entry(&mut self) -> Result<Option<Subtotal>, JournalError> {
        // The end is final: a file that grows afterwards would go on in the middle of a line.
        self.has_ended = self.has_ended || !self.read_line()? || self.is_last_with_hole()?;
        if self.has_ended {
            return Ok(None);
        }
        let share = self.share;
        let entry = self.parse_line(|text| format::parse_entry(text, share))?;
        self.contents.subtotal.absorb(&entry).map_err(|fault| self.damaged(fault))?;
        Ok(Some(entry))
    }

    /// The number of the line last read, from 1.
    pub(super) fn line_number(&self) -> u64 {
        self.line_number
    }

    /// Reads all remaining lines.
    pub(super) fn finish(mut self) -> Result<Contents, JournalError> {
        while self.next_entry()?.is_some() {}
        Ok(self.contents)
    }

    /// Returns false if the file ends before the line does.
    fn read_line(&mut self) -> Result<bool, JournalError> {
        self.line.clear();
        self.line_number += 1;
        let read = self.input.by_ref().take(LINE_LIMIT).read_until(b'\n', &mut self.line);
        read.map_err(JournalError::io("read", self.path))?;
        Ok(self.line.ends_with(b"\n") || self.line.len() as u64 == LINE_LIMIT)
    }

    /// After a power cut, the part of the last write that missed the disk can read as zeros.
    fn is_last_with_hole(&mut self) -> Result<bool, JournalError> {
        let rest = self.input.fill_buf().map_err(JournalError::io("read", self.path))?;
        Ok(rest.is_empty() && self.line.contains(&0))
    }

    fn parse_line<T>(&mut self, parse: impl Fn(&str) -> Option<T>) -> Result<T, JournalError> {
        // Trimming lets a journal survive a copy that turns its line ends into CRLF.
        let text = self.contents.checksum.unseal(self.line.trim_ascii_end());
        let text = text.ok_or_else(|| self.damaged("its checksum does not match"))?;
        self.contents.bytes += self.line.len() as u64;
        parse(text).ok_or_else(|| self.damaged("it is malformed"))
    }

    fn damaged(&self, fault: &'static str) -> JournalError {
        JournalError::Damaged { path: self.path.to_owned(), line: self.line_number, fault }
    }

    fn unsupported(&self, what: String) -> JournalError {
        JournalError::Unsupported { path: self.path.to_owned(), what }
    }
}
