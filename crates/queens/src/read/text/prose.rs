//! What a line that is not data says.

use std::iter;

use super::cells::Cells;
use super::census::Census;
use super::scan::numbers;
use super::tokens::{is_padded, is_separator, number, tokens};

/// How shells and common runtimes report a failure, in lower case. A colon also stands for either
/// end of the line.
const FAILURES: &str = "killed,: terminated,terminated by,terminate called,abort,interrupt,^c,\
    segmentation fault,segfault,core dumped,bus error,illegal instruction,traceback,exception,\
    assertion,panic,fatal,: error,error:,error[,\"error\",failed to,failed with,: failed:,\
    out of memory,memory allocation,stack overflow,timed out,timeout,limit exceeded,\
    exit code,exit status,command not found,no such file,permission denied,hangup,*** [,died at,\
    execution halted,exited with code,process returned,with return value,invalid pointer,\
    double free,error occurred,error)";

/// In a title, these label the numbers after them as a colon does.
const PARTS: [&str; 8] = ["avoid", "block", "queen", "place", "forbid", "square", "cell", "row"];

/// A ruled line, or what Markdown, R or NumPy writes around a matrix.
pub(crate) fn is_frame(line: &str) -> bool {
    let is_name = |name: &str| name.starts_with("[,") && name.ends_with(']');
    match line.as_bytes() {
        [b'.', ..] => line.chars().all(|c| c == '.' || c == ' ') && line.matches('.').count() > 3,
        [b'`', b'`', b'`', name @ ..] => name.iter().all(u8::is_ascii_alphabetic),
        [b'[', ..] => line.split_whitespace().all(is_name),
        _ if line.starts_with("dtype") => !line[5..].trim_start_matches([':', ' ']).contains(' '),
        signs => signs.len() > 1 && signs.iter().all(|it| b"-_=*#~+|/\\%@^<>: \t".contains(it)),
    }
}

/// The whole number that is all of `line`, as in `2`, `(2)` or `2.0`.
pub(crate) fn figure(line: &str) -> Option<u64> {
    let digits = line.trim_matches(|c| is_separator(c) || "(){}".contains(c));
    digits.parse().ok().or_else(|| number(digits).filter(|_| digits.contains('.')).map(u64::from))
}

/// Whether it has a word, or is a name such as `A =`.
pub(crate) fn has_word(line: &str, cells: &Cells) -> bool {
    Census::of(line, cells, line.len()).has_word
        || line.starts_with(char::is_alphabetic) && line.ends_with([':', '='])
}

/// `line` without spaces, and with `0` for each number, such as `12`, `-1.5e-3`, `2nd` or `40ms`.
pub(crate) fn shape(mut line: &str) -> impl Iterator<Item = char> {
    let is_number = |text: &str| {
        text.strip_prefix(['-', '+', '.', ','])
            .unwrap_or(text)
            .starts_with(|c: char| c.is_ascii_digit())
    };
    iter::from_fn(move || {
        line = line.trim_start_matches([' ', '\t']);
        let (mut symbols, is_masked) = (line.chars(), is_number(line));
        let first = symbols.next()?;
        line = symbols.as_str();
        while is_masked && is_number(line.strip_prefix('e').unwrap_or(line)) {
            line = &line[1..];
        }
        for _ in 0..2 * usize::from(is_masked) {
            line = line.strip_prefix(char::is_alphabetic).unwrap_or(line);
        }
        Some(if is_masked { '0' } else { first })
    })
}

/// Tells whether a line has the shape of `model`, after any prompt.
pub(crate) fn is_same_as(model: &str) -> impl Fn(&str) -> bool + use<> {
    let model: String = shape(model).take(1000).collect();
    move |line| {
        let prompts = line.match_indices([':', '?', '>']).take(4).map(|(at, _)| at + 1);
        prompts.chain([0]).any(|start| shape(&line[start..]).take(1000).eq(model.chars()))
    }
}

/// Whether it names a square of a chessboard, or of a larger board of this size, as `b4` and `Qb4` do.
pub(crate) fn names_square(line: &str, size: usize) -> bool {
    let is_name = |word: &str| {
        let ranks = numbers(word).map(|digits| digits.parse().unwrap_or(0));
        let files = word.split(|c: char| c.is_ascii_digit()).filter(|file| !file.is_empty());
        let files = files.map(|file| {
            match file.strip_prefix('Q').filter(|it| !it.is_empty()).unwrap_or(file).as_bytes() {
                [letter] => usize::from(letter.to_ascii_lowercase() - b'a') + 1,
                _ => 0,
            }
        });
        word.starts_with(char::is_alphabetic)
            && word.ends_with(char::is_numeric)
            && ranks.chain(files).all(|place| (1..=size.max(8)).contains(&place))
    };
    line.split(|c: char| !c.is_ascii_alphanumeric()).any(is_name)
}

/// Whether two numbers, of which neither is a year, stand together after a label or a bracket.
pub(crate) fn has_pair(line: &str) -> bool {
    let line = line.to_ascii_lowercase();
    let marks = line.match_indices([':', '=', '>', '?', '(', '[', '{']).map(|(at, _)| at);
    let start = marks.take(1).chain(PARTS.iter().filter_map(|word| line.find(word))).min();
    // A colon between digits is part of a time.
    let words = line[start.unwrap_or(line.len())..]
        .split(|c| is_separator(c) || "=>?(){}".contains(c))
        .map(|word| word.trim_end_matches(['.', ':', '!']))
        .map(|word| {
            word.split_once(':')
                .filter(|it| !it.0.ends_with(char::is_numeric))
                .map_or(word, |it| it.1)
        })
        .filter(|word| !["", "c", "y", "col", "column"].contains(word));
    let is_number = |word: &str| {
        !is_padded(word) && word.parse().is_ok_and(|number: i64| !(1900..2200).contains(&number))
    };
    words.clone().zip(words.skip(1)).any(|(first, second)| is_number(first) && is_number(second))
}

/// Whether it has two places joined by a comma, as `1,2` is, or a number as the value of one of the
/// [`PARTS`], as `blocked = 1-2` has.
pub(crate) fn has_place(line: &str, size: usize) -> bool {
    let is_place = |digits: &str| digits.parse().is_ok_and(|place: usize| place <= size);
    let mut words = line.split(|c: char| !c.is_ascii_digit() && c != ',');
    let is_part = |(label, value): (&str, &str)| {
        let name = label.split_whitespace().next_back().unwrap_or("").to_ascii_lowercase();
        let first = value.split_whitespace().next().unwrap_or("");
        PARTS.iter().any(|part| name.starts_with(part)) && first.contains(char::is_numeric)
    };
    words.any(|word| word.split(',').filter(|digits| is_place(digits)).count() > 1)
        || line.split_once([':', '=']).is_some_and(is_part)
}

/// A failure whose code or count is 0, as in `exit code 0` or `no error`, is none.
pub(crate) fn reports_failure(line: &str) -> bool {
    let line = format!(": {}:", line.trim().to_ascii_lowercase());
    let mut signs = FAILURES.split(',').filter(|sign| line.contains(sign));
    signs.any(|sign| {
        let (before, after) = line.split_once(sign).unwrap_or_default();
        let is_zero = after.contains('0') && after.chars().all(|c| "0.:= s".contains(c));
        let is_code = ["code", "returned", "value"].iter().any(|word| sign.ends_with(word));
        let is_zero = is_zero || is_code && numbers(after).next() == Some("0");
        !(is_zero || before.ends_with(" no ") || before.ends_with(" 0 "))
    })
}

/// Whether it could be a solution in a form that is not read, as `?Q??`, `2413` and `x1=2 x2=4 …` could.
pub(crate) fn hides_solution(line: &str, size: usize, cells: &Cells) -> bool {
    let count = numbers(line).count();
    let is_drawn =
        count == 0 && !line.contains(|c: char| c.is_alphabetic() && cells.of(c).is_none());
    let is_packed = size > 3 && line.len() == size && line.parse::<u128>().is_ok();
    let is_column =
        |digits: &str| !is_padded(digits) && digits.parse().is_ok_and(|it: usize| it <= count);
    let are_names = line.starts_with(char::is_alphabetic)
        && numbers(line).zip(1..).all(|(digits, at)| digits.parse() == Ok(at));
    let is_list = count > 3 && numbers(line).all(is_column) && !are_names;
    (is_drawn || is_packed || is_list) && !has_word(line, cells)
}

/// Whether it could be a line of a list down the page, as `two`, `--`, `2.5` and `2 # given` could.
pub(crate) fn could_be_column(line: &str, size: usize) -> bool {
    let names = "zero one two three four five six seven eight nine ten empty blank free unknown";
    let Some((first, remark)) = line.split_once([' ', '\t']) else {
        let is_label = line.contains([':', '=', ')', ']']) || has_word(line, &Cells::default());
        return names.split(' ').any(|name| name.eq_ignore_ascii_case(line))
            || !(is_label || figure(line).is_some() || is_frame(line) && line.len() > 2);
    };
    first.parse().is_ok_and(|column: usize| column <= size + 1)
        && !remark.trim_start().starts_with(char::is_alphabetic)
}

/// Whether it starts with a number of things, as `92 solutions`, `1 queen` and `3 ms` do.
pub(crate) fn is_count(text: &str) -> bool {
    let mut words = tokens(text);
    let is_noun = |word: &str| {
        let word = word.trim_end_matches(|c: char| !c.is_alphabetic());
        let is = |noun: &str| noun.eq_ignore_ascii_case(word);
        word.starts_with(char::is_alphabetic) && word.ends_with(['s', 'S'])
            || is("solution")
            || is("queen")
    };
    words.next().is_some_and(|first| first.parse::<f64>().is_ok()) && words.take(2).any(is_noun)
}

/// Whether anything may follow this label, as it is a prompt, a log's prefix or a total's name.
pub(crate) fn is_general(label: &str) -> bool {
    let shape: String = shape(label).take(80).map(|c| c.to_ascii_lowercase()).collect();
    // `[main]` and `[0.25 s]` are a log's too, unlike the index `[2]`.
    let is_tag = shape.starts_with('[')
        && shape.ends_with(']')
        && numbers(label).all(|it| it.len() + 2 < label.len());
    let words = ["enter", "?", "info", "debug", "log", "0:0", "i(0)", "solutions"];
    is_tag || words.iter().any(|word| shape.contains(word))
}
