//! Follows the walk-through in `docs/c.md` as it is written, so that it stays true.

use std::process::Command;

use anyhow::{Result, ensure};
use xshell::{Shell, cmd};

use super::cortex_m;
use crate::support::emulator::{self, CORES};
use crate::support::markdown;
use crate::support::skips::Skips;

const GUIDE: &str = "docs/c.md";

pub(super) fn follow(sh: &Shell, skips: &mut Skips) -> Result<()> {
    if cortex_m::tools(sh, &CORES[0], GUIDE, skips)?.is_none() {
        return Ok(());
    }
    let guide = sh.read_file(GUIDE)?.replace("\r\n", "\n");
    let block = |name: &str| markdown::block(&guide, name);
    let (root, scratch) = (sh.current_dir(), sh.create_temp_dir()?);
    let _beside = sh.push_dir(scratch.path());
    cmd!(sh, "ln -s {root} queens").run()?;
    let _project = sh.push_dir(sh.create_dir("puzzle")?);
    let shell = |name: &str| -> Result<()> {
        Ok(sh.cmd("sh").args(["-ec", block(name)?]).ignore_stdout().run()?)
    };
    let run_image = || -> Result<()> {
        let script = sh.current_dir().join("run.sh");
        sh.write_file(&script, format!("exec {}", block("run")?))?;
        let output = emulator::run(Command::new("sh").current_dir(sh.current_dir()), &script)?;
        ensure!(output == block("output")?, "{GUIDE} printed:\n{output}");
        Ok(sh.remove_path("build/puzzle")?)
    };

    shell("package")?;
    sh.write_file("CMakeLists.txt", block("CMakeLists.txt")?)?;
    shell("cmake")?;
    run_image()?;
    shell("gcc")?;
    run_image()?;

    sh.write_file("start.c", block("start.c")?)?;
    Ok(cmd!(sh, "arm-none-eabi-gcc -Wall -Wextra -Werror -I libqueens/include -c start.c").run()?)
}
