//! Telling Ctrl-C from a SIGINT that a program sent.
//!
//! Ctrl-C reaches the calling shell too, which stops its script only if the command was killed by
//! the signal: an exit, even with 130, tells it that the command dealt with the key. A program
//! that sends SIGINT itself is promised the exit code.
#![expect(unsafe_code, reason = "only the C library tells who sent a signal")]

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::{io, mem, process, ptr};

use libc::{SIGINT, c_int, siginfo_t};

static SAW_CTRL_C: AtomicBool = AtomicBool::new(false);

pub(super) fn is_ignored(signal: c_int) -> bool {
    // SAFETY: zeros are a valid `sigaction`, and without a new action the call only fills it in.
    unsafe {
        let mut action: libc::sigaction = mem::zeroed();
        libc::sigaction(signal, ptr::null(), &mut action) == 0
            && action.sa_sigaction == libc::SIG_IGN
    }
}

/// Handlers run in the order in which they were registered, and this one has to be the first.
pub(super) fn watch_for_ctrl_c(die_at_once: Arc<AtomicBool>) -> io::Result<()> {
    let watch = move |signal: &siginfo_t| {
        SAW_CTRL_C.fetch_or(is_from_terminal(signal), SeqCst);
        if die_at_once.load(SeqCst) {
            die_if_ctrl_c();
        }
    };
    // SAFETY: `watch` uses only atomics and bare system calls, so it can run in a signal handler.
    unsafe { signal_hook_registry::register_sigaction(SIGINT, watch) }.map(drop)
}

pub(super) fn die_if_ctrl_c() {
    // The first process of a container cannot be killed by its own signal, and has no caller.
    if SAW_CTRL_C.load(SeqCst) && process::id() != 1 {
        let _ = signal_hook::low_level::emulate_default_handler(SIGINT);
    }
}

#[cfg(any(target_os = "linux", target_os = "android"))]
fn is_from_terminal(signal: &siginfo_t) -> bool {
    signal.si_code == libc::SI_KERNEL
}

/// macOS names the terminal emulator as the sender. Unlike a caller, that is in another session.
#[cfg(not(any(target_os = "linux", target_os = "android")))]
fn is_from_terminal(signal: &siginfo_t) -> bool {
    // SAFETY: a SIGINT always has a sender, if only 0, and the other calls take plain numbers.
    unsafe {
        let is_in_foreground = (0..3).any(|stream| libc::tcgetpgrp(stream) == libc::getpgrp());
        let sender = signal.si_pid();
        is_in_foreground && (sender == 0 || libc::getsid(sender) != libc::getsid(0))
    }
}
