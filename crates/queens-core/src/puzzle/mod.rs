//! What a puzzle toy needs: to give a hint, and to deal.

mod dealer;
mod hint;

pub use dealer::{Dealer, DynDealer, Level, advance_dealer};
pub use hint::{Hint, Line};
