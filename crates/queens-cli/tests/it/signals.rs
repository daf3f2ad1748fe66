//! SIGINT and SIGTERM, and the means to send them.
#![cfg(unix)]
#![expect(unsafe_code, reason = "the standard library sends no signals")]

use std::io::{BufRead, BufReader, Write};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, Stdio};

use libc::{SIG_DFL, SIG_IGN, SIGINT, SIGTERM, sighandler_t};

use crate::support::process;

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

fn send(signal: i32, child: &Child) {
    // SAFETY: it takes plain numbers, and the child has not been waited for, so its id is its own.
    assert_eq!(unsafe { libc::kill(child.id() as i32, signal) }, 0);
}

/// Sends the signal, and returns standard error. The command has to die of it, since bash goes on
/// with its script after any exit, even one with 130.
pub(crate) fn stop(child: Child, signal: i32) -> String {
    send(signal, &child);
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.signal(), &output.stdout[..]), (Some(signal), &[][..]));
    String::from_utf8(output.stderr).unwrap()
}

/// Has a stream of sizes answered once, so that the command is known to be waiting for more.
fn ask(child: &mut Child, mut input: impl Write) {
    input.write_all(b"8\n").unwrap();
    let mut answer = String::new();
    BufReader::new(child.stdout.as_mut().unwrap()).read_line(&mut answer).unwrap();
    assert_eq!(answer, "92\n");
}

#[test]
fn a_signal_ends_a_command_that_waits_for_input() {
    for signal in [SIGINT, SIGTERM] {
        let mut command = with_sigint(process("count"), SIG_DFL);
        let mut child = command.stdin(Stdio::piped()).spawn().unwrap();
        let input = child.stdin.take().unwrap();
        ask(&mut child, &input);
        assert_eq!(stop(child, signal), "");
    }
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
