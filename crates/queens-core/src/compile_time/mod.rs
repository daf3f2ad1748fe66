//! What only the compiler computes.
//!
//! Rust allows one constant 2,000,000 calls and turns of loops, so long work is split over several.

mod arrays;
mod counts;
mod listing;
mod literal;
mod packing;

pub use arrays::{solutions, unique_solutions};
pub use counts::counts;
pub use listing::{Listing, listing_capacity};
pub use literal::{parse_board, size_of_board};
pub use packing::{class_count, pack_classes};
