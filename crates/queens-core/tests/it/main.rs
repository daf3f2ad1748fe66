//! The core's tests, in one binary.

mod closed_form;
mod counts;
mod misuse;
mod oracle;
mod properties;
mod public_api;
mod symmetry;
mod tables;
mod text;
