//! Where the tasks work.

use std::path::Path;

use xshell::Shell;

/// The folder of the workspace's `Cargo.toml`.
pub(crate) fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask is a folder of the workspace")
}

/// A shell that starts there.
pub(crate) fn shell() -> xshell::Result<Shell> {
    Shell::new().inspect(|sh| sh.change_dir(root()))
}
