//! The core's tests, in one binary.

mod closed_form;
mod counts;
mod dealer;
mod editing;
mod hints;
mod macros;
mod misuse;
mod oracle;
mod portable;
mod properties;
mod public_api;
mod public_api_devices;
mod public_api_puzzles;
mod random;
mod saved;
mod saved_format;
mod solver;
mod symmetry;
mod tables;
mod text;
mod watching;
