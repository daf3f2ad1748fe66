//! Tests of the `queens` command, run as a user would run it.

mod boards;
mod count;
mod estimate;
mod general;
mod interruption;
mod journal;
mod old_journals;
mod signals;
mod support;
