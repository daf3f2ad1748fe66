//! "The plan `halves-8`".

use super::search::{Definition, scatter, search};
use crate::cancel::Cancel;
use crate::units::Unfinished;

/// The units of `halves-8` for one empty board.
pub struct Halves {
    size: usize,
    /// The manual's *k*.
    pub(crate) key_rows: usize,
    /// The patterns with each number of 1s, in the order that *c* takes them.
    patterns: Vec<Vec<u32>>,
    /// For each *a*, how many units come before its own. The last entry counts all centred units.
    starts: Vec<u64>,
}

fn choose(all: usize, some: usize) -> u64 {
    (0..some).fold(1, |ways, taken| ways * all.saturating_sub(taken) as u64 / (taken as u64 + 1))
}

impl Halves {
    /// For a `size` of up to 32.
    #[must_use]
    pub fn new(size: usize) -> Self {
        let (h, key_rows) = (size / 2, 66 - 2 * size + 2 * (size % 2));
        let mut plan = Self { size, key_rows, patterns: vec![Vec::new(); h + 1], starts: vec![0] };
        let mut all = Vec::from_iter(0..1u32 << h);
        all.sort_by_key(|&c| (plan.g(c), c));
        all.into_iter().for_each(|c| plan.patterns[c.count_ones() as usize].push(c));
        for a in 0..1u32 << h.saturating_sub(1) {
            let peers = plan.patterns[a.count_ones() as usize].partition_point(|&c| plan.g(c) <= a);
            plan.starts.push(plan.centred() + peers as u64);
        }
        plan
    }

    fn g(&self, pattern: u32) -> u32 {
        pattern.min(pattern ^ ((1 << (self.size / 2)) - 1))
    }

    fn centred(&self) -> u64 {
        self.starts[self.starts.len() - 1]
    }

    /// How many sets *S* go with each column *m*.
    fn sets(&self) -> u64 {
        choose(self.size.saturating_sub(2), (self.size / 2).saturating_sub(1))
    }

    /// Weighs the solutions with these columns for the `top` rows and, if there is one, the `middle`.
    fn weigh(
        &self,
        top: u32,
        middle: usize,
        cancel: &Cancel,
        weight: impl Fn(&[u8; 32]) -> u128,
    ) -> Result<u128, Unfinished> {
        let (size, mut sum) = (self.size, 0);
        let middle = (size as u32 % 2) << middle;
        let bottom = ((1u64 << size) - 1) as u32 ^ top ^ middle;
        let allowed =
            |row: usize| [top, middle, bottom][((2 * row + 1).cmp(&size) as isize + 1) as usize];
        let mut rows = Vec::from_iter((0..size).map(|row| (row, allowed(row))));
        rows.sort_by_key(|(row, _)| (2 * row + 1).abs_diff(size));
        search(&rows, cancel, &mut |queens, _| sum += weight(queens))?;
        Ok(sum)
    }

    fn centred_value(&self, place: u64, cancel: &Cancel) -> Result<u128, Unfinished> {
        let (h, last) = (self.size / 2, self.size - 1);
        let a = self.starts.partition_point(|&start| start <= place) as u32 - 1;
        let c = self.patterns[a.count_ones() as usize][(place - self.starts[a as usize]) as usize];
        let bit = |pattern: u32, i| pattern >> (h - 1 - i) & 1;
        let top = (0..h).map(|i| bit(a, i) << i | bit(!c, i) << (last - i)).sum();
        let key = |pattern| self.g(pattern) >> h.saturating_sub(self.key_rows);
        let weight = |queens: &[u8; 32]| {
            let is_left = |row: usize| u32::from(usize::from(queens[row]) < h);
            let t = (0..h).fold(0, |t, i| 2 * t + is_left(i));
            let b = (0..h).fold(0, |b, i| 2 * b + is_left(last - i));
            let larger = key(t).max(key(b));
            u128::from(larger < key(a)) + u128::from(larger <= key(a))
        };
        Ok(self.weigh(top, h, cancel, weight)? * if self.g(c) == a { 2 } else { 4 })
    }

    fn off_centre_value(&self, place: u64, cancel: &Cancel) -> Result<u128, Unfinished> {
        let (h, m, mut rank) = (self.size / 2, (place / self.sets()) as usize, place % self.sets());
        // From the highest down, a column is in S if the sets that lack it are too few for the rank.
        let others = Vec::from_iter((0..self.size).filter(|&column| column != h && column != m));
        let mut top = 1u32 << h;
        for (lower, column) in others.iter().enumerate().rev() {
            if let Some(rest) = rank.checked_sub(choose(lower, h - top.count_ones() as usize)) {
                (top, rank) = (top | 1 << column, rest);
            }
        }
        self.weigh(top, m, cancel, |queens| 8 * u128::from(queens[m + 1..h].contains(&(h as u8))))
    }
}

impl Definition for Halves {
    fn count(&self) -> u64 {
        self.centred() + (self.size % 2 * (self.size / 2).saturating_sub(1)) as u64 * self.sets()
    }

    fn bytes(&self) -> u64 {
        0
    }

    fn value(&self, unit: u64, cancel: &Cancel) -> Result<u128, Unfinished> {
        let runs = self.count() / 64;
        let place = if unit / 64 < runs { 64 * scatter(unit / 64, runs) + unit % 64 } else { unit };
        match place.checked_sub(self.centred()) {
            _ if self.size < 2 => Ok(1),
            None => self.centred_value(place, cancel),
            Some(place) => self.off_centre_value(place, cancel),
        }
    }
}
