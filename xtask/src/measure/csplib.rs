//! `cargo xtask csplib FOLDER`: times `queens solve` on benchmark boards, one process a board.

use std::collections::BTreeMap;
use std::fs::File;
use std::path::{self, Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use queens::{Board, Checker};
use xshell::Shell;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Holds the boards, and answers.tsv with the columns `file` and `solvable` (1 or 0)
    folder: PathBuf,

    /// A command to time after each round, for comparison
    #[arg(last = true)]
    against: Vec<String>,

    /// How many times to solve every board; the quickest round is reported
    #[arg(long, default_value_t = 3, value_parser = clap::value_parser!(u32).range(1..))]
    rounds: u32,
}

/// Boards, with whether each is solvable, by the folder that they are in.
type Sets = BTreeMap<String, Vec<(PathBuf, bool)>>;

pub(crate) fn run(sh: &Shell, args: &Args) -> Result<()> {
    let sets = read_answers(sh, &path::absolute(&args.folder)?)?;
    let queens = crate::support::binary::release(sh)?;

    let mut times: BTreeMap<&str, Vec<Vec<Duration>>> = BTreeMap::new();
    let mut other_times = Vec::new();
    for _ in 0..args.rounds {
        for (name, boards) in &sets {
            let round = boards.iter().map(|(file, solvable)| {
                solve(&queens, file, *solvable).with_context(|| file.display().to_string())
            });
            times.entry(name).or_default().push(round.collect::<Result<_>>()?);
        }
        if let [program, arguments @ ..] = &args.against[..] {
            let start = Instant::now();
            let output = Command::new(program).args(arguments).output().context(program.clone())?;
            ensure!(output.status.success(), "{program} failed");
            other_times.push(start.elapsed());
        }
    }

    println!("| Boards | Number | Solvable | All | Slowest |\n| --- | --- | --- | --- | --- |");
    for (name, boards) in &sets {
        let rounds = times[&**name].iter().map(|round| (round.iter().sum::<Duration>(), round));
        let (all, round) = rounds.min().context("no round was run")?;
        let slowest = round.iter().max().context("the set is empty")?;
        let solvable = boards.iter().filter(|(_, solvable)| *solvable).count();
        println!("| {name} | {} | {solvable} | {all:.2?} | {slowest:.0?} |", boards.len());
    }
    if let Some(time) = other_times.iter().min() {
        println!("\n`{}` took {time:.2?}.", args.against.join(" "));
    }
    Ok(())
}

fn read_answers(sh: &Shell, folder: &Path) -> Result<Sets> {
    let text = sh.read_file(folder.join("answers.tsv"))?;
    let mut rows = text.lines().map(|line| line.split('\t').collect::<Vec<_>>()).zip(1..);
    let (header, _) = rows.next().context("answers.tsv is empty")?;
    let column = |name| header.iter().position(|&title| title == name);
    let (Some(file), Some(solvable)) = (column("file"), column("solvable")) else {
        bail!("answers.tsv needs the columns file and solvable");
    };
    let mut sets = Sets::new();
    for (row, line) in rows.filter(|(row, _)| row[..] != [""]) {
        let (Some(file), Some(&solvable @ ("0" | "1"))) = (row.get(file), row.get(solvable)) else {
            bail!("answers.tsv, line {line}: expected a file, and 1 or 0");
        };
        let set = file.rsplit_once('/').map_or(".", |(set, _)| set);
        sets.entry(set.to_owned()).or_default().push((folder.join(file), solvable == "1"));
    }
    ensure!(!sets.is_empty(), "answers.tsv lists no boards");
    Ok(sets)
}

/// The time from start to exit, once the verdict and the solution have been checked.
fn solve(queens: &Path, file: &Path, solvable: bool) -> Result<Duration> {
    let start = Instant::now();
    let output = Command::new(queens).args(["solve", "--board"]).arg(file).output()?;
    let time = start.elapsed();
    match (output.status.code(), solvable) {
        (Some(0), true) => {
            Checker::new().board(&Board::read(File::open(file)?)?).check(&output.stdout[..])?;
        }
        (Some(1), false) => {}
        (Some(0 | 1), _) => bail!("the verdict differs from the one in answers.tsv"),
        _ => bail!("{}", String::from_utf8_lossy(&output.stderr).trim_end()),
    }
    Ok(time)
}
