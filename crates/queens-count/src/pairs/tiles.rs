//! Phase 5: testing a *group* of 16 signatures against a *strip* of 64, which makes a *tile*.
//!
//! A signature is cut into [`fields`](super::fields) of a few bits. For each, a group has a table
//! in registers that says which of its members clash with each value. One shuffle looks up many
//! fields:
//!
//! ```text
//! clashes(tile) = table0[the strip's fields 0] | table1[its fields 1] | table2[its fields 2] | ...
//! ```
//!
//! That is quicker than a table in memory for each byte of a signature.
//!
//! A tile is skipped if some diagonal is common to all of the group and all of the strip. After the
//! sort, most are.

use super::bit_counter::BitCounter;
use super::fields::to_fields;
use crate::bits::positions;
use crate::buffer::Buffer;
use crate::vector::{GROUP, STRIP, Simd};

/// A list of signatures, laid out to serve as strips and perhaps as groups.
pub(crate) struct Tiles<S: Simd> {
    /// Strip by strip.
    fields: Vec<S::Strip>,
    /// For each strip, the diagonals that all its signatures have.
    in_strip: Buffer<u32>,
    /// The same for each group.
    in_group: Buffer<u32>,
}

impl<S: Simd> Tiles<S> {
    pub(crate) fn new() -> Self {
        Self { fields: Vec::new(), in_strip: Buffer::default(), in_group: Buffer::default() }
    }

    /// Lays out whole strips of `signatures`, each as `FIELDS` fields. The first `groups` groups
    /// are all that will serve as groups.
    #[inline(always)]
    pub(crate) fn fill<const FIELDS: usize>(&mut self, simd: S, signatures: &[u32], groups: usize) {
        debug_assert!(signatures.len().is_multiple_of(STRIP) && groups * GROUP <= signatures.len());
        let strips = signatures.as_chunks::<STRIP>().0;
        if self.fields.len() < strips.len() * FIELDS {
            self.fields.resize(strips.len() * FIELDS, S::Strip::default());
        }
        let fields = self.fields.as_chunks_mut::<FIELDS>().0;
        let in_strip = self.in_strip.new_room_for(strips.len());
        for ((strip, fields), in_strip) in strips.iter().zip(fields).zip(in_strip) {
            to_fields(simd, strip, fields);
            *in_strip = common(simd, strip);
        }
        self.in_strip.set_len(strips.len());

        let in_group = &mut self.in_group.new_room_for(groups)[..groups];
        for (in_group, group) in in_group.iter_mut().zip(signatures.as_chunks::<GROUP>().0) {
            *in_group = common(simd, group);
        }
        self.in_group.set_len(groups);
    }

    /// How many pairs from these groups and the `strips` share no diagonal. This is the counter's
    /// hottest loop.
    #[inline(always)]
    pub(crate) fn fitting<const FIELDS: usize>(&self, simd: S, strips: &Self) -> u64 {
        let strip_fields = strips.fields.as_chunks::<FIELDS>().0;
        let (mut tiles, mut clashes) = (0, BitCounter::new(simd));
        for (group, &in_group) in self.in_group.values().iter().enumerate() {
            let tables = self.tables::<FIELDS>(simd, group);
            for first in (0..strips.in_strip.len()).step_by(64) {
                let open = strips.lacking(simd, in_group, first);
                tiles += u64::from(open.count_ones());
                for strip in positions(open) {
                    let strip = &strip_fields[first + strip];
                    clashes.add_tile(
                        #[inline(always)]
                        |index| clashing(simd, &tables, strip, index),
                    );
                }
            }
        }
        tiles * (GROUP * STRIP) as u64 - clashes.total()
    }

    #[inline(always)]
    fn tables<const FIELDS: usize>(&self, simd: S, group: usize) -> [S::Table; FIELDS] {
        let (strip, group) = (group / (STRIP / GROUP), group % (STRIP / GROUP));
        let fields = &self.fields.as_chunks::<FIELDS>().0[strip];
        // `array::map` would be compiled without this kernel's instructions.
        let mut tables = [simd.table(&fields[0], group); FIELDS];
        for (table, fields) in tables.iter_mut().zip(fields).skip(1) {
            *table = simd.table(fields, group);
        }
        tables
    }

    /// A bit for each of up to 64 strips from `first`, set unless all of it has one of `diagonals`.
    #[inline(always)]
    fn lacking(&self, simd: S, diagonals: u32, first: usize) -> u64 {
        let count = (self.in_strip.len() - first).min(64);
        let mut lacking = 0;
        for at in (0..count).step_by(simd.lanes::<u32>()) {
            let in_strips = simd.load_at(self.in_strip.padded(), first + at);
            lacking |= u64::from(simd.disjoint::<u32>(in_strips, simd.splat(diagonals))) << at;
        }
        lacking & u64::MAX >> (64 - count)
    }
}

/// A bit for each pair that clashes, in one vector of a tile.
#[inline(always)]
fn clashing<S: Simd, const FIELDS: usize>(
    simd: S,
    tables: &[S::Table; FIELDS],
    strip: &[S::Strip; FIELDS],
    index: usize,
) -> S::Vector {
    let mut clashing = simd.splat(0u64);
    for (&table, fields) in tables.iter().zip(strip) {
        clashing = simd.or(clashing, simd.look_up(table, fields, index));
    }
    clashing
}

/// The diagonals that all of `signatures` have.
#[inline(always)]
fn common<S: Simd>(simd: S, signatures: &[u32]) -> u32 {
    let mut all = simd.splat(!0u64);
    for vector in signatures.chunks_exact(simd.lanes::<u32>()) {
        all = simd.and(all, simd.load(vector));
    }
    simd.and_lanes(all)
}
