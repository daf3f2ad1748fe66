//! Choosing an instruction set at run time.

#[cfg(target_arch = "x86_64")]
use super::avx2::Avx2;
#[cfg(target_arch = "x86_64")]
use super::avx512::Avx512;
#[cfg(all(target_arch = "aarch64", target_endian = "little"))]
use super::neon::Neon;
use super::portable::Portable;
use super::simd::Simd;

/// Work that is written once for every instruction set.
pub(crate) trait OnVectors {
    type Output;
    fn run<S: Simd>(self, simd: S) -> Self::Output;
}

/// An instruction set that this CPU has.
#[derive(Clone, Copy, Debug)]
pub struct Vectors(Proof);

#[derive(Clone, Copy, Debug)]
enum Proof {
    #[cfg(target_arch = "x86_64")]
    Avx512(Avx512),
    #[cfg(target_arch = "x86_64")]
    Avx2(Avx2),
    #[cfg(all(target_arch = "aarch64", target_endian = "little"))]
    Neon(Neon),
    Portable,
}

impl Vectors {
    /// Every instruction set that this CPU has, fastest first. There is always one.
    pub fn available() -> impl Iterator<Item = Self> {
        let proofs = [
            #[cfg(target_arch = "x86_64")]
            Avx512::detect().map(Proof::Avx512),
            #[cfg(target_arch = "x86_64")]
            Avx2::detect().map(Proof::Avx2),
            #[cfg(all(target_arch = "aarch64", target_endian = "little"))]
            Neon::detect().map(Proof::Neon),
            Some(Proof::Portable),
        ];
        proofs.into_iter().flatten().map(Self)
    }

    /// The name of its kernel, such as `avx2`.
    #[must_use]
    pub fn name(self) -> &'static str {
        match self.0 {
            #[cfg(target_arch = "x86_64")]
            Proof::Avx512(_) => "avx512",
            #[cfg(target_arch = "x86_64")]
            Proof::Avx2(_) => "avx2",
            #[cfg(all(target_arch = "aarch64", target_endian = "little"))]
            Proof::Neon(_) => "neon",
            Proof::Portable => "portable",
        }
    }

    pub(crate) fn dispatch<T: OnVectors>(self, task: T) -> T::Output {
        match self.0 {
            #[cfg(target_arch = "x86_64")]
            Proof::Avx512(simd) => task.run(simd),
            #[cfg(target_arch = "x86_64")]
            Proof::Avx2(simd) => task.run(simd),
            #[cfg(all(target_arch = "aarch64", target_endian = "little"))]
            Proof::Neon(simd) => task.run(simd),
            Proof::Portable => task.run(Portable::<4>),
        }
    }
}

/// Runs an `#[inline(always)]` closure compiled for AVX2 where the CPU has it, so that plain loops
/// vectorise.
#[inline(always)]
pub fn with_best_features<R>(work: impl FnOnce() -> R) -> R {
    #[cfg(target_arch = "x86_64")]
    if let Some(simd) = Avx2::detect() {
        return simd.run(work);
    }
    work()
}
