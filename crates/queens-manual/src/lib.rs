//! The Rust blocks of the manual, as doc tests. `tests/it` runs its other blocks.
#![cfg(doctest)]

#[doc = include_str!("../../../README.md")]
struct Readme;

#[doc = include_str!("../../../docs/boards.md")]
struct Boards;

#[doc = include_str!("../../../docs/firmware.md")]
struct Firmware;

#[doc = include_str!("../../../docs/puzzles.md")]
struct Puzzles;

#[doc = include_str!("../../../docs/saved-state.md")]
struct SavedState;

#[doc = include_str!("../../../docs/tables.md")]
struct Tables;
