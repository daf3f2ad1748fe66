//! The states that C owns. Every function here relies on the contract in the header.

use core::mem::MaybeUninit;

use queens_core::Error;

use crate::pointers::output;
use crate::status::Status::{self, *};

/// A block of the caller's memory that holds a Rust value, and a tag to show that it does.
///
/// Its size is the same on every target, as an Arduino library has one header for all its archives.
pub(crate) trait State: Sized {
    type Value;
    const TAG: u32;

    /// Has `build` make the value in place. If that fails, it must leave the place as it was.
    unsafe fn init(
        state: *mut Self,
        build: impl FnOnce(&mut MaybeUninit<Self::Value>) -> Result<&mut Self::Value, Status>,
    ) -> Result<Status, Status> {
        let tagged = unsafe { output(Self::tagged(state)) }?.as_mut_ptr();
        build(unsafe { &mut (*tagged).value })?;
        unsafe { (*tagged).tag = Self::TAG };
        Ok(QUEENS_OK)
    }

    unsafe fn get<'a>(state: *const Self) -> Result<&'a Self::Value, Status> {
        Ok(unsafe { &*Self::value(state.cast_mut())? })
    }

    unsafe fn get_mut<'a>(state: *mut Self) -> Result<&'a mut Self::Value, Status> {
        Ok(unsafe { &mut *Self::value(state)? })
    }

    /// Makes a change that has no result.
    unsafe fn change(
        state: *mut Self,
        change: impl FnOnce(&mut Self::Value) -> Result<(), Error>,
    ) -> Status {
        Status::of(|| {
            change(unsafe { Self::get_mut(state) }?)?;
            Ok(QUEENS_OK)
        })
    }

    unsafe fn value(state: *mut Self) -> Result<*mut Self::Value, Status> {
        let tagged = Self::tagged(state);
        if tagged.is_null() {
            Err(QUEENS_ERROR_NULL)
        } else if unsafe { (*tagged).tag } != Self::TAG {
            Err(QUEENS_ERROR_STATE)
        } else {
            Ok(unsafe { &raw mut (*tagged).value }.cast())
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
    value: MaybeUninit<T>,
}
