use queens::ExportLanguage::Rust;
use queens_core::{PackedTable, packed_table};

use super::support::{PACKED, PLAIN, UNIQUE, UNIQUE_PACKED, export, oracle, run};

#[test]
fn a_plain_table_works_as_a_module_or_included() {
    let program = r#"
        mod zero;
        mod three;
        mod eight;
        include!("classes.rs");
        fn main() {
            print!("{} {} {:?} {:?} ", TOTAL[8], UNIQUE[8], zero::SOLUTIONS_0, three::SOLUTIONS_3);
            print!("{:?} {:?}", eight::SOLUTIONS_8, UNIQUE_SOLUTIONS_8);
        }
    "#;
    let files = [
        ("main.rs", program.into()),
        ("zero.rs", export(Rust, 0, PLAIN)),
        ("three.rs", export(Rust, 3, PLAIN)),
        ("eight.rs", export(Rust, 8, PLAIN)),
        ("classes.rs", export(Rust, 8, UNIQUE)),
    ];
    let expected = format!("92 12 [[]] [] {:?} {:?}", oracle(8, false), oracle(8, true));
    assert_eq!(run("rustc --edition 2024 -D warnings", &files), expected);
}

#[test]
fn a_packed_table_is_the_one_that_the_compiler_builds() {
    let program = r#"
        mod zero;
        mod three;
        mod nine;
        mod classes;
        fn main() {
            print!("{} {} ", zero::PACKED_0.len(), three::PACKED_3.len());
            print!("{:?} ", Vec::from_iter(nine::PACKED_9.iter().map(|found| *found.columns())));
            let mut classes = Vec::from_iter(classes::UNIQUE_PACKED_8.iter().map(|found| *found.columns()));
            classes.sort();
            print!("{classes:?}");
        }
    "#;
    let files = [
        ("main.rs", program.into()),
        ("zero.rs", export(Rust, 0, PACKED)),
        ("three.rs", export(Rust, 3, PACKED)),
        ("nine.rs", export(Rust, 9, PACKED)),
        ("classes.rs", export(Rust, 8, UNIQUE_PACKED)),
    ];
    let compiler = format!(
        "rustc --edition 2024 --crate-type lib --crate-name queens_core --cap-lints allow '{}' && \
         rustc --edition 2024 -D warnings --extern queens_core=libqueens_core.rlib",
        concat!(env!("CARGO_MANIFEST_DIR"), "/../queens-core/src/lib.rs")
    );
    static NINE: PackedTable<9> = packed_table!(9);
    let nine = Vec::from_iter(NINE.iter().map(|found| *found.columns()));
    assert_eq!(run(&compiler, &files), format!("1 0 {nine:?} {:?}", oracle(8, true)));
}
