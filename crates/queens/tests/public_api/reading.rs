//! Uses the items for reading, grading and showing as a user would. Add to it, but never edit it.

use std::error::Error;
use std::io::Read;

use queens::{
    Board, Cells, CheckError, Checker, Format, Hint, MAX_INPUT_BYTES, ReadError, Reader, Reading,
    Repeat, Solution, Square, WriteError, Writer, check_input_length, decode,
};

type Outcome = Result<(), Box<dyn Error>>;

#[test]
fn reading_with_settings() -> Outcome {
    let cells: Cells = "queen=o".parse()?;
    assert_ne!(cells, Cells::default());
    let reader: Reader = Reader::new().cells(cells).size(2usize);
    let Reading { board, hint, .. } = reader.read(&b"o.\n.."[..])?;
    assert_eq!((board, hint), ("1 0".parse::<Board>()?, None::<Hint>));

    let hint = |text: &str| match Reader::default().read(text.as_bytes()) {
        Ok(reading) => reading.hint,
        Err(error) => ReadError::hint(&error),
    };
    assert_eq!(hint("4 0 0 0 0"), Some(Hint::MayStartWithSize(4usize)));
    assert_eq!(hint("1\n0"), Some(Hint::MayBeTwoColumns));
    assert_eq!(hint(".*..\n...*\n*...\n..*."), Some(Hint::BlockedMayBeQueens));
    assert_eq!(hint("**\n*."), Some(Hint::BlockedMayBeFree));
    assert_eq!(hint("o.\n.."), Some(Hint::UnknownCell));
    assert_eq!(hint("1 2\n3 4\n5 6"), Some(Hint::Squares));
    Ok(())
}

#[test]
fn decoding() -> Outcome {
    let mut text = String::new();
    decode(&b"\xFF\xFE8\0\n\0"[..])?.read_to_string(&mut text)?;
    assert_eq!(text, "8\n");
    check_input_length(MAX_INPUT_BYTES)?;
    let error: ReadError = check_input_length(MAX_INPUT_BYTES + 1).unwrap_err();
    assert_eq!(error.line(), None);
    Ok(())
}

#[test]
fn grading() -> Outcome {
    let count: u64 = Checker::new().cells("queen=o".parse()?).check_complete(&b"o"[..])?;
    assert_eq!(count, 1);
    assert!(matches!(Checker::new().check(&b"1 2"[..]), Err(CheckError::Fault { hint: None, .. })));
    let Err(CheckError::Incomplete { missing, repeat, .. }) =
        Checker::new().check_complete(&b"2 4 1 3\n2 4 1 3"[..])
    else {
        panic!("this answer is not complete")
    };
    assert_eq!(missing, Some(Solution::new([2, 0, 3, 1])?));
    let Repeat { solution, line, first_line, .. } = repeat.unwrap();
    assert_eq!((solution, line, first_line), (Solution::new([1, 3, 0, 2])?, 2usize, 1usize));
    Ok(())
}

#[test]
fn showing() -> Outcome {
    let board: Board = "QQ\n..".parse()?;
    assert_eq!(board.conflicts().collect::<Vec<Square>>(), board.queens().collect::<Vec<_>>());
    Writer::new(Vec::new(), Format::Svg).write_board(&board)?;
    let refused = Writer::new(Vec::new(), Format::Columns).write_board(&board);
    assert!(matches!(refused, Err(WriteError::CrowdedRow(0usize))));
    Ok(())
}
