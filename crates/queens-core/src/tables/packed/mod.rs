//! Tables that hold one solution of each symmetry class, and give back all of them.

mod layout;

use core::cell::Cell;
use core::fmt::{self, Debug, Formatter};

use crate::base::limits::require_size;
use crate::solution::Solution;
pub use layout::{column_bits, pack, packed_len, record_bits};

/// Every solution of the empty board of `N` rows, in a small part of the flash of an array: a
/// seventeenth, at 12. [`packed_table!`](crate::packed_table) builds one.
///
/// The order is fixed, but not lexicographic. The symmetry classes of eight solutions come first,
/// then those of four, then of two, each group in the order of their least solutions. A class has
/// its least solution, and then as many of these [`Symmetry`](crate::Symmetry) images of it as it needs:
/// `FlipLeftRight`, `Transpose`, `Rotate90`, `FlipTopBottom`, `Rotate180`, `Rotate270`,
/// `AntiTranspose`.
///
/// ```
/// use queens_core::{PackedTable, packed_table};
///
/// static EIGHT: PackedTable<8> = packed_table!(8);
/// assert_eq!(EIGHT.len(), 92);
/// assert_eq!(EIGHT.get(0).unwrap().columns(), &[0, 4, 7, 5, 2, 6, 1, 3]);
/// assert_eq!(EIGHT.iter().filter(|solution| solution.is_canonical()).count(), 12);
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct PackedTable<const N: usize> {
    bytes: &'static [u8],
    /// How many classes have 8, 4, 2 and 1 members.
    classes: [u32; 4],
}

impl<const N: usize> PackedTable<N> {
    /// The table that `queens table --emit rust --packed` wrote: how many classes have 8, 4, 2 and
    /// 1 members, and their records.
    ///
    /// It is `None` if `bytes` has the wrong length for so many, or they are too many to index.
    #[must_use]
    pub const fn from_bytes(classes: [u32; 4], bytes: &'static [u8]) -> Option<Self> {
        const { require_size(N) };
        let [a, b, c, d] = classes;
        let [a, b, c, d] = [a as u64, b as u64, c as u64, d as u64];
        let bits = (a + b + c + d).wrapping_mul(layout::record_bits(N) as u64);
        let len = 8 * a + 4 * b + 2 * c + d;
        let fits = (bits | len) <= u32::MAX as u64 && len <= usize::MAX as u64;
        if fits && bits.div_ceil(8) == bytes.len() as u64 {
            Some(Self { bytes, classes })
        } else {
            None
        }
    }

    /// The number of solutions.
    #[must_use]
    pub const fn len(&self) -> usize {
        let [eights, fours, twos, ones] = self.classes;
        (eights << 3).wrapping_add(fours << 2).wrapping_add(twos << 1).wrapping_add(ones) as usize
    }

    /// Whether there is no solution, as at the sizes 2 and 3.
    #[must_use]
    pub const fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The solution at `index`, unpacked alone, in the same time for any index.
    ///
    /// It is `None` past the end, and where the bytes given to [`from_bytes`](Self::from_bytes)
    /// hold no solution.
    #[must_use]
    pub const fn get(&self, index: usize) -> Option<Solution<N>> {
        if index >= self.len() {
            return None;
        }
        let (mut index, mut record, mut group) = (index as u32, 0u32, 0);
        while group < 3 && index >> (3 - group) >= self.classes[group] {
            index = index.wrapping_sub(self.classes[group] << (3 - group));
            record = record.wrapping_add(self.classes[group]);
            group += 1;
        }
        let (class, member) = (index >> (3 - group), index as u8 & (7 >> group));
        let least = layout::unpack(self.bytes, record.wrapping_add(class));
        if layout::is_solution(&least) {
            Some(Solution { columns: layout::image(&least, member) })
        } else {
            None
        }
    }

    /// The solutions, in the order of their indices, up to any index whose bytes hold none.
    ///
    /// To find that end, the first call of `len`, `size_hint`, `nth` or `next_back` checks one
    /// solution of each class. `next` takes no longer than [`get`](Self::get).
    pub fn iter(
        &self,
    ) -> impl DoubleEndedIterator<Item = Solution<N>> + ExactSizeIterator + Clone + use<'_, N> {
        Solutions { table: self, front: 0, end: Cell::new(None) }
    }
}

impl<const N: usize> Debug for PackedTable<N> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.debug_struct("PackedTable").field("size", &N).field("len", &self.len()).finish()
    }
}

#[cfg(feature = "defmt")]
impl<const N: usize> defmt::Format for PackedTable<N> {
    fn format(&self, f: defmt::Formatter<'_>) {
        defmt::write!(f, "PackedTable {{ size: {=usize}, len: {=usize} }}", N, self.len());
    }
}

#[derive(Clone)]
struct Solutions<'a, const N: usize> {
    table: &'a PackedTable<N>,
    front: usize,
    end: Cell<Option<usize>>,
}

impl<const N: usize> Solutions<'_, N> {
    fn end(&self) -> usize {
        let end = self.end.get().unwrap_or_else(|| {
            let (mut end, eights) = (self.front, self.table.classes[0] as usize);
            while self.table.get(end).is_some() {
                end = if end / 8 < eights { end | 7 } else { end }.wrapping_add(1);
            }
            end
        });
        self.end.set(Some(end));
        end
    }
}

impl<const N: usize> Iterator for Solutions<'_, N> {
    type Item = Solution<N>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.end.get() == Some(self.front) {
            return None;
        }
        let solution = self.table.get(self.front)?;
        self.front = self.front.wrapping_add(1);
        Some(solution)
    }

    fn nth(&mut self, skipped: usize) -> Option<Self::Item> {
        self.front = self.end().min(self.front.saturating_add(skipped));
        self.next()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = self.end().wrapping_sub(self.front);
        (len, Some(len))
    }
}

impl<const N: usize> DoubleEndedIterator for Solutions<'_, N> {
    fn next_back(&mut self) -> Option<Self::Item> {
        let last = (self.front..self.end()).next_back()?;
        self.end.set(Some(last));
        self.table.get(last)
    }
}

impl<const N: usize> ExactSizeIterator for Solutions<'_, N> {}
