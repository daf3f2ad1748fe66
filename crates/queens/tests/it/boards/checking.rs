//! Verdicts on solutions given as text.

use queens::{Board, CheckError, Checker, Fault, MAX_INPUT_BYTES, Solution};

use super::printed::verdict;

#[test]
fn the_first_fault_is_named() {
    let attack =
        |first, second| format!("line 1: the queens on {first} and {second} attack each other");
    for (text, expected) in [
        ("2 4 1 2", attack("b4 (row 1, column 2)", "b1 (row 4, column 2)")),
        ("1 3 2 4", attack("c3 (row 2, column 3)", "b2 (row 3, column 2)")),
        ("1 4 3 2", attack("a4 (row 1, column 1)", "c2 (row 3, column 3)")),
        ("QQ\n..", attack("a2 (row 1, column 1)", "b2 (row 1, column 2)")),
        ("2 4 0 3", "line 1: row 3 is empty".into()),
        (".Q..\n...Q\n....\n..Q.", "line 1: row 3 is empty".into()),
        ("2 4 1 3\n\n3 1 4 0", "line 3: row 4 is empty".into()),
    ] {
        assert_eq!(verdict(&Checker::new(), text), expected);
    }
    assert_eq!(Solution::new([0, 2]), Err(Fault::OffBoard { row: 1, column: 2 }));
    assert!(Solution::new([usize::MAX]).unwrap_err().to_string().ends_with("off the board"));
}

#[test]
fn a_solution_must_respect_its_board() {
    let check =
        |board: &str, text| verdict(&Checker::new().board(&board.parse::<Board>().unwrap()), text);
    assert_eq!(check("3 0 0 0", "3 1 4 2"), "1 valid");
    assert!(check("3 0 0 0", "2 4 1 3").ends_with("queen on c4 (row 1, column 3) is missing"));
    assert!(check("....\n...*\n....\n....", "2 4 1 3").ends_with("stands on a blocked square"));
    assert!(check("0 0 0 0 0", "2 4 1 3").ends_with("has size 4, but the board has size 5"));
    let own_block = r#"{"columns": [2, 4, 1, 3], "blocked": [[1, 2]]}"#;
    assert!(verdict(&Checker::new(), own_block).ends_with("stands on a blocked square"));
}

#[test]
fn an_incomplete_answer_names_what_is_missing_and_what_is_repeated() {
    let checker = Checker::new().cells("queen=o".parse().unwrap());
    assert_eq!(checker.check_complete(&b"o"[..]).unwrap(), 1);
    let Err(CheckError::Incomplete { missing, repeat: Some(repeat), .. }) =
        checker.check_complete(&b"2 4 1 3\n2 4 1 3"[..])
    else {
        panic!("this answer is not complete")
    };
    assert_eq!(missing, Solution::new([2, 0, 3, 1]).ok());
    assert_eq!(Ok(repeat.solution), Solution::new([1, 3, 0, 2]));
    assert_eq!((repeat.line, repeat.first_line), (2, 1));
}

#[test]
fn a_malformed_list_gets_no_verdict() {
    for text in [
        "",
        "2 4 1 3\n3",
        "2 4 1 2\n2 4 1 9",
        "2 4 oops 3\n2 4 1 3",
        ".Q..\n...Q\nQ...\n..Q.\n\n..Q.\nQ...",
        ".Q..\n...Q\nQ...\n..Q.\n.Q..\n...Q\nQ...",
        ".Q..\n...Q\nQ...\n..Q.\n....",
        "[ ][Q][ ][ ]\n[ ][ ][ ][Q]",
        r#"{"n": 1000000000}"#,
    ] {
        assert!(verdict(&Checker::new(), text).starts_with("unreadable"), "{text:?}");
    }
}

#[test]
#[ignore = "slow"]
fn slow_a_solution_past_its_limit_is_refused_without_reading_the_rest() {
    for column in ["2 ", "2\n"] {
        let text = column.repeat(33_000_000);
        let mut input = text.as_bytes();
        let error = Checker::new().check(&mut input).unwrap_err().to_string();
        assert!(error.ends_with("the limit is 31060728") && !input.is_empty(), "{error}");
    }
    assert!(verdict(&Checker::new(), &"1 3\n".repeat(1_000_001)).ends_with("the limit is 1000000"));
}

#[test]
fn the_limit_on_columns_is_the_most_that_fit_in_a_file() {
    // Each column takes a separator, and a digit for each power of ten that it reaches.
    let bytes = |size: u64| size + (0..8).map(|power| size + 1 - 10u64.pow(power)).sum::<u64>();
    let refusal = verdict(&Checker::new(), "n = 99999999\n1");
    let limit = refusal.rsplit(' ').next().unwrap().parse().unwrap();
    assert!(bytes(limit) <= MAX_INPUT_BYTES && bytes(limit + 1) - 1 > MAX_INPUT_BYTES, "{refusal}");
}

#[test]
fn the_smallest_boards_are_no_pairs_and_a_title_is_no_column() {
    let sheet = ";a;b\n1;Q;.\n2;.;Q\n\n";
    for text in ["1 2\n\n2 1\n\n1 2", "(1, 2)\n(2, 1)\n(1, 2)", "1 2 3\n3 1 2", &sheet.repeat(3)] {
        assert!(verdict(&Checker::new(), text).ends_with("attack each other"), "{text:?}");
    }
    assert_eq!(verdict(&Checker::new(), "Week 5\n2\n4\n1\n3"), "1 valid");
}

#[test]
fn the_answer_to_leetcode_51_is_two_solutions() {
    let text = r#"[[".Q..","...Q","Q...","..Q."],["..Q.","Q...","...Q",".Q.."]]"#;
    assert_eq!(verdict(&Checker::new(), text), "2 valid");
}
