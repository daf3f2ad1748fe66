//! Judges a placement by the rules alone. It shares no code with the search.

use crate::error::Error;

/// Checks that no two queens attack each other, given the column of each row's queen.
///
/// The size of the board is the length of `columns`. Every pair of queens is compared.
///
/// # Errors
///
/// [`Error::OffBoard`] or [`Error::Attack`], for the first row that is at fault.
///
/// ```
/// use queens_core::{Error, check};
///
/// assert_eq!(check(&[1, 3, 0, 2]), Ok(()));
/// assert_eq!(check(&[1, 3, 0, 4]), Err(Error::OffBoard { row: 3, column: 4 }));
/// ```
pub const fn check(columns: &[u8]) -> Result<(), Error> {
    let mut row = 0;
    while row < columns.len() {
        let column = columns[row];
        if column as usize >= columns.len() {
            return Err(Error::OffBoard { row, column: column as usize });
        }
        let mut above = 0;
        while above < row && above < columns.len() {
            let distance = columns[above].abs_diff(column) as usize;
            if distance == 0 || distance == row - above {
                return Err(Error::Attack { first_row: above, second_row: row });
            }
            above += 1;
        }
        row += 1;
    }
    Ok(())
}
