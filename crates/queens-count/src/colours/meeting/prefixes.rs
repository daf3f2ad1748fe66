//! Taking one sliced quarter through every prefix of its walked quarters.

use super::block::Block;
use super::layer::{Cells, Layer};
use super::sums::{Multiply, Picks, Store};
use super::tables::Tables;
use super::walk::{Prefix, Walk};
use crate::cancel::{Cancel, Cancelled};
use crate::colours::counts::{Counts, Factors};
use crate::colours::lister::Lister;
use crate::colours::quarter::Quarter;
use crate::vector::{Simd, run};

/// A walked quarter that a sliced one is to meet.
pub(in crate::colours) struct Partner<'a> {
    pub(in crate::colours) walk: &'a Walk,
    pub(in crate::colours) purpose: Purpose<'a>,
}

/// What a meeting does with its counts. All the partners of one have the same kind.
pub(in crate::colours) enum Purpose<'a> {
    /// Adds them to these.
    Store(Counts<'a>),
    /// Multiplies them by these and by the weight of the two quarters' rows, and returns their sum.
    Multiply(Factors<'a>, u16),
}

/// A block of a sliced quarter, and room for its meetings.
pub(in crate::colours) struct Meeting<S: Simd> {
    simd: S,
    cancel: Cancel,
    lister: Lister<false>,
    block: Block,
    cells: Cells,
    layer: Layer<S>,
    picks: Picks<S>,
    tables: Tables,
}

impl<S: Simd> Meeting<S> {
    pub(in crate::colours) fn new(simd: S, cancel: &Cancel) -> Self {
        Self {
            simd,
            cancel: cancel.clone(),
            lister: Lister::default(),
            block: Block::default(),
            cells: Cells::default(),
            layer: Layer::new(simd),
            picks: Picks::new(simd),
            tables: Tables::default(),
        }
    }

    /// Meets each partner with the placements of `quarter` on `sets`.
    pub(in crate::colours) fn meet(
        &mut self,
        quarter: &Quarter,
        sets: impl Iterator<Item = u32>,
        partners: &mut [Partner],
    ) -> Result<u128, Cancelled> {
        self.lister.start(quarter);
        self.block.clear();
        for set in sets {
            self.cancel.check()?;
            self.block.push(self.lister.signatures(self.simd, quarter, set));
        }
        // Neighbours whose prefixes have the same rows share steps 3 and 4.
        let alike = partners.chunk_by_mut(|a, b| a.walk.rows().1 == b.walk.rows().1);
        alike.map(|partners| self.meet_alike(partners)).sum()
    }

    fn meet_alike(&mut self, partners: &mut [Partner]) -> Result<u128, Cancelled> {
        let mut walks: Vec<_> = partners.iter().map(|partner| partner.walk.prefixes()).collect();
        let (mut prefixes, mut sum) = (Vec::new(), 0);
        loop {
            self.cancel.check()?;
            prefixes.clear();
            prefixes.extend(walks.iter_mut().filter_map(Iterator::next));
            if prefixes.is_empty() {
                return Ok(sum);
            } else if prefixes.iter().any(|prefix| !prefix.batches.is_empty()) {
                sum += run!(self.simd, self.meet_prefix(partners, &prefixes));
            }
        }
    }

    /// Meets the placements with one prefix, of which `prefixes` has each partner's.
    #[inline(always)]
    fn meet_prefix(&mut self, partners: &mut [Partner], prefixes: &[Prefix]) -> u128 {
        let Self { simd, block, cells, layer, picks, tables, .. } = self;
        let (simd, sets, mut sum) = (*simd, block.sets, 0);
        let queens = partners[0].walk.rows().1.iter().rev().zip(prefixes[0].columns);
        let squares = queens.map(|(row, &column)| row.squares[usize::from(column)]);
        let signatures = run!(simd, block.sift(simd, squares));
        run!(simd, cells.lay_out(simd, signatures, sets));
        let entries = match partners[0].purpose {
            Purpose::Multiply(..) => simd.lanes::<u8>(),
            Purpose::Store(_) => simd.lanes::<u16>(),
        };
        while run!(simd, cells.next_layer(simd, signatures, entries, layer)) {
            tables.forget();
            if let Purpose::Store(_) = partners[0].purpose {
                picks.prepare(simd, cells, layer);
            }
            for (Partner { walk, purpose }, &prefix) in partners.iter_mut().zip(prefixes) {
                run!(simd, tables.fill(simd, layer, walk, prefix));
                match *purpose {
                    Purpose::Store(ref mut counts) => {
                        tables.walk(simd, walk, prefix, Store::new(counts, layer, picks));
                    }
                    Purpose::Multiply(factors, weight) => {
                        let total = if factors.is_wide {
                            let sums = Multiply::<S, 2>::new(simd, factors, layer);
                            tables.walk(simd, walk, prefix, sums)
                        } else {
                            let sums = Multiply::<S, 1>::new(simd, factors, layer);
                            tables.walk(simd, walk, prefix, sums)
                        };
                        sum += u128::from(total) * u128::from(weight);
                    }
                }
            }
        }
        sum
    }
}
