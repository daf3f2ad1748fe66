//! The choice of counting code.

use std::fmt;

use crate::vector::{self, Simd};

/// Work that is written once for every instruction set.
pub(super) trait OnVectors {
    type Output;
    fn run(self, simd: impl Simd) -> Self::Output;
}

/// The code that does the counting. All kernels give the same answers.
///
/// ```
/// use queens::{Counter, Kernel};
///
/// for &kernel in Kernel::ALL.iter().filter(|kernel| kernel.is_supported()) {
///     assert_eq!(Counter::new().kernel(kernel).total(10)?, 724);
/// }
/// # Ok::<(), queens::CountError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Kernel {
    /// The join on 512-bit vectors: x86-64 from Ice Lake and Zen 4.
    Avx512,
    /// The join on 256-bit vectors: x86-64 from Haswell and Zen.
    Avx2,
    /// The join on 128-bit vectors: every 64-bit ARM CPU.
    Neon,
    /// The join in plain Rust, for any CPU.
    Portable,
    /// Plain backtracking: far slower, but an independent second opinion.
    Backtrack,
}

impl Kernel {
    /// Every kernel, fastest first, whether or not this CPU can run it.
    pub const ALL: &'static [Self] =
        &[Self::Avx512, Self::Avx2, Self::Neon, Self::Portable, Self::Backtrack];

    /// The fastest kernel that this CPU can run.
    #[must_use]
    pub fn fastest() -> Self {
        Self::ALL.iter().copied().find(|kernel| kernel.is_supported()).unwrap_or(Self::Portable)
    }

    /// Whether this CPU can run the kernel.
    #[must_use]
    pub fn is_supported(self) -> bool {
        struct Nothing;
        impl OnVectors for Nothing {
            type Output = ();
            fn run(self, _: impl Simd) {}
        }
        self == Self::Backtrack || self.dispatch(Nothing).is_some()
    }

    /// Runs `task` on this kernel's vectors, if it has any and this CPU has them too.
    pub(super) fn dispatch<T: OnVectors>(self, task: T) -> Option<T::Output> {
        match self {
            #[cfg(target_arch = "x86_64")]
            Self::Avx512 => vector::Avx512::detect().map(|simd| task.run(simd)),
            #[cfg(target_arch = "x86_64")]
            Self::Avx2 => vector::Avx2::detect().map(|simd| task.run(simd)),
            #[cfg(all(target_arch = "aarch64", target_endian = "little"))]
            Self::Neon => vector::Neon::detect().map(|simd| task.run(simd)),
            Self::Portable => Some(task.run(vector::Portable::<4>)),
            _ => None,
        }
    }

    /// The kernel's name on the command line, such as `avx2`.
    #[must_use]
    pub fn name(self) -> &'static str {
        match self {
            Self::Avx512 => "avx512",
            Self::Avx2 => "avx2",
            Self::Neon => "neon",
            Self::Portable => "portable",
            Self::Backtrack => "backtrack",
        }
    }
}

impl fmt::Display for Kernel {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self.name())
    }
}
