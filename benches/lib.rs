//! Holds the doc tests of the manual, since this package depends on both libraries.

#[cfg(doctest)]
#[doc = include_str!("../docs/boards.md")]
struct BoardsPage;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;

#[cfg(doctest)]
#[doc = include_str!("../docs/firmware.md")]
struct FirmwarePage;

#[cfg(doctest)]
#[doc = include_str!("../docs/puzzles.md")]
struct PuzzlesPage;

#[cfg(doctest)]
#[doc = include_str!("../docs/saved-state.md")]
struct SavedStatePage;
