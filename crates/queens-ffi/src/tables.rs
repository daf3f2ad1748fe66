//! Look-ups. A table that is not used is dropped by `--gc-sections`.

use queens_core::tables;

use crate::QUEENS_MAX_SIZE;
use crate::pointers::{answer, output_slice, write_columns};
use crate::status::Status::{self, *};

/// Looks up the number of solutions, for sizes 0 to 28.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queens_table_total(size: usize, total: *mut u64) -> Status {
    unsafe { answer(total, || tables::total(size).ok_or(QUEENS_ERROR_SIZE)) }
}

/// Looks up the number of solutions up to rotation and reflection, for sizes 0 to 28.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queens_table_unique(size: usize, unique: *mut u64) -> Status {
    unsafe { answer(unique, || tables::unique(size).ok_or(QUEENS_ERROR_SIZE)) }
}

/// Looks up the lexicographically first solution, for sizes 0 to `QUEENS_MAX_SIZE` except 2 and 3.
///
/// `capacity` is the length of `columns`, and must be at least `size`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queens_table_first(
    size: usize,
    columns: *mut u8,
    capacity: usize,
) -> Status {
    Status::of(|| {
        let place = unsafe { output_slice(columns, capacity.min(QUEENS_MAX_SIZE), size) }?;
        write_columns(place, tables::first(size).ok_or(QUEENS_ERROR_NO_SOLUTION)?);
        Ok(QUEENS_OK)
    })
}
