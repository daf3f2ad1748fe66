//! The moves that a game can take back.

/// A change to one square, numbered as a saved game numbers it.
///
/// A square goes round from empty to a queen, to a mark and to empty again, so a move need only
/// say how many steps it went.
#[derive(Clone, Copy)]
pub(crate) struct Move(pub(crate) u16);

impl Move {
    pub(crate) const fn new(row: usize, column: usize, steps: u8) -> Self {
        Self((steps as u16) << 10 | (row as u16) << 5 | column as u16)
    }

    /// One or two, or 0 for no move.
    pub(crate) const fn steps(self) -> u8 {
        (self.0 >> 10) as u8
    }

    pub(crate) const fn square(self) -> (usize, usize) {
        ((self.0 >> 5) as usize % 32, self.0 as usize % 32)
    }
}

/// The last moves, at 12 bits each. Word `b` has bit `b` of every move, with the newest lowest, so
/// a shift lets the oldest go.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(crate) struct History([u32; 12]);

impl History {
    pub(crate) const EMPTY: Self = Self([0; 12]);
    pub(crate) const MOVES: usize = 32;

    pub(crate) const fn push(&mut self, Move(mut number): Move) {
        let mut words: &mut [u32] = &mut self.0;
        while let [word, higher @ ..] = words {
            *word = *word << 1 | (number & 1) as u32;
            (words, number) = (higher, number >> 1);
        }
    }

    pub(crate) const fn pop(&mut self) -> Move {
        let newest = self.get(1);
        let mut words: &mut [u32] = &mut self.0;
        while let [word, higher @ ..] = words {
            *word >>= 1;
            words = higher;
        }
        newest
    }

    /// The move at this bit of each word. If there is none, its number is 0.
    pub(crate) const fn get(&self, bit: u32) -> Move {
        let (mut words, mut number) = (self.0.as_slice(), 0);
        while let [lower @ .., word] = words {
            (words, number) = (lower, number << 1 | (*word & bit != 0) as u16);
        }
        Move(number)
    }
}
