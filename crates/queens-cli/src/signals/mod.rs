//! SIGINT and SIGTERM, which end the program with 128 plus their number.

#[cfg(unix)]
mod unix;

use std::io;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, LazyLock};

use queens::Cancel;
use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::flag;

static EXIT_AT_ONCE: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| Arc::new(true.into()));
static RAISED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);
static NUMBER: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

/// From now on a signal exits at once, except during [`deferring`].
#[cfg(unix)]
pub(crate) fn install() -> io::Result<()> {
    // A shell ignores SIGINT for a job in the background, so that Ctrl-C does not reach it.
    if !unix::is_ignored(SIGINT) {
        unix::watch_for_ctrl_c(EXIT_AT_ONCE.clone())?;
        handle(SIGINT)?;
    }
    // With a handler, passing the limit on a file's size is a failed write, not a core dump.
    flag::register(signal_hook::consts::SIGXFSZ, Arc::default())?;
    handle(SIGTERM)
}

/// From now on a signal exits at once, except during [`deferring`].
#[cfg(not(unix))]
pub(crate) fn install() -> io::Result<()> {
    [SIGINT, SIGTERM].into_iter().try_for_each(handle)
}

fn handle(signal: i32) -> io::Result<()> {
    flag::register_conditional_shutdown(signal, 128 + signal, EXIT_AT_ONCE.clone())?;
    flag::register_usize(signal, NUMBER.clone(), signal as usize)?;
    flag::register(signal, RAISED.clone()).map(drop)
}

/// Runs `work` that has to tidy up. A signal only raises its [`Cancel`] flag.
pub(crate) fn deferring<T>(work: impl FnOnce(Cancel) -> T) -> T {
    EXIT_AT_ONCE.store(false, SeqCst);
    let outcome = work(RAISED.clone().into());
    EXIT_AT_ONCE.store(true, SeqCst);
    outcome
}

/// Whether a signal came during [`deferring`].
pub(crate) fn is_raised() -> bool {
    RAISED.load(SeqCst)
}

/// That signal's number and name.
pub(crate) fn received() -> (u8, &'static str) {
    match NUMBER.load(SeqCst) as i32 {
        SIGTERM => (SIGTERM as u8, "SIGTERM"),
        _ => (SIGINT as u8, "SIGINT"),
    }
}

/// If that signal was Ctrl-C, ends the program so that a calling script stops too.
pub(crate) fn pass_on_ctrl_c() {
    #[cfg(unix)]
    unix::die_if_ctrl_c();
}
