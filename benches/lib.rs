//! What the benchmarks share.

#[cfg(doctest)]
#[doc = include_str!("../docs/boards.md")]
struct BoardsPage;
