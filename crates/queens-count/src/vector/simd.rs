//! The vector operations, as a trait.

use super::lane::{Integer, Lane};

/// The most lanes of any type that any vector has.
pub(crate) const MAX_LANES: usize = 16;
/// The most bytes of any vector.
pub(crate) const MAX_BYTES: usize = 64;
/// How many signatures share a [`Simd::Table`].
pub(crate) const GROUP: usize = 16;
/// How many signatures are looked up in it together.
pub(crate) const STRIP: usize = 64;

/// The fields of a strip as they are, a byte each, on a cache line of their own.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub(crate) struct Fields(pub(super) [u64; STRIP / 8]);

impl Fields {
    #[inline(always)]
    pub(super) fn group(&self, group: usize) -> &[u64; GROUP / 8] {
        &self.0.as_chunks().0[group]
    }
}

/// An instruction set, and the proof that this CPU has it.
///
/// Operations become single instructions only where they are inlined into [`Simd::run`]. That is
/// why the code between the two is marked `#[inline(always)]`.
pub(crate) trait Simd: Copy + Send + Sync + 'static {
    /// A register of [`Simd::BITS`] bits.
    type Vector: Copy;
    /// The width of a vector.
    const BITS: usize;
    /// The bytes within which [`Simd::pick`] works. A vector has one or two such parts.
    const PART: usize = Self::BITS / 8;
    /// One field from each signature of a group, ready for [`Simd::look_up`]. It fits in registers.
    type Table: Copy;
    /// The same from a strip.
    type Strip: Copy + Default;
    /// A *field* is this many bits of a signature, which one look-up tests. Higher bits of its byte
    /// must be zero, or look-ups give anything.
    const FIELD_BITS: usize;

    /// Calls `work` from a function that is compiled for this instruction set. It is never inlined,
    /// so `work` has the registers to itself. The attribute would be lost on that inner function.
    fn run<R>(self, work: impl FnOnce() -> R) -> R;

    /// Reads the first vector of `from`. Panics if it is shorter than that.
    fn load<L: Integer>(self, from: &[L]) -> Self::Vector;
    /// Writes the first vector of `to`. Panics if it is shorter than that.
    fn store<L: Integer>(self, vector: Self::Vector, to: &mut [L]);
    /// Writes the lanes whose bit is set in `chosen` to the front of `to`, in order. What is left
    /// of the first vector of `to` is overwritten with anything. Panics if it is shorter than that.
    fn store_chosen<L: Lane>(self, vector: Self::Vector, chosen: u32, to: &mut [L]);
    /// The 32-bit lanes whose bit is set in `chosen`, in order, and then the others, in reverse.
    fn partition(self, vector: Self::Vector, chosen: u32) -> Self::Vector;
    /// A bit for each lane, set where `a & b` is zero.
    fn disjoint<L: Lane>(self, a: Self::Vector, b: Self::Vector) -> u32;

    /// Byte 0 of each 32-bit lane of `vectors`, in order, then byte 1, and so on.
    fn bytes(self, vectors: [Self::Vector; 4]) -> [Self::Vector; 4];
    /// Takes fields as the bytes of words.
    fn strip(self, fields: [u64; STRIP / 8]) -> Self::Strip;
    /// Makes a table of one `group` of a strip's fields. Panics unless it is below `STRIP / GROUP`.
    fn table(self, strip: &Self::Strip, group: usize) -> Self::Table;
    /// A bit for each pair of a field of the table's group and a field of `strip`, set if they
    /// share a bit. That makes `GROUP * STRIP / BITS` vectors, of which this is number `index`. The
    /// order of the pairs is the kernel's own.
    fn look_up(self, table: Self::Table, strip: &Self::Strip, index: usize) -> Self::Vector;

    /// `value` in each lane.
    fn splat<L: Lane>(self, value: L) -> Self::Vector;
    fn and(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn or(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn xor(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    /// Adds 64-bit lanes, wrapping.
    fn add(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    /// Shifts 64-bit lanes by `places`, which is below 64.
    fn shift_right(self, vector: Self::Vector, places: u32) -> Self::Vector;
    /// The number of bits set in each 64-bit lane.
    fn count_ones(self, vector: Self::Vector) -> Self::Vector;
    /// The number of bits set in each byte.
    fn count_byte_ones(self, vector: Self::Vector) -> Self::Vector;
    /// Adds 16-bit lanes. A sum that would pass `u16::MAX` stays there.
    fn add_saturating(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    /// Shifts 64-bit lanes by `places`, which is below 64.
    fn shift_left(self, vector: Self::Vector, places: u32) -> Self::Vector;
    /// Adds each two 16-bit lanes, which are below 2¹⁵, in a 32-bit lane.
    fn add_pairs(self, vector: Self::Vector) -> Self::Vector;
    /// Multiplies the bytes of `a` by those of `b`, none of which is over 64, and adds each two
    /// products in a 16-bit lane.
    fn multiply_byte_pairs(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    /// For each byte of `indices`, the byte of `from` that has that number. A number from another
    /// [part](Self::PART) of the vector, or beyond it, gives anything.
    fn pick(self, from: Self::Vector, indices: Self::Vector) -> Self::Vector;

    /// Transposes bits: bit `b` of byte `i` of `out[d]` becomes bit `d` of `words[starts[i] + b]`.
    /// Panics unless those words are there, for each byte of a vector.
    fn slice(self, words: &[u64], starts: &[u32; MAX_BYTES], out: &mut [Self::Vector; 64]);

    /// A hint that `values[at]` will soon be read. It need not be there.
    #[inline(always)]
    fn prefetch<T>(self, _values: &[T], _at: usize) {}

    /// Multiplies the bytes of `a` by those of `b`, none of which is over 64, and adds each four
    /// products to a 32-bit lane of `sums`, which must have room.
    #[inline(always)]
    fn add_byte_products(
        self,
        sums: Self::Vector,
        a: Self::Vector,
        b: Self::Vector,
    ) -> Self::Vector {
        self.add(sums, self.add_pairs(self.multiply_byte_pairs(a, b)))
    }

    /// The bits that all the 32-bit lanes have.
    #[inline(always)]
    fn and_lanes(self, vector: Self::Vector) -> u32 {
        let two = self.to_words(vector)[..Self::BITS / 64].iter().fold(!0, |all, word| all & word);
        (two & two >> 32) as u32
    }

    /// Adds `a` and `b` to `digit`, each bit position on its own, and returns the carries.
    #[inline(always)]
    fn carry_save(
        self,
        digit: &mut Self::Vector,
        a: Self::Vector,
        b: Self::Vector,
    ) -> Self::Vector {
        let odd = self.xor(a, b);
        let carry = self.or(self.and(a, b), self.and(odd, *digit));
        *digit = self.xor(odd, *digit);
        carry
    }

    /// Reads the vector at `from[at]`. Panics unless a whole one is there.
    #[inline(always)]
    fn load_at<L: Integer>(self, from: &[L], at: usize) -> Self::Vector {
        let lanes = self.lanes::<L>();
        // One comparison in the hot loops, where slicing would make two.
        assert!(from.len() >= lanes && at <= from.len() - lanes);
        // SAFETY: the assertion puts this range inside `from`.
        self.load(unsafe { from.get_unchecked(at..at + lanes) })
    }

    /// Writes the vector at `to[at]`. Panics unless a whole one fits.
    #[inline(always)]
    fn store_at<L: Integer>(self, vector: Self::Vector, to: &mut [L], at: usize) {
        self.store(vector, slots_at(to, at, self.lanes::<L>()));
    }

    /// Adds the `chosen` lanes to the first `len` values of `to`. Panics unless a whole vector
    /// fits.
    #[inline(always)]
    fn append<L: Lane>(self, vector: Self::Vector, chosen: u32, to: &mut [L], len: &mut usize) {
        self.store_chosen(vector, chosen, slots_at(to, *len, self.lanes::<L>()));
        *len += chosen.count_ones() as usize;
    }

    /// How many values of type `L` a vector holds.
    #[inline(always)]
    fn lanes<L: Integer>(self) -> usize {
        Self::BITS / L::BITS
    }

    /// A bit for each of the first `count` lanes, or for all if there are fewer.
    #[inline(always)]
    fn first_lanes<L: Lane>(self, count: usize) -> u32 {
        (1 << count.min(self.lanes::<L>())) - 1
    }

    /// The 64-bit lanes, followed by zeros.
    #[inline(always)]
    fn to_words(self, vector: Self::Vector) -> [u64; MAX_LANES / 2] {
        let mut words = [0; MAX_LANES / 2];
        self.store(vector, &mut words);
        words
    }
}

/// `&mut slots[at..at + lanes]`, with one comparison, as in [`Simd::load_at`].
#[inline(always)]
fn slots_at<L>(slots: &mut [L], at: usize, lanes: usize) -> &mut [L] {
    assert!(slots.len() >= lanes && at <= slots.len() - lanes);
    // SAFETY: the assertion puts this range inside `slots`.
    unsafe { slots.get_unchecked_mut(at..at + lanes) }
}

/// Evaluates `$work` in a function of its own, compiled for the instruction set of `$simd`.
macro_rules! run {
    ($simd:expr, $work:expr) => {
        $simd.run(
            #[inline(always)]
            || $work,
        )
    };
}
pub(crate) use run;

/// For each choice of lanes, the indices of the lanes' parts: a shuffle that puts the chosen lanes
/// first and the others, in reverse, last.
#[cfg(any(target_arch = "x86_64", all(target_arch = "aarch64", target_endian = "little")))]
pub(super) const fn partitions<const CHOICES: usize, const PARTS: usize>() -> [[u8; PARTS]; CHOICES]
{
    let lanes = CHOICES.ilog2() as usize;
    let parts_per_lane = PARTS / lanes;
    let mut shuffles = [[0; PARTS]; CHOICES];
    let mut at = 0;
    while at < CHOICES * PARTS {
        let (chosen, part) = (at / PARTS, at % PARTS);
        let lane = part / parts_per_lane;
        let chosen_before = (chosen % (1 << lane)).count_ones() as usize;
        let is_chosen = chosen >> lane & 1 == 1;
        let place = if is_chosen { chosen_before } else { lanes - 1 - (lane - chosen_before) };
        shuffles[chosen][place * parts_per_lane + part % parts_per_lane] = part as u8;
        at += 1;
    }
    shuffles
}
