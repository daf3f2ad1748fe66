//! Where the checkout and the command are.

use std::ffi::OsString;
use std::path::Path;
use std::{env, iter};

pub(crate) fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).unwrap()
}

/// A `PATH` that starts with the folder of `queens`.
pub(crate) fn path() -> OsString {
    let binaries = env::current_exe().unwrap().ancestors().nth(2).unwrap().to_owned();
    assert!(binaries.join("queens").is_file(), "the command is not built: run plain `cargo test`");
    let inherited = env::var_os("PATH").unwrap();
    env::join_paths(iter::once(binaries).chain(env::split_paths(&inherited))).unwrap()
}
