//! The tests of the library, in one binary.

mod boards;
mod export;
mod traits;
