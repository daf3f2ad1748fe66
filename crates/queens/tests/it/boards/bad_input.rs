//! Text that is no board, or could be two.

use std::io::{self, Read};

use queens::{Board, MAX_INPUT_BYTES};

/// Each case is a text, the line at fault, and part of the message.
#[track_caller]
fn assert_refused(cases: &[(&str, usize, &str)]) {
    for &(text, line, cause) in cases {
        let shown: String = text.chars().take(80).collect();
        let error = text.parse::<Board>().expect_err(&shown);
        let message = error.to_string();
        assert!(
            error.line() == Some(line) && message.contains(cause),
            "{shown:?} gave {message:?}"
        );
        assert!(message.len() < 250 && !message.contains(char::is_control), "{message:?}");
    }
}

#[test]
fn ragged_grids() {
    assert_refused(&[
        ("....\n...\n....\n....", 2, "this row has 3 cells, but the grid is 4 wide"),
        ("...\n....\n....\n....", 1, "this row has 3 cells"),
        ("Title\n\n....\n....\n....\n.....", 6, "this row has 5 cells"),
        ("5\n....\n....\n....\n....", 2, "line 1 gives the size 5"),
        ("0100\n0001\n100\n0010", 3, "this row has 3 cells"),
        (",,,\n,,,,,,1\n,,,\n,,,", 2, "this row has 7 cells"),
        (",Q,,\n,,,\n,,\n,,,", 3, "this row has 3 cells"),
        ("[\n\"....\",\n\"...\",\n\"....\",\n\"....\"\n]", 3, "this row has 3 cells"),
        ("....\n....\n....\n....\n....", 5, "ends after 4 rows"),
        ("8/8/8/3Q5/8/8/8/8", 1, "row 4 of the FEN has 9 squares"),
    ]);
}

#[test]
fn unknown_cells() {
    assert_refused(&[
        ("....\n..o.\n....\n....", 2, "unknown cell \"o\" in column 3"),
        ("0 1 0 0\n0 0 0 2\n1 0 0 0\n0 0 1 0", 2, "unknown cell \"2\""),
        ("0 2 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0", 1, "unknown cell \"2\""),
        (".,Q,.,.,Remarks\n.,.,.,.,none yet", 1, "unknown cell \"Remarks\" in column 5"),
        (".,.\n.,QQ", 2, "unknown cell \"QQ\""),
        ("..\n.\x07", 2, "unknown cell \"\\u{7}\""),
        ("8/8/8/3K4/8/8/8/8", 1, "\"K\", which is neither a queen"),
        ("3 0 x 0", 1, "\"x\" is not the number of a column"),
        ("3 -1 0 0", 1, "\"-1\" is not the number of a column"),
        ("3 1.5 0 0", 1, "\"1.5\" is not the number of a column"),
        ("{\"n\": 4,\n\"block\": []}", 2, "unknown field `block`"),
        ("{\"columns\": [1,\n-2]}", 2, "expected a whole number"),
        ("letting n = 4\nletting queens = []", 2, "found \"queens\""),
        ("hello world", 1, "is not the start of a grid"),
    ]);
}

#[test]
fn a_mistyped_row_is_never_a_title() {
    assert_refused(&[
        ("..o.\n....\n....\n....\n....", 1, "unknown cell"),
        (".ab.\n....\n....\n....\n....", 1, "unknown cell"),
        (". . ab .\n. . . .\n. . . .\n. . . .\n. . . .", 1, "unknown cell"),
        ("----\n....\n....\n....\n....", 5, "ends after 4 rows"),
        ("two\n0\n0\n0", 1, "could be a title or a mistyped column"),
        ("O\n3\n0\n0", 1, "unknown cell"),
    ]);
}

#[test]
fn numbers_out_of_range() {
    assert_refused(&[
        ("5 0 0 0", 1, "column 5 is out of range"),
        ("4\n\n3 0 0 9", 3, "column 9 is out of range"),
        ("3\n0\n7\n0", 3, "column 7 is out of range"),
        ("[\n3,\n0,\n7,\n0\n]", 4, "column 7 is out of range"),
        ("3 0 0 4294967297", 1, "out of range"),
        ("{\"columns\": [4294967297]}", 1, "4294967295 or more is out of range"),
        ("5\n3 0 0 0", 2, "line 1 gives the size 5"),
        ("{\"n\": 2,\n\"columns\": [1,\n3]}", 3, "column 3 is out of range"),
        ("{\"n\": 2,\n\"blocked\": [[1, 1],\n[0, 1]]}", 3, "[0, 1] is off a board of 2"),
        ("{\n\"n\": 3, \"columns\": [1, 2]}", 2, "n is 3, but columns has 2 numbers"),
        ("n = 4\nblocks = [[1,1],\n[0,1]]", 3, "where blocks counts from 1"),
        ("n = 4\ninit = [[4,0]]", 2, "where init counts from 0"),
        ("n = 4\ndiags = [[7,0]]", 2, "not the index and kind of a diagonal"),
        ("n = 4\ndiags = [[0,2]]", 2, "not the index and kind of a diagonal"),
        ("n = 4\nnumdiags = 2\ndiags = [[0,1]]", 2, "numdiags is 2, but diags has 1"),
        ("n = 4\nn = 5\ninit = []", 2, "n is given twice"),
    ]);
}

#[test]
fn a_file_cut_at_any_byte_is_refused() {
    for text in [
        "..Q.\n....\n*...\n....",
        "4\n..Q.\n....\n*...\n....",
        "5\n3 0 0 0 0",
        "[3, 0, 0, 0]",
        r#"["..Q.", "....", "*...", "...."]"#,
        "8/8/8/3Q4/1Q6/8/8/8",
        "letting n = 28\nletting blocks = [[1,1],\n[1,12],\n]",
        "n =  10\nnumdiags =  2\ndiags =  [[1, 0], [14, 1]]",
        r#"{"n": 4, "columns": [3, 0, 0, 0], "blocked": [[3, 1]]}"#,
    ] {
        assert!(text.parse::<Board>().is_ok(), "{text:?}");
        // A single cell is a whole board.
        for end in 2..text.len() {
            let error = text[..end].parse::<Board>().expect_err(&text[..end]);
            assert!(error.line().is_some(), "{:?}: {error}", &text[..end]);
        }
    }
    assert_refused(&[
        ("....\n....\n....\n", 3, "the grid ends after 3 rows"),
        ("n = 4\nblocks = [[1,1],\n[2,", 3, "the input ends"),
        ("{\"n\": 4,\n\"columns\": [\n", 2, "the input ends"),
        ("Mine\n(3, 0, 0, 0]", 2, "closes nothing"),
        ("8\n", 1, "one number alone is not a board"),
        (",Q,,,\n,,,,\n,,,,\n,,,,", 4, "or each line ends in a spare separator"),
        ("0001", 1, "the grid ends after 1 row"),
    ]);
}

#[test]
fn two_readings_are_refused_with_what_would_settle_it() {
    assert_refused(&[
        ("4\n2\n4\n1\n3", 1, "write n = 4 if it is the size, or n = 5 above it"),
        ("3\n0\n0\n0", 1, "could be the size or the first column"),
        ("2,4,1,3,", 1, "could be a board of 4 or of 5"),
        ("3,0,0,0,,", 1, "could be a board of 4 or of 6"),
        (".,Q,\n.,.,\n,,", 3, "give the size on a line above"),
    ]);
}

#[test]
fn a_second_board_is_not_ignored() {
    assert_refused(&[
        ("2 4 1 3\n3 1 4 2", 2, "one board at a time"),
        ("3 0 0 0\nor else: 2 0 0 0", 2, "one board at a time"),
        ("Try (2, 0, 0, 0)\n....\n....\n....\n....", 2, "one board at a time"),
        ("3 0 0 0\n0", 2, "one board at a time"),
        ("2/2\n2/2", 2, "one board at a time"),
        ("{\"n\": 1}\n{\"n\": 1}", 2, "one board at a time"),
        ("2\n..\n..\n2\n..\n..\n0", 4, "the input goes on"),
    ]);
}

#[test]
fn huge_sizes() {
    let limit = "the limit is 10000";
    assert_refused(&[
        ("letting n = 1000000000\nletting blocks = []", 1, limit),
        ("\nn = 99999999999999999999999999999999999999999\ninit = []", 2, limit),
        ("{\n\"n\": 18446744073709551615}", 2, limit),
        ("4000000000\n....\n....", 1, limit),
        (&".".repeat(1 << 20), 1, limit),
        (&"0 ".repeat(1 << 20), 1, limit),
        (&"2\n".repeat(1 << 18), 1, limit),
        (&"8/".repeat(1 << 20), 1, limit),
        ("99999999999999999999999/1", 1, "far too long"),
        ("{\"n\": 1e99}", 1, limit),
    ]);
}

#[test]
fn a_limit_is_found_without_reading_the_rest() {
    for (start, repeated) in [
        ("", "0 "),
        ("", "."),
        ("", ","),
        ("", "0\n"),
        ("", "8/"),
        ("", "....\n"),
        ("My board\n[", "0, "),
        ("[[", "0, "),
        ("20000\n", " "),
        ("{\"columns\": [", "0, "),
        ("{\"n\": 20000, \"blocked\": [", "[1, 1], "),
        ("letting n = 20000 letting blocks = [", "[1, 1], "),
    ] {
        let text = start.to_owned() + &repeated.repeat(2 << 20);
        let mut input = text.as_bytes();
        let error = Board::read(&mut input).unwrap_err().to_string();
        assert!(error.ends_with("the limit is 10000"), "{start}{repeated}: {error}");
        assert!(text.len() - input.len() < 1_200_000, "{start}{repeated}");
    }
}

#[test]
fn utf_16_needs_its_byte_order_mark() {
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        let bytes: Vec<_> = "3 0 0 0".encode_utf16().flat_map(order).collect();
        assert!(Board::read(&bytes[..]).unwrap_err().to_string().ends_with("save it as UTF-8"));
    }
}

#[test]
fn deep_nesting() {
    let deep = "[".repeat(1 << 20);
    assert_refused(&[
        (&deep, 1, "nested too deeply"),
        (&"{".repeat(1 << 20), 1, "nested too deeply"),
        (&format!("{{\"n\": 4,\n\"blocked\": {deep}"), 2, "in the middle of the JSON"),
        (&format!("n = 4\nblocks = {deep}"), 2, "expected a number"),
    ]);
}

#[test]
#[ignore = "slow"]
fn slow_streams_that_are_empty_binary_endless_or_broken() {
    let message = |input: &mut dyn Read| Board::read(input).unwrap_err().to_string();
    assert_eq!(message(&mut &b"\t\n\t \r\n"[..]), "the input is empty");
    for mark in [&b"\xFF\xFE"[..], b"\xFE\xFF", b"\xEF\xBB\xBF"] {
        assert_eq!(message(&mut { mark }), "the input is empty");
        assert!(message(&mut &mark[..1]).contains("unknown cell"));
    }
    assert_eq!(
        message(&mut &b"..\n\xFF.\0"[..]),
        "line 2: the input is not text: save it as UTF-8"
    );

    let mut zeros = io::repeat(0).take(u64::MAX);
    assert_eq!(message(&mut zeros), "line 1: the input is not text: save it as UTF-8");
    assert!(u64::MAX - zeros.limit() < 1 << 16);

    let mut spaces = io::repeat(b' ').take(u64::MAX);
    assert!(message(&mut spaces).ends_with("the limit is 256 MiB"));
    assert_eq!(u64::MAX - spaces.limit(), MAX_INPUT_BYTES + 1);

    struct Broken;
    impl Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::ErrorKind::ConnectionReset.into())
        }
    }
    let error = Board::read(b"1".chain(Broken)).unwrap_err();
    assert_eq!(error.io_error().unwrap().kind(), io::ErrorKind::ConnectionReset);
}
