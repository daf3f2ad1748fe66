//! What `--emit` writes, in whatever language.

use anyhow::{Result, bail, ensure};
use indicatif::HumanBytes;
use queens_core::tables::{self, Source};
use queens_core::{DynBoard, DynSolution, MAX_SIZE};

/// The most that a table of solutions may take once compiled.
const MAX_TABLE_BYTES: u64 = 16 << 20;

pub(super) struct Export {
    /// One entry for each size from 0.
    pub(super) counts: Vec<Counts>,
    pub(super) solutions: Option<Solutions>,
}

pub(super) struct Counts {
    pub(super) total: u64,
    pub(super) unique: u64,
    pub(super) source: Source,
}

pub(super) struct Solutions {
    pub(super) size: usize,
    pub(super) unique: bool,
    pub(super) list: Vec<DynSolution<MAX_SIZE>>,
}

impl Export {
    pub(super) fn new(solutions_size: Option<usize>, unique: bool) -> Result<Self> {
        let counts = Vec::from_iter((0..).map_while(|size| {
            let (total, unique) = (tables::total(size)?, tables::unique(size)?);
            Some(Counts { total, unique, source: tables::source(size)? })
        }));
        let solutions = solutions_size.map(|size| Solutions::new(size, unique, &counts));
        Ok(Self { solutions: solutions.transpose()?, counts })
    }
}

impl Solutions {
    fn new(size: usize, unique: bool, counts: &[Counts]) -> Result<Self> {
        let length = |size: usize| if unique { counts[size].unique } else { counts[size].total };
        let known = size.min(counts.len() - 1);
        let bytes = length(known) * known as u64;
        if bytes > MAX_TABLE_BYTES {
            bail!(
                "the table for size {size} would hold {over}{} solutions in {over}{bytes} bytes \
                 ({}), and the limit is {}",
                length(known),
                HumanBytes(bytes),
                HumanBytes(MAX_TABLE_BYTES),
                over = if known < size { "over " } else { "" },
            );
        }
        let all = DynBoard::new(size)?.solutions();
        let list = Vec::from_iter(all.filter(|solution| !unique || solution.is_canonical()));
        ensure!(list.len() as u64 == length(size), "the search and the tables disagree");
        Ok(Self { size, unique, list })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn refusal(size: usize, unique: bool) -> String {
        Export::new(Some(size), unique).err().expect("a refusal").to_string()
    }

    #[test]
    fn an_absurd_table_is_refused_with_its_size() {
        assert!(refusal(15, false).contains("2279184 solutions in 34187760 bytes (32.60 MiB)"));
        assert!(refusal(16, true).contains("1846955 solutions in 29551280 bytes"));
        for size in [28, 33, usize::MAX] {
            assert!(refusal(size, false).contains("over 6342515113161308256 bytes"));
        }
    }
}
