//! Constrained boards: reading, solving, listing, counting, checking and writing them.

mod bad_input;
mod checking;
mod disguises;
mod hard_boards;
mod inferring;
mod known_answers;
mod oracle;
mod printed;
mod properties;
mod reading;
mod skipping;
mod spoiling;
mod writing;
