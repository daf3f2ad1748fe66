//! Completes puzzles whose size arrives at run time, as they might over a serial line.

#![no_std]
#![no_main]

use core::hint::black_box;

use queens_core::{DynBoard, DynSolution, Error};
use queens_firmware::{entry, finish, println};

/// The largest size accepted. It sets the memory that a board and a search take.
const CAPACITY: usize = 16;

/// A puzzle is a size, and the row and column of each queen that is given.
fn complete(size: u8, queens: &[[u8; 2]]) -> Result<Option<DynSolution<CAPACITY>>, Error> {
    let mut board = DynBoard::<CAPACITY>::new(size.into())?;
    for &[row, column] in queens {
        board.place(row.into(), column.into())?;
    }
    Ok(board.solutions().next())
}

/// Prints the answer to a puzzle, and says whether it is the one expected.
fn answers(size: u8, queens: &[[u8; 2]], expected: Result<Option<&[u8]>, Error>) -> bool {
    let answer = complete(black_box(size), black_box(queens));
    match answer {
        Ok(Some(solution)) => println!("size {size}: {solution}"),
        Ok(None) => println!("size {size}: no solution"),
        Err(error) => println!("size {size}: {error}"),
    }
    answer == expected.and_then(|columns| columns.map(DynSolution::new).transpose())
}

#[entry]
fn main() -> ! {
    finish(
        answers(8, &[[3, 3], [4, 1]], Ok(Some(&[4, 0, 7, 3, 1, 6, 2, 5])))
            && answers(4, &[[0, 2]], Ok(Some(&[2, 0, 3, 1])))
            && answers(4, &[[3, 0]], Ok(None))
            && answers(4, &[[0, 4]], Err(Error::OffBoard { row: 0, column: 4 }))
            && answers(17, &[], Err(Error::TooLarge { size: 17, capacity: CAPACITY })),
    )
}
