//! Uses every public item as a user would. It stands for programs written against a release, so
//! add to it, but never edit what is here.

mod boards;
mod counting;
mod long_counts;

mod export;
mod ignoring;
mod journals;
mod plans;
mod reading;
