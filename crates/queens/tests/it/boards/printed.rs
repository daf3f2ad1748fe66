//! Solutions as programs print them.

use queens::{Board, Cells, CheckError, Checker, ReadHint, Solver};

/// The four solutions for six queens are written as `A` to `D`, and a wrong one as `W`.
pub(crate) const SIX: [(&str, [usize; 6]); 5] = [
    ("A", [2, 4, 6, 1, 3, 5]),
    ("B", [3, 6, 2, 5, 1, 4]),
    ("C", [4, 1, 5, 2, 6, 3]),
    ("D", [5, 3, 1, 6, 4, 2]),
    ("W", [1, 3, 5, 2, 4, 6]),
];

type Printer = fn(&[usize]) -> String;

fn joined(items: impl Iterator<Item = String>, between: &str) -> String {
    items.collect::<Vec<_>>().join(between)
}

fn list(columns: &[usize], between: &str, item: fn(usize, usize) -> String) -> String {
    joined(columns.iter().zip(1..).map(|(&column, row)| item(row, column)), between)
}

fn numbers(columns: &[usize], between: &str) -> String {
    list(columns, between, |_, column| column.to_string())
}

/// `row` has `{}` for the cells and `{n}` for the row's number.
fn grid(columns: &[usize], [queen, free, between, row, between_rows]: [&str; 5]) -> String {
    let rows = columns.iter().zip(1..).map(|(&queen_at, number): (_, usize)| {
        let cells = (1..=columns.len()).map(|at| if at == queen_at { queen } else { free }.into());
        row.replace("{}", &joined(cells, between)).replace("{n}", &number.to_string())
    });
    joined(rows, between_rows)
}

pub(crate) const LISTS: [Printer; 19] = [
    |s| numbers(s, " "),
    |s| numbers(s, "  ") + " ",
    |s| numbers(s, ", ") + ", ",
    |s| numbers(s, "\t"),
    |s| format!("{s:?}"),
    |s| format!("({})", numbers(s, ", ")),
    |s| format!("{{{}}}", numbers(s, ",")),
    |s| format!("[|{}|]", numbers(s, "; ")),
    |s| format!("<{}>", numbers(s, ",")),
    |s| format!("List({})", numbers(s, ", ")),
    |s| format!("array([{}.], dtype=float32)", numbers(s, "., ")),
    |s| format!("[{}]", list(s, ", ", |_, column| format!("np.int64({column})"))),
    |s| format!("[{}\n {}]", numbers(&s[..3], " "), numbers(&s[3..], " ")),
    |s| format!("{s:#?}"),
    |s| format!("[{}]", list(s, ", ", |row, column| format!("({row}, {column})"))),
    |s| list(s, " ", |row, column| format!("({row},{column})")),
    |s| format!("[{}]", list(s, ",", |row, column| format!("q({row},{column})"))),
    |s| format!("{{{}}}", list(s, ", ", |row, column| format!("{row}: {column}"))),
    |s| format!("[{}]", list(s, ",", |row, column| format!("{row}/{column}"))),
];

pub(crate) const LINES: [Printer; 7] = [
    |s| numbers(s, "\n"),
    |s| list(s, "\n", |_, column| format!("{column}.000000e+00")),
    |s| list(s, "\n", |row, column| format!("{row} {column}")),
    |s| list(s, "\n", |row, column| format!("Queen {row}: ({row}, {column})")),
    |s| list(s, "\n", |row, column| format!("Row {row}: Column {column}")),
    |s| list(s, "\n", |row, column| format!("Queen {row} at column {column}, row {row}.")),
    |s| list(s, "\n", |row, column| format!("x[{row}] = {column}")),
];

/// JSON and FEN.
pub(crate) const WHOLES: [Printer; 2] = [
    |s| format!(r#"{{"n": 6, "columns": {s:?}}}"#),
    |s| list(s, "/", |_, column| format!("{}Q{}", column - 1, 6 - column).replace('0', "")),
];

pub(crate) const GRIDS: [Printer; 26] = [
    |s| grid(s, ["Q", ".", "", "{}", "\n"]),
    |s| grid(s, ["Q", "_", " ", "{} ", "\n"]),
    |s| grid(s, ["Q", "*", " ", "{}", "\n"]),
    |s| grid(s, ["1", "0", "", "{}", "\n"]),
    |s| grid(s, ["1", "0", " ", " {}", "\n"]),
    |s| grid(s, ["1", "0", ", ", "[{}]", "\n"]),
    |s| format!("[{}]", grid(s, ["1.", "0.", " ", "[{}]", "\n "])),
    |s| format!("[{}]", grid(s, [" True", "False", " ", "[{}]", "\n "])),
    |s| format!("[{}]", grid(s, ["1", "0", " ", "{}", "; "])),
    |s| format!("[{}]", grid(s, ["Q", ".", "", "'{}'", ", "])),
    |s| format!("[{}]", grid(s, ["Q", ".", "", "{}", " "])),
    |s| grid(s, ["[Q]", "[ ]", "", "{}", "\n"]),
    |s| grid(s, ["Q", "_", "|", "|{}|", "\n"]),
    |s| grid(s, ["Q", "_", "", "|{}|", "\n"]),
    |s| grid(s, ["1", "_", " ", "| {} |", "\n"]),
    |s| grid(s, ["_Q_", "___", "|", "|{}|", "\n"]),
    |s| grid(s, ["Q", "x", " | ", "{} | ", "\n"]),
    |s| grid(s, ["1", "", ";", "{}", "\n"]),
    |s| grid(s, ["Q", " ", " | ", "{}", "\n"]),
    |s| grid(s, ["\x1B[1;31mQ\x1B[0m", ".", " ", "{}", "\n"]),
    |s| grid(s, ["♛", ".", " ", "{n} | {} |", "\n"]),
    |s| grid(s, ["Q", ".", " ", "Row {n}: {}", "\n"]),
    |s| {
        let names = list(s, " ", |row, _| format!("[,{row}]"));
        format!("     {names}\n{}", grid(s, ["1", "0", "    ", "[{n},]    {}", "\n"]))
    },
    |s| {
        let rule = format!("+{}\n", "---+".repeat(s.len()));
        format!("{rule}{}", grid(s, ["Q", " ", " | ", &format!("| {{}} |\n{rule}"), ""]))
    },
    |s| {
        let rule = "───┼".repeat(s.len());
        format!(
            "┌{rule}\n{}\n└{rule}",
            grid(s, ["♕", " ", " │ ", "│ {} │", &format!("\n├{rule}\n")])
        )
    },
    |s| {
        let names = list(s, " ", |row, _| row.to_string());
        format!("  {names}\n{}", grid(s, ["1", "0", " ", "{n} {}", "\n"]))
    },
];

pub(crate) fn verdict(checker: &Checker, text: &str) -> String {
    match checker.check(text.as_bytes()) {
        Ok(count) => format!("{count} valid"),
        Err(CheckError::Read(error)) => format!("unreadable, {error}"),
        Err(error) => error.to_string(),
    }
}

/// Prints `<A>` to `<D>` of each page in each way, and then the wrong one in each place.
#[track_caller]
fn assert_graded(pages: &[&str], printers: &[Printer]) {
    for (page, print) in
        pages.iter().flat_map(|page| printers.iter().map(move |print| (page, print)))
    {
        let filled = |page: &str| {
            let fill = |page: String, (name, columns): &(_, [_; 6])| {
                page.replace(&format!("<{name}>"), &print(columns))
            };
            SIX.iter().fold(page.to_owned(), fill)
        };
        let places: Vec<_> =
            ["<A>", "<B>", "<C>", "<D>"].into_iter().filter(|place| page.contains(place)).collect();
        let text = filled(page);
        assert_eq!(verdict(&Checker::new(), &text), format!("{} valid", places.len()), "\n{text}");
        for place in places {
            let text = filled(&page.replace(place, "<W>"));
            let verdict = verdict(&Checker::new(), &text);
            assert!(verdict.ends_with("attack each other"), "{verdict}\n{text}");
        }
    }
}

#[test]
fn any_form_among_prompts_titles_rules_and_totals() {
    let pages = [
        "<A>",
        "<A>\n\n<B>\n\n<C>\n\n<D>\n\n4\n",
        "4\n<A>\n\n<B>\n\n<C>\n\n<D>\n",
        "1\n<A>\n2\n<B>\n3\n<C>\n",
        "Solutions for the 6 x 6 board:\n\nSolution 1 (0.001 s)\n<A>\nSolution 2 (0.002 s)\n<B>\nFound 2 in 3 ms\n",
        "Sun Mar  3 10:15:32 2024\nEnter N (1-10): 6\nBoard size: 6 x 6\n<A>\nTrue\nNone\n",
        "6\n1\n<A>\n2\n<B>\n",
        "Enter N (1 <= N <= 20): 6\nSize (1 - 20):\n--- Solution 1 ---\n<A>\n--- Solution 2 ---\n<B>\n",
        "Enter N (4, 6 or 8):\nStarted 10:03\n<A>\n",
        "1-\n<A>\n\n2-\n<B>\n",
        "N = 6\n#1\n<A>\n#2\n<B>\n0.0123\n",
        "--- 1 ---\n<A>\n--- 2 ---\n<B>\nreal\t0m0.004s\n",
        "<A>\n--------------------\n<B>\n--------------------\n====================\n",
        "<A>\n-*-*-*-*-*-*-\n<B>\n--\n<C>\n%%%%\nNodes: 1,234,567\n",
        "------\n<A>\n------\n<B>\n------\n",
        "*** Board 1 ***\n<A>\n\n*** Board 2 ***\n<B>\nTotal: 1000\nTime: 0:00:01.5\n",
        "```text\n解 1：\n<A>\n解 2：\n<B>\n```\n",
    ];
    assert_graded(&pages, &LISTS);
    assert_graded(&pages, &GRIDS);
    assert_graded(&["Enter a size: <A>\n\n<B>", "How many queens? <A>\n\n<B>"], &GRIDS[..11]);
    assert_graded(&["<A>\n<B>\n<C>", "No. 10\n<A>"], &GRIDS);
}

#[test]
fn lists_with_labels_on_their_line() {
    let pages = [
        "Enter a size: <A>\n<B>\n<C>\n<D>",
        "Size? <A>\n<B>",
        "Board 1: <A>\nBoard 2: <B>",
        "q = <A>;\n----------\nq = <B>;\n----------\n==========",
        "?- queens(6, Qs).\nQs = <A> ;\nQs = <B> ;\nfalse.",
        "1) <A>\n2) <B>",
        "1: <A>\n2: <B>",
        "Solution #1 -> <A> (0.1 s)\nSolution #2 -> <B> (0.2 s)",
        "Solution 1 is <A>\nSolution 2 is <B>",
        "[1] <A>\n[2] <B>",
        "#1 <A>\n#2 <B>",
    ];
    assert_graded(&pages, &LISTS);
    assert_graded(&["Solution: <A>, time: 3 ms"], &LISTS[..1]);
    assert_graded(&["q1,q2,q3,q4,q5,q6\n<A>\n<B>"], &[|s| numbers(s, ",")]);
    assert_graded(
        &["1. <A>\n2. <B>", "<A> is a solution\n<B> is a solution"],
        &[LISTS[0], LISTS[4]],
    );
}

#[test]
fn nested_lists() {
    let pages = [
        "[<A>,<B>,<C>,<D>]",
        "all = [<A>,\n       <B>]\nshape (2, 6)",
        "Just [(1,<A>),(2,<B>)]",
        "{\n  \"size\": 6,\n  \"solutions\": [\n    <A>,\n    <B>\n  ],\n  \"seconds\": 0.5\n}",
    ];
    assert_graded(&pages, &[LISTS[4], LISTS[5], LISTS[12], LISTS[13], LISTS[14], LISTS[17]]);
    assert_graded(&pages, &GRIDS[6..11]);
}

#[test]
fn one_item_a_line() {
    assert_graded(
        &[
            "<A>",
            "<A>\n\n<B>\n",
            "Started 10:03\n<A>",
            "<A>\n\n<B>\n\n<C>\n\n<D>\n\n4",
            "1)\n<A>\n2)\n<B>",
            "Solution 1:\n<A>\nSolution 2:\n<B>\nTotal: 2",
        ],
        &LINES,
    );
    assert_graded(&["Enter a size: <A>"], &LINES[..4]);
    let threads = "Thread 1: 1\nThread 2: 1\nThread 3: 1\nThread 4: 1\n<A>";
    let counts = "n = 1: 1\nn = 2: 0\nn = 3: 0\nn = 4: 2\n<A>";
    assert_graded(&[threads, counts], &LINES[2..]);
    // Without its first column, this would be a solution for four.
    assert!(
        verdict(&Checker::new(), "Enter a size: 5\n2\n4\n1\n3").starts_with("unreadable, line 1")
    );
}

#[test]
fn a_prompt_hides_no_fen_or_json() {
    assert_graded(&["Enter a size: <A>\n<B>\nDone"], &WHOLES);
}

#[test]
fn long_arrays_wrap() {
    let solution = Solver::new().seed(1).solve_empty(100).unwrap().unwrap();
    let columns: Vec<_> = solution.columns().map(|column| column + 1).collect();
    let lines = |between| {
        joined(columns.chunks(10).map(|line| numbers(line, between)), &format!("{between}\n "))
    };
    let in_r = joined(
        columns
            .chunks(18)
            .zip(0..)
            .map(|(line, at)| format!("[{}] {}", 18 * at + 1, numbers(line, " "))),
        "\n",
    );
    for text in [format!("[{}]", lines(" ")), format!("array([{}])", lines(", ")), lines(" "), in_r]
    {
        assert_eq!(verdict(&Checker::new(), &format!("{text}\n{text}")), "2 valid", "{text}");
    }
    // Each half would pass as a solution of its own.
    assert!(verdict(&Checker::new(), "[2, 4, 1, 3,\n 3, 1, 4, 2]").ends_with("attack each other"));
}

#[test]
fn a_solution_that_is_drawn_and_listed_counts_once() {
    let text = "[2, 4, 1, 3]\n.Q..\n...Q\nQ...\n..Q.\n\n[3, 1, 4, 2]\n..Q.\nQ...\n...Q\n.Q..\n";
    assert_eq!(Checker::new().check_complete(text.as_bytes()).unwrap(), 2);
    let numbered = format!("1\n{}2", text.replace("\n\n", "\n2\n"));
    assert_eq!(verdict(&Checker::new(), &numbered), "2 valid");
    assert!(
        verdict(&Checker::new(), &text.replace("3, 1, 4, 2", "1, 2, 3, 4")).starts_with("line 7")
    );
}

#[test]
fn what_could_be_part_of_a_solution_is_never_skipped() {
    for rest in [
        "3",
        "1234",
        "Board 2: 3 1",
        "Board 2: [3]",
        "Board 2: []",
        "Board 2: [3, 1, None, 2]",
        "Board 2 is 3 oops 4 2",
        "Board 2 is 3 1 4",
        "Found 3 x 4 2",
        "Q... top\n.Q.. next\n..Q. next\n...Q last",
        "3 1 4 2 oops",
        "None 3 1 4 2",
        "[-1, -1, -1, -1]",
        "[(1, 3), (2, 1), (3, 4), (4, 2), (5, x)]",
        "{1: 3, 2: 1, 3: -4, 4: 2}",
        "Solution 2 3 1 4 2",
        "..Q.\nQ...\nand then\n...Q\n.Q..",
        "[[3, 1, 4, 2]",
        "$ 1 2 3 4",
        "1 - 9",
        "....\n...\n....\n....",
        "1 -3\n2 1\n3 4\n4 2",
        "Board 2: 3 1 4 2\nBoard 3: 1234",
        "Board 2: 3\nBoard 3: 3 1 4 2",
        "1: 1, 2: 2, 3: 3, 4: 4",
        "x1=1 x2=2 x3=3 x4=4",
        "a1 b2 c3 d4",
        "..Q.\nQ...\n...Q\n.Q..\n\n....",
        "```[1,2,3,4",
        "{1: 3, 2: oops, 3: 4, 4: 2}",
        "|___Q|\n|Q___|\n|_Q__|",
    ] {
        let verdict = verdict(&Checker::new(), &format!("2 4 1 3\n{rest}"));
        assert!(verdict.starts_with("unreadable, line"), "{rest:?}: {verdict}");
    }
    for [cut, whole] in [
        ["List(2, 4)", "List(3, 1, 4, 2)"],
        ["1. [2, 4]", "2. [3, 1, 4, 2]"],
        ["1. 2 4", "2. 3 1 4 2"],
        ["1: 2", "10: 3 1 4 2"],
        ["3) (2, 4, 1,", "3) (3, 1, 4, 2)"],
        ["[2]", "[3, 1, 4, 2]"],
        ["Solution 1:", "Solution 2: 3 1 4 2"],
        ["Vector:\n2\n4\n1\n", "Vector:\n3\n1\n4\n2\n"],
        [
            "Row 1: col 2\nRow 2: col 4\n",
            "Row 1: col 3\nRow 2: col 1\nRow 3: col 4\nRow 4: col 2\n",
        ],
        ["3 1 4\n2", "2 4 1 3"],
        [" 1     2 4 1 3", " 2     3 1 4 2"],
    ] {
        for text in [format!("{cut}\n{whole}"), format!("{whole}\n{cut}")] {
            assert!(verdict(&Checker::new(), &text).starts_with("unreadable, line"), "{text:?}");
        }
    }
    for empty in
        ["....", "----", "0 0 0 0", "| | | | |", "[ ][ ][ ][ ]", "[' ', ' ', ' ', ' ']", ";;;"]
    {
        let text = format!(".Q..\n...Q\nQ...\n..Q.\n\n{}", format!("{empty}\n").repeat(4));
        assert_eq!(verdict(&Checker::new(), &text), "line 6: row 1 is empty");
    }
    // Without its last row and column, this would be a solution for four.
    let unframed = grid(&[3, 1, 4, 2, 0], ["Q", " ", " | ", "{}", "\n"]);
    assert_eq!(verdict(&Checker::new(), &unframed), "line 1: row 5 is empty");
    assert!(verdict(&Checker::new(), "5\n2 4 1 3").starts_with("unreadable, line 1"));
}

#[test]
fn any_symbol_can_be_named_a_cell() {
    for [queen, free] in [
        ["*", "."],
        ["X", "o"],
        ["👑", "⬜"],
        ["0", "1"],
        ["8", "+"],
        [",", "|"],
        ["[", "="],
        ["＊", "・"],
    ] {
        let cells: Cells = format!("queen={queen},free={free}").parse().unwrap();
        let checker = Checker::new().cells(cells);
        for between in ["", " "] {
            let drawn = |columns| grid(columns, [queen, free, between, "{}", "\n"]);
            let text = format!("{}\n\n{}", drawn(&SIX[0].1), drawn(&SIX[1].1));
            assert_eq!(verdict(&checker, &text), "2 valid", "{text}");
            assert!(verdict(&checker, &drawn(&SIX[4].1)).ends_with("attack each other"), "{text}");
        }
    }
    for (cells, cause) in [
        ("", "expected queen="),
        ("king=K", "\"king=K\""),
        ("queen=", "a symbol"),
        ("queen=*,free=*", "two meanings"),
    ] {
        assert!(cells.parse::<Cells>().unwrap_err().to_string().contains(cause), "{cells}");
    }
}

#[test]
fn a_fault_comes_with_the_other_reading() {
    let hint = |text: &str| match Checker::new().check(text.as_bytes()) {
        Err(CheckError::Fault { hint, .. }) => hint,
        other => panic!("{other:?}"),
    };
    assert_eq!(hint("4 2 4 1 3"), Some(ReadHint::MayStartWithSize(4)));
    assert_eq!(hint("1 2 3 4"), None);
}

#[test]
fn a_complete_answer_has_every_solution_once() {
    let complete = |checker: Checker, names: &str| {
        let named =
            names.chars().map(|name| SIX.iter().find(|each| each.0.starts_with(name)).unwrap());
        let text = joined(named.map(|(_, columns)| numbers(columns, " ")), "\n");
        checker
            .check_complete(text.as_bytes())
            .map_or_else(|error| error.to_string(), |count| count.to_string())
    };
    assert_eq!(complete(Checker::new(), "DBAC"), "4");
    assert_eq!(complete(Checker::new(), "ABC"), "5 3 1 6 4 2 is missing");
    assert_eq!(complete(Checker::new(), "DCBCDA"), "line 4 repeats line 2");
    assert_eq!(
        complete(Checker::new(), "DDB"),
        "2 4 6 1 3 5 is missing, and line 2 repeats line 1"
    );
    assert!(complete(Checker::new(), "ABCDW").ends_with("attack each other"));
    assert_eq!(complete(Checker::new(), ""), "the input is empty");

    let [second, none]: [Board; 2] =
        ["3 0 0 0 0 0", "1 0 0 0 0 0"].map(|text| text.parse().unwrap());
    assert_eq!(complete(Checker::new().board(&second), "B"), "1");
    assert_eq!(complete(Checker::new().board(&second), ""), "3 6 2 5 1 4 is missing");
    assert_eq!(complete(Checker::new().board(&none), ""), "0");

    // Small boards are counted in parts, and large ones listed.
    for size in [9, 17] {
        let all = Solver::new().list(&Board::new(size).unwrap()).unwrap().take(60);
        let mut lines: Vec<_> = all.map(|solution| solution.unwrap().to_string()).collect();
        let dropped = lines.remove(40);
        let error = Checker::new().check_complete(lines.join("\n").as_bytes()).unwrap_err();
        assert_eq!(error.to_string(), format!("{dropped} is missing"));
    }

    let large = Solver::new().solve_empty(33).unwrap().unwrap().to_string();
    assert!(
        Checker::new()
            .check_complete(large.as_bytes())
            .unwrap_err()
            .to_string()
            .ends_with("the limit is 32")
    );
}
