//! Packages with `--max-size`, on this machine.

use std::path::Path;

use anyhow::{Result, ensure};
use xshell::{Shell, cmd};

use super::moved::moved_package;
use super::project::{STRICT, TESTS, with_package};
use super::{exchange, host};
use crate::package::c::ARCHIVE;
use crate::package::header::Header;
use crate::package::target::Target;
use crate::support::skips::Skips;

pub(super) fn run(sh: &Shell, host: &Target, full: &Path, skips: &mut Skips) -> Result<()> {
    if !skips.can_run("--max-size on the host", "cc", "gcc") {
        return Ok(());
    }
    let package = |size: usize| moved_package(sh, host, &Header::new(sh, size as u8)?);
    let built = full.with_file_name("max-size");
    sh.write_file(built.join("from_rust.h"), exchange::header()?)?;
    let program = built.join("program");
    let cc = |name: &str| cmd!(sh, "cc {STRICT...} {TESTS}/{name}.c -I {built} -o {program}");
    let run = |name: &str, package: &Path| {
        with_package(cc(name), package).run()?;
        host::run_program(sh, &program)
    };

    // A state's size is a straight line in the maximum, so the two ends are the likeliest to fail.
    let [least, small] = [package(1)?, package(exchange::SIZE)?];
    [&least, &small, full]
        .into_iter()
        .try_for_each(|package| run("max_size", package).map(drop))?;
    exchange::judge(&run("exchange", &small)?)?;

    for (header, archive) in [(&*small, full), (full, &small), (&least, &small)] {
        let link = cc("max_size").arg("-I").arg(header.join("include")).arg(archive.join(ARCHIVE));
        let errors = String::from_utf8(link.ignore_status().output()?.stderr)?;
        ensure!(
            errors.to_lowercase().contains("undefined") && errors.contains("queens_board_init"),
            "the header of {header:?} is not refused by the archive of {archive:?}:\n{errors}"
        );
    }
    Ok(())
}
