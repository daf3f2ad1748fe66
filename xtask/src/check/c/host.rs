//! The package on this machine: through CMake and pkg-config, and from C++.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

use super::project::{self, STRICT, TESTS, with_package};
use crate::package::target::Target;
use crate::support::skips::Skips;

pub(super) fn run(sh: &Shell, host: &Target, package: &Path, skips: &mut Skips) -> Result<()> {
    if !skips.can_run("C on the host", "c++", "g++") {
        return Ok(());
    }
    let run = |program: &Path| run_program(sh, program);
    if skips.can_run("CMake on the host", "cmake", "cmake make") {
        let built = project::test(sh, host, package, None, run)?;
        for test in project::API_TESTS {
            run(&built.join(format!("{test}_cpp")))?;
        }
        let output = cmd!(sh, "{built}/example 8").read()?;
        ensure!(output == "92 solutions\n2 4 6 8 3 1 7 5", "the host example printed:\n{output}");
    }
    if skips.can_run("C with Clang", "clang", "clang") {
        let (source, program) = (Path::new(TESTS), package.with_file_name("through-clang"));
        for test in project::API_TESTS {
            for language in [["-xc", "-std=c99"], ["-xc++", "-std=c++11"]] {
                let clang = sh.cmd("clang").args(STRICT).args(language);
                let clang = clang.arg(source.join(test).with_extension("c")).arg("-xnone");
                with_package(clang, package).arg("-o").arg(&program).run()?;
                run(&program)?;
            }
        }
    }
    if skips.can_run("linking through pkg-config", "pkg-config", "pkg-config") {
        let query = cmd!(sh, "pkg-config --cflags --libs queens");
        let flags = query.env("PKG_CONFIG_PATH", package.join("lib/pkgconfig")).read()?;
        let flags = shlex::split(&flags).context("pkg-config printed no list of flags")?;
        let program = package.with_file_name("through-pkg-config");
        cmd!(sh, "cc {TESTS}/searching.c {flags...} -o {program}").run()?;
        run(&program)?;
    }
    Ok(())
}

/// Gives what `program` printed. Its status must be 0.
pub(super) fn run_program(sh: &Shell, program: &Path) -> Result<String> {
    let output = sh.cmd(program).ignore_status().output()?;
    let text = String::from_utf8(output.stdout)?;
    ensure!(output.status.success(), "{} failed:\n{text}", program.display());
    Ok(text)
}
