//! The board for a terminal. Copied as text, it reads back as a grid.

use std::io::{Result, Write};

use super::scene::{Mark, Scene};
use crate::board::square::{LETTERS, letter};

// Colours of the 256-colour palette, which look the same on light and dark themes.
const LIGHT: u8 = 223;
const DARK: u8 = 137;
const QUEEN: u8 = 16;
const GIVEN: u8 = 231;
const GIVEN_GROUND: u8 = 25;
const BLOCKED: u8 = 88;
const CONFLICT_GROUND: u8 = 160;

/// Coordinates are those of chess while there are letters, and then numbers from the top left.
pub(super) fn write(output: &mut impl Write, scene: &Scene, coloured: bool) -> Result<()> {
    let size = scene.size();
    let lettered = size <= LETTERS;
    let margin = size.to_string().len();
    let width = margin.max(2) + 1;
    let ruler = |name: &dyn Fn(usize) -> String| {
        let names: String = (0..size).map(|column| format!("{:^width$}", name(column))).collect();
        format!("{:margin$} {}", "", names.trim_end())
    };

    if !lettered {
        writeln!(output, "{}", ruler(&|column| (column + 1).to_string()))?;
    }
    for row in 0..size {
        let mut line = format!("{:>margin$} ", if lettered { size - row } else { row + 1 });
        for column in 0..size {
            let dark = scene.is_dark(row, column);
            let square = if dark { DARK } else { LIGHT };
            // In colour a free square's sign is hidden, but is there to be copied.
            let (sign, ink, ground) = match scene.mark(row, column) {
                Some(Mark::Given) => ('♕', GIVEN, GIVEN_GROUND),
                Some(Mark::Queen) => ('♛', QUEEN, square),
                Some(Mark::Conflict) => ('!', GIVEN, CONFLICT_GROUND),
                Some(Mark::Blocked) => ('x', BLOCKED, square),
                None => (if dark { '-' } else { '.' }, square, square),
            };
            if coloured {
                line += &format!("\x1B[38;5;{ink};48;5;{ground}m");
            }
            line += &format!("{sign:^width$}");
        }
        if coloured {
            line += "\x1B[0m";
        }
        writeln!(output, "{}", line.trim_end())?;
    }
    if lettered && size > 0 {
        writeln!(output, "{}", ruler(&|column| letter(column).to_string()))?;
    }
    Ok(())
}
