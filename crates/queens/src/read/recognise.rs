//! Telling which form starts at a piece. Sizes, lists, pairs and rows can all be digits.

use super::labels::After;
use super::piece::{Kind, Piece, SHEET_DELIMITERS, are_numbered};
use super::pieces::Pieces;
use super::tokens::{is_padded, tokens};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Form<'a> {
    /// A label, a rule or an empty row, outside any grid.
    Ornament,
    /// `n = 8` or `8x8`, with its digits.
    Size(&'a str),
    /// A size, a count or an index.
    Number,
    Across,
    Down,
    Squares,
    Grid,
    Fen,
    Json,
    Essence,
}

/// `is_first` says that no board has come yet, and `stated` is the size that the text has given.
pub(super) fn form<'a>(
    pieces: &mut Pieces<'a>,
    piece: &Piece<'a>,
    is_first: bool,
    stated: Option<usize>,
) -> Form<'a> {
    if let Some(digits) = size_in(piece, pieces) {
        return Form::Size(digits);
    }
    match piece.kind {
        Kind::Fen => Form::Fen,
        Kind::Json => Form::Json,
        Kind::Essence => Form::Essence,
        Kind::Label => Form::Ornament,
        Kind::Number if is_row_of_bits(pieces, 0) => Form::Grid,
        Kind::Number if !piece.is_from_sheet() => of_number(pieces, is_first),
        Kind::Number if is_first && stated.is_none() && pieces.peek(1).is_some() => Form::Number,
        Kind::Number => Form::Across,
        Kind::Pair if are_squares(pieces, piece, stated) => Form::Squares,
        // Two numbers in the middle of a label, as in `shape (92, 8)`.
        Kind::Pair if piece.place.after == After::Text => Form::Ornament,
        Kind::Items
            if pieces.options.several && !is_first && matches!(piece.text.trim(), "-" | "--") =>
        {
            Form::Ornament
        }
        Kind::Items if is_header_of_lists(pieces, piece) => Form::Ornament,
        _ if is_ornament(pieces, is_first, stated) => Form::Ornament,
        Kind::Empty => Form::Grid,
        _ if starts_grid(pieces, piece) => Form::Grid,
        _ => Form::Across,
    }
}

fn size_in<'a>(piece: &Piece<'a>, pieces: &mut Pieces) -> Option<&'a str> {
    let is_line = piece.kind == Kind::Label || piece.place.is_alone && piece.census.tokens < 4;
    let text = is_line.then(|| piece.text.trim_matches([' ', '\t', '"', ',', ';']))?;
    let digits = match text.split_once(['=', ':', 'x', 'X', '×'])? {
        (name, value) if name.trim().eq_ignore_ascii_case("n") => value.trim(),
        (height, width) => Some(width.trim())
            .filter(|&width| height.trim() == width && !text.contains([':', '=', '\t']))?,
    };
    // `0x0` is a row if the next is as long.
    let is_row = piece.is_cells()
        && pieces.peek(1).is_none_or(|next| next.census.cells == piece.census.cells);
    (!is_row && !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit()))
        .then_some(digits)
}

/// Whether the number at `index` is a row, such as `0100` or `1,,,`.
fn is_row_of_bits(pieces: &mut Pieces, index: usize) -> bool {
    let Some(first) = pieces.peek(index).filter(|first| first.census.foreign == 0) else {
        return false;
    };
    let (width, next) = (first.census.cells, pieces.peek(index + 1));
    let has_zero_first = |piece: &Piece| tokens(piece.text).next().is_some_and(is_padded);
    let has_fields = |piece: &Piece| piece.text.contains(SHEET_DELIMITERS);
    let is_row = |piece: Piece| piece.census.foreign == 0 && piece.census.cells == width;
    match next {
        _ if width == 1 => {
            has_fields(&first)
                && next.is_some_and(|next| {
                    has_fields(&next) && (next.kind != Kind::Number || next.is_from_sheet())
                })
        }
        _ if has_zero_first(&first) => {
            next.is_none_or(|next| next.kind != Kind::Number || next.is_cells())
        }
        // `10` above `11` could also start a long list of columns, but that is not square.
        Some(next) if next.kind == Kind::Number && !has_zero_first(&next) => {
            let ends =
                |after: Piece| after.kind != Kind::Number || after.after_gap && is_row(after);
            (1..width.min(16)).all(|row| pieces.peek(index + row).is_some_and(is_row))
                && (width > 16 || pieces.peek(index + width).is_none_or(ends))
        }
        _ => next.is_some_and(|next| next.kind != Kind::Pair && is_row(next)),
    }
}

/// Numbers on successive lines are columns, unless they are few and other data comes with them.
fn of_number(pieces: &mut Pieces, is_first: bool) -> Form<'static> {
    let is_column = |&index: &usize| {
        let next = pieces.peek(index).filter(|next| next.kind == Kind::Number);
        next.is_some_and(|next| !next.is_from_sheet()) && !(index == 1 && is_row_of_bits(pieces, 1))
    };
    let (run, several) = (1 + (1..4).take_while(is_column).count(), pieces.options.several);
    let is_data = |next: Piece| next.kind != Kind::Empty && (several || next.kind != Kind::Label);
    let has_company = !is_first || pieces.peek(run).is_some_and(is_data);
    if run == 1 || run < 4 && has_company { Form::Number } else { Form::Down }
}

/// Pairs are squares, unless they could be a grid or a list for a board of 2.
fn are_squares(pieces: &mut Pieces, first: &Piece, stated: Option<usize>) -> bool {
    let [second, third] =
        [1, 2].map(|index| pieces.peek(index).filter(|next| next.kind == Kind::Pair));
    let is_small = |piece: Option<Piece>| {
        piece.is_some_and(|it| it.census.numbers == 2 && it.census.largest <= 2)
    };
    let is_from_one = pieces.options.several && !pieces.options.zero_based;
    match second.filter(|second| !second.after_gap || third.is_some()) {
        _ if stated == Some(2) => false,
        _ if is_from_one && [Some(*first), second, third].into_iter().all(is_small) => false,
        Some(second) => third.is_some() || !(first.is_cells() && second.is_cells()),
        None if pieces.options.several => first.place.list != 0,
        None => stated.is_some(),
    }
}

/// Whether it names the fields of the solutions below it, as in a CSV file.
fn is_header_of_lists(pieces: &mut Pieces, piece: &Piece) -> bool {
    let is_list = |next: Piece| {
        next.is_like_list() && !next.is_like_row() && next.census.tokens == piece.census.tokens
    };
    pieces.options.several
        && piece.census.numbers == 0
        && piece.may_be_names()
        && pieces.peek(1).is_some_and(is_list)
}

/// Whether the pieces ahead are one or two rules or empty rows, after which no grid goes on.
fn is_ornament(pieces: &mut Pieces, is_first: bool, stated: Option<usize>) -> bool {
    let several = pieces.options.several;
    let is_rule = |piece: &Piece| piece.may_be_ornament() && (several || !piece.text.contains('.'));
    let is_doubtful = |piece: &Piece| piece.kind == Kind::Empty || is_rule(piece);
    let Some(first) = pieces.peek(0).filter(is_doubtful) else { return false };
    let run =
        (0..3).take_while(|&index| pieces.peek(index).as_ref().is_some_and(is_doubtful)).count();
    // Empty rows alone are an empty board, if they are the first and not just white space.
    let is_blank = first.text.trim().is_empty() && stated.is_none();
    match pieces.peek(run) {
        _ if !is_first && !several && first.kind == Kind::Empty => true,
        Some(next) if next.kind == Kind::Number => {
            run < 3 && !is_row_of_bits(pieces, run) && !(next.is_cells() && next.is_from_sheet())
        }
        Some(next) if next.kind != Kind::Label => {
            let is_apart = (next.place.list, next.place.is_bracketed)
                != (first.place.list, first.place.is_bracketed);
            let is_narrow = next.kind == Kind::Pair && first.kind != Kind::Empty;
            run < 3 && (next.census.foreign > 0 || next.census.cells == 0 || is_narrow || is_apart)
        }
        _ if first.kind == Kind::Empty => !is_first || is_blank,
        _ => run < 3,
    }
}

/// Whether cells or numbers are the first row of a grid, or its names, and not a list of columns.
fn starts_grid(pieces: &mut Pieces, piece: &Piece) -> bool {
    let (census, [next, third]) = (piece.census, [1, 2].map(|index| pieces.peek(index)));
    let [is_next_cells, is_third_cells] =
        [next, third].map(|row| row.is_some_and(|row| row.is_cells()));
    let is_in_sheet =
        next.is_some_and(|next| next.kind == Kind::Empty) && piece.text.contains(SHEET_DELIMITERS);
    let rows = next.zip(third).map(|(next, third)| [*piece, next, third]);
    if rows.is_some_and(|rows| rows.iter().all(Piece::is_like_row) && are_numbered(&rows)) {
        true
    } else if census.foreign == 0 {
        // Bits alone, such as `0 0 0 1`, are a list.
        let is_list = census.numbers == census.tokens && !tokens(piece.text).any(is_padded);
        let first_line = piece.text.trim().split_once('\n').map(|(line, _)| line);
        let is_wrapped = first_line.is_some_and(|line| tokens(line).nth(1).is_some());
        !is_list || is_wrapped || is_in_sheet || is_next_cells || is_third_cells
    } else if piece.may_be_names() && census.numbers > 0 {
        // Under `1 2 3`, `3 1 2` is another list, and no cell between row numbers.
        let is_list = |next: &Piece| next.census.foreign > 1 && next.census.tokens == census.tokens;
        is_in_sheet
            || is_third_cells
            || next.is_some_and(|next| next.is_like_row() && !is_list(&next))
    } else {
        !piece.is_like_list() || is_next_cells && piece.place.is_alone && !pieces.options.several
    }
}
