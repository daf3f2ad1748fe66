//! Running a count that either the caller or its supervisor may stop.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use std::{io, panic, thread};

use crate::cancel::Cancel;
use crate::count::{CountError, system};

/// Short enough that a cancellation feels immediate, long enough to cost nothing.
const TICK: Duration = Duration::from_millis(10);

/// Runs `count` on another thread, and calls `tick` on this one until it is over.
///
/// `count` watches `stop`, which follows the `caller`'s flag. With two flags, the supervisor can
/// end its own count without cancelling whatever else shares the caller's.
pub(super) fn supervise(
    caller: &Cancel,
    stop: &Cancel,
    count: impl FnOnce() -> Result<u128, CountError> + Send,
    mut tick: impl FnMut(),
) -> Result<u128, CountError> {
    if caller.is_cancelled() {
        return Err(CountError::Cancelled);
    }
    // A thread that gets its stack, but nothing more, aborts the process.
    if system::room() < system::STACK {
        return Err(CountError::Threads(io::ErrorKind::OutOfMemory.into()));
    }
    thread::scope(|scope| {
        let (running, ended) = mpsc::channel::<()>();
        let worker = thread::Builder::new()
            .spawn_scoped(scope, move || {
                let _running = running;
                count()
            })
            .map_err(CountError::Threads)?;
        while ended.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
            if caller.is_cancelled() {
                stop.cancel();
            }
            tick();
        }
        worker.join().unwrap_or_else(|payload| panic::resume_unwind(payload))
    })
}
