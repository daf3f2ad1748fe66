//! The reader of each form.

pub(super) mod entry;
mod essence;
mod fen;
mod grid;
mod json;
mod layout;
mod lists;
mod recognise;
mod search;
mod squares;
pub(super) mod symbols;
pub(super) mod walk;
