//! "The plan `colours-8`".

use super::search::{Definition, scatter, search};
use crate::cancel::Cancel;
use crate::units::Unfinished;

/// The units of `colours-8` for one empty board.
pub struct Colours {
    size: usize,
    /// The even lines and the odd ones, from the edges inward.
    lines: [Vec<usize>; 2],
    /// The twin of each set.
    twins: Vec<u32>,
    /// For each number of members, the sets of even lines and of odd ones, in increasing order.
    sets: [Vec<Vec<u32>>; 2],
    /// Each run *A*, and how many units come before it.
    runs: Vec<(Vec<u32>, u64)>,
    units: u64,
}

fn f(x: u32, y: u32) -> u128 {
    u128::from(x <= y) + u128::from(x < y)
}

impl Colours {
    /// For a `size` of up to 32.
    #[must_use]
    pub fn new(size: usize) -> Self {
        let inward = (0..size).map(|at| if at % 2 == 0 { at / 2 } else { size - 1 - at / 2 });
        let lines = [0, 1].map(|parity| Vec::from_iter(inward.clone().filter(|l| l % 2 == parity)));
        let even = &lines[0];
        let twin = |x: u32| {
            let has = |line| even.iter().zip(0..).any(|(&l, bit)| l == line && x >> bit & 1 == 1);
            match size % 2 {
                1 => even.iter().zip(0..).map(|(l, bit)| u32::from(has(size - 1 - l)) << bit).sum(),
                _ if 4 * x.count_ones() as usize == size => (1 << even.len()) - 1 - x,
                _ => x,
            }
        };
        let twins = (0..1 << even.len()).map(twin).collect();
        let sets = lines.each_ref().map(|lines| {
            let with = |k| (0..1u32 << lines.len()).filter(|x| x.count_ones() == k).collect();
            (0..=lines.len() as u32).map(with).collect()
        });
        let mut plan = Self { size, lines, twins, sets, runs: Vec::new(), units: 0 };
        for k in if size % 2 == 1 { 1 } else { size.div_ceil(4) }..=size.div_ceil(2) {
            let leading =
                Vec::from_iter(plan.sets[0][k].iter().copied().filter(|&a| plan.g(a) == a));
            for run in leading.chunks(plan.run_length()) {
                plan.runs.push((run.to_vec(), plan.units));
                plan.units += plan.odd_sets(run).count().div_ceil(plan.run_length()) as u64;
            }
        }
        plan
    }

    fn run_length(&self) -> usize {
        match self.size {
            17..=24 => 8,
            25..=28 => 4,
            _ => 2,
        }
    }

    fn g(&self, x: u32) -> u32 {
        x.min(self.twins[x as usize])
    }

    /// The sets *b* that go with a `run` of sets *a*.
    fn odd_sets(&self, run: &[u32]) -> impl Iterator<Item = u32> {
        let last = run[run.len() - 1];
        let all = &self.sets[1][last.count_ones() as usize - self.size % 2];
        all.iter().copied().filter(move |&b| self.size % 2 == 1 || self.g(b) <= last)
    }

    /// The sets *a* and the sets *b* of a unit.
    pub(crate) fn unit(&self, number: u64) -> [Vec<u32>; 2] {
        let place = scatter(number, self.units);
        let (run, first) = &self.runs[self.runs.partition_point(|run| run.1 <= place) - 1];
        let odd = self.odd_sets(run).skip((place - first) as usize * self.run_length());
        [run.clone(), odd.take(self.run_length()).collect()]
    }

    pub(crate) fn weight(&self, [a, b, c, d]: [u32; 4]) -> u128 {
        let twin = |x: u32| self.twins[x as usize];
        match self.size {
            0 => 1,
            size if size % 2 == 1 => f(a, twin(a)) * f(c, twin(c)) * f(c, a),
            _ if self.g(a) != a => 0,
            _ => 2 * f(self.g(b), a) * f(self.g(c).max(self.g(d)), a),
        }
    }

    /// The mask of the lines in a set of even ones and a set of odd ones.
    pub(crate) fn mask(&self, sets: [u32; 2]) -> u32 {
        let lines = (0..2).flat_map(|parity| self.lines[parity].iter().zip(0..));
        lines.map(|(line, bit)| (sets[line % 2] >> bit & 1) << line).sum()
    }

    /// Calls `found` with the dark columns of each placement of one `colour`, where 0 is dark, that
    /// goes with the dark `rows` and has its own columns among `columns`.
    pub(crate) fn place(
        &self,
        colour: usize,
        [rows, columns]: [u32; 2],
        cancel: &Cancel,
        mut found: impl FnMut(u32),
    ) -> Result<(), Unfinished> {
        let all = ((1u64 << self.size) - 1) as u32;
        let own = (0..self.size).filter(|row| (rows >> row & 1) as usize != colour);
        let squares = |row: usize| (row, all & columns & 0x5555_5555_u32 << ((row + colour) % 2));
        let mut rows = Vec::from_iter(own.map(squares));
        // The middle rows attack the most, so the search is smallest if they come first.
        rows.sort_by_key(|(row, _)| (2 * row + 1).abs_diff(self.size));
        Ok(search(&rows, cancel, &mut |_, taken| found(taken ^ (all * colour as u32)))?)
    }

    /// The total weight of the solutions with these rows.
    fn weigh(&self, [a, b]: [u32; 2], cancel: &Cancel) -> Result<u128, Unfinished> {
        let sets = [(0, a), (1, b)].map(|(parity, x)| &self.sets[parity][x.count_ones() as usize]);
        // A mask of even bits fits in 16, with its upper half in the gaps of the lower.
        let fold = |mask: u32| usize::from(mask as u16 | (mask >> 15) as u16 & 0xAAAA);
        let mut ranks = [(); 2].map(|()| vec![0; 1 << 16]);
        for (parity, sets) in sets.iter().enumerate() {
            for (rank, &set) in sets.iter().enumerate() {
                let mask = self.mask(if parity == 0 { [set, 0] } else { [0, set] });
                ranks[parity][fold(mask >> parity)] = rank as u16;
            }
        }
        let rank = |parity: usize, mask: u32| {
            usize::from(ranks[parity][fold(mask >> parity & 0x5555_5555)])
        };
        let index = |mask| rank(0, mask) * sets[1].len() + rank(1, mask);

        let dark = bytemuck::try_zeroed_vec::<u32>(sets[0].len() * sets[1].len());
        let (mut dark, mut sum) = (dark.map_err(|()| Unfinished::OutOfMemory)?, 0);
        let lines = [self.mask([a, b]), !0];
        self.place(0, lines, cancel, |columns| dark[index(columns)] += 1)?;
        self.place(1, lines, cancel, |columns| {
            let [c, d] = [0, 1].map(|parity| sets[parity][rank(parity, columns)]);
            sum += self.weight([a, b, c, d]) * u128::from(dark[index(columns)]);
        })?;
        Ok(sum)
    }
}

impl Definition for Colours {
    fn count(&self) -> u64 {
        self.units
    }

    fn bytes(&self) -> u64 {
        let most = self.sets.iter().map(|sets| sets[sets.len() / 2].len() as u64);
        4 * most.product::<u64>()
    }

    fn value(&self, unit: u64, cancel: &Cancel) -> Result<u128, Unfinished> {
        let [even, odd] = self.unit(unit);
        let rows = even.iter().flat_map(|&a| odd.iter().map(move |&b| [a, b]));
        rows.map(|rows| self.weigh(rows, cancel)).sum()
    }
}
