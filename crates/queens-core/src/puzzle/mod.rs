//! What a puzzle toy needs: to deal, to give a hint, and to keep a game.

mod dealer;
mod game;
mod hint;
pub(crate) mod history;

pub use dealer::{Dealer, DynDealer, Level, advance_dealer};
pub use game::Game;
pub use hint::{Hint, Line};
