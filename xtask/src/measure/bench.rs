//! `cargo xtask bench`: times the release binary against other commands, turn and turn about.

use std::process::Command;
use std::time::Instant;

use anyhow::{Context, Result, bail, ensure};
use queens_core::tables;
use xshell::Shell;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Commands to time against, each as `NAME=COMMAND` or `COMMAND`. In braces, `n` stands for the
    /// size and `queens` for the release binary. Each must print the count, with anything around it
    // clap would print the braced `n` itself as a line break.
    #[arg(value_name = "COMMAND")]
    rivals: Vec<String>,

    /// The board sizes
    #[arg(long, value_delimiter = ',', default_value = "16,17,18")]
    sizes: Vec<usize>,

    /// How many times to run each command. Times are medians, and so are the ratios of each round
    #[arg(long, default_value_t = 3, value_parser = clap::value_parser!(u32).range(1..))]
    rounds: u32,

    /// The threads for `queens`
    #[arg(long, default_value_t = 1)]
    threads: usize,

    /// The kernel for `queens`
    #[arg(long, default_value = "auto")]
    kernel: String,
}

struct Contender {
    name: String,
    words: Vec<String>,
}

pub(crate) fn run(sh: &Shell, args: &Args) -> Result<()> {
    let ours = format!(
        "queens={{queens}} count {{n}} --no-journal --threads {} --kernel {}",
        args.threads, args.kernel
    );
    let contenders = [&ours].into_iter().chain(&args.rivals).map(|text| Contender::parse(text));
    let contenders = contenders.collect::<Result<Vec<_>>>()?;
    let published = |&size: &usize| {
        tables::total(size).with_context(|| format!("no count for {size} is published"))
    };
    let totals = args.sizes.iter().map(published).collect::<Result<Vec<_>>>()?;
    let queens = crate::support::binary::release(sh)?.display().to_string();

    let names: Vec<_> = contenders.iter().map(|contender| &*contender.name).collect();
    println!("| N | {} |\n|{}", names.join(" | "), " --- |".repeat(1 + names.len()));
    for (&size, total) in args.sizes.iter().zip(totals) {
        let mut rounds = Vec::new();
        for _ in 0..args.rounds {
            let times = contenders.iter().map(|contender| contender.time(&queens, size, total));
            rounds.push(times.collect::<Result<Vec<_>>>()?);
        }
        println!("| {size} | {} |", cells(&rounds).join(" | "));
    }
    Ok(())
}

/// Each contender's time, and for all but the first how many times as long that is.
fn cells(rounds: &[Vec<f64>]) -> Vec<String> {
    let cell = |index: usize| {
        let seconds = median(rounds.iter().map(|times| times[index]));
        let decimals = (2.0 - seconds.log10().floor()).clamp(0.0, 4.0) as usize;
        match index {
            0 => format!("{seconds:.decimals$} s"),
            _ => {
                let ratio = median(rounds.iter().map(|times| times[index] / times[0]));
                format!("{seconds:.decimals$} s ({ratio:.2}×)")
            }
        }
    };
    (0..rounds[0].len()).map(cell).collect()
}

fn median(values: impl Iterator<Item = f64>) -> f64 {
    let mut values: Vec<_> = values.collect();
    values.sort_by(f64::total_cmp);
    values[(values.len() - 1) / 2].midpoint(values[values.len() / 2])
}

impl Contender {
    fn parse(text: &str) -> Result<Self> {
        let named = text.split_once('=').filter(|(name, _)| !name.contains([' ', '/']));
        let (name, command) = named.unwrap_or((text, text));
        match shlex::split(command) {
            Some(words) if !words.is_empty() => Ok(Self { name: name.replace('|', "\\|"), words }),
            _ => bail!("`{text}` is empty, or has an open quote"),
        }
    }

    /// The seconds from start to exit, if the command prints `total`.
    fn time(&self, queens: &str, size: usize, total: u64) -> Result<f64> {
        let fill =
            |word: &String| word.replace("{n}", &size.to_string()).replace("{queens}", queens);
        let words: Vec<_> = self.words.iter().map(fill).collect();
        let shown = words.join(" ");
        let start = Instant::now();
        let output = Command::new(&words[0]).args(&words[1..]).output();
        let seconds = start.elapsed().as_secs_f64();

        let output = output.with_context(|| format!("cannot run `{shown}`"))?;
        let (printed, errors) =
            (String::from_utf8_lossy(&output.stdout), String::from_utf8_lossy(&output.stderr));
        ensure!(output.status.success(), "`{shown}` failed: {}", errors.trim_end());
        ensure!(
            shows(&printed, total),
            "`{shown}` did not print {total}, but: {}",
            printed.trim_end()
        );
        Ok(seconds)
    }
}

/// Whether `total` is one of the numbers in `printed`.
fn shows(printed: &str, total: u64) -> bool {
    let mut numbers = printed.split(|c: char| !c.is_ascii_digit() && c != '.');
    numbers.any(|number| number.trim_end_matches('.').parse() == Ok(total))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_whole_count_is_an_answer() {
        assert!(shows("Result: 92.\nElapsed time: 0.01 s", 92));
        assert!(!shows("920 192 in 0.92 s, or 92.5", 92));
    }

    #[test]
    fn ratios_are_taken_within_each_round() {
        let rounds = [vec![1.0, 10.0], vec![2.0, 30.0], vec![4.0, 8.0]];
        assert_eq!(cells(&rounds), ["2.00 s", "10.0 s (10.00×)"]);
    }

    #[test]
    fn a_name_is_optional() {
        let named = Contender::parse("old='my dir/q' {n}").unwrap();
        assert_eq!((&*named.name, &*named.words[0]), ("old", "my dir/q"));
        assert_eq!(Contender::parse("q --size={n}").unwrap().words, ["q", "--size={n}"]);
        assert!(Contender::parse("name=").is_err());
    }
}
