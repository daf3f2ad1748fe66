//! `queens count`

use std::io::Write;

use queens::Counter;

use crate::failure::Failure;
use crate::output::Output;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The board's size
    #[arg(value_name = "N")]
    size: Option<usize>,
}

pub(crate) fn run(args: &Args, output: &mut Output) -> Result<(), Failure> {
    let size = args.size.ok_or_else(|| Failure::error("no size given"))?;
    Ok(writeln!(output, "{}", Counter::new().total(size)?)?)
}
