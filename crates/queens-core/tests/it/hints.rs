//! Free squares and hints, against the rules written out square by square.

use fastrand::Rng;
use queens_core::{DynBoard, DynSolver, Hint, Line};

use crate::oracle::Puzzle;
use crate::random::{board_of, puzzle};

type Square = (usize, usize);

fn attack(a: Square, b: Square) -> bool {
    a != b && (a.0 == b.0 || a.1 == b.1 || a.0.abs_diff(b.0) == a.1.abs_diff(b.1))
}

fn is_on(line: Line, (row, column): Square) -> bool {
    line == Line::Row(row) || line == Line::Column(column)
}

impl Puzzle {
    fn squares(&self) -> impl Iterator<Item = Square> {
        (0..self.size).flat_map(|row| (0..self.size).map(move |column| (row, column)))
    }

    fn queens(&self) -> Vec<Square> {
        self.squares().filter(|square| self.placed.contains(square)).collect()
    }

    pub(crate) fn free(&self) -> Vec<Square> {
        let safe =
            |&square: &Square| self.placed.iter().all(|&q| q != square && !attack(q, square));
        self.squares().filter(safe).filter(|square| !self.blocked.contains(square)).collect()
    }

    /// With blocks on the attacked squares, which lose no solution and keep the search small.
    pub(crate) fn without_attacked(&self) -> Self {
        let attacked = |&square: &Square| self.placed.iter().any(|&queen| attack(queen, square));
        Self { blocked: self.squares().filter(attacked).collect(), ..self.clone() }
    }

    /// The first kind of hint that applies, for the first line that it applies to.
    pub(crate) fn hint(&self) -> Hint {
        let (queens, free) = (self.queens(), self.free());
        let mut pairs = queens.iter().flat_map(|&a| queens.iter().map(move |&b| (a, b)));
        if let Some((first, second)) = pairs.find(|&(a, b)| attack(a, b)) {
            return Hint::Conflict { first, second };
        }
        if let Some(&square) = queens.iter().find(|queen| self.blocked.contains(queen)) {
            return Hint::OnBlock { square };
        }
        if queens.len() == self.size {
            return Hint::Solved;
        }
        let lines = (0..self.size).map(Line::Row).chain((0..self.size).map(Line::Column));
        let open = Vec::from_iter(
            lines
                .filter(|&line| !queens.iter().any(|&queen| is_on(line, queen)))
                .map(|line| (line, Vec::from_iter(free.iter().filter(|&&s| is_on(line, s))))),
        );
        if let Some(&(line, _)) = open.iter().find(|(_, squares)| squares.is_empty()) {
            return Hint::Dead { line };
        }
        if let Some((line, squares)) = open.iter().find(|(_, squares)| squares.len() == 1) {
            return Hint::Forced { square: *squares[0], line: *line };
        }
        for &(line, ref squares) in &open {
            let fatal = |&queen: &Square| {
                !is_on(line, queen) && squares.iter().all(|&&square| attack(queen, square))
            };
            let order = |&(row, column): &Square| match line {
                Line::Row(_) => (row, column),
                Line::Column(_) => (column, row),
            };
            if let Some(square) = free.iter().copied().filter(fatal).min_by_key(order) {
                return Hint::RuledOut { square, line };
            }
        }
        Hint::Open
    }
}

/// Part of a solution with some blocks, and now and then a stray queen.
fn position(rng: &mut Rng, size: usize) -> Puzzle {
    let (strays, blocks) = (2 * usize::from(rng.u8(..4) == 0), rng.usize(0..=size * size.min(8)));
    let mut position = puzzle(rng, size, strays, blocks);
    let empty = DynBoard::<32>::new(size).unwrap();
    if let Some(solution) = DynSolver::with_seed(empty, rng.u32(..)).finish() {
        let share = rng.usize(0..=size);
        let queens = solution.columns().iter().map(|&column| column.into()).enumerate();
        position.placed.extend(queens.filter(|_| rng.usize(0..size) < share));
    }
    if rng.bool() {
        position.blocked.retain(|square| !position.placed.contains(square));
    }
    position
}

#[test]
fn each_hint_is_true_and_the_first_that_applies() {
    let mut rng = Rng::with_seed(22);
    let mut seen = std::collections::HashSet::new();
    for size in (0..4000).map(|index| if index % 10 == 0 { index / 10 % 33 } else { index % 11 }) {
        let position = position(&mut rng, size);
        let (board, hint) = (board_of(&position), position.hint());
        assert_eq!(board.hint(), hint, "\n{board}");
        assert_eq!(board.is_solved(), hint == Hint::Solved, "\n{board}");
        assert_eq!(Vec::from_iter(board.queens()), position.queens());

        let mut free = [0; 34];
        position.free().iter().for_each(|&(row, column)| free[row] |= 1 << column);
        assert_eq!(core::array::from_fn(|row| board.free_in_row(row)), free, "\n{board}");
        assert_eq!(board.free_in_row(usize::MAX), 0);

        let of_column = format!("{hint:?}").contains("Column");
        seen.insert((core::mem::discriminant(&hint), of_column));
    }
    assert_eq!(seen.len(), 10, "seven kinds, and three of them for both rows and columns");
}

#[test]
fn following_a_hint_loses_no_solution() {
    let mut rng = Rng::with_seed(23);
    for index in 0..600 {
        let before = position(&mut rng, 4 + index % 4);
        let mut after = before.clone();
        match board_of(&before).hint() {
            Hint::Forced { square, .. } => after.placed.push(square),
            Hint::RuledOut { square, .. } => after.blocked.push(square),
            Hint::Solved => assert_eq!(before.solutions().len(), 1),
            Hint::Open => {}
            _ => assert!(before.solutions().is_empty()),
        }
        assert_eq!(after.solutions(), before.solutions());
    }
}
