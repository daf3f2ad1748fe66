//! The image `enumerate`, with its search saved and restored first.

#![no_std]
#![no_main]

use core::hint::black_box;

use queens_core::{Board, Search};
use queens_firmware::{entry, finish};

#[entry]
fn main() -> ! {
    let mut bytes = [0; Search::<8>::SAVED_LEN];
    let saved = Search::new(black_box(Board::<8>::new())).save(black_box(&mut bytes));
    let Ok(search) = Search::<8>::restore(black_box(&bytes)) else { finish(false) };
    finish(saved.is_ok() && search.map(black_box).count() == 92)
}
