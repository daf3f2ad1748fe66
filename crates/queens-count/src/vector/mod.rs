//! The few vector operations that counting needs, once for each instruction set.
//!
//! All of this crate's `unsafe` is here. A value of a [`Simd`] type can only be had on a CPU that
//! runs its instructions, and slices are bounds-checked, so each method is safe with any arguments.
#![allow(unsafe_code)]

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod choice;
mod lane;
#[cfg(all(target_arch = "aarch64", target_endian = "little"))]
mod neon;
mod portable;
mod simd;
#[cfg(test)]
mod tests;
mod transpose;

pub(crate) use choice::OnVectors;
pub use choice::{Vectors, with_best_features};
pub(crate) use lane::{Integer, Lane};
#[cfg(test)]
pub(crate) use portable::Portable;
pub(crate) use simd::{GROUP, MAX_BYTES, MAX_LANES, STRIP, Simd, run};
