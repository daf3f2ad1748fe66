//! Exported tables, compiled and run by the toolchains that they are for.

#[cfg(unix)]
mod c;
mod json;
mod limits;
#[cfg(unix)]
mod rust;
mod support;
