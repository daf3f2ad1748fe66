//! The ways a command ends without an answer, and their exit codes.

use std::fmt::Display;
use std::io;
use std::process::ExitCode;

use queens::{CountError, JournalError};

use crate::signals;
use crate::terminal::output;

/// Why a command gave no answer.
#[derive(Debug)]
pub(crate) enum Failure {
    /// The answer is no: there is no solution, a check found a fault, or a merge lacks parts.
    No(String),
    /// Bad usage, bad input or an I/O error.
    Error(String),
    /// `--timeout` ran out.
    Timeout(String),
    /// The signal with this number stopped the work.
    Signal(u8, String),
    /// Nobody reads standard output any more, which is no fault.
    ClosedPipe,
}

impl Failure {
    /// Bad usage, bad input or an I/O error, with a message that names the cause.
    pub(crate) fn error(cause: impl Display) -> Self {
        Self::Error(cause.to_string())
    }

    /// The failure of work that was cancelled, which only a signal does.
    pub(crate) fn stopped() -> Self {
        let (number, name) = signals::received();
        Self::Signal(number, format!("stopped by {name}"))
    }

    /// Gives the reason on standard error and returns the exit code.
    pub(crate) fn report(self) -> ExitCode {
        let (code, message) = match self {
            Self::ClosedPipe => return ExitCode::SUCCESS,
            Self::No(message) => (1, message),
            Self::Error(message) => (2, format!("error: {message}")),
            Self::Timeout(message) => (3, message),
            Self::Signal(signal, message) => (128 + signal, message),
        };
        output::note(message);
        ExitCode::from(code)
    }
}

/// For errors in writing the answer. An error in reading needs its own message, with the file name.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::Error(format!("cannot write to standard output: {error}")),
        }
    }
}

impl From<CountError> for Failure {
    fn from(error: CountError) -> Self {
        match error {
            CountError::Cancelled => Self::stopped(),
            error => Self::error(error),
        }
    }
}

impl From<JournalError> for Failure {
    fn from(error: JournalError) -> Self {
        match error {
            JournalError::Count(error) => error.into(),
            JournalError::WhichPlan(_) => Self::Error(format!("{error} with --plan")),
            JournalError::WrongTotal { .. } | JournalError::PlansDisagree { .. } => {
                Self::Error(format!(
                    "{error}\n`queens merge --recheck R` looks for a wrong sum in R random lines"
                ))
            }
            error => Self::error(error),
        }
    }
}
