//! Tests of the `queens` command, run as a user would run it.

mod count;
mod general;
mod journal;
mod support;
