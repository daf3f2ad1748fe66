//! What a checkout holds beside its crates: the manual and the recipes. They run the command that
//! plain `cargo test` has just built.
#![cfg(unix)]

mod blocks;
mod console;
mod recipes;
mod support;
