//! Each form, as people save it.

use std::io::Read;

use queens::{Board, Checker, ReadHint, Reader};

use super::oracle::board;
use super::printed::verdict;

const GRID: &str = "..Q.\nQ...\n...Q\n.Q..";

#[track_caller]
fn assert_all_read(texts: &[&str], expected: &Board) {
    for text in texts {
        let saved = [
            text.as_bytes().to_vec(),
            format!("\u{FEFF}{text}\n").replace('\n', "\r\n").into(),
            format!("{text}\n").replace('\n', "\r").into(),
            format!("\n\n{text}\n").replace('\n', "  \n\n").into(),
            format!("\u{FEFF}{text}\r\n").encode_utf16().flat_map(u16::to_le_bytes).collect(),
            format!("\u{FEFF}{text}\r\n").encode_utf16().flat_map(u16::to_be_bytes).collect(),
            format!("```text\n{text}\n```\n").into(),
            [b"Probl\xE8me des dames (1850)\n", text.as_bytes(), b"\n\x1A"].concat(),
        ];
        for (index, bytes) in saved.iter().enumerate() {
            let read = Board::read(&bytes[..]).map_err(|error| error.to_string());
            assert_eq!(read.as_ref(), Ok(expected), "{text:?}, saved in way {index}");
        }
    }
}

#[test]
fn a_stream_may_pause_at_any_byte() {
    let text = "\u{FEFF}\x1B[38;5;16m♛\x1B[0m .\r\n. x\r\n";
    let wide: Vec<_> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
    for bytes in [text.as_bytes(), &wide] {
        for (start, end) in (0..bytes.len()).map(|at| bytes.split_at(at)) {
            assert_eq!(Board::read(start.chain(end)).unwrap(), board(2, &[(0, 0)], &[(1, 1)]));
        }
    }
    assert_eq!(Board::read(b"..\r".chain(&b"\n.o"[..])).unwrap_err().line(), Some(2));
    // A terminal's code that is never closed ends with its line.
    assert!(verdict(&Checker::new(), "2 4 1 3\x1B]\n1 2 3 4").ends_with("attack each other"));
}

#[test]
fn grids() {
    let texts = [
        "..Q.\n....\n*...\n....",
        "4\n..Q.\n....\n*...\n....",
        "--- Puzzle 1 ---\n..Q.\n....\n*...\n....",
        "4\n..Q.\n....\n*...\n....\n0",
        "N = 4\n__q_\n____\n#___\n____",
        "4x4\n- - ♛ -\n- - - -\nx - - -\n- - - -",
        "Puzzle 1\n========\n  . . ♕\u{FE0E} .\n  . . . .\n  X . . .\n  . . . .",
        "# a puzzle\n0010\n0000\nx000\n0000",
        "\t..Q.\t\n\t....\t\n\t*...\t\n\t....\t",
        r#"["..Q.","....","*...","...."]"#,
        "[\n  \"..Q.\",\n  \"....\",\n  \"*...\",\n  \"....\"\n]",
        "[['.', '.', 'Q', '.'], ['.', '.', '.', '.'], ['*', '.', '.', '.'], ['.', '.', '.', '.']]",
        "[0,0,1,0; 0,0,0,0; x,0,0,0; 0,0,0,0]",
        "| a | b | c | d |\n| --- | --- | --- | --- |\n| | | Q | |\n| | | | |\n| x | | | |\n| | | | |",
        "4 . . Q .\n3 . . . .\n2 * . . .\n1 . . . .\n  a b c d",
    ];
    assert_all_read(&texts, &board(4, &[(0, 2)], &[(2, 0)]));
    assert_all_read(&["##\n__", "# #\n- -"], &board(2, &[], &[(0, 0), (0, 1)]));

    let boxed = |row| format!("{row}\n{}\n", "-".repeat(13));
    let underlined = "+---+\n| _ | _ | _ | _ | _ |\n".repeat(4) + "+---+\n| Q | _ | _ | _ | _ |";
    assert_all_read(&[&underlined], &board(5, &[(4, 0)], &[]));
    let dashes = format!("\n|{}", " - |".repeat(8)).repeat(8);
    assert_all_read(&[&format!("|{}{dashes}", "---|".repeat(8))], &board(8, &[], &[]));
    let sparse = boxed("| | | | | | |").repeat(5) + &boxed("| |Q| | | | |");
    assert_all_read(&[&sparse], &board(6, &[(5, 1)], &[]));
}

#[test]
fn spreadsheets() {
    let texts = [
        ",,Q,\n,,,\nx,,,\n,,,",
        ";;Q;\n;;;\nx;;;\n;;;",
        "\t\tQ\t\n\t\t\t\nx\t\t\t\n\t\t\t",
        "sep=;\n;;1;\n;;;\nx;;;\n;;;",
        "My puzzle,,,\n4,,,\n,,Q,\n,,,\nx,,,\n,,,",
        "\"\",\"\",\"Q\",\"\"\n\"\",\"\",\"\",\"\"\n\"x\",\"\",\"\",\"\"\n\"\",\"\",\"\",\"\"",
        ".,.,Q,.,\n.,.,.,.,\nx,.,.,.,\n.,.,.,.,",
        "My puzzle,,,\n,,,\n.,.,Q,.\n.,.,.,.\nx,.,.,.\n.,.,.,.\n,,,",
        ",.,Q,.\n.,.,.,.\nx,.,.,.\n.,.,.,.",
        "Row,1,2,3,4\n1,,,Q,\n2,,,,\n3,x,,,\n4,,,,",
        "| 4 | | | Q | |\n| 3 | | | | |\n| 2 | x | | | |\n| 1 | | | | |",
        "A,B,C,D\n,,Q,\n,,,\nx,,,\n,,,",
        ",0,1,2,3\n0,0,0,1,0\n1,0,0,0,0\n2,x,0,0,0\n3,0,0,0,0",
    ];
    assert_all_read(&texts, &board(4, &[(0, 2)], &[(2, 0)]));
    assert_all_read(&[",,,\n,,,\n,,,\n,,,", "4\n;;;\n;;;\n;;;\n;;;"], &board(4, &[], &[]));
    let named = "| 1 | 2 | 3 |\n|---|---|---|\n| | | |\n| | | |\n| | | |";
    assert_all_read(
        &[named, "1\t2\t3\n\t\t\n\t\t\n\t\t", "| 1 | | | |\n| 2 | | | |\n| 3 | | | |"],
        &board(3, &[], &[]),
    );
    assert_all_read(&["\ta\tb\n0\tQ\t\n1\t\tQ"], &board(2, &[(0, 0), (1, 1)], &[]));
    let first_row = [(0, 0), (0, 1), (0, 2)];
    assert_all_read(&["x,x,x,\n.,Q,.,\n.,.,.,"], &board(3, &[(1, 1)], &first_row));
    assert_all_read(&["2\n1\t\n\t1", "1,\n,1"], &board(2, &[(0, 0), (1, 1)], &[]));
    assert_all_read(&["1,,,\n,,,\n,,,\n,,,"], &board(4, &[(0, 0)], &[]));
    assert_all_read(&[",,,\n1,,,\n,,1,\n,,,"], &board(4, &[(1, 0), (2, 2)], &[]));
}

#[test]
fn columns() {
    let texts = [
        "3 0 0 0",
        "4\n3 0 0 0",
        "n = 4\n3\n0\n0\n0",
        "3,0,0,0",
        "3;0;0;0",
        "3\t0\t0\t0\t",
        "3,,,",
        "4\n3,0,0,0,",
        "[3, 0, 0, 0]",
        "(3, 0, 0, 0,)",
        "[\n  3,\n  0,\n  0,\n  0\n]",
        "\"3\",\"0\",\"0\",\"0\"",
        "3.0,0.0,0.0,0.0",
    ];
    assert_all_read(&texts, &board(4, &[(0, 2)], &[]));
    assert_all_read(&["0 0 0 1", "0\n0\n0\n1", "4\n0 0 0 1", ",,,1"], &board(4, &[(3, 0)], &[]));
}

#[test]
fn digits_are_told_apart() {
    let four = board(4, &[(0, 1), (1, 3), (2, 0), (3, 2)], &[]);
    let texts = [
        "0100\n0001\n1000\n0010",
        "4\n0100\n0001\n1000\n0010",
        "0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0",
        "[[0 1 0 0]\n [0 0 0 1]\n [1 0 0 0]\n [0 0 1 0]]",
        "{{0,1,0,0},{0,0,0,1},{1,0,0,0},{0,0,1,0}}",
        r#"["0100","0001","1000","0010"]"#,
        "0.0,1.0,0.0,0.0\n0.0,0.0,0.0,1.0\n1.0,0.0,0.0,0.0\n0.0,0.0,1.0,0.0",
        "2\n4\n1\n3",
        "02 04 01 03",
    ];
    assert_all_read(&texts, &four);
    assert_all_read(&["10\n00", "1.\n0.", "2\n10\n00", "1 0"], &board(2, &[(0, 0)], &[]));
    assert_all_read(&["1-11\n----\n----\n----"], &board(4, &[(0, 0), (0, 2), (0, 3)], &[]));
    assert_all_read(&["1\n2"], &board(2, &[(0, 0), (1, 1)], &[]));
    assert_all_read(&["1", "Q", "1\nQ"], &board(1, &[(0, 0)], &[]));
    assert_all_read(&["0", ".", "1\n.", "n = 1\n0"], &board(1, &[], &[]));

    let tens = board(11, &[(0, 9), (1, 10)], &[]);
    assert_all_read(&[&format!("10\n11{}", "\n0".repeat(9))], &tens);
    let after_two = format!("2\n10\n11{}", "\n0".repeat(8));
    assert_all_read(&[&after_two], &board(11, &[(0, 1), (1, 9), (2, 10)], &[]));
    assert_all_read(&["10\n,10,,,,,,,,"], &board(10, &[(1, 9)], &[]));
    let ten_rows = format!("10{}", "\n0000000000".repeat(10));
    let ten_empty = "\n,,,,,,,,,".repeat(10);
    let [alone, in_field] = ["10", "10,,,,,,,,,"].map(|size| size.to_owned() + &ten_empty);
    let numbered: String = (0..10).map(|row| format!("\n{row}{}", "\t".repeat(10))).collect();
    assert_all_read(
        &[&ten_rows, &alone, &in_field, &format!("10{numbered}")],
        &board(10, &[], &[]),
    );
}

#[test]
fn a_stray_space_or_separator_changes_nothing() {
    let grids = [
        "0100\n00 00\n1000\n0000",
        "0 100\n0000\n1000\n0000",
        "0 1 0 0\n0 0 0 0\n10 0 0\n0 0 0 0",
        ".1..\n....\n1. ..\n....",
        "\t0100\t\n\t0000\t\n\t1000\t\n\t0000\t",
        "{.Q..}\n{.. ..}\n{Q...}\n{....}",
        "0 Q 0 0;\n0 0 0 0\nQ 0 0 0\n0 0 0 0",
        "-Q--,\n----\nQ---\n----",
        "[,Q,,]\n[,,,]\n\t\n[Q,,,]\n[,,,]",
        "[\tQ\t\t]\n[\t\t\t]\n[Q\t\t\t]\n[\t\t\t]",
        "  a b c d\n1 . Q . .\n2 . . . .\n  Q . . .\n4 . . . .",
    ];
    let lists =
        ["\t2\n\t0\n\t1\n\t0", "2\t\n0\t\n1\t\n0\t", "\t2,\n\t0,\n\t1,\n\t0,", "2\n0\n\t\n1\n0"];
    for texts in [&grids[..], &lists] {
        assert_all_read(texts, &board(4, &[(0, 1), (2, 0)], &[]));
    }
    assert_all_read(&["3\t\n0\t\n1\t"], &board(3, &[(0, 2), (2, 0)], &[]));
    assert_all_read(&["[\t\t]\n[\t\t]\n[\t\t]"], &board(3, &[], &[]));
}

#[test]
fn a_title_may_have_numbers_that_are_no_list() {
    let texts = ["Sizes 4, 8 or 16\n3 0 0 0", "Problem 1, 2 and 3\n..Q.\n....\n....\n...."];
    assert_all_read(&texts, &board(4, &[(0, 2)], &[]));
}

#[test]
fn fens() {
    let texts = [
        "8/8/8/3Q4/1Q6/8/8/8",
        "8/8/8/3q4/1Q6/8/8/8 w - - 0 1",
        "[FEN \"8/8/8/3Q4/1Q6/8/8/8 b KQkq - 0 1\"]",
    ];
    assert_all_read(&texts, &board(8, &[(3, 3), (4, 1)], &[]));
    assert_all_read(&[&format!("10Q1{}", "/12".repeat(11))], &board(12, &[(0, 10)], &[]));
}

#[test]
fn essence_parameters() {
    let texts = [
        "letting n = 4\nletting blocks = [[1,2],\n[4,4],\n]\nletting init = [[2,0]]",
        "n = 4\nblocks = [[1, 2], [4, 4]]\ninit = [[2, 0]]",
        "language ESSENCE' 1.0\n$ a comment\nletting init be [[2,0; int(1..2)]; int(1..1)] $ too\n\
         letting blocks be [[1,2],[4,4]] letting n be 4",
    ];
    assert_all_read(&texts, &board(4, &[(2, 0)], &[(0, 1), (3, 3)]));

    // Kind 1 is row + column = index, and kind 0 is row - column + n - 1 = index.
    let blocked = [(0, 1), (1, 0), (0, 2), (1, 3), (3, 0), (3, 3)];
    let text = "n =  4\nnumdiags =  4\ndiags =  [[1, 1], [1, 0], [6, 0], [6, 1]]";
    assert_all_read(&[text], &board(4, &[], &blocked));
}

#[test]
fn json() {
    let texts = [
        r#"{"n": 4, "columns": [3, 0, 0, 0], "blocked": [[3, 1]]}"#,
        "// exported\n{\"columns\": [3, 0, 0, 0], \"blocked\": [[3, 1]]}",
        "{\n \"blocked\": [[3, 1]],\n \"columns\": [3, 0, 0, 0]\n}",
    ];
    assert_all_read(&texts, &board(4, &[(0, 2)], &[(2, 0)]));
    assert_all_read(&[r#"{"n": 4, "blocked": [[3, 1]]}"#], &board(4, &[], &[(2, 0)]));
    assert_all_read(&[r#"{"n": 0, "columns": []}"#], &board(0, &[], &[]));
}

#[test]
fn a_title_may_count_or_have_a_stray_bracket() {
    let titles = [
        "Take 1 2 3",
        "Go 1 2 3 4 5",
        "Rated: ****",
        "Day 2 :(",
        "Too hard :-(",
        "Mine [draft",
        "So }",
    ];
    for (title, body) in titles.into_iter().flat_map(|title| [(title, "3 1 4 2"), (title, GRID)]) {
        let text = format!("{title}\n{body}");
        assert_all_read(&[&text], &"3 1 4 2".parse().unwrap());
        assert_eq!(verdict(&Checker::new(), &text), "1 valid", "{text:?}");
    }
    let texts = ["Set 4 2 3 1\n3 0 0 0", "fen 2Q1/4/4/4", "Mine,,,\n~~~~,,,\n3,0,0,0"];
    assert_all_read(&texts, &board(4, &[(0, 2)], &[]));
    // A list that was cut short is no title.
    assert!(verdict(&Checker::new(), "all: [\n[3, 1, 4, 2],").starts_with("unreadable, line 1"));
}

#[test]
fn rows_may_be_quoted_end_in_a_separator_or_have_names_far_below() {
    let solutions = [
        "0,0,1,0;\n1,0,0,0;\n0,0,0,1;\n0,1,0,0;",
        ",,Q,;\nQ,,,;\n,,,Q;\n,Q,,",
        "\".,.,Q,.\";\n\"Q,.,.,.\";\n\".,.,.,Q\";\n\".,Q,.,.\";",
        "[0\t0\t1.0\t0,\n1\t0\t0\t0,\n0\t0\t0\t1,\n0\t1\t0\t0]",
        "a b c d\n. . Q .\nQ . . .\n. . . Q\n. Q . .\n0",
        "Draft []\n3\n1\n4\n2",
        "[,,1,\n1,,,\n,,,1\n,1,,]",
        "4,,,,\n1,,,Q,\n2,Q,,,\n3,,,,Q\n4,,Q,,\n,A,B,C,D",
        "4,,,\n0,,,1,\n1,1,,,\n2,,,,1\n3,,1,,\n,A,B,C,D",
        "4,,,,\n4,,,Q,\n3,Q,,,\n2,,,,Q\n1,,Q,,\n,A,B,C,D",
        "Test 1 2 3 4\n{\"columns\": [3, 1, 4, 2]}",
        "0 0 1 0\t\n1 0 0 0\t\n0 0 0 1\t\n0 1 0 0\t\n\na b c d",
        "4 - queens\n3\n1\n4\n2",
        "4,queens,,\n3,1,4,2",
        "0 . . Q .\n1 Q . . .\n2 . . . Q\n3 . Q . .\n\n  0 1 2 3",
        "4 . . Q .\n3 Q . . .\n2 . . . Q\n1 . Q . .\n  a b c d\n,,,",
    ];
    assert_all_read(&solutions, &"3 1 4 2".parse().unwrap());
    for text in solutions {
        assert_eq!(verdict(&Checker::new(), text), "1 valid", "{text:?}");
    }
    let full = board(2, &[(0, 1)], &[(0, 0), (1, 0), (1, 1)]);
    assert_all_read(&["'xQ',\n'xx',", "\"*Q\";\n\"**\""], &full);
    let tabbed = "[\t\t\t\n\t\t\t\n\t\t\t\n\t1\t\t]";
    assert_all_read(&[tabbed], &board(4, &[(3, 1)], &[]));
}

#[test]
fn a_reader_takes_settings_and_tells_of_other_readings() {
    let reading = Reader::new().cells("queen=o".parse().unwrap()).read(&b"o.\n.."[..]).unwrap();
    assert_eq!((reading.board, reading.hint), (board(2, &[(0, 0)], &[]), None));
    let sized = |size| Reader::new().size(size).read(&b"3\n0\n0\n0"[..]).unwrap().board;
    assert_eq!([sized(3), sized(4)], [board(3, &[], &[]), board(4, &[(0, 2)], &[])]);

    for (text, expected) in [
        ("4 0 0 0 0", Some(ReadHint::MayStartWithSize(4))),
        ("1\n0", Some(ReadHint::MayBeTwoColumns)),
        ("**\n*.", Some(ReadHint::BlockedMayBeFree)),
        ("o.\n..", Some(ReadHint::UnknownCell)),
        ("1 2\n3 4\n5 6", Some(ReadHint::Squares)),
        ("  a b c\n1 Q . .\n2 . . .\n3 . . .", Some(ReadHint::OwnSquareNames { line: 2 })),
        ("3 Q . .\n2 . . .\n1 . . .\n  a b c", None),
    ] {
        let read = Reader::new().read(text.as_bytes());
        assert_eq!(read.map_or_else(|error| error.hint(), |it| it.hint), expected, "{text:?}");
    }
}
