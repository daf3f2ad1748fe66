//! The choice of counting code.

use std::fmt;

use queens_count::Vectors;

/// How a kernel counts.
#[derive(Clone, Copy)]
pub(crate) enum Method {
    /// By the units of a plan, on these vectors.
    Units(Vectors),
    Backtrack,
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
    /// 512-bit vectors: x86-64 from Ice Lake and Zen 4.
    Avx512,
    /// 256-bit vectors: x86-64 from Haswell and Zen.
    Avx2,
    /// 128-bit vectors: every 64-bit ARM CPU.
    Neon,
    /// Plain Rust, for any CPU.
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
        self.method().is_some()
    }

    /// How the kernel counts, if this CPU can run it.
    pub(super) fn method(self) -> Option<Method> {
        match self {
            Self::Backtrack => Some(Method::Backtrack),
            _ => Vectors::available().find(|set| set.name() == self.name()).map(Method::Units),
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
