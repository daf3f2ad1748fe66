//! The search for one solution, which is free to take the rows in any order.
//!
//! Before each move it surveys the rows that have no queen. It backs up if a row or a column has no
//! free square, and takes a square that is the last of its row or column. Otherwise it takes the row
//! with the fewest, and tries them in turn from a random one. A bad early move can take very long to
//! undo, so it starts afresh after a number of retreats. That number grows without limit, so in the
//! end one attempt sees the whole tree.
//!
//! All arithmetic is on fixed widths, so that every target makes the same moves.

use crate::base::masks::{bit, first_columns};
use crate::base::random;
use crate::base::step::Step;
use crate::board::row::Row;

/// A row of the board. Those with a queen come first, in the order in which they got it.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(super) struct Slot {
    allowed: u32,
    row: u8,
    /// The column of the row's queen, and how many other squares she has still to try.
    column: u8,
    untried: u8,
}

impl Slot {
    pub(super) const EMPTY: Self = Self { allowed: 0, row: 0, column: 0, untried: 0 };
}

/// The taken diagonals of one direction. In a row whose offset is `k`, column `c` lies on diagonal
/// `c + k`. Two words, for 0 to 31 and 31 to 62, spare a small processor any 64-bit shift.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
struct Diagonals {
    low: u32,
    high: u32,
}

impl Diagonals {
    const NONE: Self = Self { low: 0, high: 0 };

    #[inline(always)]
    const fn attacked(&self, offset: u8) -> u32 {
        self.low >> (offset % 32) | self.high << (!offset % 32)
    }

    #[inline(always)]
    const fn toggle(&mut self, offset: u8, queen: u32) {
        self.low ^= queen << (offset % 32);
        self.high ^= queen >> (!offset % 32);
    }
}

#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
enum Phase {
    Done,
    Survey,
    Move,
}

/// Where a solver stands. The rest of its state is in the slots.
// In this order, Thumb reaches each byte with one instruction.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[repr(C)]
pub(super) struct Engine {
    pub(super) size: u8,
    phase: Phase,
    /// The number of queens.
    depth: u8,
    /// The slot that the survey looks at next.
    next: u8,
    /// The next move is in this slot, on the first of `choices` from column `start`, going round.
    /// It has `tries` squares left, and with none the move is a retreat.
    slot: u8,
    start: u8,
    tries: u8,
    choices: u32,
    /// The columns that the survey has seen free at least once, and at least twice.
    once: u32,
    twice: u32,
    /// A column with one free square, whose row the survey is looking for.
    wanted: u32,
    columns: u32,
    rising: Diagonals,
    falling: Diagonals,
    random: u32,
    /// The retreats made in this attempt, and how many it may make.
    retreats: u32,
    patience: u32,
}

impl Engine {
    pub(super) const DONE: Self = Self {
        size: 0,
        phase: Phase::Done,
        depth: 0,
        next: 0,
        slot: 0,
        start: 0,
        tries: 0,
        choices: 0,
        once: 0,
        twice: 0,
        wanted: 0,
        columns: 0,
        rising: Diagonals::NONE,
        falling: Diagonals::NONE,
        random: 0,
        retreats: 0,
        patience: 0,
    };

    /// Sets out to solve `rows`, from [`DONE`](Self::DONE). A placed queen is just a row with one
    /// allowed square.
    pub(super) const fn start(&mut self, rows: &[Row], slots: &mut [Slot], seed: u32) {
        let mut row = 0;
        while row < rows.len() && row < slots.len() {
            slots[row].allowed = rows[row].allowed() & first_columns(rows.len());
            slots[row].row = row as u8;
            row += 1;
        }
        self.size = row as u8;
        self.random = seed;
        self.patience = 2 * self.size as u32;
        self.begin_survey();
    }

    /// Searches until the solution is found or `steps` are spent.
    #[inline(never)]
    pub(super) const fn advance(&mut self, slots: &mut [Slot], mut steps: u32) -> Step<()> {
        loop {
            match self.phase {
                Phase::Done => return Step::Done,
                _ if steps == 0 => return Step::Paused,
                Phase::Survey if (self.next as usize) < slots.len() => {
                    self.survey(&slots[self.next as usize]);
                }
                Phase::Survey if self.depth >= self.size => {
                    self.phase = Phase::Done;
                    return Step::Found(());
                }
                Phase::Survey => self.end_survey(),
                Phase::Move if self.tries == 0 => self.retreat(slots),
                Phase::Move => self.place(slots),
            }
            steps -= 1;
        }
    }

    #[inline(never)]
    const fn begin_survey(&mut self) {
        (self.phase, self.next, self.tries) = (Phase::Survey, self.depth, u8::MAX);
        (self.once, self.twice, self.wanted) = (0, 0, 0);
        self.start = random::below(&mut self.random, self.size);
    }

    #[inline(always)]
    const fn survey(&mut self, slot: &Slot) {
        let mut free = self.free(slot);
        self.twice |= self.once & free;
        self.once |= free;
        if free & self.wanted != 0 {
            free = self.wanted;
        }
        let count = free.count_ones() as u8;
        if count < self.tries {
            (self.slot, self.choices, self.tries) = (self.next, free, count);
            if count <= 1 {
                self.phase = Phase::Move;
            }
        }
        self.next = self.next.wrapping_add(1);
    }

    /// Every row has two free squares or more, so the columns get their say.
    const fn end_survey(&mut self) {
        let lone = self.once & !self.twice;
        if self.once | self.columns != first_columns(self.size as usize) {
            (self.phase, self.tries) = (Phase::Move, 0);
        } else if lone != 0 {
            (self.wanted, self.next) = (lone & lone.wrapping_neg(), self.depth);
        } else {
            self.phase = Phase::Move;
        }
    }

    const fn place(&mut self, slots: &mut [Slot]) {
        let (chosen, top) = (self.slot as usize, self.depth as usize);
        if chosen < slots.len() && top < slots.len() {
            let skipped = self.choices.rotate_right(self.start as u32).trailing_zeros() as u8;
            let column = self.start.wrapping_add(skipped) % 32;
            let slot = Slot { column, untried: self.tries.wrapping_sub(1), ..slots[chosen] };
            slots[chosen] = slots[top];
            slots[top] = slot;
            self.toggle(&slots[top]);
            self.depth = self.depth.wrapping_add(1);
        }
        self.begin_survey();
    }

    /// Takes back the last queen, so that the next move is her next square.
    const fn retreat(&mut self, slots: &[Slot]) {
        self.depth = self.depth.wrapping_sub(1);
        if self.depth as usize >= slots.len() {
            self.phase = Phase::Done;
        } else if self.retreats > self.patience {
            self.restart();
        } else {
            let slot = &slots[self.depth as usize];
            self.toggle(slot);
            (self.slot, self.tries) = (self.depth, slot.untried);
            (self.choices, self.start) = (self.free(slot), slot.column.wrapping_add(1));
            self.retreats = self.retreats.wrapping_add(1);
        }
    }

    const fn restart(&mut self) {
        // No count exceeds the largest patience, so the attempt that has it runs to the end.
        self.patience = self.patience.saturating_add(self.patience / 2);
        (self.depth, self.retreats, self.columns) = (0, 0, 0);
        (self.rising, self.falling) = (Diagonals::NONE, Diagonals::NONE);
        self.begin_survey();
    }

    #[inline(always)]
    const fn free(&self, slot: &Slot) -> u32 {
        let diagonals = self.rising.attacked(slot.row) | self.falling.attacked(!slot.row);
        slot.allowed & !(self.columns | diagonals)
    }

    /// Puts the slot's queen on the board, or takes her off.
    #[inline(never)]
    const fn toggle(&mut self, slot: &Slot) {
        let queen = bit(slot.column as usize);
        self.columns ^= queen;
        self.rising.toggle(slot.row, queen);
        self.falling.toggle(!slot.row, queen);
    }
}

/// The solution that was just found.
// Out of line, and with no reference to the array, it writes straight to the caller's result.
#[inline(never)]
pub(super) const fn read_columns<const N: usize>(mut slots: &[Slot]) -> [u8; N] {
    let mut columns = [0; N];
    while let [slot, rest @ ..] = slots {
        if (slot.row as usize) < N {
            columns[slot.row as usize] = slot.column;
        }
        slots = rest;
    }
    columns
}
