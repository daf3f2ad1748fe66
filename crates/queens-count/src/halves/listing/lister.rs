//! Running phases 1 and 2 for one half of each unit in turn.

use std::ops::ControlFlow;

use super::cut::{Cut, TailLength};
use super::levels::{Levels, Setting};
use super::long_tails;
use super::shape::Shape;
use super::short_tails::ShortTails;
use super::sieve::Sieve;
use crate::bits::subsets;
use crate::halves::limits::Limits;
use crate::pairs::List;
use crate::vector::{Lane, Simd, run};

/// What to list: the halves of this shape that stand on exactly these columns and pass the sieve.
#[derive(Clone, Copy)]
pub(crate) struct Half<'a> {
    pub(crate) shape: &'a Shape,
    pub(crate) columns: u32,
    pub(crate) sieve: Sieve,
}

/// Lists the tops, or the bottoms, of a thread's units.
#[derive(Default)]
pub(crate) struct Lister<L> {
    /// The placements on the band: first for units in which this half lacks the board's rightmost
    /// column, then for those in which it has it. Units with a key take turns at that, and the two
    /// kinds have different shapes, so with one `Levels` each would undo the other's work.
    bands: [Levels<L>; 2],
    short_tails: ShortTails<L>,
    long_tails: Levels<L>,
}

impl<L: Lane> Lister<L> {
    /// Fills `list` with the signatures of `half`. Asks `go_on` about the list's length from time
    /// to time, and at the end.
    #[inline(always)]
    pub(crate) fn list(
        &mut self,
        simd: impl Simd,
        Half { shape, columns, sieve }: Half<'_>,
        limits: &Limits,
        list: &mut List<L>,
        go_on: impl Fn(usize) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        list.strict.set_len(0);
        list.tied.set_len(0);
        if shape.rows == 0 {
            // Its one placement has no queen, and so would fit even the padding of a level.
            list.strict.new_room_for(1)[0] = L::default();
            list.strict.set_len(1);
            return go_on(1);
        }

        let is_short = shape.rows <= limits.short_tail_rows;
        let length = if is_short { TailLength::Short } else { TailLength::Long };
        let cut = Cut::new(shape, columns, sieve.key, length);
        let has_right_edge = sieve.key.is_some_and(|key| columns >> key.right_edge & 1 == 1);
        let band = &mut self.bands[usize::from(has_right_edge)];
        let all_rows = shape.all_rows();
        let setting = Setting {
            shape_id: shape.id,
            allowed_rows: all_rows,
            forbidden: sieve.forbidden,
            key_test: cut.key_test,
        };
        // What the sets of rows carry for the strict part of the list and, with a key, the tied.
        let marks = &[0, shape.tie_mark()][..1 + usize::from(sieve.key.is_some())];

        if is_short {
            let tails = &mut self.short_tails;
            band.build(simd, shape, cut.band(), setting);
            run!(simd, tails.build(simd, shape, cut.tail(), sieve.forbidden));
            for (part, &mark) in list.parts_mut().into_iter().zip(marks) {
                run!(simd, tails.complete(simd, shape, band, mark, part));
                sieve.sift(simd, part, 0);
            }
            return go_on(list.len());
        }

        // Levels are built once for all the rows if memory allows, or else anew for each set.
        let (tails, all_at_once) = (&mut self.long_tails, shape.rows <= limits.whole_band_rows);
        for (index, tail_set) in subsets(all_rows, cut.tail().len()).enumerate() {
            let band_set = all_rows ^ tail_set;
            if index == 0 || !all_at_once {
                let on = |set| Setting {
                    allowed_rows: if all_at_once { all_rows } else { set },
                    ..setting
                };
                band.build(simd, shape, cut.band(), on(band_set));
                tails.build(simd, shape, cut.tail(), Setting { key_test: None, ..on(tail_set) });
            }
            for (part, &mark) in list.parts_mut().into_iter().zip(marks) {
                let already_sifted = part.len();
                long_tails::complete(simd, band.on(band_set | mark), tails.on(tail_set), part);
                sieve.sift(simd, part, already_sifted);
            }
            go_on(list.len())?;
        }
        ControlFlow::Continue(())
    }
}
