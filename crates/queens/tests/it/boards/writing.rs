//! The exact text of each format, and the limits of pictures.

use queens::{Board, Format, Solution, Solver, WriteError, Writer};

use super::oracle::{board, written};

fn four() -> ([Solution; 1], Board) {
    ([Solution::new([1, 3, 0, 2]).unwrap()], board(4, &[(0, 1)], &[(3, 3), (3, 0)]))
}

#[test]
fn text_formats() {
    let (solution, board) = four();
    let text = |format| written(&solution, format, &board);
    assert_eq!(text(Format::Columns), "2 4 1 3\n");
    assert_eq!(text(Format::Board), ".Q..\n...Q\nQ...\n..Q.\n");
    assert_eq!(text(Format::Fen), "1Q2/3Q/Q3/2Q1\n");
    assert_eq!(text(Format::Json), "{\"n\": 4, \"columns\": [2, 4, 1, 3]}\n");
    let chequered = "4  .  ♕  .  -\n3  -  .  -  ♛\n2  ♛  -  .  -\n1  x  .  ♛  x\n   a  b  c  d\n";
    assert_eq!(text(Format::Chequered), chequered);
}

#[test]
fn the_coloured_board_is_the_plain_one_with_colour() {
    let (solution, board) = four();
    let coloured = written(&solution, Format::Coloured, &board);
    assert_eq!(coloured.matches("\x1B[0m\n").count(), 4);
    let mut pieces = coloured.split('\x1B');
    let start = pieces.next().unwrap().to_owned();
    let copied = pieces.fold(start, |text, piece| text + piece.split_once('m').unwrap().1);
    assert_eq!(copied.replace(" \n", "\n"), written(&solution, Format::Chequered, &board));
}

#[test]
fn svg_marks_queens_given_queens_and_blocked_squares_without_text() {
    let (solution, board) = four();
    let svg = written(&solution, Format::Svg, &board);
    let marks = |shape| svg.matches(&format!("<use href=\"#{shape}\" x=")).count();
    assert_eq!(["queen", "given", "blocked"].map(marks), [3, 1, 2]);
    assert!(svg.contains(r##"<use href="#given" x="10" y="0" xlink:href="#given"/>"##));
    assert_eq!(svg.matches(" xlink:href=").count(), svg.matches(" href=").count());
    assert!(svg.contains(r#"xmlns:xlink="http://www.w3.org/1999/xlink""#));
    assert!(svg.is_ascii() && !svg.contains("<text") && !svg.contains("font"));
}

#[test]
fn pictures_have_limits() {
    let solution = |size| Solver::new().solve_empty(size).unwrap().unwrap();
    for format in [Format::Board, Format::Chequered, Format::Coloured, Format::Fen, Format::Svg] {
        assert!(format.check_size(1000).is_ok());
        let refused = Writer::new(Vec::new(), format).write(&solution(1001));
        assert!(matches!(refused, Err(WriteError::TooLarge { size: 1001, limit: 1000, .. })));
    }
    let mut sheet = Writer::new(Vec::new(), Format::Svg);
    assert_eq!((0..30_000).take_while(|_| sheet.write(&solution(4)).is_ok()).count(), 20_000);
}

#[test]
fn the_board_of_no_rows_can_be_written() {
    let (solution, board) = ([Solution::new([]).unwrap()], Board::new(0).unwrap());
    assert_eq!(written(&solution, Format::Columns, &board), "\n");
    assert_eq!(written(&solution, Format::Chequered, &board), "");
    assert!(written(&solution, Format::Svg, &board).ends_with("</svg>\n"));
    assert!(written(&[], Format::Svg, &board).ends_with("</svg>\n"));
}
