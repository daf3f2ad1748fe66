//! Seeded properties: text that is spoiled never passes with another meaning.

use fastrand::Rng;
use queens::{Board, Checker, Solver};

use super::printed::{GRIDS, LINES, LISTS, SIX, WHOLES};

const CASES: usize = 1000;
const STRAYS: [&str; 8] =
    ["Killed", "no result this time", "lost 1 worker", "?", "3", "...", "{}", "t=0.5"];

/// Each number and cell of a printed solution, but for those in its labels and colour codes.
fn items(text: &str) -> Vec<(usize, &str)> {
    let is_item = |&(at, item): &(usize, &str)| {
        let (before, after) = (&text[..at], &text[at + item.len()..]);
        let is_in_word = before.trim_end_matches(char::is_numeric).ends_with('t');
        let is_fraction = text.contains("e+") && before.ends_with(|c| c != '\n')
            || item == "." && before.ends_with(char::is_numeric) && text.contains(',');
        let is_code = before.rsplit_once('\x1B').is_some_and(|(_, code)| !code.contains('m'));
        let is_label = ["[,", "Queen "].iter().any(|label| before.ends_with(label))
            || [":", ",]", "ueen", "int"].iter().any(|label| after.starts_with(label));
        !(is_in_word || is_fraction || is_code || is_label)
    };
    text.match_indices(|c: char| c.is_ascii_digit() || "QTF._*♛♕".contains(c))
        .filter(is_item)
        .collect()
}

/// `text` cut short, with one item overwritten, or with one put in between two others.
fn spoil(rng: &mut Rng, text: &str) -> String {
    let items = items(text);
    let (at, item) = items[rng.usize(1..items.len())];
    let (before, after) = (&text[..at], &text[at + item.len()..]);
    let junk = rng.choice(["oops", "_A", "None", "?", "-1", "9", "2000", "2.5", "r1=1"]).unwrap();
    match rng.u8(..5) {
        0 => before.to_owned(),
        1 => format!("{before} Segmentation fault"),
        2 => format!("{before}{junk}{after}"),
        3 => format!("{before} {junk} {item}{after}"),
        _ => format!("{before} {} {item}{after}", rng.usize(..=6)),
    }
}

#[test]
fn a_solution_that_is_cut_or_spoiled_or_has_a_stray_line_beside_it_never_passes() {
    let (mut rng, mut strictly_read) = (Rng::with_seed(1874), 0);
    let (checker, strict) = (Checker::new(), Checker::new().strict(true));
    for _ in 0..CASES {
        let forms = [&LISTS[..], &WHOLES, &LINES, &GRIDS];
        let form = rng.usize(..forms.len());
        let print = rng.choice(forms[form]).unwrap();
        let [head, title, label, foot] = match rng.u8(..3) {
            0 => [""; 4],
            _ => [
                &["", "n = 6\n", "Enter N: 6\n", "Solving for 6 queens\n"][..],
                &["", "Solution INDEX:\n", "Case #INDEX (3 ms)\n"],
                &["", "Board INDEX: ", "Qs = ", "INDEX) ", "Found "]
                    [..if form < 2 { 5 } else { 1 }],
                &["", "4 solutions found\n", "Total: 4 in 0.25 s\n"],
            ]
            .map(|choices| *rng.choice(choices).unwrap()),
        };
        let end = if form < 2 { "\n" } else { "\n\n" };
        let page = |solutions: &[String]| {
            let each = solutions.iter().zip(1..).map(|(solution, index): (_, usize)| {
                format!("{title}{label}").replace("INDEX", &index.to_string()) + solution + end
            });
            head.to_owned() + &each.collect::<String>()
        };
        let mut printed: Vec<_> = SIX[..4].iter().map(|(_, columns)| print(columns)).collect();
        rng.shuffle(&mut printed);
        let right = page(&printed) + foot;
        assert_eq!(checker.check(right.as_bytes()).ok(), Some(4), "\n{right}");
        strictly_read += usize::from(strict.check(right.as_bytes()).is_ok());

        let (victim, mut strayed) = (rng.usize(..4), printed.clone());
        let stray = rng.choice(STRAYS).unwrap();
        strayed[victim.min(2)] += &format!("\n{stray}");
        let text = page(&strayed) + foot;
        assert!(checker.check(text.as_bytes()).is_err(), "\n{text}");

        // Junk that falls in a label leaves all four solutions as they were.
        printed[victim] = spoil(&mut rng, &printed[victim]);
        let text = page(&printed) + foot;
        let is_same = checker.check_complete(text.as_bytes()).is_ok();
        assert!(checker.check(text.as_bytes()).is_err() || is_same, "\n{text}");
        assert!(strict.check_complete(text.as_bytes()).is_err(), "\n{text}");
    }
    assert!(strictly_read > CASES / 8, "only {strictly_read} right answers passed strict reading");
}

#[test]
fn a_square_that_is_named_beside_a_board_is_never_dropped() {
    let mut rng = Rng::with_seed(1900);
    for _ in 0..CASES {
        let size = rng.usize(5..=12);
        let solution = Solver::new().seed(rng.u64(..)).solve_empty(size).unwrap().unwrap();
        let columns: Vec<_> = solution.columns().map(|column| column + 1).collect();
        let print =
            rng.choice([&LISTS[..14], &LINES[..2], &GRIDS[..15], &GRIDS[19..]].concat()).unwrap();
        let text = format!(
            "{}{}",
            rng.choice(["", "My puzzle\n", "Week 3\n\n"]).unwrap(),
            print(&columns)
        );
        let (row, column) = (rng.usize(1..=size), rng.u8(..size as u8));
        let square = match rng.u8(..3) {
            0 => format!("({row}, {})", column + 1),
            _ => format!("{}{row}", char::from(rng.choice([b'a', b'A']).unwrap() + column)),
        };
        let label = rng.choice(["", "blocked: ", "not ", "queen = ", "# avoid "]).unwrap();
        let mut lines: Vec<_> = text.lines().map(str::to_owned).collect();
        let at = rng.usize(..lines.len());
        match rng.u8(..3) {
            0 => lines.insert(at, format!("{label}{square}")),
            1 => lines.push(format!("{label}{square}")),
            _ => lines[at] += &format!(" {label}{square}"),
        }
        let text = lines.join("\n");
        assert!(text.parse::<Board>().is_err(), "\n{text}");
    }
}
