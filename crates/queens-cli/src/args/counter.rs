//! The options that say how to count.

use std::iter;
use std::num::NonZeroUsize;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use queens::{CountError, Counter, Kernel, Plan};

use super::number;
use crate::terminal::output;

/// What a count may use of this machine.
#[derive(clap::Args)]
pub(crate) struct MachineArgs {
    /// The number of threads [default: all cores, if memory allows]
    #[arg(long, value_name = "T", value_parser = number::threads, allow_negative_numbers = true)]
    threads: Option<NonZeroUsize>,

    #[command(flatten)]
    memory: MemoryArg,

    /// The counting code; backtrack is a slow but independent second opinion
    #[arg(long, value_name = "K", value_parser = kernel_parser(), default_value = "auto")]
    pub(crate) kernel: Kernel,
}

impl MachineArgs {
    pub(crate) fn counter(&self) -> Result<Counter, CountError> {
        // Said now, before a journal is created or input is awaited.
        if !self.kernel.is_supported() {
            return Err(CountError::UnsupportedKernel(self.kernel));
        }
        let counter = self.memory.apply(Counter::new().kernel(self.kernel));
        let counter = counter.on_fewer_threads(|fewer| output::note(format!("note: {fewer}")));
        Ok(self.threads.into_iter().fold(counter, Counter::threads))
    }
}

#[derive(clap::Args)]
pub(crate) struct MemoryArg {
    /// The most memory for all threads, such as 512M or 2G [default: what the process may use]
    #[arg(long, value_name = "SIZE", value_parser = bytes, allow_hyphen_values = true)]
    memory: Option<u64>,
}

impl MemoryArg {
    pub(crate) fn apply(&self, counter: Counter) -> Counter {
        self.memory.into_iter().fold(counter, Counter::memory)
    }
}

/// The value of `--plan`.
#[derive(Clone, Copy)]
pub(crate) enum PlanChoice {
    Auto,
    Named(Plan),
}

impl PlanChoice {
    pub(crate) fn parser() -> impl TypedValueParser<Value = Self> {
        auto_or(Plan::ALL, Plan::name).map(|plan| plan.map_or(Self::Auto, Self::Named))
    }

    pub(crate) fn apply(self, counter: Counter) -> Counter {
        match self {
            Self::Auto => counter,
            Self::Named(plan) => counter.plan(plan),
        }
    }
}

fn kernel_parser() -> impl TypedValueParser<Value = Kernel> {
    auto_or(Kernel::ALL, Kernel::name).map(|kernel| kernel.unwrap_or_else(Kernel::fastest))
}

/// Takes the name of one of `choices`, or `auto` for none.
fn auto_or<T: Copy + Send + Sync>(
    choices: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = Option<T>> {
    PossibleValuesParser::new(iter::once("auto").chain(choices.iter().copied().map(name)))
        .map(move |given| choices.iter().copied().find(|&choice| name(choice) == given))
}

/// Units are powers of 1024 however they are spelt, as they are for Slurm and Docker.
fn bytes(text: &str) -> Result<u64, &'static str> {
    match parse_size::Config::new().with_binary().parse_size(text) {
        // Slurm reads a bare number as megabytes, but as bytes it would be too little for anything.
        Ok(..0x10_0000) if text.ends_with(|last: char| last.is_ascii_digit()) => {
            Err("a bare number is in bytes: add a unit, as in 512M or 2G")
        }
        Ok(bytes) => Ok(bytes),
        Err(parse_size::Error::PosOverflow) => Err("the size is too large"),
        Err(_) => Err("expected a size such as 512M or 1.5G"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sizes_are_read_as_people_write_them() {
        for text in
            ["1536M", "1.5G", "1.5g", "1.5GB", "1.5GiB", "1.5 GiB", "1572864k", "1610612736"]
        {
            assert_eq!(bytes(text), Ok(1536 << 20), "{text}");
        }
        for text in ["", "G", "-1G", "1,5G", "2 gigs", "512", "0", "99999999999T", "50%"] {
            assert!(bytes(text).is_err(), "{text}");
        }
    }
}
