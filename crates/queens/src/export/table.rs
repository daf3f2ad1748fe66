//! The solutions of one size, as the bytes that a compiler will make of them.

use queens_core::{DynBoard, MAX_SIZE, internal, tables};

use crate::board::bits::{OutOfMemory, zeros};

/// The most that a table may take once compiled.
const MAX_BYTES: u128 = 16 << 20;

/// Why a table of solutions was not exported.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct ExportError(Cause);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
enum Cause {
    #[error(
        "the table for size {size} would hold {over}{solutions} solutions in {over}{bytes} bytes, \
         and the limit is {} MiB: the last size that fits is {largest}",
        MAX_BYTES >> 20,
        over = if tables::total(*.size).is_none() { "over " } else { "" }
    )]
    TooLarge { size: usize, solutions: u64, bytes: u128, largest: usize },
    #[error("not enough memory to make the table")]
    OutOfMemory,
}

impl From<OutOfMemory> for ExportError {
    fn from(_: OutOfMemory) -> Self {
        Self(Cause::OutOfMemory)
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Form {
    pub(super) unique: bool,
    pub(super) packed: bool,
}

impl Form {
    /// How many solutions a table gives and how many bytes it takes, if that is known.
    fn extent(self, size: usize) -> Option<(u64, u128)> {
        let classes = tables::unique(size)?;
        let solutions = if self.unique { classes } else { tables::total(size)? };
        let bytes = if self.packed {
            (u128::from(classes) * u128::from(internal::record_bits(size))).div_ceil(8)
        } else {
            u128::from(solutions) * size as u128
        };
        Some((solutions, bytes))
    }

    pub(super) fn require_fit(self, size: usize) -> Result<(), ExportError> {
        let extents = Vec::from_iter((0..=size).map_while(|size| self.extent(size)));
        match (extents.iter().position(|&(_, bytes)| bytes > MAX_BYTES), extents.last()) {
            (Some(first), Some(&(solutions, bytes))) => {
                Err(ExportError(Cause::TooLarge { size, solutions, bytes, largest: first - 1 }))
            }
            _ => Ok(()),
        }
    }
}

pub(super) struct Table {
    pub(super) size: usize,
    pub(super) unique: bool,
    /// The number of solutions that it gives.
    pub(super) len: usize,
    /// If it is packed: how many records give 8, 4, 2 and 1 solutions.
    pub(super) classes: Option<[u32; 4]>,
    /// The packed records, or else the columns of each solution in turn.
    pub(super) bytes: Vec<u8>,
}

impl Table {
    /// `size` must have passed [`Form::require_fit`].
    pub(super) fn search(size: usize, form: Form) -> Result<Self, OutOfMemory> {
        let mut table = Self { size, unique: form.unique, len: 0, classes: None, bytes: vec![] };
        if form.unique || form.packed {
            let mut least = zeros(tables::UNIQUES[size] as usize)?;
            table.len = internal::least_solutions(size, &mut least);
            table.bytes = zeros(table.len * size)?;
            for (index, &digits) in least.iter().enumerate() {
                internal::write_columns(digits, &mut table.bytes[index * size..][..size]);
            }
        } else {
            let board = DynBoard::<MAX_SIZE>::new(size).expect("a table that fits is small");
            table.bytes = zeros(tables::TOTALS[size] as usize * size)?;
            for solution in board.solutions() {
                table.bytes[table.len * size..][..size].copy_from_slice(solution.columns());
                table.len += 1;
            }
        }
        if form.packed { table.pack() } else { Ok(table) }
    }

    /// Packs a table of the least solution of each class.
    fn pack(self) -> Result<Self, OutOfMemory> {
        let (mut bytes, mut least) =
            (zeros(internal::packed_len(self.size, self.len))?, Vec::new());
        least.try_reserve_exact(self.len).map_err(|_| OutOfMemory)?;
        least.extend(self.solutions());
        let mut classes = internal::pack(self.size, &least, &mut bytes);
        if self.unique {
            classes = [0, 0, 0, self.len as u32];
        }
        let len =
            classes.iter().zip([8, 4, 2, 1]).map(|(&count, members)| count as usize * members);
        Ok(Self { len: len.sum(), classes: Some(classes), bytes, ..self })
    }

    /// The solutions of a table that is not packed.
    pub(super) fn solutions(&self) -> impl Iterator<Item = &[u8]> {
        (0..self.len).map(|index| &self.bytes[index * self.size..][..self.size])
    }
}
