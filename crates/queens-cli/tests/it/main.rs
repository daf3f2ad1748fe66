//! Tests of the `queens` command, run as a user would run it.

mod boards;
mod count;
mod deal;
mod estimate;
mod file_systems;
mod general;
mod interruption;
mod journal;
mod memory;
mod old_journals;
mod own_journal;
mod plans;
mod reading;
mod recheck;
mod signals;
mod support;
mod table;
