//! A strict bound on a thread's memory.
//!
//! Every list and table is a [`Charged`] slice, and their small indexes come out of some slack. A
//! slice that would pass the bound, or that the system refuses, unwinds to [`within`], as a
//! cancelled query does in rust-analyzer. That keeps a failure path out of every hot loop. It is no
//! panic: nothing is printed, and no hook runs.

use std::cell::Cell;
use std::hint::black_box;
use std::marker::PhantomData;
use std::ops::{Deref, DerefMut};
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};

use bytemuck::Zeroable;
use bytemuck::allocation::try_zeroed_slice_box;

/// A mebibyte.
pub(crate) const MIB: u64 = 1 << 20;
/// One part in this many of a bound is left for the allocator's gaps, and for small vectors.
const SLACK: u64 = 8;
/// A bound below this may come from an address space that is nearly full.
const TIGHT_BOUND: u64 = 128 * MIB;
/// There, each time a thread's slices pass a multiple of this, the last is given back unless it
/// leaves the process [`HEADROOM`] more. A caller has to allow each thread that much.
const STEP: u64 = 256 << 10;
const HEADROOM: usize = 4 << 20;

thread_local! {
    /// The bytes in this thread's slices.
    static HELD: Cell<u64> = const { Cell::new(0) };
    static BOUND: Cell<u64> = const { Cell::new(u64::MAX) };
}

/// Some work was abandoned for want of memory.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct OutOfMemory;

/// Runs `work`, unless this thread's slices, old and new, and their slack come to more than
/// `bytes`. Then whatever `work` was changing is left half done, and has to be dropped.
pub(crate) fn within<T>(bytes: u64, work: impl FnOnce() -> T) -> Result<T, OutOfMemory> {
    // A program that cannot unwind is better off over the bound than aborted.
    let outer =
        BOUND.replace(if cfg!(panic = "unwind") { bytes - bytes / SLACK } else { u64::MAX });
    let outcome = catch_unwind(AssertUnwindSafe(work));
    BOUND.set(outer);
    outcome.map_err(|payload| *payload.downcast().unwrap_or_else(|panic| resume_unwind(panic)))
}

/// A slice on the heap that counts toward its thread's bound, and so cannot leave that thread.
#[derive(Debug, Default)]
pub(crate) struct Charged<T>(Box<[T]>, PhantomData<*const ()>);

impl<T: Zeroable> Charged<T> {
    /// Fresh zeroed pages are not resident until they are written, but they are charged at once.
    pub(crate) fn zeroed(len: usize) -> Self {
        let held = HELD.get().saturating_add((len as u64).saturating_mul(size_of::<T>() as u64));
        let slots = if held <= BOUND.get() { try_zeroed_slice_box(len).ok() } else { None };
        let slots = slots.filter(|_| held / STEP == HELD.get() / STEP || leaves_headroom());
        let slots = slots.unwrap_or_else(|| resume_unwind(Box::new(OutOfMemory)));
        HELD.set(held);
        Self(slots, PhantomData)
    }
}

/// Whether the system would still grant the small allocations that cannot fail gracefully.
/// Asking makes the allocator keep more pages, so it is done only where it matters.
fn leaves_headroom() -> bool {
    BOUND.get() >= TIGHT_BOUND
        || black_box(&mut Vec::<u8>::new()).try_reserve_exact(HEADROOM).is_ok()
}

impl<T> Drop for Charged<T> {
    fn drop(&mut self) {
        HELD.set(HELD.get() - size_of_val(&*self.0) as u64);
    }
}

impl<T> Deref for Charged<T> {
    type Target = [T];

    #[inline(always)]
    fn deref(&self) -> &[T] {
        &self.0
    }
}

impl<T> DerefMut for Charged<T> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.0
    }
}

#[cfg(test)]
mod tests {
    use super::{Charged, OutOfMemory, within};

    #[test]
    fn old_slices_count_toward_the_bound_until_they_are_dropped() {
        let words = |len| within(1600, || Charged::<u64>::zeroed(len).len());
        let old = Charged::<u64>::zeroed(100);
        assert_eq!([words(75), words(76)], [Ok(75), Err(OutOfMemory)]);
        drop(old);
        assert_eq!([words(175), words(176)], [Ok(175), Err(OutOfMemory)]);
    }

    #[test]
    fn a_refusal_by_the_system_is_no_abort() {
        assert!(within(u64::MAX, || Charged::<u8>::zeroed(isize::MAX as usize)).is_err());
    }

    #[test]
    fn a_real_panic_passes_through() {
        assert!(std::panic::catch_unwind(|| within(0, || panic!("a fault"))).is_err());
    }
}
