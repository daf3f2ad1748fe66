//! `queens estimate`

use std::io::{self, Write};
use std::num::NonZeroU64;

use indicatif::HumanBytes;
use queens::{Counter, Estimate, Kernel, Progress, Sampling};
use serde::Serialize;

use crate::args::counter::{MemoryArg, PlanChoice};
use crate::args::number;
use crate::failure::Failure;
use crate::terminal::output::{self, Format, Output};
use crate::terminal::progress::Watch;
use crate::terminal::words;

/// With fewer, the time may well be off by half.
const FEW_SAMPLES: u64 = 30;

#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
pub(crate) struct Args {
    /// The board's size, up to 32
    #[arg(value_name = "N", value_parser = number::whole::<usize>)]
    size: usize,

    /// Time this many units of work [default: as many as take about ten seconds]
    #[arg(long, value_name = "K", value_parser = number::positive)]
    samples: Option<NonZeroU64>,

    /// The same seed draws the same units and descents [default: a random one]
    #[arg(long, value_name = "S", value_parser = number::whole::<u64>)]
    seed: Option<u64>,

    /// The method to estimate
    #[arg(long, value_name = "P", value_parser = PlanChoice::parser(), default_value = "auto")]
    plan: PlanChoice,

    #[command(flatten)]
    memory: MemoryArg,

    /// The form of the answer
    #[arg(long, value_enum, default_value = "text")]
    format: Format,
}

#[derive(Serialize)]
struct Answer {
    n: usize,
    count: String,
    count_low: String,
    count_high: String,
    core_seconds: f64,
    peak_bytes: u64,
    kernel: &'static str,
    plan: &'static str,
    samples: u64,
    units: u64,
    seed: u64,
}

pub(crate) fn run(args: &Args, output: &mut Output) -> Result<(), Failure> {
    let counter = args.plan.apply(args.memory.apply(Counter::new()));
    let seed = args.seed.unwrap_or_else(|| fastrand::u32(..).into());
    let sampling = args.samples.map_or_else(Sampling::default, Sampling::samples).seed(seed);
    let estimate =
        Watch::default().run(&counter, |counter| counter.estimate(args.size, sampling))?;
    match args.format {
        Format::Text => write_text(&estimate, seed, output)?,
        Format::Json => output::json(output, &answer(args.size, &estimate, seed))?,
    }
    Ok(())
}

fn answer(size: usize, estimate: &Estimate, seed: u64) -> Answer {
    Answer {
        n: size,
        count: estimate.count().to_string(),
        count_low: estimate.interval().start().to_string(),
        count_high: estimate.interval().end().to_string(),
        core_seconds: estimate.core_time().as_secs_f64(),
        peak_bytes: estimate.peak_bytes(),
        kernel: Kernel::fastest().name(),
        plan: estimate.plan().name(),
        samples: estimate.sampled().done,
        units: estimate.sampled().total,
        seed,
    }
}

fn write_text(estimate: &Estimate, seed: u64, output: &mut Output) -> io::Result<()> {
    let Progress { done: samples, total: units, .. } = estimate.sampled();
    if samples == units {
        writeln!(output, "count   exactly {}", estimate.count())?;
    } else {
        let (low, high) = estimate.interval().into_inner();
        let count = estimate.count();
        writeln!(output, "count   about {count:.3e} (95% interval {low:.3e} to {high:.3e})")?;
    }
    let time = match estimate.core_time().as_secs_f64() {
        seconds @ ..7200.0 => format!("{} core-seconds", words::rounded(seconds)),
        seconds => format!("{} core-hours", words::rounded(seconds / 3600.0)),
    };
    let (plan, kernel) = (estimate.plan(), Kernel::fastest());
    writeln!(output, "time    about {time} on this machine (plan {plan}, {kernel} kernel)")?;
    writeln!(output, "memory  about {} a thread", HumanBytes(estimate.peak_bytes()))?;
    let advice = if samples < units.min(FEW_SAMPLES) { " (few: --samples takes more)" } else { "" };
    writeln!(output, "sample  {samples} of {units} units{advice}, seed {seed}")
}
