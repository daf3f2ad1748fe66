//! The text that may be skipped around a board and around solutions, and strict reading.

use queens::{Board, Checker, Format, Reader, Solver};

use super::oracle::{board, written};
use super::printed::verdict;

const GRID: &str = "..Q.\nQ...\n...Q\n.Q..\n";

#[track_caller]
fn assert_refused(text: &str, line: usize, cause: &str) {
    let refusal = verdict(&Checker::new(), text);
    let is_right =
        refusal.starts_with(&format!("unreadable, line {line}: ")) && refusal.contains(cause);
    assert!(is_right, "{text:?}: {refusal}");
}

#[test]
fn a_board_may_have_a_title_above_and_words_below() {
    let above = [
        "Week 3, puzzle 17 (2026-03-02)",
        "Saved: March 3, 2026 at 10:30",
        "4-queens, v2\n========",
        "A =",
        "columns",
        "int board[4][4] =",
        "Enter N (1-10): 4",
    ];
    let below = ["Good luck!", "------", "This is the 4x4 board.", "n = 4", "dtype: int64"];
    for body in
        [GRID, "3 1 4 2\n", "3\n1\n4\n2\n", "2Q1/Q3/3Q/1Q2\n", "{\"columns\": [3, 1, 4, 2]}\n"]
    {
        let texts = above.map(|line| format!("{line}\n{body}"));
        for text in texts.into_iter().chain(below.map(|line| format!("{body}{line}"))) {
            let read = text.parse::<Board>().map_err(|error| error.to_string());
            assert_eq!(read, Ok(GRID.parse().unwrap()), "{text:?}");
        }
    }
    for text in
        ["array([3, 1, 4, 2], dtype=int64)", "n = 4 $ [4,4]\ninit = [[0,2],[1,0],[2,3],[3,1]]"]
    {
        assert_eq!(text.parse::<Board>().unwrap(), GRID.parse().unwrap());
    }
}

#[test]
fn any_other_line_could_be_part_of_a_board() {
    for (text, line) in [
        ("queens: a1\n0 0 0 0", 1),
        ("Start with Qb4\n0 0 0 0", 1),
        ("blocked = (1, 2)\n0 0 0 0", 1),
        ("Hint: 1,2\n0 0 0 0", 1),
        ("blocked: 1-2, 3-4\n0 0 0 0", 1),
        ("queen = r1c2\n0 0 0 0", 1),
        ("hole at 1,2\n0 0 0 0", 1),
        ("Mine\nqueen at row 1, column 2\n0 0 0 0", 2),
        ("without b2: [0, 0, 0, 0]", 1),
        ("2026-03-02\n0 0 0 0", 1),
        ("?\n2\n0\n0\n0", 1),
        ("3 (fixed)\n0\n0\n0\n0", 1),
        ("0 0 0 0\nblocked = (1, 2)", 2),
        ("0 0 0 0\nnot row 3", 2),
        ("[0, 0, 0, 0] but not 3", 1),
        ("4/4/4/4 w - - 0 1 b2", 1),
        ("2\n0\n0\n0\n?", 5),
        ("2\n0\n0\n0\n\"\"", 5),
        ("2\n0\n\"\"\n0\n0", 3),
        ("1 ....\n2 ....\n3 ....\n9 ....", 4),
        ("[0,0,0,0]\n[0,0,0,0] b2\n[0,0,0,0]\n[0,0,0,0]", 2),
        ("language ESSENCE' 1.0 letting blocks = [[1,2]]\nletting n = 4\nletting init = []", 1),
    ] {
        assert_eq!(
            text.parse::<Board>().map_err(|error| error.line()),
            Err(Some(line)),
            "{text:?}"
        );
    }
}

#[test]
fn between_solutions_only_what_every_gap_has_is_skipped() {
    let page = |page: &str| {
        page.replace("<A>", "2 4 6 1 3 5")
            .replace("<B>", "3 6 2 5 1 4")
            .replace("<C>", "4 1 5 2 6 3")
    };
    for (text, count) in [
        ("<A>\nnext\n<B>\nnext\n<C>", 3),
        ("<A>\n-----\n<B>\n. . . . .\n<C>\nN = 6", 3),
        ("1st:\n<A>\ntook 9µs\n2nd:\n<B>\ntook 1.5e-3ms\n3rd:\n<C>", 3),
        ("Size? Answer 1\n<A>\n3 steps\nAnswer 2\n<B>\n1,024 steps", 2),
    ] {
        assert_eq!(verdict(&Checker::new(), &page(text)), format!("{count} valid"), "{text:?}");
    }
    for (text, line) in [
        ("<A>\nno result\n<B>", 2),
        ("<A>\nno result\n<B>\n<C>", 2),
        ("<A>\n<B>\nno result\n<C>", 3),
        ("<A>\nnext\n<B>\nnext\nnext\n<C>", 5),
        ("No. 1\n<A>\nlost\nNo. 2\n<B>\nNo. 3\n<C>", 3),
        ("<A>\n...\n<B>", 2),
        ("<A>\n6\n<B>\n<C>", 2),
    ] {
        assert_refused(&page(text), line, "");
    }
    let twice = format!("Answer 1\n3 1 4 2\nDrawn:\n{GRID}");
    assert_eq!(verdict(&Checker::new(), &twice), "1 valid");
    assert_refused(&format!("2 4 1 3\nno result\n{GRID}"), 2, "between some solutions");
}

#[test]
fn after_the_last_solution_a_failure_is_refused() {
    let unsolvable = board(3, &[], &[]);
    let grader = Checker::new().board(&unsolvable).complete(true);
    for line in [
        "Killed",
        "bash: line 1: 4077 Segmentation fault (core dumped) ./solve",
        "zsh: terminated  ./solve",
        "Traceback (most recent call last):",
        "MemoryError",
        "make: *** [Makefile:2: run] Error 1",
        "q.rb:3:in `foo': undefined method (NoMethodError)",
        "Died at q.pl line 3.",
        "[Done] exited with code=1 in 0.1 seconds",
        "Process returned -1073741819 (0xC0000005)",
        "error: out of steps",
        "thread 'main' panicked at src/main.rs:20:9:",
        "Exception in thread \"main\" java.lang.StackOverflowError",
        "Process finished with exit code 137",
        "{\"status\": \"unknown\"}",
        "{\n  \"status\": \"unknown\"\n}",
    ] {
        assert_refused(&format!("3 1 4 2\n{line}"), 2, "");
        assert!(verdict(&grader, line).starts_with("unreadable, line 1"), "{line:?}");
    }
    assert_refused("[3, 1, 4, 2]Killed", 1, "reports a failure");
    for line in [
        "No more solutions",
        "Found 0 in 0.25 s",
        "0",
        "failures: 22",
        "Final error: 0.0",
        "Finished with no error",
        "Search terminated",
        "[Done] exited with code=0 in 0.1 seconds",
        "Process returned 0 (0x0)   execution time : 0.015 s",
        "Process finished with exit code 0",
    ] {
        assert_eq!(verdict(&Checker::new(), &format!("{GRID}{line}")), "1 valid", "{line:?}");
        assert_eq!(verdict(&grader, line), "0 valid", "{line:?}");
    }
    assert_eq!(verdict(&Checker::new(), "error: give a number\n3 1 4 2"), "1 valid");
}

#[test]
fn the_start_of_one_more_solution_is_refused() {
    for (text, line) in [
        ("2 4 6 1 3 5\n3 6 2 5 1 4\n4", 3),
        ("2 4 6 1 3 5\n3 6 2 5 1 4\n2", 3),
        ("Solution 1:\n3 1 4 2\nSolution 2:", 3),
        ("1 [3, 1, 4, 2]\n2", 2),
        ("[2, 4, 1, 3]\n[3, 1, 4, 2] 3 1", 2),
        ("[2, 4, 1, 3]\n3 1 [3, 1, 4, 2]", 2),
        ("Found one\n3 1 4 2\nFound one\n2 4 1 3\nFound one", 5),
        ("0 0 1 0\n1 0 0 0\n0 0 0 1\n0 1 0 0\n\n0", 6),
        ("_ _ Q _\nQ _ _ _\n_ _ _ Q\n_ Q _ _\n\n_ _", 6),
        (&format!("{GRID}\n.."), 6),
        (&format!("{GRID}\n1 2 3 4"), 6),
        (&format!("{GRID}\n?Q??\n?Q??\n?Q??\n?Q??"), 6),
    ] {
        assert_refused(text, line, "could be the start of a solution");
    }
    // The board of 4 has no third solution that a 2 could start.
    assert_eq!(verdict(&Checker::new(), "2 4 1 3\n3 1 4 2\n2"), "2 valid");
}

#[test]
fn what_is_skipped_is_listed_and_strictly_refused() {
    for (text, line, skipped) in [
        ("Board 1: [3, 1, 4, 2]", 1, "Board 1:"),
        ("\n[3, 1, 4, 2] (0.5 s)", 2, "(0.5 s)"),
        ("1\n3 1 4 2", 1, "1"),
        ("3 1 4 2\n2 4 1 3\n2", 3, "2"),
        ("3 1 4 2\n======", 2, "======"),
        ("..Q.\nQ...\n--------\n...Q\n.Q..", 3, "--------"),
    ] {
        let samples = Checker::new().review(text.as_bytes()).ignored.unwrap().samples;
        assert_eq!(samples, [(line, skipped.to_owned())]);
        let refusal = verdict(&Checker::new().strict(true), text);
        assert!(refusal.starts_with(&format!("unreadable, line {line}: {skipped:?}")), "{refusal}");
    }
    let titled = &b"One\nTwo\nThree\n0 0 0 0\nFour"[..];
    let listed = Reader::new().read(titled).unwrap().ignored.unwrap().to_string();
    assert_eq!(listed, r#"ignored "One" (line 1), "Two" (line 2), "Three" (line 3) and 1 more"#);
    for text in [titled, b"n = 4 $ mine\ninit = []"] {
        assert_eq!(Reader::new().strict(true).read(text).unwrap_err().line(), Some(1));
    }
}

#[test]
fn sizes_syntax_and_all_that_we_write_are_not_skipped() {
    let mut texts = [
        "\n4\n\n3 1 4 2\n\n",
        "N = 4\n3,1,4,2",
        "Enter the board size: 4\n3\n1\n4\n2",
        "4-queens\n3 1 4 2",
        "[[3, 1, 4, 2]]",
        "[(1, 3), (2, 1), (3, 4), (4, 2)]",
        "[\n  \"..Q.\",\n  \"Q...\",\n  \"...Q\",\n  \".Q..\"\n]",
        "4x4\n,A,B,C,D\n1,,,Q,\n2,Q,,,\n3,,,,Q\n4,,Q,,",
        "2Q1/Q3/3Q/1Q2 w KQkq - 0 1",
        "language ESSENCE' 1.0\nletting n = 4\nletting init = [[0,2],[1,0],[2,3],[3,1]]",
        &format!("n = 4\n{GRID}0"),
    ]
    .map(str::to_owned)
    .to_vec();
    let formats = [Format::Columns, Format::Board, Format::Chequered, Format::Coloured];
    for format in formats.into_iter().chain([Format::Fen, Format::Json]) {
        for size in [1, 4, 10, 27] {
            let solution = Solver::new().solve_empty(size).unwrap().unwrap();
            let empty = Board::new(size).unwrap();
            let copies = vec![solution; if size == 1 { 1 } else { 3 }];
            texts.push(written(&copies[..1], format, &empty));
            let text = written(&copies, format, &empty);
            let expected = format!("{} valid", copies.len());
            assert_eq!(verdict(&Checker::new().strict(true), &text), expected, "\n{text}");
        }
    }
    for text in texts {
        assert_eq!(verdict(&Checker::new().strict(true), &text), "1 valid", "\n{text}");
        let reading = Reader::new().strict(true).read(text.as_bytes());
        assert!(text.starts_with("[(") || reading.is_ok(), "\n{text}");
    }
}

#[test]
fn a_stated_size_binds() {
    for label in [
        "Enter N: 7\n",
        "Enter N (4-9): 7\n",
        "Board size = 7\n",
        "Boards of size 7\n",
        "The 7 x 7 board\n",
        "n = 7 gives\n",
        "Solving 7x7\n",
        "Solutions (7x7):\n",
        "Size: 7 queens\n",
        "The 7-queens problem\n",
        "n=7, columns=",
    ] {
        let text = format!("{label}[3, 1, 4, 2]");
        let refusals =
            [verdict(&Checker::new(), &text), text.parse::<Board>().unwrap_err().to_string()];
        for refusal in refusals {
            assert!(refusal.ends_with("size 7, but what was read has size 4"), "{refusal}");
        }
        assert_eq!(verdict(&Checker::new(), &text.replace('7', "4")), "1 valid");
    }
    for text in [
        "How many queens? 7\n3 1 4 2",
        "3 1 4 2\nFound 1 for n = 7",
        r#"{"size": 7, "all": [[3, 1, 4, 2]]}"#,
        r#"{"n": 7, "queens": [3, 1, 4, 2]}"#,
    ] {
        assert!(verdict(&Checker::new(), text).contains("gives the size 7"), "{text:?}");
    }
    let pairs = r#"{"n": 5, "queens": [[1, 3], [2, 1], [3, 4], [4, 2]]}"#;
    assert_eq!(verdict(&Checker::new(), pairs), "line 1: row 5 is empty");
    for label in [
        "Population size: 50",
        "Max N: 20",
        "Size: 12 bytes",
        "Size: 12 MiB",
        "Problem size: 16 variables",
        "Usage: solve [N] (default N=8)",
        "Saved board.png (800x800)",
        "Using a 16x16 matrix",
        "No solution for n = 2 or n = 3",
        "Enter N: 2",
        "Enter N: 3\nNone\nEnter N: 4",
        "n = 5..9 next",
    ] {
        assert_eq!(verdict(&Checker::new(), &format!("{label}\n3 1 4 2")), "1 valid", "{label:?}");
    }
}

#[test]
fn a_line_that_begins_as_a_board_beside_it_does_is_data() {
    for [whole, lost] in [
        ["3 1 4 2", "2 4 Killed"],
        ["3,1,4,2", "2,Killed"],
        ["[3, 1, 4, 2]", "[2, _G1, _G2, _G3]"],
        ["Answer: 3 1 4 2", "Answer: 2 4 1999 3"],
        ["Answer: 3 1 4 2", "Answer: timed out"],
        ["X = [3,1,4,2]", "X = [2,_,_,_]"],
        ["1) 3 1 4 2", "2) Killed"],
        ["[INFO] 3 1 4 2", "[INFO] 2 4 Killed"],
        ["[main] 3 1 4 2", "[main] 2 4 Killed"],
        ["[1] 3 1 4 2", "[1] 2 4 Killed"],
        ["[2] 3 1 4 2", "[3] Killed"],
        ["3\n1\n4\n2", "0 // free"],
    ] {
        let below = whole.lines().count() + 1;
        for (text, line) in [(format!("{lost}\n{whole}"), 1), (format!("{whole}\n{lost}"), below)] {
            let refusal = verdict(&Checker::new(), &text);
            assert!(
                refusal.starts_with(&format!("unreadable, line {line}:")),
                "{text:?}: {refusal}"
            );
        }
    }
    for text in [
        "3 1 4 2\n1 solution found\n3) Quit",
        "4 queens\n3\n1\n4\n2\n1 solution found",
        "Result: 3 1 4 2\nResult: 1 solution",
        "INFO: 3 1 4 2\nINFO: done",
        "[main] start\n[main] 3 1 4 2\n[main] done",
        "I (312) main: start\nI (320) main: 3 1 4 2",
        "3,1,4,2\n1,solution",
        "Enter a size: 3 1 4 2\nEnter a size: ",
        "1. 3 1 4 2\n0.25",
        &format!("Answer: [3, 1, 4, 2]\nAnswer:\n{GRID}"),
    ] {
        assert_eq!(verdict(&Checker::new(), text), "1 valid", "{text:?}");
    }
}

#[test]
fn a_lone_digit_is_a_solution_only_with_no_other_text_or_with_its_size() {
    for text in ["Nothing found\n1", "Solution 1:\nQ", "Queens on c4, a3, d2 and b1\n1"] {
        assert_refused(text, 2, "could be a total");
    }
    for text in
        ["1", "Seed 3142\nn = 1\n1", "Board size: 1\n1\nDone", "Solution 1:\n[1]", "Found:\nQ\n"]
    {
        assert_eq!(verdict(&Checker::new(), text), "1 valid", "{text:?}");
    }
}
