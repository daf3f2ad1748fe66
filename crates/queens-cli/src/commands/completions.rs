//! `queens completions`

use std::io::Write;

use clap_complete::Shell;

use crate::failure::Failure;
use crate::terminal::output::Output;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The shell to write the script for
    shell: Shell,
}

pub(crate) fn run(
    args: &Args,
    mut root: clap::Command,
    output: &mut Output,
) -> Result<(), Failure> {
    // The generator panics if a write fails, so it gets a buffer and not the pipe.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut root, "queens", &mut script);
    Ok(output.write_all(&script)?)
}
