//! Holds the doc tests of the manual, since this package depends on both libraries.

#[cfg(doctest)]
#[doc = include_str!("../docs/boards.md")]
struct BoardsPage;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
