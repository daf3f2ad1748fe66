//! The units of an empty board.
//!
//! Journals store sums of these units by number, so the numbering and each unit's value are
//! fixed: `docs/counting.md` defines them, under "The plan `colours-8`".

use std::ops::Range;

use super::class::Class;
use super::limits::{Limits, memory_need};
use super::unit::Unit;
use super::worker::Setup;
use crate::bits::golden_stride;
use crate::cancel::Cancel;
use crate::units::{MemoryNeed, Units, Worker};
use crate::vector::Vectors;

/// The units of one empty board under the plan `colours-8`. Their values add up to its count.
pub struct EmptyBoard {
    size: usize,
    classes: Vec<Class>,
    /// The manual's *T*: a unit has up to this many sets of even rows, and as many of odd rows.
    run_length: usize,
    runs: Vec<Run>,
    units: u64,
    /// The step between the places of consecutive units, which shares no factor with their number.
    stride: u64,
    limits: Limits,
}

/// A few sets of even rows, which several units have in common.
struct Run {
    class: usize,
    even_rows: Vec<u32>,
    /// The places of those units in the natural order.
    places: Range<u64>,
}

impl EmptyBoard {
    /// The units of the board of `size` rows.
    ///
    /// # Panics
    ///
    /// If `size` is over 32.
    #[must_use]
    pub fn new(size: usize) -> Self {
        assert!(size <= 32);
        let run_length = match size {
            17..=24 => 8,
            25..=28 => 4,
            _ => 2,
        };
        let classes: Vec<_> = Class::all(size).map(|queens| Class::new(size, queens)).collect();
        let (mut runs, mut units) = (Vec::new(), 0);
        for (index, class) in classes.iter().enumerate() {
            let leading: Vec<_> =
                class.even_sets.iter().copied().filter(|&a| class.leads(a)).collect();
            let mut by_key = class.odd_sets.clone();
            // On an odd board every *b* goes with every *a*, so there the order means nothing.
            by_key.sort_by_key(|&b| class.key(b));
            for even_rows in leading.chunks(run_length) {
                let first = units;
                let odd_rows = by_key.partition_point(|&b| goes_with(class, even_rows, b));
                units += odd_rows.div_ceil(run_length) as u64;
                runs.push(Run {
                    class: index,
                    even_rows: even_rows.to_vec(),
                    places: first..units,
                });
            }
        }
        let (stride, limits) =
            (golden_stride(units), Limits { row_sets: run_length, ..Limits::WIDEST });
        Self { size, classes, run_length, runs, units, stride, limits }
    }

    /// The same units under other numbers, so that each class is a stratum.
    #[must_use]
    pub fn in_natural_order(self) -> Self {
        Self { stride: 1, ..self }
    }

    /// The index of the unit's class, and the unit.
    pub(super) fn unit(&self, number: u64) -> (usize, Unit<'_>) {
        let place = number * self.stride % self.units;
        let run = &self.runs[self.runs.partition_point(|run| run.places.end <= place)];
        let class = &self.classes[run.class];
        let skipped = (place - run.places.start) as usize * self.run_length;
        let odd_rows = class.odd_sets.iter().filter(|&&b| goes_with(class, &run.even_rows, b));
        let odd_rows = odd_rows.skip(skipped).take(self.run_length).copied().collect();
        (run.class, Unit { class, even_rows: run.even_rows.clone(), odd_rows })
    }

    #[cfg(test)]
    pub(super) fn with_limits(self, limits: Limits) -> Self {
        Self { limits, ..self }
    }
}

/// Whether the odd rows `b` have any weight beside one of these `even_rows`.
fn goes_with(class: &Class, even_rows: &[u32], b: u32) -> bool {
    class.compare_odd(b, even_rows[even_rows.len() - 1]).is_le()
}

impl Units for EmptyBoard {
    fn units(&self) -> u64 {
        self.units
    }

    /// Quarters are reused within a unit, so neighbours have nothing to share.
    fn units_at_once(&self) -> u64 {
        1
    }

    fn strata(&self) -> Vec<Range<u64>> {
        let classes = self.runs.chunk_by(|a, b| a.class == b.class || self.stride != 1);
        classes.map(|runs| runs[0].places.start..runs[runs.len() - 1].places.end).collect()
    }

    fn memory(&self) -> MemoryNeed {
        memory_need(self.size)
    }

    fn worker(&self, vectors: Vectors, cancel: &Cancel, bytes: u64) -> Box<dyn Worker + '_> {
        let bytes = bytes.min(self.memory().wanted);
        let limits = vec![self.limits; self.classes.len()];
        let unit = Box::new(|number| self.unit(number));
        vectors.dispatch(Setup { unit, limits, cancel: cancel.clone(), bytes })
    }
}
