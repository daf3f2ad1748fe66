//! SIGINT and SIGTERM. The command tidies up and then dies by the signal, since a shell stops its
//! script only for that: an exit, even with 130, tells it that the command dealt with Ctrl-C.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, LazyLock};
use std::{io, process};

use queens::Cancel;
use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::{flag, low_level};

static END_AT_ONCE: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| Arc::new(true.into()));
static RAISED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);
static NUMBER: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

/// From now on a signal ends the program at once, except during [`deferring`].
pub(crate) fn install() -> io::Result<()> {
    // With a handler, passing the limit on a file's size is a failed write, not a core dump.
    #[cfg(unix)]
    flag::register(signal_hook::consts::SIGXFSZ, Arc::default())?;
    for signal in [SIGINT, SIGTERM] {
        #[cfg(unix)]
        if is_ignored(signal) {
            continue;
        }
        if can_die() {
            flag::register_conditional_default(signal, END_AT_ONCE.clone())?;
        } else {
            flag::register_conditional_shutdown(signal, 128 + signal, END_AT_ONCE.clone())?;
        }
        flag::register_usize(signal, NUMBER.clone(), signal as usize)?;
        flag::register(signal, RAISED.clone())?;
    }
    Ok(())
}

/// A shell ignores SIGINT for a job in the background, so that Ctrl-C does not reach it.
#[cfg(unix)]
#[expect(unsafe_code, reason = "only the C library tells what a signal does")]
fn is_ignored(signal: i32) -> bool {
    // SAFETY: zeros are a valid `sigaction`, and without a new action the call only fills it in.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut action) == 0
            && action.sa_sigaction == libc::SIG_IGN
    }
}

/// The first process of a container cannot be killed by its own signal.
fn can_die() -> bool {
    cfg!(unix) && process::id() != 1
}

/// Runs `work` that has to tidy up. A signal only raises its [`Cancel`] flag.
pub(crate) fn deferring<T>(work: impl FnOnce(Cancel) -> T) -> T {
    END_AT_ONCE.store(false, SeqCst);
    let outcome = work(RAISED.clone().into());
    END_AT_ONCE.store(true, SeqCst);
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

/// Ends the program by that signal, if there was one.
pub(crate) fn pass_on() {
    if is_raised() && can_die() {
        let _ = low_level::emulate_default_handler(received().0.into());
    }
}
