//! SIGINT and SIGTERM, which end the program with 128 plus their number.

use std::io;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, LazyLock};

use queens::Cancel;
use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::flag;

use crate::failure::Failure;

static EXIT_AT_ONCE: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| Arc::new(true.into()));
static RAISED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);
static NUMBER: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

/// From now on a signal exits at once, except during [`deferring`].
pub(crate) fn install() -> io::Result<()> {
    for signal in [SIGINT, SIGTERM] {
        flag::register_conditional_shutdown(signal, 128 + signal, EXIT_AT_ONCE.clone())?;
        flag::register_usize(signal, NUMBER.clone(), signal as usize)?;
        flag::register(signal, RAISED.clone())?;
    }
    // With a handler, passing the limit on a file's size is a failed write, not a core dump.
    #[cfg(unix)]
    flag::register(signal_hook::consts::SIGXFSZ, Arc::default())?;
    Ok(())
}

/// Runs `work` that has to tidy up. A signal raises its [`Cancel`] flag, and overrides its answer.
pub(crate) fn deferring<T>(work: impl FnOnce(Cancel) -> Result<T, Failure>) -> Result<T, Failure> {
    EXIT_AT_ONCE.store(false, SeqCst);
    let outcome = work(RAISED.clone().into());
    EXIT_AT_ONCE.store(true, SeqCst);
    match outcome {
        Ok(_) if RAISED.load(SeqCst) => Err(stopped()),
        outcome => outcome,
    }
}

/// The failure of work that was cancelled, which only a signal does.
pub(crate) fn stopped() -> Failure {
    match NUMBER.load(SeqCst) as i32 {
        SIGTERM => Failure::Signal(SIGTERM as u8, "stopped by SIGTERM".into()),
        _ => Failure::Signal(SIGINT as u8, "stopped by SIGINT".into()),
    }
}
