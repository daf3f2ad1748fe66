//! Steps 2 to 5: counting the pairs of a sliced and a walked placement that share no diagonal, for
//! each pair of their column sets.
//!
//! ```text
//! for each prefix of the walked quarters:                                  2. arranger, walk
//!     keep the sliced placements that leave its squares free               3. block
//!     give each of those a bit of some vector                              4. layer
//!     for each such vector, and each walked placement with that prefix:    5. tables, sums
//!         AND the vectors that say which of them leave its other squares free
//!         count the bits of each column set
//! ```

mod arranger;
mod block;
mod layer;
mod prefixes;
mod sums;
mod tables;
mod walk;

pub(super) use arranger::Arranger;
pub(super) use prefixes::{Meeting, Partner, Purpose};
pub(super) use walk::{MAX_TAIL, Walk};
