//! The files of a package. None names the folder that it is in, so the package can be moved.

use std::path::Path;

use anyhow::Result;
use xshell::Shell;

use super::archive;
use super::target::Target;

pub(super) const ARCHIVE: &str = "lib/libqueens.a";

/// Each text file, and the folder of the package that it goes to.
const FILES: [(&str, &str); 6] = [
    ("crates/queens-ffi/include/queens.h", "include"),
    ("crates/queens-ffi/package/queens-config.cmake", "lib/cmake/queens"),
    ("crates/queens-ffi/package/queens-config-version.cmake", "lib/cmake/queens"),
    ("crates/queens-ffi/package/queens.pc", "lib/pkgconfig"),
    ("LICENSE-APACHE", "share/licenses/queens"),
    ("LICENSE-MIT", "share/licenses/queens"),
];

pub(super) fn write(sh: &Shell, target: &Target, out: &Path) -> Result<()> {
    sh.create_dir(out)?;
    sh.write_file(out.join(ARCHIVE), archive::build(sh, target)?)?;
    for (source, folder) in FILES {
        let text = sh
            .read_file(source)?
            .replace("@VERSION@", env!("CARGO_PKG_VERSION"))
            .replace("@TARGET@", &target.triple)
            .replace("@POINTER_BYTES@", &target.pointer_bytes()?.to_string());
        let name = Path::new(source).file_name().expect("each source is a file");
        sh.write_file(out.join(folder).join(name), text)?;
    }
    Ok(())
}
