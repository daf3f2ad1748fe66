//! Ctrl-C at a terminal, and SIGINT from a program.
#![cfg(unix)]
#![expect(unsafe_code, reason = "the standard library has no terminals or signals")]

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Write};
use std::os::fd::FromRawFd;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, Stdio};
use std::ptr::null_mut;
use std::thread::{self, sleep};
use std::time::Duration;

use libc::{SIG_DFL, SIG_IGN, SIGINT, sighandler_t};
use tempfile::TempDir;

use crate::support::{Outcome, process, queens_in};

/// Sets what `command` inherits for SIGINT. The tests may themselves run with it ignored.
pub(crate) fn with_sigint(mut command: Command, action: sighandler_t) -> Command {
    // SAFETY: `signal` may be called between fork and exec.
    unsafe {
        command.pre_exec(move || {
            libc::signal(SIGINT, action);
            Ok(())
        });
    }
    command
}

pub(crate) fn send(signal: i32, child: &Child) {
    // SAFETY: it takes plain numbers, and the child has not been waited for, so its id is its own.
    assert_eq!(unsafe { libc::kill(child.id() as i32, signal) }, 0);
}

/// Starts the command in the foreground of a new terminal, and returns its keyboard too.
fn in_terminal(arguments: &str, folder: &TempDir) -> (Child, File) {
    let (mut keyboard, mut terminal) = (0, 0);
    // SAFETY: the call fills in two new descriptors, which nothing else owns.
    let [keyboard, terminal] = unsafe {
        assert_eq!(
            libc::openpty(&mut keyboard, &mut terminal, null_mut(), null_mut(), null_mut()),
            0
        );
        [keyboard, terminal].map(|descriptor| File::from_raw_fd(descriptor))
    };
    // On macOS, a session does not end until all that its terminal has echoed is read.
    let mut screen = keyboard.try_clone().unwrap();
    thread::spawn(move || io::copy(&mut screen, &mut io::sink()));
    let mut command = with_sigint(process(arguments), SIG_DFL);
    // SAFETY: both are bare system calls, which may be made between fork and exec.
    unsafe {
        command.pre_exec(|| match (libc::setsid(), libc::ioctl(0, libc::TIOCSCTTY as _, 0)) {
            (-1, _) | (_, -1) => Err(io::Error::last_os_error()),
            _ => Ok(()),
        });
    }
    (command.stdin(terminal).current_dir(folder).spawn().unwrap(), keyboard)
}

/// Has a stream of sizes answered once, so that the command is known to be waiting for more.
fn ask(child: &mut Child, mut input: impl Write) {
    input.write_all(b"8\n").unwrap();
    let mut answer = String::new();
    BufReader::new(child.stdout.as_mut().unwrap()).read_line(&mut answer).unwrap();
    assert_eq!(answer, "92\n");
}

/// Presses Ctrl-C, and returns standard error. The command has to die of the signal, since bash
/// goes on with its script after any exit, even one with 130.
fn press_ctrl_c(child: Child, mut keyboard: File) -> String {
    keyboard.write_all(b"\x03").unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.signal(), &output.stdout[..]), (Some(SIGINT), &[][..]));
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn ctrl_c_saves_the_journal_and_stops_a_calling_script() {
    let folder = TempDir::new().unwrap();
    let (child, keyboard) = in_terminal("22 --threads 1 --journal j", &folder);
    while fs::read_to_string(folder.path().join("j")).unwrap_or_default().lines().count() < 2 {
        sleep(Duration::from_millis(5));
    }
    let message = press_ctrl_c(child, keyboard);
    assert_eq!(message, "stopped by SIGINT; the same command resumes from j\n");
    queens_in(&folder, "merge j").fails(1, "incomplete");
}

#[test]
fn ctrl_c_stops_a_calling_script_while_nothing_is_counted() {
    let folder = TempDir::new().unwrap();
    let (mut child, keyboard) = in_terminal("count", &folder);
    ask(&mut child, &keyboard);
    press_ctrl_c(child, keyboard);
}

#[test]
fn a_program_that_sends_sigint_sees_exit_130() {
    let mut child = with_sigint(process("count"), SIG_DFL).stdin(Stdio::piped()).spawn().unwrap();
    let input = child.stdin.take().unwrap();
    ask(&mut child, &input);
    send(SIGINT, &child);
    assert_eq!(child.wait().unwrap().code(), Some(130));
}

#[test]
fn a_sigint_that_was_ignored_stays_ignored() {
    let mut child = with_sigint(process("count"), SIG_IGN).stdin(Stdio::piped()).spawn().unwrap();
    let input = child.stdin.take().unwrap();
    ask(&mut child, &input);
    send(SIGINT, &child);
    ask(&mut child, input);
    assert_eq!(child.wait().unwrap().code(), Some(0));
}
