//! The few vector operations that the join needs, once for each instruction set.
//!
//! All of this crate's `unsafe` is here. A value of a [`Simd`] type can only be had on a CPU that
//! runs its instructions, and slices are bounds-checked, so each method is safe with any arguments.
#![allow(unsafe_code)]

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod lane;
#[cfg(all(target_arch = "aarch64", target_endian = "little"))]
mod neon;
mod portable;

#[cfg(target_arch = "x86_64")]
pub(crate) use avx2::Avx2;
#[cfg(target_arch = "x86_64")]
pub(crate) use avx512::Avx512;
pub(crate) use lane::Lane;
#[cfg(all(target_arch = "aarch64", target_endian = "little"))]
pub(crate) use neon::Neon;
pub(crate) use portable::Portable;

/// The most lanes of any type that any vector has.
pub(crate) const MAX_LANES: usize = 16;

/// An instruction set, and the proof that this CPU has it.
///
/// Operations become single instructions only where they are inlined into [`Simd::run`]. That is
/// why the code between the two is marked `#[inline(always)]`.
pub(crate) trait Simd: Copy + Send + Sync {
    /// A register of [`Simd::BITS`] bits.
    type Vector: Copy;
    /// The width of a vector.
    const BITS: usize;

    /// Calls `work` from a function that is compiled for this instruction set.
    fn run<R>(self, work: impl FnOnce() -> R) -> R;

    /// Reads the first vector of `from`. Panics if it is shorter than that.
    fn load<L: Lane>(self, from: &[L]) -> Self::Vector;
    /// Writes the first vector of `to`. Panics if it is shorter than that.
    fn store<L: Lane>(self, vector: Self::Vector, to: &mut [L]);
    /// Writes the lanes whose bit is set in `chosen` to the front of `to`, in order. The rest of
    /// the first vector of `to` is overwritten with anything. Panics if it is shorter than that.
    fn store_chosen<L: Lane>(self, vector: Self::Vector, chosen: u32, to: &mut [L]);
    /// A bit for each lane, set where `a & b` is zero.
    fn disjoint<L: Lane>(self, a: Self::Vector, b: Self::Vector) -> u32;

    /// `value` in each 64-bit lane.
    fn splat(self, value: u64) -> Self::Vector;
    fn and(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn or(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn xor(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    /// Adds 64-bit lanes, wrapping.
    fn add(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    /// Shifts 64-bit lanes by `places`, which is below 64.
    fn shift_left(self, vector: Self::Vector, places: u32) -> Self::Vector;
    /// Shifts 64-bit lanes by `places`, which is below 64.
    fn shift_right(self, vector: Self::Vector, places: u32) -> Self::Vector;
    /// The number of bits set in each 64-bit lane.
    fn count_ones(self, vector: Self::Vector) -> Self::Vector;

    /// The bits of `a` that `b` lacks.
    #[inline(always)]
    fn and_not(self, a: Self::Vector, b: Self::Vector) -> Self::Vector {
        self.and(a, self.xor(b, self.splat(!0)))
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

    /// Adds the `chosen` lanes to the first `len` values of `to`. Panics unless a whole vector fits.
    #[inline(always)]
    fn append<L: Lane>(self, vector: Self::Vector, chosen: u32, to: &mut [L], len: &mut usize) {
        let lanes = self.lanes::<L>();
        // One comparison in the hot loops, where slicing would make two.
        assert!(to.len() >= lanes && *len <= to.len() - lanes);
        // SAFETY: the assertion puts this range inside `to`.
        self.store_chosen(vector, chosen, unsafe { to.get_unchecked_mut(*len..*len + lanes) });
        *len += chosen.count_ones() as usize;
    }

    /// Hints that the cache line of `values[index]` will soon be read. The index may be past the end.
    #[inline(always)]
    fn prefetch<T>(self, values: &[T], index: usize) {
        let _address = values.as_ptr().wrapping_add(index);
        #[cfg(target_arch = "x86_64")]
        // SAFETY: every x86-64 CPU has this instruction, and it faults on no address.
        unsafe {
            std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T0 }>(_address.cast());
        }
    }

    /// How many values of type `L` a vector holds.
    #[inline(always)]
    fn lanes<L: Lane>(self) -> usize {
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

/// Runs an `#[inline(always)]` closure compiled for AVX2 where the CPU has it, so that plain loops
/// vectorise.
#[inline(always)]
pub(crate) fn with_best_features<R>(work: impl FnOnce() -> R) -> R {
    #[cfg(target_arch = "x86_64")]
    if let Some(simd) = Avx2::detect() {
        return simd.run(work);
    }
    work()
}

/// For each choice of lanes, the indices of the chosen lanes' parts: a shuffle that packs them.
#[cfg(any(target_arch = "x86_64", all(target_arch = "aarch64", target_endian = "little")))]
const fn packing_shuffles<const CHOICES: usize, const PARTS: usize>() -> [[u8; PARTS]; CHOICES] {
    let parts_per_lane = PARTS / CHOICES.ilog2() as usize;
    let mut shuffles = [[0; PARTS]; CHOICES];
    let mut chosen = 0;
    while chosen < CHOICES {
        let (mut part, mut packed) = (0, 0);
        while part < PARTS {
            if chosen >> (part / parts_per_lane) & 1 == 1 {
                shuffles[chosen][packed] = part as u8;
                packed += 1;
            }
            part += 1;
        }
        chosen += 1;
    }
    shuffles
}
