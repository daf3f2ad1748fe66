//! C's pointers as Rust values. Every function here relies on the contract in the header.

use core::mem::MaybeUninit;
use core::slice;

use queens_core::{DynSolution, Step};

use crate::QUEENS_MAX_SIZE;
use crate::status::Status::{self, *};

/// The place for a result, which need not be initialised.
pub(crate) unsafe fn output<'a, T>(place: *mut T) -> Result<&'a mut MaybeUninit<T>, Status> {
    unsafe { place.cast::<MaybeUninit<T>>().as_mut() }.ok_or(QUEENS_ERROR_NULL)
}

/// Writes the one result of a call. It is worked out only if there is a place for it.
pub(crate) unsafe fn answer<T>(place: *mut T, work: impl FnOnce() -> Result<T, Status>) -> Status {
    Status::of(|| {
        unsafe { output(place) }?.write(work()?);
        Ok(QUEENS_OK)
    })
}

/// The bytes that the caller gives.
pub(crate) unsafe fn input<'a>(bytes: *const u8, length: usize) -> Result<&'a [u8], Status> {
    if bytes.is_null() {
        Err(QUEENS_ERROR_NULL)
    } else if length > isize::MAX as usize {
        Err(QUEENS_ERROR_SIZE)
    } else {
        Ok(unsafe { slice::from_raw_parts(bytes, length) })
    }
}

/// The columns that the caller gives.
pub(crate) unsafe fn input_columns<'a>(
    columns: *const u8,
    size: usize,
) -> Result<&'a [u8], Status> {
    let columns = unsafe { input(columns, size) }?;
    if size > QUEENS_MAX_SIZE { Err(QUEENS_ERROR_SIZE) } else { Ok(columns) }
}

/// The place for `length` items, in a buffer of `capacity`.
pub(crate) unsafe fn output_slice<'a, T>(
    items: *mut T,
    capacity: usize,
    length: usize,
) -> Result<&'a mut [MaybeUninit<T>], Status> {
    if items.is_null() {
        Err(QUEENS_ERROR_NULL)
    } else if length > capacity {
        Err(QUEENS_ERROR_SIZE)
    } else {
        Ok(unsafe { slice::from_raw_parts_mut(items.cast(), length) })
    }
}

pub(crate) fn write_columns(place: &mut [MaybeUninit<u8>], columns: &[u8]) {
    for (place, &column) in place.iter_mut().zip(columns) {
        place.write(column);
    }
}

/// The status of a step, whose solution is written to `place` if it has one.
pub(crate) fn write_step(
    place: &mut [MaybeUninit<u8>],
    step: &Step<DynSolution<QUEENS_MAX_SIZE>>,
) -> Status {
    match step {
        Step::Found(solution) => {
            write_columns(place, solution.columns());
            QUEENS_FOUND
        }
        Step::Paused => QUEENS_PAUSED,
        Step::Done => QUEENS_DONE,
    }
}
