//! N-Queens for firmware and const evaluation.

#![no_std]
#![forbid(unsafe_code)]
