//! Stopping work from another thread or a signal handler.

pub use queens_count::Cancel;
