//! Counting at run time. An *opening* places the first queens so that symmetry spares most of the
//! search.

pub(crate) mod counting;
pub(crate) mod edge_opening;
pub(crate) mod empty;
pub(crate) mod middle_opening;
pub(crate) mod tally;
