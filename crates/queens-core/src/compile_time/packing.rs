//! Packed tables, built by the compiler.

use crate::base::limits::require;
use crate::solution::Solution;
use crate::tables;
use crate::tables::packed::pack;

/// A [`PackedTable`](crate::PackedTable) of the empty board of this size, found by the compiler.
///
/// It reaches size 12. Past that, use `queens table --emit rust --solutions N --packed`.
///
/// ```
/// use queens_core::{PackedTable, packed_table};
///
/// static NINE: PackedTable<9> = packed_table!(9);
/// assert_eq!(NINE.len(), 352);
/// ```
#[macro_export]
macro_rules! packed_table {
    // Items are not hygienic, so these have names that the argument will not use.
    ($size:expr $(,)?) => {{
        const __QUEENS_SIZE: usize = $size;
        const __QUEENS_CLASSES: usize = $crate::internal::class_count(__QUEENS_SIZE);
        const __QUEENS_LEN: usize = $crate::internal::packed_len(__QUEENS_SIZE, __QUEENS_CLASSES);
        const __QUEENS_PACKED: ([u32; 4], [u8; __QUEENS_LEN]) =
            $crate::internal::pack_classes(&$crate::unique_solutions::<
                __QUEENS_SIZE,
                __QUEENS_CLASSES,
            >());
        static __QUEENS_BYTES: [u8; __QUEENS_LEN] = __QUEENS_PACKED.1;
        const __QUEENS_TABLE: $crate::PackedTable<__QUEENS_SIZE> =
            $crate::PackedTable::from_bytes(__QUEENS_PACKED.0, &__QUEENS_BYTES).unwrap();
        __QUEENS_TABLE
    }};
}

const REACH: usize = 12;

/// The number of symmetry classes. It only sizes an array, and the search then confirms it.
#[must_use]
#[track_caller]
pub const fn class_count(size: usize) -> usize {
    require(
        size <= REACH,
        "packed_table! reaches N = 12: past that, use `queens table --emit rust --solutions N --packed`",
    );
    tables::unique(size).unwrap() as usize
}

/// The arguments of [`PackedTable::from_bytes`](crate::PackedTable::from_bytes).
#[must_use]
pub const fn pack_classes<const N: usize, const CLASSES: usize, const LEN: usize>(
    least: &[Solution<N>; CLASSES],
) -> ([u32; 4], [u8; LEN]) {
    let mut columns: [&[u8]; CLASSES] = [&[]; CLASSES];
    let mut index = 0;
    while index < CLASSES {
        columns[index] = &least[index].columns;
        index += 1;
    }
    let mut bytes = [0; LEN];
    (pack(N, &columns, &mut bytes), bytes)
}
