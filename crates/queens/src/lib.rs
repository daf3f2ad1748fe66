#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

mod board;
mod cancel;
mod check;
mod count;
mod export;
mod grade;
mod long;
mod read;
mod solve;
mod write;

pub use board::*;
pub use cancel::*;
pub use check::*;
pub use count::*;
pub use export::*;
pub use long::*;
pub use read::*;
pub use solve::*;
pub use write::*;
