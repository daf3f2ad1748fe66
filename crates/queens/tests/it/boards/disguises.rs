//! Seeded properties: no way to dress up a text changes what it says.

use fastrand::Rng;
use queens::{Board, Checker, Solver};

use super::oracle::{attack, board};
use super::printed::{GRIDS, LISTS};

fn pick<'a>(rng: &mut Rng, choices: &[&'a str]) -> &'a str {
    choices[rng.usize(..choices.len())]
}

/// Makes a printed solution wrong: by its queens, or by a slip in its text.
fn spoil(rng: &mut Rng, columns: &[usize], print: fn(&[usize]) -> String) -> String {
    let (mut columns, size) = (columns.to_vec(), columns.len());
    let (row, other) = (rng.usize(..size), rng.usize(..size));
    match rng.u8(..6) {
        0 => columns.swap(row, other),
        1 => columns[row] = rng.usize(..=size + 1),
        2 => drop(columns.remove(row)),
        3 => columns.insert(row, other + 1),
        _ => {
            // The queen is put where no label can be, and then mistyped.
            columns[row] = 777;
            return print(&columns)
                .replace("777", pick(rng, &["x", "oops", "-1", "None", "2.5", "?", "0"]));
        }
    }
    let queens: Vec<_> = columns.iter().copied().enumerate().collect();
    let is_attacked = |at: usize| queens[..at].iter().any(|&above| attack(above, queens[at]));
    let is_on_board = columns.iter().all(|column| (1..=columns.len()).contains(column));
    if is_on_board && !(0..columns.len()).any(is_attacked) {
        columns[0] = columns[1];
    }
    print(&columns)
}

#[test]
fn a_spoiled_solution_never_passes_whatever_stands_around_it() {
    let mut rng = Rng::with_seed(1850);
    for _ in 0..4000 {
        let (size, count, is_grid) = (rng.usize(5..=12), rng.usize(1..=4), rng.bool());
        let print =
            if is_grid { GRIDS[rng.usize(..GRIDS.len())] } else { LISTS[rng.usize(..LISTS.len())] };
        let head = pick(
            &mut rng,
            &["", "", "N = SIZE\n", "SIZE\n", "Solving for SIZE queens...\n", "Enter n:\n"],
        );
        let title = pick(
            &mut rng,
            &["", "Solution INDEX\n", "Case #INDEX:\n", "=== INDEX ===\n", "No. INDEX (3 ms)\n"],
        );
        let labels =
            ["", "Board INDEX: ", "q = ", "INDEX) ", "Found ", "[INFO] sol[INDEX] => ", "(INDEX) "];
        let label = if is_grid { "" } else { pick(&mut rng, &labels) };
        let rule = pick(
            &mut rng,
            &["\n\n", "\n\n\n", "\n===\n", "\n---\n", "\n~~~~~~~~\n", "\n##############\n"],
        );
        let foot = pick(&mut rng, &["", "Total: COUNT\n", "COUNT solutions in 0.25 s\n", "0.25\n"]);
        let page = |solutions: &[String]| {
            let each = solutions.iter().zip(1..).map(|(solution, index): (_, usize)| {
                format!("{title}{label}").replace("INDEX", &index.to_string()) + solution + rule
            });
            let head = head.replace("SIZE", &size.to_string());
            head + &each.collect::<String>() + &foot.replace("COUNT", &count.to_string())
        };
        let solve = |_| Solver::new().seed(rng.u64(..)).solve_empty(size).unwrap().unwrap();
        let columns =
            |solution: queens::Solution| solution.columns().map(|column| column + 1).collect();
        let solutions: Vec<Vec<_>> = (0..count).map(solve).map(columns).collect();
        let mut printed: Vec<_> = solutions.iter().map(|columns| print(columns)).collect();

        let text = page(&printed);
        let verdict = Checker::new().check(text.as_bytes()).map_err(|error| error.to_string());
        assert_eq!(verdict, Ok(count as u64), "\n{text}");
        let victim = rng.usize(..count);
        printed[victim] = spoil(&mut rng, &solutions[victim], print);
        let text = page(&printed);
        // With a 0 for its N, a sole list may be another solution, counted from 0.
        let review = Checker::new().review(text.as_bytes());
        assert!(review.verdict.is_err() || review.zero_based && count == 1, "\n{text}");
    }
}

#[test]
fn a_board_saved_from_a_sheet_is_the_same_board_or_is_refused() {
    let (mut rng, mut read) = (Rng::with_seed(1848), 0);
    for _ in 0..6000 {
        let size = rng.usize(4..=11);
        let mut squares = |most| -> Vec<_> {
            (0..rng.usize(..=most)).map(|_| (rng.usize(..size), rng.usize(..size))).collect()
        };
        let (queens, mut blocked) = (squares(3), squares(size));
        blocked.retain(|square| !queens.contains(square));
        let expected = board(size, &queens, &blocked);

        let [free, queen] =
            [["", "Q"], ["", "1"], [".", "Q"], ["0", "1"], ["0.0", "1.0"], ["FALSE", "TRUE"]]
                [rng.usize(..6)];
        let spell = |cell| {
            match cell {
                '.' => free,
                'Q' => queen,
                _ => "x",
            }
            .to_owned()
        };
        let mut rows: Vec<Vec<_>> =
            expected.to_string().lines().map(|row| row.chars().map(spell).collect()).collect();
        let (names, first_number) = (rng.u8(..6), rng.usize(..2));
        let name = |column: usize| match names {
            0 => char::from(b'A' + column as u8).to_string(),
            1 => (column + first_number).to_string(),
            _ => format!("V{}", column + 1),
        };
        let (has_names, is_numbered) = (names < 3, rng.u8(..3) == 0);
        if is_numbered {
            rows.iter_mut()
                .zip(first_number..)
                .for_each(|(row, number)| row.insert(0, number.to_string()));
        }
        if has_names {
            rows.insert(
                0,
                is_numbered.then(String::new).into_iter().chain((0..size).map(name)).collect(),
            );
        }
        // A margin shows only beside names or written-out cells. Elsewhere one on each side
        // makes the very text of a larger board, so there is at most one.
        let mut margins = [(); 4].map(|()| usize::from(rng.u8(..4) == 0));
        if free.is_empty() && !has_names {
            let kept = rng.usize(..4);
            margins = std::array::from_fn(|side| if side == kept { margins[side] } else { 0 });
        }
        let [above, below, left, right] = margins;
        let width = rows[0].len();
        rows.splice(..0, vec![vec![String::new(); width]; above]);
        rows.extend(vec![vec![String::new(); width]; below]);
        if rng.bool() {
            let title =
                pick(&mut rng, &["Week 3", "My puzzle", "Exported 2024-05-01 10:30", "Sheet1"]);
            rows.insert(
                0,
                (0..width).map(|column| if column == 0 { title } else { "" }.to_owned()).collect(),
            );
        }
        let (between, quote, end) = (
            pick(&mut rng, &[",", ";", "\t", ", "]),
            pick(&mut rng, &["", "", "\""]),
            pick(&mut rng, &["\n", "\r\n"]),
        );
        let line = |row: &Vec<String>| {
            let fields: Vec<_> = row.iter().map(|field| format!("{quote}{field}{quote}")).collect();
            between.repeat(left) + &fields.join(between) + &between.repeat(right) + end
        };
        let text: String = rows.iter().map(line).collect();
        match text.parse::<Board>() {
            Ok(found) => assert_eq!(found, expected, "\n{text}"),
            Err(error) => {
                assert!(
                    margins != [0; 4] || text.trim().is_empty() || expected.is_empty(),
                    "{error}\n{text}"
                );
                continue;
            }
        }
        read += 1;
    }
    assert!(read > 4500, "only {read} were read");
}
