use queens::ExportLanguage::Rust;
use queens_core::{PackedTable, packed_table};

use super::support::{PACKED, PLAIN, UNIQUE, export, is_installed, oracle, run};

#[test]
fn a_plain_table_works_as_a_module_or_included_and_is_pedantic() {
    let program = r#"
        mod all;
        include!("classes.rs");
        fn main() {
            print!("{} {} {:?} {:?} ", TOTAL[28], UNIQUE[8], all::SOLUTIONS_0, all::SOLUTIONS_3);
            print!("{:?} {UNIQUE_SOLUTIONS_8:?}", all::SOLUTIONS_8);
        }
    "#;
    let files = [
        ("main.rs", program.into()),
        ("all.rs", export(Rust, &[0, 3, 8], PLAIN)),
        ("classes.rs", export(Rust, &[8], UNIQUE)),
    ];
    let clippy = Some("clippy-driver -D clippy::pedantic").filter(is_installed);
    let compiler = format!("{} --edition 2024 -D warnings", clippy.unwrap_or("rustc"));
    let (all, classes) = (oracle(8, false), oracle(8, true));
    assert_eq!(
        run(&compiler, &files),
        format!("2564269152506723832 12 [[]] [] {all:?} {classes:?}")
    );
}

/// Only Cargo can give an export the crate that it needs, so this one is compiled with the tests.
#[allow(unreachable_pub)]
#[deny(clippy::pedantic)]
mod compiled {
    include!("packed.rs");
}

#[test]
fn a_packed_table_is_the_one_that_the_compiler_builds() {
    let text = export(Rust, &[0, 3, 8], PACKED);
    let tables = &text[text.find("/// Every solution").unwrap()..];
    assert_eq!(tables, include_str!("packed.rs").replace('\r', ""));

    static EIGHT: PackedTable<8> = packed_table!(8);
    assert_eq!(compiled::PACKED_8, EIGHT);
    assert_eq!([compiled::PACKED_0.len(), compiled::PACKED_3.len()], [1, 0]);
}
