//! The complete search for remainders too large for masks. It branches as the mask search does,
//! but keeps only a count of the open squares on each line, so its memory is linear in the size.

use queens_core::Step;

use super::remainder::Remainder;
use super::search::Search;

/// A line that is being filled, and the place along it of its queen.
struct Choice {
    line: usize,
    place: usize,
}

/// Lines are the rows, then the columns.
pub(super) struct WideSearch<'a> {
    remainder: &'a Remainder,
    /// The remainder's number for each column of the board.
    column_numbers: Vec<Option<u32>>,
    /// Each line's squares are tried from here round, so that a seed can change the solution.
    first_place: usize,
    filled: Vec<bool>,
    diagonal_taken: Vec<bool>,
    open_counts: Vec<i32>,
    weights: Vec<u32>,
    choices: Vec<Choice>,
    /// Whether the last choice led nowhere new, and must be replaced.
    retreating: bool,
    columns: Vec<u32>,
}

impl<'a> WideSearch<'a> {
    pub(super) fn new(remainder: &'a Remainder, first_place: usize) -> Self {
        let size = remainder.size();
        let mut column_numbers = vec![None; remainder.board_size];
        for (number, &column) in remainder.columns.iter().enumerate() {
            column_numbers[column] = Some(number as u32);
        }
        let mut open_counts = vec![0; 2 * size];
        remainder.open.pairs().for_each(|(row, column)| {
            open_counts[row] += 1;
            open_counts[size + column] += 1;
        });
        Self {
            remainder,
            column_numbers,
            first_place,
            filled: vec![false; 2 * size],
            diagonal_taken: vec![false; remainder.diagonal_count()],
            open_counts,
            weights: vec![1; 2 * size],
            choices: Vec::new(),
            retreating: false,
            columns: vec![0; size],
        }
    }

    fn square(&self, &Choice { line, place }: &Choice) -> (usize, usize) {
        let size = self.remainder.size();
        let across = (self.first_place + place) % size;
        if line < size { (line, across) } else { (across, line - size) }
    }

    fn is_open(&self, (row, column): (usize, usize)) -> bool {
        !self.filled[row]
            && !self.filled[self.remainder.size() + column]
            && self.remainder.open.contains(row, column)
            && !self.remainder.diagonals(row, column).iter().any(|&line| self.diagonal_taken[line])
    }

    /// Adds `change` to the counts for each open square that a queen on this one would attack.
    fn recount(&mut self, (row, column): (usize, usize), change: i32) {
        let Remainder { rows, columns, .. } = self.remainder;
        for other in 0..rows.len() {
            if other != column {
                self.recount_square((row, other), change);
            }
            if other == row || self.filled[other] {
                continue;
            }
            let (from, distance) = (columns[column], rows[other].abs_diff(rows[row]));
            for attacked in [from, from + distance, from.wrapping_sub(distance)] {
                if let Some(&Some(attacked)) = self.column_numbers.get(attacked) {
                    self.recount_square((other, attacked as usize), change);
                }
            }
        }
    }

    fn recount_square(&mut self, (row, column): (usize, usize), change: i32) {
        if self.is_open((row, column)) {
            self.open_counts[row] += change;
            self.open_counts[self.remainder.size() + column] += change;
        }
    }

    fn mark(&mut self, (row, column): (usize, usize), taken: bool) {
        self.filled[row] = taken;
        self.filled[self.remainder.size() + column] = taken;
        for line in self.remainder.diagonals(row, column) {
            self.diagonal_taken[line] = taken;
        }
    }

    /// The unfilled line with no choice, or else with the fewest squares for its weight.
    fn tightest_line(&self) -> Option<usize> {
        let score = |line: usize| match self.open_counts[line] {
            0 => 0,
            1 => 1,
            count => (count as f32 / self.weights[line] as f32).to_bits(),
        };
        (0..self.filled.len()).filter(|&line| !self.filled[line]).min_by_key(|&line| score(line))
    }

    /// Puts a queen on the first open square of `line` from `first` on, or starts to retreat.
    fn choose(&mut self, line: usize, first: usize) {
        let mut choices = (first..self.remainder.size()).map(|place| Choice { line, place });
        let choice = choices.find(|choice| self.is_open(self.square(choice)));
        self.retreating = choice.is_none();
        match choice {
            Some(choice) => {
                let square @ (row, column) = self.square(&choice);
                self.recount(square, -1);
                self.mark(square, true);
                self.columns[row] = column as u32;
                self.choices.push(choice);
            }
            None if first == 0 => self.weights[line] = self.weights[line].saturating_add(1),
            None => {}
        }
    }
}

impl Search for WideSearch<'_> {
    fn advance(&mut self, steps: &mut usize) -> Step<()> {
        while *steps > 0 {
            *steps = steps.saturating_sub(1 + self.remainder.size() / 2);
            if self.retreating {
                let Some(choice) = self.choices.pop() else { return Step::Done };
                self.mark(self.square(&choice), false);
                self.recount(self.square(&choice), 1);
                self.choose(choice.line, choice.place + 1);
            } else if let Some(line) = self.tightest_line() {
                self.choose(line, 0);
            } else {
                self.retreating = true;
                return Step::Found(());
            }
        }
        Step::Paused
    }

    fn columns(&self) -> &[u32] {
        &self.columns
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Board;
    use crate::cancel::Cancel;
    use crate::solve::reduce::reduce;
    use crate::solve::search::exhaust;
    use crate::solve::stop::Stop;

    /// Only large boards reach this search, and they cannot be counted. The core's search judges
    /// it on small ones.
    #[test]
    fn finds_each_solution_once() {
        let stop = Stop::new(&Cancel::new(), None);
        let mut rng = fastrand::Rng::with_seed(1);
        let mut solutions = 0;
        for _ in 0..500 {
            let size = rng.usize(1..=10);
            let mut board = Board::new(size).unwrap();
            let mut reference = queens_core::DynBoard::<10>::new(size).unwrap();
            for index in 0..rng.usize(0..2 * size) {
                let (row, column) = (rng.usize(..size), rng.usize(..size));
                if index % 8 == 3 {
                    board.place(row, column).unwrap();
                    reference.place(row, column).unwrap();
                } else {
                    board.block(row, column).unwrap();
                    reference.block(row, column).unwrap();
                }
            }
            let mut found = Vec::new();
            if let Some(remainder) = reduce(&board, &stop).unwrap() {
                exhaust(&mut WideSearch::new(&remainder, rng.usize(..size)), &stop, |search| {
                    found.push(remainder.solution(&board, search.columns()));
                })
                .unwrap();
            }
            found.sort();
            assert!(found.windows(2).all(|pair| pair[0] != pair[1]), "{board:?}");
            assert_eq!(found.len() as u64, reference.count(), "{board:?}");
            solutions += found.len();
        }
        assert!(solutions > 1000);
    }
}
