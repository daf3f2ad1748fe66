//! A puzzle toy: it deals a board with one solution, takes moves, shows conflicts, gives hints and
//! survives a power cut. A script stands in for the buttons, and an array for a page of flash.

#![no_std]
#![no_main]

use core::fmt;

use queens_core::{Board, Error, Solution, Solver, Step};
use queens_firmware::{entry, finish, println};

const N: usize = 8;
const SAVED_LEN: usize = Board::<N>::SAVED_LEN;

/// A saved game: the board as it was dealt, and as it stands.
type Flash = [[u8; SAVED_LEN]; 2];

#[derive(Clone, Copy)]
enum Input {
    /// Puts a queen on this row and column, or takes her off.
    Press(usize, usize),
    Hint,
    PowerCut,
}

#[derive(PartialEq)]
enum Advice {
    Play(Square),
    TakeBack,
    Solved,
}

/// A row and a column. They count from 0, and are shown from 1, as in the core's messages.
#[derive(PartialEq)]
struct Square((usize, usize));

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self((row, column)) = self;
        write!(f, "row {}, column {}", row + 1, column + 1)
    }
}

struct Game {
    dealt: Board<N>,
    board: Board<N>,
}

impl Game {
    /// Sets out a random solution, and takes off each queen that the others imply.
    fn deal(seed: u32) -> Result<Self, Error> {
        let mut dealt = Board::new();
        let answer = solve(dealt, seed).into_iter().flat_map(queens);
        answer.clone().try_for_each(|(row, column)| dealt.place(row, column))?;
        for (row, column) in answer {
            dealt.remove(row, column)?;
            let mut elsewhere = dealt;
            elsewhere.block(row, column)?;
            if solve(elsewhere, 0).is_some() {
                dealt.place(row, column)?;
            }
        }
        Ok(Self { dealt, board: dealt })
    }

    fn save(&self, [dealt, board]: &mut Flash) -> Result<(), Error> {
        self.dealt.save(dealt)?;
        self.board.save(board)?;
        Ok(())
    }

    fn restore([dealt, board]: &Flash) -> Result<Self, Error> {
        Ok(Self { dealt: Board::restore(dealt)?, board: Board::restore(board)? })
    }

    fn press(&mut self, row: usize, column: usize) -> Result<(), Error> {
        if self.dealt.has_queen(row, column) {
            println!("that queen was dealt");
        } else if self.board.has_queen(row, column) {
            self.board.remove(row, column)?;
        } else {
            self.board.place(row, column)?;
        }
        for (first, second) in self.board.conflicts() {
            println!("{} attacks {}", Square(first), Square(second));
        }
        Ok(())
    }

    fn hint(&self) -> Advice {
        let Some(solution) = solve(self.board, 0) else { return Advice::TakeBack };
        let missing = queens(solution).find(|&(row, column)| !self.board.has_queen(row, column));
        missing.map_or(Advice::Solved, |square| Advice::Play(Square(square)))
    }
}

fn solve(board: Board<N>, seed: u32) -> Option<Solution<N>> {
    let mut solver = Solver::with_seed(board, seed);
    loop {
        match solver.advance(100) {
            Step::Found(solution) => return Some(solution),
            Step::Paused => {} // Feed the watchdog here.
            Step::Done => return None,
        }
    }
}

fn queens(solution: Solution<N>) -> impl Iterator<Item = (usize, usize)> + Clone {
    solution.columns().map(usize::from).into_iter().enumerate()
}

/// Resumes the saved game, or deals one. A real toy would take its seed from a timer.
fn power_on(flash: &Flash) -> Result<Game, Error> {
    let game = Game::restore(flash).or_else(|error| {
        println!("{error}, so here is a new game");
        Game::deal(2)
    })?;
    println!("{}", game.board);
    Ok(game)
}

fn play(script: &[Input]) -> Result<Game, Error> {
    let mut flash = [[0xFF; SAVED_LEN]; 2];
    let mut game = power_on(&flash)?;
    for &input in script {
        match input {
            Input::Press(row, column) => {
                println!("> {}", Square((row, column)));
                game.press(row, column).unwrap_or_else(|error| println!("{error}"));
                game.save(&mut flash)?;
            }
            Input::Hint => match game.hint() {
                Advice::Play(square) => println!("> hint: try {square}"),
                Advice::TakeBack => println!("> hint: take a queen back"),
                Advice::Solved => println!("> hint: solved!\n{}", game.board),
            },
            Input::PowerCut => {
                println!("> power cut");
                game = power_on(&flash)?;
            }
        }
    }
    Ok(game)
}

#[entry]
fn main() -> ! {
    use Input::*;
    let script = [
        Press(2, 1), // attacks a queen
        Press(2, 1),
        Press(4, 5), // was dealt
        Press(8, 0), // is off the board
        Press(0, 0), // attacks none, but is wrong
        Hint,
        Press(0, 0),
        Hint,
        Press(0, 6),
        Press(1, 0),
        PowerCut,
        Press(2, 2),
        Press(3, 7),
        Hint,
        Press(5, 3),
        Hint,
    ];
    finish(play(&script).is_ok_and(|game| game.dealt.count() == 1 && game.hint() == Advice::Solved))
}
