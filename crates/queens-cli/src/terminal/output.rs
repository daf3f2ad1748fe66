//! Standard output, which holds the answer and nothing else, and standard error for the rest.

use std::fmt::Display;
use std::io::{self, BufWriter, StdoutLock, Write};

use serde::Serialize;

/// Buffered standard output. `main` flushes it, whatever the outcome.
pub(crate) type Output = BufWriter<StdoutLock<'static>>;

/// The form of an answer that is made of numbers.
#[derive(Clone, Copy, clap::ValueEnum)]
pub(crate) enum Format {
    Text,
    Json,
}

/// Locks standard output, with a buffer the size of a Linux pipe.
pub(crate) fn open() -> Output {
    BufWriter::with_capacity(1 << 16, io::stdout().lock())
}

/// Writes `value` as one line of JSON. Counts go in as strings, since they outgrow a double.
pub(crate) fn json(output: &mut Output, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *output, value)?;
    writeln!(output)
}

/// Tells the user something. Unlike `eprintln!`, this does not panic if standard error is closed.
pub(crate) fn note(message: impl Display) {
    let _ = writeln!(io::stderr(), "{message}");
}

/// For a total that journals have added up to, and that has passed their checks.
pub(crate) fn note_if_it_confirms(size: usize, total: u128) {
    if (size, total) == queens::UNCONFIRMED {
        note(format!("this total confirms the published count for {size}"));
    }
}
