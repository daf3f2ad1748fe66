//! Running phases 1 and 2 for one half of each unit in turn.

use std::ops::ControlFlow;

use super::band::{Band, Setting};
use super::cut::Cut;
use super::long_tails;
use super::shape::Shape;
use super::short_tails::Tails;
use super::sieve::Sieve;
use crate::bits::subsets;
use crate::halves::limits::Limits;
use crate::pairs::List;
use crate::vector::{Lane, Simd, run};

/// Lists the tops, or the bottoms, of a thread's units.
#[derive(Default)]
pub(crate) struct Lister<L> {
    /// Units with a key take turns between two series, which differ in who has the right edge.
    /// Each has a band, so that neither undoes the other's work.
    bands: [Band<L>; 2],
    short_tails: Tails<L>,
    long_tails: Band<L>,
}

impl<L: Lane> Lister<L> {
    /// Fills `list` with the placements on exactly `columns` that pass `sieve`. Asks `go_on` about
    /// the list's length from time to time, and at the end.
    #[inline(always)]
    pub(crate) fn list(
        &mut self,
        simd: impl Simd,
        (shape, columns, sieve): (&Shape, u32, Sieve),
        limits: &Limits,
        list: &mut List<L>,
        go_on: impl Fn(usize) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        list.strict.set_len(0);
        list.tied.set_len(0);
        if shape.rows == 0 {
            // Its one placement has no queen, which the padding of a band would fit.
            list.strict.new_room_for(1)[0] = L::default();
            list.strict.set_len(1);
            return go_on(1);
        }

        let is_short = shape.rows <= limits.short_tail_rows;
        let cut = Cut::new(shape, columns, sieve.key, is_short);
        let series = sieve.key.map_or(0, |key| columns >> key.right_edge & 1);
        let band = &mut self.bands[series as usize];
        let setting =
            Setting { allowed_rows: shape.all_rows(), closed: sieve.closed, key: cut.key };
        let ties = &[0, shape.tie()][..1 + usize::from(cut.key.is_some())];

        if is_short {
            let tails = &mut self.short_tails;
            band.build(simd, shape, cut.band(), setting);
            run!(simd, tails.build(simd, shape, cut.tails(), sieve.closed));
            for (part, &tie) in list.parts_mut().into_iter().zip(ties) {
                run!(simd, tails.complete(simd, shape, (band, tie), part));
                sieve.sift(simd, part, 0);
            }
            return go_on(list.len());
        }

        let (tails, is_whole) = (&mut self.long_tails, shape.rows <= limits.whole_band_rows);
        for (index, tail_set) in subsets(setting.allowed_rows, cut.tails().len()).enumerate() {
            let band_set = setting.allowed_rows ^ tail_set;
            if index == 0 || !is_whole {
                let rows = if is_whole { [setting.allowed_rows; 2] } else { [band_set, tail_set] };
                band.build(simd, shape, cut.band(), Setting { allowed_rows: rows[0], ..setting });
                tails.build(
                    simd,
                    shape,
                    cut.tails(),
                    Setting { allowed_rows: rows[1], key: None, ..setting },
                );
            }
            for (part, &tie) in list.parts_mut().into_iter().zip(ties) {
                let sifted = part.len();
                long_tails::complete(simd, (band, band_set | tie), (tails, tail_set), part);
                sieve.sift(simd, part, sifted);
            }
            go_on(list.len())?;
        }
        ControlFlow::Continue(())
    }
}
