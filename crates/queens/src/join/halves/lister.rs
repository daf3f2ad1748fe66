//! Running phases 1 and 2 for one half of each unit in turn.

use std::ops::ControlFlow;

use super::band::{Band, Setting};
use super::pairing::pair;
use super::shape::{MAX_ROWS, Shape};
use super::sieve::{Key, Sieve};
use super::tails::Tails;
use crate::join::bits::subsets;
use crate::join::limits::Limits;
use crate::join::list::List;
use crate::vector::{Lane, Simd, run};

/// Lists the tops, or the bottoms, of a thread's units.
#[derive(Default)]
pub(crate) struct Lister<L> {
    /// Units with a key take turns between two series, which differ in who has the last column.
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
        let in_tail = tail_columns(shape.rows, is_short);
        let in_band = shape.rows - in_tail;
        let (order, key) = in_order(columns, in_band, sieve.key);
        let (band_columns, tail_columns) = order[..shape.rows].split_at(in_band);
        let band =
            &mut self.bands[sieve.key.map_or(0, |key| columns >> key.last_column & 1) as usize];
        let (all_rows, closed) = (shape.all_rows(), sieve.closed);
        let ties = &[0, shape.tie()][..1 + usize::from(key.is_some())];

        if is_short {
            let tails = &mut self.short_tails;
            band.build(simd, shape, band_columns, Setting { rows: all_rows, closed, key });
            run!(simd, tails.build(simd, shape, tail_columns, closed));
            for (part, &tie) in list.parts_mut().into_iter().zip(ties) {
                run!(simd, tails.pair(simd, shape, (band, tie), part));
                sieve.sift(simd, part, 0);
            }
            return go_on(list.len());
        }

        let (tails, is_whole) = (&mut self.long_tails, shape.rows <= limits.whole_band_rows);
        for (index, tail_set) in subsets(all_rows, in_tail).enumerate() {
            let band_set = all_rows ^ tail_set;
            if index == 0 || !is_whole {
                let [rows, tail_rows] = if is_whole { [all_rows; 2] } else { [band_set, tail_set] };
                band.build(simd, shape, band_columns, Setting { rows, closed, key });
                tails.build(
                    simd,
                    shape,
                    tail_columns,
                    Setting { rows: tail_rows, closed, key: None },
                );
            }
            for (part, &tie) in list.parts_mut().into_iter().zip(ties) {
                let sifted = part.len();
                pair(simd, (band, band_set | tie), (tails, tail_set), part);
                sieve.sift(simd, part, sifted);
            }
            go_on(list.len())?;
        }
        ControlFlow::Continue(())
    }
}

/// How many columns of a half are left for the tails. With fewer, more of the pairs tested fit, but
/// the band is larger and serves fewer units.
#[inline(always)]
fn tail_columns(rows: usize, is_short: bool) -> usize {
    match rows {
        ..=2 => 1,
        3..=8 if is_short => 2,
        _ if is_short => 3,
        _ => rows / 2,
    }
}

/// The `columns` from the right, since those change least from unit to unit. If there is a key, all
/// the columns on one side of the board go first, which settles it within the band. It is returned
/// with their number.
#[inline(always)]
fn in_order(
    mut columns: u32,
    in_band: usize,
    key: Option<Key>,
) -> ([u8; MAX_ROWS], Option<(Key, usize)>) {
    let first = match key {
        None => 0,
        Some(key) if (columns & key.left).count_ones() as usize <= in_band => columns & key.left,
        Some(key) => columns & !key.left,
    };
    let mut order = [0; MAX_ROWS];
    for slot in order.iter_mut().take(columns.count_ones() as usize) {
        let column = if columns & first != 0 { columns & first } else { columns }.ilog2();
        (*slot, columns) = (column as u8, columns ^ 1 << column);
    }
    (order, key.map(|key| (key, first.count_ones() as usize)))
}
