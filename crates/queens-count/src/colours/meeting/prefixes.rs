//! Taking one sliced quarter through every prefix of its walked quarters.

use super::block::Block;
use super::layer::{Cursor, Layer};
use super::search::{Notes, Search};
use super::sums::{Multiply, Picks, Store};
use super::tables::{Open, Tables};
use super::walk::Walk;
use crate::bits::{low_bits, positions};
use crate::buffer::Buffer;
use crate::cancel::{Cancel, Cancelled};
use crate::colours::counts::{Counts, Factors};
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
    pub(in crate::colours) purpose: Purpose<'a>,
}

/// What a meeting does with its counts. All the partners of one have the same kind.
pub(in crate::colours) enum Purpose<'a> {
    /// Adds them to these.
    Store(Counts<'a>),
    /// Multiplies them by these and by the weight of the two quarters' rows, and returns their sum.
    Multiply(Factors<'a>, u16),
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
    notes: Notes,
}

impl<S: Simd> Meeting<S> {
    pub(in crate::colours) fn new(simd: S, cancel: &Cancel) -> Self {
        Self {
            simd,
            cancel: cancel.clone(),
            lister: Lister::default(),
            blocks: Default::default(),
            marks: Buffer::default(),
            layers: vec![(Layer::new(simd), Picks::new(simd)); LAYERS_AT_ONCE],
            tables: Tables::new(simd),
            notes: [(0, 0); _],
        }
    }

    /// Lists the placements that the next meeting is about, on a board with so many `diagonals` of each colour.
    pub(in crate::colours) fn list_block(
        &mut self,
        quarter: &Quarter,
        sets: impl Iterator<Item = u32>,
        diagonals: u32,
    ) -> Result<(), Cancelled> {
        self.lister.start(quarter);
        self.blocks[0].clear(diagonals);
        for set in sets {
            self.cancel.check()?;
            self.blocks[0].push(self.lister.signatures(self.simd, quarter, set));
        }
        Ok(())
    }

    /// Meets each partner. Neighbours whose prefixes have the same rows share steps 3 and 4.
    pub(in crate::colours) fn meet(&mut self, partners: &mut [Partner]) -> Result<u128, Cancelled> {
        let alike = partners.chunk_by_mut(|a, b| a.walk.prefix_rows() == b.walk.prefix_rows());
        alike.map(|partners| self.descend(partners, Prefix::default())).sum()
    }

    /// Meets the walked placements that begin with `prefix`.
    fn descend(&mut self, partners: &mut [Partner], prefix: Prefix) -> Result<u128, Cancelled> {
        let (simd, walk) = (self.simd, partners[0].walk);
        self.cancel.check()?;
        run!(simd, {
            let Some(row) = walk.prefix_rows().iter().nth_back(prefix.rows) else {
                return Ok(self.meet_whole_prefix(partners, prefix));
            };
            let mut sum = 0;
            for column in positions(prefix.open(simd, row, walk.width()).into()) {
                let longer = prefix.with(row, column);
                if longer.rows == walk.prefix_rows().len() {
                    for partner in &*partners {
                        let all = partner.walk.bytes(longer.number);
                        for at in (0..all.len().min(PREFETCHED_BYTES)).step_by(64) {
                            simd.prefetch(all, at);
                        }
                    }
                }
                let (shorter, sifted) = self.blocks.split_at_mut(longer.rows);
                let (block, square) = (&shorter[prefix.rows], row.squares[column]);
                if walk.shape.is_searched {
                    run!(simd, block.sift_for_search(simd, square, &mut sifted[0]));
                } else {
                    run!(simd, block.sift(simd, square, &mut self.marks, &mut sifted[0]));
                }
                if sifted[0].len() > 0 {
                    sum += self.descend(partners, longer)?;
                }
            }
            Ok(sum)
        })
    }

    #[inline(always)]
    fn meet_whole_prefix(&mut self, partners: &mut [Partner], prefix: Prefix) -> u128 {
        let Self { simd, blocks, layers, tables, notes, .. } = self;
        let (simd, block) = (*simd, &blocks[prefix.rows]);
        let (mut cursor, mut first, mut sum) = (Cursor::default(), 0, 0);
        loop {
            let made =
                run!(simd, make_layers(simd, block, &partners[0], first, &mut cursor, layers));
            for Partner { walk, purpose } in &mut *partners {
                let mut open = Open::default();
                for (open, row) in open.iter_mut().zip(walk.walked_rows()) {
                    *open = prefix.open(simd, row, walk.width());
                }
                for (index, (layer, picks)) in layers[..made].iter().enumerate() {
                    run!(simd, tables.fill(simd, layer, walk.walked_rows(), &open, walk.width()));
                    let (factors, weight) = match purpose {
                        Purpose::Multiply(factors, weight) => (*factors, *weight),
                        Purpose::Store(counts) => {
                            let sums = Store::new(counts, picks);
                            tables.walk(simd, walk.batches(prefix.number), sums);
                            continue;
                        }
                    };
                    let total = if walk.shape.is_searched {
                        let walked = walk.unbatched(prefix.number, prefix.columns);
                        let first = first + index * S::BITS;
                        Search { tables, block, first, walked, factors }.sum(simd, notes)
                    } else if factors.is_wide {
                        let sums = Multiply::<S, true>::new(simd, factors, picks);
                        tables.walk(simd, walk.batches(prefix.number), sums)
                    } else {
                        let sums = Multiply::<S, false>::new(simd, factors, picks);
                        tables.walk(simd, walk.batches(prefix.number), sums)
                    };
                    sum += u128::from(total) * u128::from(weight);
                }
            }
            if made < layers.len() {
                return sum;
            }
            first += made * S::BITS;
        }
    }
}

/// Lays out more of `block` as `partner` needs it, from `first` for a search and otherwise from
/// `cursor`. Returns how many of the `layers` that took.
#[inline(always)]
fn make_layers<S: Simd>(
    simd: S,
    block: &Block,
    partner: &Partner,
    first: usize,
    cursor: &mut Cursor,
    layers: &mut [(Layer<S>, Picks<S>)],
) -> usize {
    for (made, (layer, picks)) in layers.iter_mut().enumerate() {
        if partner.walk.shape.is_searched {
            if first + made * S::BITS >= block.len() {
                return made;
            }
            layer.pack(simd, block, first + made * S::BITS);
        } else if let Purpose::Store(_) = partner.purpose {
            let Some(cells) = layer.fill(simd, block, S::BITS / 16, cursor) else { return made };
            picks.prepare_to_store(simd, &cells);
        } else {
            let Some(cells) = layer.fill(simd, block, S::BITS / 8, cursor) else { return made };
            picks.prepare_to_multiply(simd, &cells);
        }
    }
    layers.len()
}
