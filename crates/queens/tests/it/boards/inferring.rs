//! A solution shows its own base and symbols. A board shows neither.

use queens::{Board, Checker, ReadHint, Reader};

use super::printed::{GRIDS, LINES, LISTS, SIX, WHOLES, verdict};

/// `text` with each of its numbers up to 6 less by one.
fn from_zero(text: &str) -> String {
    let lower = |c: char| if ('1'..='6').contains(&c) { char::from(c as u8 - 1) } else { c };
    let text: String = text.chars().map(lower).collect();
    text.replace("\"n\": 5", "\"n\": 6")
}

#[test]
fn lists_and_pairs_count_from_zero_if_the_first_has_a_zero_and_no_n() {
    for print in LISTS.iter().chain(&LINES).chain(&WHOLES[..1]) {
        let [first, second, wrong] = [0, 1, 4].map(|at| print(&SIX[at].1));
        if first.contains("\"columns\"") {
            assert!(verdict(&Checker::new(), &from_zero(&first)).ends_with("is empty"));
            continue;
        }
        let review = Checker::new().review(from_zero(&format!("{first}\n\n{second}")).as_bytes());
        assert_eq!((review.verdict.ok(), review.zero_based), (Some(2), true), "{first}");
        assert!(verdict(&Checker::new(), &from_zero(&wrong)).ends_with("attack each other"));

        // One choice holds for the whole file.
        let mixed = verdict(&Checker::new(), &format!("{}\n\n{second}", from_zero(&first)));
        assert!(mixed.ends_with("give 0 to 5, as the first solution does"), "{mixed}");
        assert!(
            Checker::new().check(format!("{first}\n\n{}", from_zero(&second)).as_bytes()).is_err()
        );
    }
    for text in ["[0]", "Enter N: 1\n3\n0\n2", "1 3 5\n0 2 4", "..Q.\nQ...\n...Q\n.Q..\n\n2 0 3 1"]
    {
        assert_eq!(verdict(&Checker::new(), text), "1 valid", "{text:?}");
    }
    assert_eq!(verdict(&Checker::new(), "2 4 0 3"), "line 1: row 3 is empty");
    assert_eq!(verdict(&Checker::new(), "0"), "line 1: row 1 is empty");
    assert!(verdict(&Checker::new(), "(0,2) (1,4) (2,1) (3,3)").contains("a 0 is among pairs"));
}

#[test]
fn settings_overrule_what_a_solution_shows() {
    let base = |zero_based, text| verdict(&Checker::new().zero_based(zero_based), text);
    assert_eq!(base(false, "1 3 0 2"), "line 1: row 3 is empty");
    assert_eq!(base(true, "0"), "1 valid");
    assert!(base(true, "2 4 1 3").ends_with("give 0 to 3"));
    let starred = Checker::new().cells("blocked=*".parse().unwrap());
    assert_eq!(verdict(&starred, ".*..\n...*\n*...\n..*."), "line 1: row 1 is empty");
}

#[test]
fn the_queen_is_the_rarer_symbol_and_any_other_is_free() {
    let symbols = [
        "*.", ".*", "X_", "#-", "@.", "O.", "XO", "Oo", "Qo", "Q=", "Q+", "Q?", "♛·", "👑⬜", "80",
    ];
    for (pair, print) in symbols.iter().flat_map(|pair| GRIDS.iter().map(move |it| (pair, it))) {
        let [queen, free] = [0, 1].map(|at| pair.chars().nth(at).unwrap().to_string());
        let drawn = |at: usize| {
            print(&SIX[at].1).replace('Q', "\0").replace('.', &free).replace('\0', &queen)
        };
        // Digits are no cells between the brackets or beside the numbers of a list.
        let usual = print(&SIX[0].1);
        if !usual.contains('Q')
            || usual.contains('*')
            || queen == "8" && drawn(0).contains(['[', '|', ':'])
        {
            continue;
        }
        let text = format!("Solution 1:\n{}\n\nSolution 2:\n{}\nn = 6", drawn(0), drawn(1));
        assert_eq!(verdict(&Checker::new(), &text), "2 valid", "\n{text}");
        assert!(verdict(&Checker::new(), &drawn(4)).ends_with("attack each other"), "\n{text}");
    }
    assert_eq!(verdict(&Checker::new(), "⬜♛⬜⬛\n⬛⬜⬛♛\n♛⬛⬜⬛\n⬛⬜♛⬜"), "1 valid");
    // A grid has one kind of queen, and a symbol that stands once is a slip.
    for text in [".x..\n...x\nx...\n..Q.", ".Q..\n...Q\nQ.K.\n..Q."] {
        assert!(Checker::new().check(text.as_bytes()).is_err(), "{text:?}");
    }
}

#[test]
fn boards_infer_nothing() {
    let read = |text: &str| Reader::new().read(text.as_bytes()).unwrap();
    let (listed, starred) = (read("2 0 3 1"), read(".*..\n...*\n*...\n..*."));
    assert_eq!((listed.board.queens().count(), listed.hint), (3, Some(ReadHint::MayBeZeroBased)));
    assert_eq!(
        (starred.board.blocked().count(), starred.hint),
        (4, Some(ReadHint::BlockedMayBeQueens))
    );
    assert_eq!(read("2 0 0 1").hint, None);
    assert!("oQoo\noooQ\nQooo\nooQo".parse::<Board>().is_err());
}
