//! Text that is ignored: the note on it, strict reading, and what is never ignored.

use queens::{Board, Checker, Format, ReadHint, Reader, Solution, Solver};

use super::oracle::{board, written};
use super::printed::verdict;

const GRID: &str = "..Q.\nQ...\n...Q\n.Q..\n";

#[track_caller]
fn note(text: &str) -> String {
    let review = Checker::new().review(text.as_bytes());
    assert!(review.verdict.is_ok(), "{text:?}: {review:?}");
    review.ignored.map(|ignored| ignored.to_string()).unwrap_or_default()
}

fn all(size: usize) -> Vec<Solution> {
    Solver::new().list(&Board::new(size).unwrap()).unwrap().map(Result::unwrap).collect()
}

#[test]
fn the_note_quotes_three_shapes_and_the_rarest_first() {
    let titled = |(solution, at)| format!("Solution {at}\n{solution} ({at} ms)\n");
    let mut lines: Vec<_> = all(8).iter().zip(1..).map(titled).collect();
    lines[50] += "lost 1 worker\n";
    assert_eq!(
        note(&format!("Run 7\n{}", lines.concat())),
        r#"ignored "lost 1 worker" (line 104), "Run 7" (line 1), "Solution 1" (line 2) and 183 more"#
    );
    assert_eq!(note("Mine\n3 1 4 2\nDone\n-----"), "");
    assert!(note("One\nTwo\nThree\n3 1 4 2\nt=5 s\nt=60 s").contains("\"t=5 s\" (line 5)"));
    let long = note(&format!("3 1 4 2\nbell\x07 5 {}", "long ".repeat(100)));
    assert!(long.starts_with(r#"ignored "bell\u{7} 5 long"#) && long.len() < 80, "{long}");

    let word = |at: u32| at.to_string().bytes().map(|digit| char::from(digit + 49)).collect();
    let words: Vec<String> = (0..5000).map(word).collect();
    let crowded = format!("3 1 4 2\nsee {}\nand 1 more", words.join("\nsee "));
    assert!(note(&crowded).contains("\"and 1 more\" (line 5002)"));
}

#[test]
fn each_kind_of_ignored_text_is_noted_and_strictly_refused() {
    for (text, line, ignored, is_noted) in [
        ("3 1 4 2\nrowA=4 rowB=4", 2, "rowA=4 rowB=4", true),
        ("Board 1: [3, 1, 4, 2]", 1, "Board 1:", true),
        ("\n[3, 1, 4, 2] (0.5 s)", 2, "(0.5 s)", true),
        ("1\n3 1 4 2", 1, "1", true),
        ("3 1 4 2\n2 4 1 3\n2", 3, "2", true),
        ("3 1 4 2\n4\n2 4 1 3", 2, "4", true),
        ("1 ..Q.\n2 Q...\n3 ...Q\n9 .Q..", 4, "9", true),
        ("1 0 0 1 0 1\n2 1 0 0 0\n3 0 0 0 1\n4 0 1 0 0", 1, "1", true),
        ("(1,3) (2,1) not (3,4) (4,2)", 1, "not", true),
        ("2Q1/Q3/3Q/1Q2 w - - 0 1 b2", 1, "b2", true),
        ("n = 4\ninit = [[0,2],[1,0],[2,3],[3,1]] $ [4,4]", 2, "$ [4,4]", true),
        (&format!("{GRID}\n.."), 6, "..", true),
        (&format!("{GRID}\n1 2 3 4"), 6, "1 2 3 4", true),
        ("q = [3, 1, 4, 2]", 1, "q =", false),
        ("3 1 4 2\n======", 2, "======", false),
        ("3 1 4 2\n{}", 2, "{}", false),
        ("..Q.\nQ...\n--------\n...Q\n.Q..", 3, "--------", false),
    ] {
        let expected = format!("ignored {ignored:?} (line {line})");
        assert_eq!(note(text), if is_noted { &expected } else { "" });
        let refusal = verdict(&Checker::new().strict(true), text);
        assert!(refusal.starts_with(&format!("unreadable, line {line}: {ignored:?}")), "{refusal}");
    }

    let ruled = &b"0 0 0 0\nblock (2, 2)"[..];
    let samples = Reader::new().read(ruled).unwrap().ignored.unwrap().samples;
    assert_eq!(samples, [(2, "block (2, 2)".to_owned())]);
    assert_eq!(Reader::new().strict(true).read(ruled).unwrap_err().line(), Some(2));

    let unsolvable = board(4, &[(0, 0)], &[]);
    let (checker, claim) = (Checker::new().board(&unsolvable), &b"rowA=1"[..]);
    assert!(checker.clone().complete(true).review(claim).ignored.is_some());
    assert!(checker.strict(true).check_complete(claim).is_err());
}

#[test]
fn sizes_syntax_and_all_that_we_write_are_not_ignored() {
    let mut texts = [
        "\n4\n\n3 1 4 2\n\n",
        "N = 4\n3,1,4,2",
        "Enter the board size: 4\n3\n1\n4\n2",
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
        assert!(text.starts_with("[(") || reading.is_ok_and(|it| it.hint.is_none()), "\n{text}");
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
    assert_eq!("3 (fixed)\n0\n0\n0\n0".parse::<Board>().unwrap_err().line(), Some(1));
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
fn a_lone_number_is_a_solution_only_if_nothing_else_could_be() {
    for text in ["Found 3142\nCount:\n1", "Queens on c4, a3, d2 and b1\n1"] {
        assert!(verdict(&Checker::new(), text).starts_with("unreadable, line 1"), "{text:?}");
    }
    for text in [
        "1",
        "1\nTook 1520 us, or 1520000ns",
        "Solution 1:\n1\nTook 0.0001 s",
        "Run on 2024-05-01\n1",
        "Seed 3142\nn = 1\n1",
    ] {
        assert_eq!(verdict(&Checker::new(), text), "1 valid", "{text:?}");
    }
}

#[test]
fn a_board_whose_columns_could_count_from_zero_gets_a_hint() {
    let hint = |text: &str| Reader::new().read(text.as_bytes()).unwrap().hint;
    assert_eq!(hint("2 0 3 1"), Some(ReadHint::MayBeZeroBased));
    assert_eq!(hint("2 0 0 1"), None);
    assert_eq!(hint("2 4 0 3"), None);
}
