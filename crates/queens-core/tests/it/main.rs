//! The core's tests, in one binary.

mod closed_form;
#[cfg(feature = "heapless")]
mod collecting;
mod counts;
mod dealer;
mod editing;
mod game;
mod hints;
mod macros;
mod misuse;
mod oracle;
mod portable;
mod properties;
mod random;
mod saved;
mod saved_format;
mod solver;
mod symmetry;
mod tables;
mod text;
mod types;
mod watching;
