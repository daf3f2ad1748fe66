//! What users take away: the C library, for any build or for Arduino.

pub(crate) mod archive;
pub(crate) mod arduino;
pub(crate) mod c;
pub(crate) mod folder;
pub(crate) mod header;
pub(crate) mod target;
