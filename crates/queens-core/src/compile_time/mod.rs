//! What only the compiler computes.
//!
//! Rust allows one constant 2,000,000 calls and turns of loops, so long work is split over several.
//!
//! A failing `const` block in a generic function points at no line of a constant that calls it. So
//! a function that is meant for constants first checks its arguments with `#[track_caller]`, and
//! only then calls the function that has the block.

mod arrays;
mod colours;
pub(crate) mod counts;
mod least;
mod listing;
mod literal;
mod message;
mod packing;

pub use arrays::{solutions, unique_solutions};
pub use colours::count_by_colour;
pub use counts::counts;
pub use least::{least_solutions, write_columns};
pub use listing::{Listing, empty_table_len, listing_capacity};
pub use literal::{parse_board, size_of_board};
pub use packing::{class_count, pack_classes};

pub use crate::tables::packed::{column_bits, record_bits};
