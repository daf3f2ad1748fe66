//! The reader of each form.

pub(super) mod entry;
pub(super) mod essence;
pub(super) mod fen;
mod grid;
pub(super) mod json;
mod layout;
pub(super) mod lists;
mod recognise;
mod search;
mod squares;
pub(super) mod walk;
