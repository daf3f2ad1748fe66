//! What the two definitions share: the search, the scattering of numbers, and being [`Units`].

use crate::cancel::{Cancel, Cancelled};
use crate::units::{MemoryNeed, Unfinished, Units, Worker};
use crate::vector::Vectors;

/// Calls `found` with each way to fill `rows`, each of which is a number and a mask of the allowed
/// columns. It gets the column of each of those rows, by number, and the mask of all of them.
pub(super) fn search(
    rows: &[(usize, u32)],
    cancel: &Cancel,
    found: &mut impl FnMut(&[u8; 32], u32),
) -> Result<(), Cancelled> {
    fn descend(
        rows: &[(usize, u32)],
        [columns, rising, falling]: [u64; 3],
        queens: &mut [u8; 32],
        cancel: &Cancel,
        found: &mut impl FnMut(&[u8; 32], u32),
    ) -> Result<(), Cancelled> {
        let Some((&(row, allowed), rest)) = rows.split_first() else {
            found(queens, columns as u32);
            return Ok(());
        };
        cancel.check()?;
        let mut free = u64::from(allowed) & !(columns | rising >> row | falling >> (31 - row));
        while free != 0 {
            let queen = free & free.wrapping_neg();
            free ^= queen;
            queens[row] = queen.trailing_zeros() as u8;
            let taken = [columns | queen, rising | queen << row, falling | queen << (31 - row)];
            descend(rest, taken, queens, cancel, found)?;
        }
        Ok(())
    }
    descend(rows, [0; 3], &mut [0; 32], cancel, found)
}

/// The place of `number`, of so many in `all`.
pub(super) fn scatter(number: u64, all: u64) -> u64 {
    let is_coprime = |&stride: &u64| {
        let (mut one, mut other) = (stride, all);
        while other > 0 {
            (one, other) = (other, one % other);
        }
        one == 1
    };
    number * (618 * all / 1000..).find(is_coprime).expect("`all` + 1 is") % all
}

/// A plan, as the manual defines it.
pub trait Definition: Sync {
    /// How many units there are.
    fn count(&self) -> u64;
    /// The most memory that a unit takes.
    fn bytes(&self) -> u64;
    /// The value of the unit with this number.
    fn value(&self, unit: u64, cancel: &Cancel) -> Result<u128, Unfinished>;
}

impl<D: Definition> Units for D {
    fn units(&self) -> u64 {
        self.count()
    }

    fn units_at_once(&self) -> u64 {
        1
    }

    fn memory(&self) -> MemoryNeed {
        MemoryNeed { wanted: self.bytes(), least: self.bytes() }
    }

    fn worker(&self, _: Vectors, cancel: &Cancel, _: u64) -> Box<dyn Worker + '_> {
        Box::new((self, cancel.clone()))
    }
}

impl<D: Definition> Worker for (&D, Cancel) {
    fn value(&mut self, unit: u64) -> Result<u128, Unfinished> {
        self.0.value(unit, &self.1)
    }
}
