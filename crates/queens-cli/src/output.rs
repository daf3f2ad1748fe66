//! Standard output, which holds the answer and nothing else.

use std::io::{self, BufWriter, StdoutLock};

/// Buffered standard output. `main` flushes it, whatever the outcome.
pub(crate) type Output = BufWriter<StdoutLock<'static>>;

/// Locks standard output, with a buffer the size of a Linux pipe.
pub(crate) fn open() -> Output {
    BufWriter::with_capacity(1 << 16, io::stdout().lock())
}
