//! Seeded properties of random boards.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use queens::{Board, Checker, Counter, Format, Kernel, Solution, Solver};

use super::oracle::{self, listed, written};

fn boards() -> impl Strategy<Value = Board> {
    (1..=9usize).prop_flat_map(|size| {
        let squares = |most| vec((0..size, 0..size), 0..=most);
        let queens = prop_oneof![3 => squares(1), 1 => squares(3)];
        let blocked = prop_oneof![3 => squares(size), 1 => squares(size * size)];
        (queens, blocked).prop_map(move |(queens, blocked)| oracle::board(size, &queens, &blocked))
    })
}

/// Text made of the pieces of every form, which gets much further than random bytes do.
fn near_misses() -> impl Strategy<Value = String> {
    let pieces = "\n|\n|\n| |,|;|\t|.|Q|*|0|1|2|4|00|a|b|/|[|]|{|}|\"|♛|n = |letting |blocks = \
                  |diags = |init = |\"n\":|\"columns\":|\"blocked\":|Title|$|x|99999999999999999999";
    vec(prop::sample::select(pieces.split('|').collect::<Vec<_>>()), 0..24).prop_map(|v| v.concat())
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 500,
        rng_seed: RngSeed::Fixed(1850),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn count_list_and_solve_agree_with_the_oracle(board in boards(), seed: u64) {
        let expected = oracle::solutions(&board);
        prop_assert_eq!(&listed(&board), &expected);
        for kernel in [Kernel::fastest(), Kernel::Backtrack] {
            let count = Counter::new().kernel(kernel).count(&board).unwrap();
            prop_assert_eq!(count, expected.len() as u128);
        }
        for solver in [Solver::new(), Solver::new().seed(seed)] {
            match solver.solve(&board).unwrap() {
                Some(solution) => prop_assert!(expected.contains(&solution.columns().collect())),
                None => prop_assert!(expected.is_empty()),
            }
        }
    }

    #[test]
    fn check_agrees_with_the_oracle(board in boards(), pick: usize, row: usize, column: usize) {
        let size = board.size();
        let mut columns = {
            let all = oracle::solutions(&Board::new(size.min(7)).unwrap());
            all.get(pick % all.len().max(1)).cloned().unwrap_or_default()
        };
        columns.resize(size, 0);
        if pick % 3 == 0 {
            columns[row % size] = column % size;
        }
        let verdict = Solution::new(columns.clone()).and_then(|solution| board.check(&solution));
        prop_assert_eq!(verdict.is_ok(), oracle::solutions(&board).contains(&columns));
    }

    #[test]
    #[ignore = "slow"]
    fn slow_every_format_reads_back_what_it_writes(size in 1..=45usize, seed: u64, copies in 1..4usize) {
        let Some(solution) = Solver::new().seed(seed).solve_empty(size).unwrap() else { return Ok(()) };
        let full = oracle::board(size, &solution.columns().enumerate().collect::<Vec<_>>(), &[]);
        let empty = Board::new(size).unwrap();
        // A list for size 1 has one solution, and its copies would be one column a line.
        let copies = vec![solution; if size == 1 { 1 } else { copies }];
        for format in [Format::Columns, Format::Board, Format::Chequered, Format::Fen, Format::Json] {
            let text = written(&copies[..1], format, &empty);
            prop_assert_eq!(&text.parse::<Board>().unwrap(), &full);
            let text = written(&copies, format, &empty);
            let checked = Checker::new().board(&full).check(text.as_bytes()).unwrap();
            prop_assert_eq!(checked, copies.len() as u64);
        }
    }

    #[test]
    fn a_grid_reads_back_however_its_cells_are_spelled(
        board in boards(),
        free in prop::sample::select(&[".", "_", "-", "0", ""][..]),
        queen in prop::sample::select(&["Q", "q", "1", "♛", "♕"][..]),
        blocked in prop::sample::select(&["*", "#", "x", "X"][..]),
        between in prop::sample::select(&["", " ", "\t", ",", ";", ", "][..]),
        above in prop::sample::select(&["", "SIZE\n", "My board\n\n", "Case 1:\nn = SIZE\n"][..]),
    ) {
        let grid = board.to_string();
        let can_be_empty = board.size() > 1
            && (between.contains([',', ';']) || (between == "\t" && !board.is_empty()));
        let free = if free.is_empty() && !can_be_empty { "." } else { free };
        // A lone digit under a 1 has two readings, and is refused.
        prop_assume!(!grid.contains('!') && (board.size() > 1 || free != "0"));
        let queen = if queen == "1" && board.size() <= 2 { "Q" } else { queen };
        let mut text = above.replace("SIZE", &board.size().to_string());
        for row in grid.lines() {
            let spell = |cell| match cell { '.' => free, 'Q' => queen, _ => blocked };
            text += &(row.chars().map(spell).collect::<Vec<_>>().join(between) + "\r\n");
        }
        prop_assert_eq!(text.parse::<Board>().map_err(|error| error.to_string()), Ok(board), "{}", text);
    }

    #[test]
    fn no_text_makes_a_reader_panic(texts in vec(near_misses(), 20)) {
        for text in texts {
            let lines = 1..=text.split('\n').count();
            if let Err(error) = text.parse::<Board>() {
                prop_assert!(error.line().is_none_or(|line| lines.contains(&line)), "{text:?}: {error}");
            }
            let _ = Checker::new().check(text.as_bytes());
        }
    }
}
