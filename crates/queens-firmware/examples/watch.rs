//! Draws a search as it goes, as a toy would on its display.

#![no_std]
#![no_main]

use queens_core::{Board, Error, Solution, Step};
use queens_firmware::{entry, finish, println};

const N: usize = 6;
/// The steps between two pictures. With 1, every move shows.
const PACE: u32 = 10;

fn watch() -> Result<Option<Solution<N>>, Error> {
    let mut search = Board::<N>::new().solutions();
    loop {
        let step = search.advance(PACE);
        let mut picture = Board::<N>::new();
        for (row, column) in search.placed().enumerate() {
            picture.place(row, column.into())?;
        }
        println!("{picture}\n");
        match step {
            Step::Found(solution) => return Ok(Some(solution)),
            Step::Paused => {} // Wait for the next frame here.
            Step::Done => return Ok(None),
        }
    }
}

#[entry]
fn main() -> ! {
    finish(matches!(watch(), Ok(Some(first)) if first.columns() == &[1, 3, 5, 0, 2, 4]))
}
