//! A puzzle toy: it deals a game, takes moves, gives hints in words and survives a power cut. A
//! script stands in for the buttons, and an array for two pages of flash.

#![no_std]
#![no_main]

use queens_core::{Dealer, Error, Game, Hint, Level, Line, Step};
use queens_firmware::{entry, finish, println};
use semihosting::print;

const N: usize = 8;
const SAVED_LEN: usize = Game::<N>::SAVED_LEN;

#[derive(Clone, Copy)]
enum Input {
    /// A row and a column, from 0.
    Place(usize, usize),
    Undo,
    /// Explains the next move, and makes it.
    Help,
    /// The power will fail once so many more bytes have gone to flash.
    CutAfter(usize),
}

fn show(game: &Game<N>) {
    for row in 0..N {
        let layers = [
            ("Q", game.dealt_in_row(row)),
            ("q", game.queens_in_row(row)),
            ("x", game.marks_in_row(row)),
            ("o", game.free_in_row(row)),
        ];
        for column in 0..N {
            let top = layers.iter().find(|(_, mask)| mask >> column & 1 == 1);
            print!("{}", top.map_or(".", |(symbol, _)| symbol));
        }
        println!();
    }
}

fn say(hint: Hint) {
    let ((row, column), words, line) = match hint {
        Hint::Wrong { square } => (square, "is wrong", None),
        Hint::Reveal { square } => (square, "takes a queen", None),
        Hint::Forced { square, line } => (square, "is the only free square of", Some(line)),
        Hint::RuledOut { square, line } => (square, "would leave no free square in", Some(line)),
        _ => return println!("solved!"),
    };
    print!("row {}, column {} {words}", row + 1, column + 1);
    match line {
        Some(Line::Row(row)) => println!(" row {}", row + 1),
        Some(Line::Column(column)) => println!(" column {}", column + 1),
        None => println!(),
    }
}

/// Two pages, each with a copy of the game.
struct Flash {
    pages: [[u8; SAVED_LEN]; 2],
    /// The bytes that can be written before the power fails.
    power: usize,
}

impl Flash {
    fn write(&mut self, page: usize, game: &Game<N>) -> Result<(), Error> {
        if self.power > 0 {
            game.save(&mut self.pages[page])?;
            self.pages[page][self.power.min(SAVED_LEN)..].fill(0xFF);
            self.power = self.power.saturating_sub(SAVED_LEN);
        }
        Ok(())
    }

    /// Resumes the saved game, or deals one. A real toy would take its seed from a timer.
    fn power_on(&mut self) -> Result<Game<N>, Error> {
        self.power = usize::MAX;
        let read = |page: usize| {
            Game::restore(&self.pages[page]).inspect_err(|e| println!("copy {}: {e}", page + 1))
        };
        let first = read(0);
        let game = first.or_else(|_| read(1)).unwrap_or_else(|_| {
            let mut dealer = Dealer::new(Level::Medium, 2);
            while dealer.advance(100) == Step::Paused {} // Feed the watchdog here.
            dealer.game().unwrap()
        });
        // The other copy may be torn or old.
        self.write(usize::from(first.is_ok()), &game)?;
        show(&game);
        Ok(game)
    }
}

fn play(script: &[Input]) -> Result<Game<N>, Error> {
    let mut flash = Flash { pages: [[0xFF; SAVED_LEN]; 2], power: 0 };
    let mut game = flash.power_on()?;
    for &input in script {
        match input {
            Input::Place(row, column) => match game.place(row, column) {
                Ok(()) => println!("placed on row {}, column {}", row + 1, column + 1),
                Err(error) => println!("{error}"),
            },
            Input::Undo => println!("{}", if game.undo() { "undone" } else { "nothing to undo" }),
            Input::Help => {
                let hint = game.hint();
                say(hint);
                game.follow(hint);
            }
            Input::CutAfter(bytes) => {
                flash.power = bytes;
                continue;
            }
        }
        // One copy is whole at every moment, since the second is touched only after the first.
        flash.write(0, &game)?;
        flash.write(1, &game)?;
        if flash.power == 0 {
            println!("power cut");
            game = flash.power_on()?;
        }
    }
    Ok(game)
}

#[entry]
fn main() -> ! {
    use Input::*;
    let script = [
        Place(2, 4), // was dealt
        Place(0, 1), // attacks no queen, but is wrong
        Help,
        Help,
        Help,
        CutAfter(40), // in the first copy, so the move is lost
        Place(3, 1),
        CutAfter(SAVED_LEN + 10), // in the second, so it is kept
        Place(3, 1),
        Undo,
        Help,
        Help,
        Place(1, 0),
        Place(7, 3),
        Help,
    ];
    finish(play(&script).is_ok_and(|game| game.is_solved()))
}
