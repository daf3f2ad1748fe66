//! The rules of the puzzle, written without masks or symmetry, and published counts.

/// OEIS A000170, from size 0.
pub(crate) const TOTAL: [u64; 17] =
    [1, 1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365596, 2279184, 14772512];

/// OEIS A002562, with 1 for size 0.
pub(crate) const UNIQUE: [u64; 17] =
    [1, 1, 0, 0, 1, 2, 1, 6, 12, 46, 92, 341, 1787, 9233, 45752, 285053, 1846955];

#[derive(Clone, Debug, Default)]
pub(crate) struct Puzzle {
    pub(crate) size: usize,
    pub(crate) placed: Vec<(usize, usize)>,
    pub(crate) blocked: Vec<(usize, usize)>,
}

impl Puzzle {
    pub(crate) fn empty(size: usize) -> Self {
        Self { size, ..Self::default() }
    }

    /// Every solution, in lexicographic order.
    pub(crate) fn solutions(&self) -> Vec<Vec<u8>> {
        let mut partial = vec![Vec::new()];
        for row in 0..self.size {
            partial = partial
                .iter()
                .flat_map(|above| {
                    (0..self.size)
                        .filter(|&column| self.allows(above, row, column))
                        .map(|column| [above, &[column as u8][..]].concat())
                })
                .collect();
        }
        partial
    }

    pub(crate) fn allows(&self, above: &[u8], row: usize, column: usize) -> bool {
        let attacks = |(r, &c): (usize, &u8)| [0, row - r].contains(&column.abs_diff(c.into()));
        !self.blocked.contains(&(row, column))
            && self.placed.iter().all(|&(r, c)| r != row || c == column)
            && !above.iter().enumerate().any(attacks)
    }
}
