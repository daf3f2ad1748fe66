//! Taking one sliced quarter through every prefix of its walked quarters.

use super::block::Block;
use super::layer::{Cursor, Layer};
use super::sums::{Multiply, Picks, Store};
use super::tables::{Open, Tables};
use super::walk::Walk;
use crate::bits::{low_bits, positions};
use crate::buffer::Buffer;
use crate::cancel::{Cancel, Cancelled};
use crate::colours::counts::Counts;
use crate::colours::lister::{COLUMN_BITS, Lister};
use crate::colours::quarter::{MAX_LINES, Quarter, QuarterRow};
use crate::vector::{Simd, run};

/// The most layers that are made before they are used.
const LAYERS_AT_ONCE: usize = 16;
/// After this much of a prefix's batches, the CPU sees for itself what comes next.
const PREFETCHED_BYTES: usize = 1024;

/// A walked quarter that a sliced one is to meet.
pub(in crate::colours) struct Partner<'a> {
    pub(in crate::colours) walk: &'a Walk,
    pub(in crate::colours) counts: Counts<'a>,
    /// The weight of the two quarters' rows.
    pub(in crate::colours) weight: u16,
}

/// What a meeting does with each partner's stored counts.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::colours) enum Purpose {
    /// Adds its own counts to them.
    Store,
    /// Multiplies its own counts by them and by the partner's weight, and returns their sum.
    Multiply,
}

/// The first queens of a prefix, from the innermost row outward.
#[derive(Clone, Copy, Default)]
struct Prefix {
    rows: usize,
    /// The column of each, as a walk numbers its prefixes.
    number: usize,
    columns: u32,
    diagonals: u64,
}

impl Prefix {
    /// Which of the `width` columns have a free square in `row`.
    #[inline(always)]
    fn open(self, simd: impl Simd, row: &QuarterRow, width: usize) -> u32 {
        let mut open = 0;
        for at in (0..MAX_LINES).step_by(simd.lanes::<u64>()) {
            let squares = simd.load(&row.squares[at..]);
            open |= simd.disjoint::<u64>(squares, simd.splat(self.diagonals)) << at;
        }
        open & !self.columns & low_bits(width) as u32
    }

    #[inline(always)]
    fn with(self, row: &QuarterRow, column: usize) -> Self {
        Self {
            rows: self.rows + 1,
            number: self.number << COLUMN_BITS | column,
            columns: self.columns | 1 << column,
            diagonals: self.diagonals | row.squares[column],
        }
    }
}

/// A block of a sliced quarter, and room for its meetings.
pub(in crate::colours) struct Meeting<S: Simd> {
    simd: S,
    cancel: Cancel,
    lister: Lister<false>,
    /// The block, and then what is left of it after each queen of a prefix.
    blocks: [Block; MAX_LINES + 1],
    marks: Buffer<u64>,
    layers: Vec<(Layer<S>, Picks<S>)>,
    tables: Tables<S>,
}

impl<S: Simd> Meeting<S> {
    pub(in crate::colours) fn new(simd: S, cancel: &Cancel) -> Self {
        Self {
            simd,
            cancel: cancel.clone(),
            lister: Lister::default(),
            blocks: Default::default(),
            marks: Buffer::default(),
            layers: vec![(Layer::new(simd), [simd.splat(0u64); 4]); LAYERS_AT_ONCE],
            tables: Tables::new(simd),
        }
    }

    /// Lists the placements that the next meeting is about.
    pub(in crate::colours) fn list_block(
        &mut self,
        quarter: &Quarter,
        sets: impl Iterator<Item = u32>,
    ) -> Result<(), Cancelled> {
        self.lister.start(quarter);
        self.blocks[0].clear();
        for set in sets {
            self.cancel.check()?;
            self.blocks[0].push(self.lister.signatures(self.simd, quarter, set));
        }
        Ok(())
    }

    /// Meets each partner. Neighbours whose prefixes have the same rows share steps 3 and 4, up to
    /// `together` of them.
    pub(in crate::colours) fn meet(
        &mut self,
        partners: &mut [Partner],
        together: usize,
        purpose: Purpose,
    ) -> Result<u128, Cancelled> {
        let mut sum = 0;
        for alike in partners.chunk_by_mut(|a, b| a.walk.prefix_rows() == b.walk.prefix_rows()) {
            let even_share = alike.len().div_ceil(alike.len().div_ceil(together));
            for partners in alike.chunks_mut(even_share) {
                sum += self.descend(partners, Prefix::default(), purpose)?;
            }
        }
        Ok(sum)
    }

    /// Meets the walked placements that begin with `prefix`.
    fn descend(
        &mut self,
        partners: &mut [Partner],
        prefix: Prefix,
        purpose: Purpose,
    ) -> Result<u128, Cancelled> {
        let (simd, walk) = (self.simd, partners[0].walk);
        self.cancel.check()?;
        run!(simd, {
            let Some(row) = walk.prefix_rows().iter().nth_back(prefix.rows) else {
                return Ok(self.meet_whole_prefix(partners, prefix, purpose));
            };
            let mut sum = 0;
            for column in positions(prefix.open(simd, row, walk.width()).into()) {
                let longer = prefix.with(row, column);
                if longer.rows == walk.prefix_rows().len() {
                    for partner in &*partners {
                        let all = partner.walk.batches(longer.number).all();
                        simd.prefetch(&all[..all.len().min(PREFETCHED_BYTES)]);
                    }
                }
                let (shorter, sifted) = self.blocks.split_at_mut(longer.rows);
                run!(
                    simd,
                    shorter[prefix.rows].sift(
                        simd,
                        row.squares[column],
                        &mut self.marks,
                        &mut sifted[0]
                    )
                );
                if !sifted[0].is_empty() {
                    sum += self.descend(partners, longer, purpose)?;
                }
            }
            Ok(sum)
        })
    }

    #[inline(always)]
    fn meet_whole_prefix(
        &mut self,
        partners: &mut [Partner],
        prefix: Prefix,
        purpose: Purpose,
    ) -> u128 {
        let Self { simd, blocks, layers, tables, .. } = self;
        let (simd, block) = (*simd, &blocks[prefix.rows]);
        let (mut cursor, mut sum) = (Cursor::default(), 0);
        loop {
            let mut made = 0;
            run!(
                simd,
                for (layer, picks) in &mut *layers {
                    if !layer.fill(simd, block, &mut cursor) {
                        break;
                    }
                    *picks = match purpose {
                        Purpose::Store => Store::picks(simd, layer),
                        Purpose::Multiply => Multiply::picks(simd, layer),
                    };
                    made += 1;
                }
            );
            for Partner { walk, counts, weight } in &mut *partners {
                let (batches, bytes) = (walk.batches(prefix.number), walk.placement_bytes());
                let mut open = Open::default();
                for (open, row) in open.iter_mut().zip(walk.walked_rows()) {
                    *open = prefix.open(simd, row, walk.width());
                }
                for (layer, picks) in &layers[..made] {
                    run!(simd, tables.fill(simd, layer, walk.walked_rows(), &open, walk.width()));
                    let window = counts.window(layer.chunk);
                    let total = match purpose {
                        Purpose::Store => tables.walk(
                            simd,
                            batches,
                            bytes,
                            #[inline(always)]
                            || Store { window, picks: *picks },
                        ),
                        Purpose::Multiply => tables.walk(
                            simd,
                            batches,
                            bytes,
                            #[inline(always)]
                            || Multiply::new(simd, window, *picks),
                        ),
                    };
                    sum += u128::from(total) * u128::from(*weight);
                }
            }
            if made < layers.len() {
                return sum;
            }
        }
    }
}
