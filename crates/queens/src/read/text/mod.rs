//! From bytes to text, and from text to rows of tokens.

pub(super) mod cells;
mod census;
pub(super) mod gather;
mod labels;
pub(super) mod likeness;
pub(super) mod opening;
pub(super) mod options;
mod pieces;
pub(super) mod prose;
pub(super) mod row;
pub(super) mod rows;
pub(super) mod scan;
pub(super) mod sizes;
mod split;
mod titles;
pub(super) mod tokens;
pub(super) mod used;
pub(super) mod wholes;
