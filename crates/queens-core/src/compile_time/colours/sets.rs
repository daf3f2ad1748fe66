//! The sets of lines that a class goes through.

/// A set of lines. Its twin is the set that a mirror makes of it, if that is in the same class.
#[derive(Clone, Copy)]
pub(super) struct Set {
    pub(super) lines: usize,
    /// The lesser of the set and its twin.
    pub(super) key: usize,
    /// How many sets it stands for.
    pub(super) weight: u32,
}

/// What becomes of twins.
#[derive(Clone, Copy)]
pub(super) enum Twins {
    None,
    /// A set's twin is the other lines. Both are listed.
    Complements,
    /// A set's twin is its reverse. The lesser stands for both.
    Reverses,
}

/// Sets in the order of their keys.
pub(super) struct Sets {
    sets: [Set; 70],
    len: usize,
}

impl Sets {
    /// The ways to choose `members` of the lines in `all`.
    #[inline]
    pub(super) const fn new(all: usize, members: usize, twins: Twins) -> Self {
        let (mut sets, mut len, mut key) = ([Set { lines: 0, key: 0, weight: 0 }; 70], 0, 0);
        while key <= all {
            if key.count_ones() as usize == members {
                let (twin, both) = match twins {
                    Twins::None => (key, false),
                    Twins::Complements => (key ^ all, true),
                    Twins::Reverses => (key.reverse_bits() >> all.leading_zeros(), false),
                };
                let weight = if both { 1 } else { order(key, twin) };
                if key <= twin {
                    sets[len] = Set { lines: key, key, weight };
                    len += 1;
                }
                if key < twin && both {
                    sets[len] = Set { lines: twin, key, weight };
                    len += 1;
                }
            }
            key += 1;
        }
        Self { sets, len }
    }

    #[inline]
    pub(super) const fn as_slice(&self) -> &[Set] {
        self.sets.split_at(self.len).0
    }
}

/// The weight of a case in which `x` is compared with `y`, where a symmetry exchanges them.
#[inline]
pub(super) const fn order(x: usize, y: usize) -> u32 {
    if x < y { 2 } else { (x == y) as u32 }
}
