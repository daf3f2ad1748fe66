//! The CMake project of the C tests, built against a package.

use std::path::{Path, PathBuf};

use anyhow::Result;
use xshell::{Cmd, Shell, cmd};

use super::exchange;
use crate::package::c::ARCHIVE;
use crate::package::target::Target;

pub(super) const TESTS: &str = "crates/queens-ffi/tests";

pub(super) const STRICT: [&str; 4] = ["-Wall", "-Wextra", "-Werror", "-pedantic"];

/// The tests that between them call every function. Each is one file.
pub(super) const API_TESTS: [&str; 4] = ["searching", "boards", "puzzles", "game"];
/// The other programs that pass or fail by their status alone, on every target.
const LINKS: [&str; 2] = ["before_other_rust", "after_other_rust"];

/// Adds the header and the archive of `package` to a compiler's command, after its sources.
pub(super) fn with_package<'a>(compiler: Cmd<'a>, package: &Path) -> Cmd<'a> {
    compiler.arg("-I").arg(package.join("include")).arg(package.join(ARCHIVE))
}

/// Builds the project, has `run` start the programs that every target has, and gives their folder.
pub(super) fn test(
    sh: &Shell,
    target: &Target,
    package: &Path,
    toolchain: Option<&Path>,
    run: impl Fn(&Path) -> Result<String>,
) -> Result<PathBuf> {
    let built = package.with_file_name("build");
    sh.write_file(built.join("from_rust.h"), exchange::header()?)?;
    let (other, triple) = (built.join("libother.a"), &target.triple);
    cmd!(
        sh,
        "rustc --edition=2024 -Dwarnings --crate-type=staticlib -Cpanic=abort --target {triple}"
    )
    .arg(format!("{TESTS}/other_library.rs"))
    .arg("-o")
    .arg(&other)
    .run()?;
    cmd!(sh, "cmake -S {TESTS} -B {built} -Werror=dev -DPACKAGE={package}")
        .arg(format!("-DOTHER_RUST={}", other.display()))
        .args(toolchain.map(|file| format!("-DCMAKE_TOOLCHAIN_FILE={}", file.display())))
        .ignore_stdout()
        .run()?;
    cmd!(sh, "cmake --build {built} --parallel 2").ignore_stdout().run()?;

    API_TESTS.into_iter().chain(LINKS).try_for_each(|name| run(&built.join(name)).map(drop))?;
    exchange::judge(&run(&built.join("exchange"))?)?;
    Ok(built)
}
