//! A puzzle toy: it deals a board with one solution, takes moves, gives hints in words and survives
//! a power cut. A script stands in for the buttons, and an array for two pages of flash.

#![no_std]
#![no_main]

use core::fmt;

use queens_core::{Board, Dealer, Error, Hint, Level, Line, Solver, Step};
use queens_firmware::{entry, finish, println};

const N: usize = 8;
const SAVED_LEN: usize = Board::<N>::SAVED_LEN;

#[derive(Clone, Copy)]
enum Input {
    /// Puts a queen on this row and column, or takes her off.
    Press(usize, usize),
    /// Explains the next move, and makes it.
    Help,
    /// The power will fail once so many more bytes have gone to flash.
    CutAfter(usize),
}

/// A square or a line. They count from 0, and are shown from 1, as in the core's messages.
struct Words<T>(T);

impl fmt::Display for Words<(usize, usize)> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self((row, column)) = self;
        write!(f, "row {}, column {}", row + 1, column + 1)
    }
}

impl fmt::Display for Words<Line> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Line::Row(row) => write!(f, "row {}", row + 1),
            Line::Column(column) => write!(f, "column {}", column + 1),
        }
    }
}

#[derive(Clone, Copy)]
struct Game {
    dealt: Board<N>,
    board: Board<N>,
}

impl Game {
    fn deal(seed: u32) -> Self {
        let mut dealer = Dealer::new(Level::Medium, seed);
        loop {
            match dealer.advance(100) {
                Step::Found(dealt) => return Self { dealt, board: dealt },
                Step::Paused => {}           // Feed the watchdog here.
                Step::Done => finish(false), // Only a size under 6 lacks a level.
            }
        }
    }

    fn press(&mut self, row: usize, column: usize) -> Result<(), Error> {
        if self.dealt.has_queen(row, column) {
            println!("that queen was dealt");
            Ok(())
        } else if self.board.has_queen(row, column) {
            self.board.remove(row, column)
        } else {
            self.board.place(row, column)
        }
    }

    fn help(&mut self) -> Result<(), Error> {
        match self.board.hint() {
            Hint::Conflict { first, second } => {
                println!("{} attacks {}", Words(first), Words(second));
            }
            Hint::OnBlock { square } => println!("{} was ruled out", Words(square)),
            Hint::Solved => println!("solved!\n{}", self.board),
            Hint::Dead { line } => println!("{} has no free square left", Words(line)),
            // What follows from a wrong queen is no help, and would leave false blocks behind.
            _ if Solver::new(self.board).finish().is_none() => println!("a queen is wrong"),
            Hint::Forced { square, line } => {
                println!("{} has only one free square: {}", Words(line), Words(square));
                self.board.place(square.0, square.1)?;
            }
            Hint::RuledOut { square, line } => {
                println!("a queen on {} would leave {} no square", Words(square), Words(line));
                self.board.block(square.0, square.1)?;
            }
            _ => println!("nothing follows, so try a square"),
        }
        Ok(())
    }
}

/// Two pages, each with a whole copy of the game: the board as it was dealt, and as it stands.
struct Flash {
    pages: [[[u8; SAVED_LEN]; 2]; 2],
    /// The bytes that can be written before the power fails.
    power: usize,
}

impl Flash {
    /// One copy is whole at every moment, since the second is touched only after the first.
    fn save(&mut self, game: &Game) -> Result<(), Error> {
        self.write(0, game)?;
        self.write(1, game)
    }

    fn write(&mut self, page: usize, game: &Game) -> Result<(), Error> {
        let mut copy = [[0; SAVED_LEN]; 2];
        game.dealt.save(&mut copy[0])?;
        game.board.save(&mut copy[1])?;
        if self.power > 0 {
            let cells = self.pages[page].as_flattened_mut();
            cells.fill(0xFF);
            for (cell, byte) in cells.iter_mut().zip(copy.as_flattened()).take(self.power) {
                (*cell, self.power) = (*byte, self.power - 1);
            }
        }
        Ok(())
    }

    /// Resumes the saved game, or deals one. A real toy would take its seed from a timer.
    fn power_on(&mut self) -> Result<Game, Error> {
        self.power = usize::MAX;
        let read = |page: usize| {
            let [dealt, board] = &self.pages[page];
            let game = Board::restore(dealt)
                .and_then(|dealt| Ok(Game { dealt, board: Board::restore(board)? }));
            game.inspect_err(|error| println!("copy {}: {error}", page + 1))
        };
        let first = read(0);
        let game = first.or_else(|_| read(1)).unwrap_or_else(|_| Game::deal(2));
        // A copy may be torn or old. Mend it now, and leave a good first copy alone meanwhile.
        if first.is_err() {
            self.write(0, &game)?;
        }
        self.write(1, &game)?;
        println!("{}", game.board);
        Ok(game)
    }
}

fn play(script: &[Input]) -> Result<Game, Error> {
    let mut flash = Flash { pages: [[[0xFF; SAVED_LEN]; 2]; 2], power: 0 };
    let mut game = flash.power_on()?;
    for &input in script {
        match input {
            Input::Press(row, column) => {
                println!("> {}", Words((row, column)));
                game.press(row, column).unwrap_or_else(|error| println!("{error}"));
            }
            Input::Help => {
                println!("> help");
                game.help()?;
            }
            Input::CutAfter(bytes) => {
                flash.power = bytes;
                continue;
            }
        }
        flash.save(&game)?;
        if flash.power == 0 {
            println!("> power cut");
            game = flash.power_on()?;
        }
    }
    Ok(game)
}

#[entry]
fn main() -> ! {
    use Input::*;
    let script = [
        Press(2, 1), // attacks a queen
        Help,
        Press(2, 1),
        Press(2, 4), // was dealt
        Press(8, 0), // is off the board
        Press(0, 1), // attacks none, but is wrong
        Help,
        Press(0, 1),
        Help,
        Help,
        CutAfter(40), // in the first copy, so the move is lost
        Press(3, 1),
        CutAfter(2 * SAVED_LEN + 10), // in the second, so it is kept
        Press(3, 1),
        Help,
        Press(1, 0),
        Press(7, 3),
        Help,
    ];
    finish(play(&script).is_ok_and(|game| game.dealt.count() == 1 && game.board.is_solved()))
}
