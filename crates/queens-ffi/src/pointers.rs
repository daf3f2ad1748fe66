//! C's pointers as Rust values. Every function here relies on the contract in the header.

use core::mem::MaybeUninit;
use core::slice;

use crate::QUEENS_MAX_SIZE;
use crate::status::Status::{self, *};

/// A block of the caller's memory that holds a Rust value, and a tag to show that it does.
pub(crate) trait State: Sized {
    type Value;
    const TAG: u32;

    unsafe fn init(state: *mut Self, value: Self::Value) -> Result<Status, Status> {
        unsafe { output(Self::tagged(state)) }?.write(Tagged { tag: Self::TAG, value });
        Ok(QUEENS_OK)
    }

    unsafe fn get<'a>(state: *const Self) -> Result<&'a Self::Value, Status> {
        Ok(unsafe { &*Self::value(state.cast_mut())? })
    }

    unsafe fn get_mut<'a>(state: *mut Self) -> Result<&'a mut Self::Value, Status> {
        Ok(unsafe { &mut *Self::value(state)? })
    }

    unsafe fn value(state: *mut Self) -> Result<*mut Self::Value, Status> {
        let tagged = Self::tagged(state);
        if tagged.is_null() {
            Err(QUEENS_ERROR_NULL)
        } else if unsafe { (*tagged).tag } != Self::TAG {
            Err(QUEENS_ERROR_STATE)
        } else {
            Ok(unsafe { &raw mut (*tagged).value })
        }
    }

    fn tagged(state: *mut Self) -> *mut Tagged<Self::Value> {
        const {
            assert!(size_of::<Tagged<Self::Value>>() <= size_of::<Self>());
            assert!(align_of::<Tagged<Self::Value>>() <= align_of::<Self>());
        }
        state.cast()
    }
}

#[repr(C)]
pub(crate) struct Tagged<T> {
    tag: u32,
    value: T,
}

/// The place for a result, which need not be initialised.
pub(crate) unsafe fn output<'a, T>(place: *mut T) -> Result<&'a mut MaybeUninit<T>, Status> {
    unsafe { place.cast::<MaybeUninit<T>>().as_mut() }.ok_or(QUEENS_ERROR_NULL)
}

/// The columns that the caller gives.
pub(crate) unsafe fn input_columns<'a>(
    columns: *const u8,
    size: usize,
) -> Result<&'a [u8], Status> {
    if columns.is_null() {
        Err(QUEENS_ERROR_NULL)
    } else if size > QUEENS_MAX_SIZE {
        Err(QUEENS_ERROR_SIZE)
    } else {
        Ok(unsafe { slice::from_raw_parts(columns, size) })
    }
}

/// The place for `size` columns, in a buffer of `capacity`.
pub(crate) unsafe fn output_columns<'a>(
    columns: *mut u8,
    capacity: usize,
    size: usize,
) -> Result<&'a mut [MaybeUninit<u8>], Status> {
    if columns.is_null() {
        Err(QUEENS_ERROR_NULL)
    } else if size > capacity {
        Err(QUEENS_ERROR_SIZE)
    } else {
        Ok(unsafe { slice::from_raw_parts_mut(columns.cast(), size) })
    }
}

pub(crate) fn write_columns(place: &mut [MaybeUninit<u8>], columns: &[u8]) {
    for (place, &column) in place.iter_mut().zip(columns) {
        place.write(column);
    }
}
