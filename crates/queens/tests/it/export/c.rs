use std::env;
use std::io::{self, Write};
use std::process::Command;

use queens::ExportLanguage::C;
use queens_core::{PackedTable, packed_table};

use super::support::{PACKED, PLAIN, UNIQUE, UNIQUE_PACKED, export, oracle, run};

const STRICT: &str = "-pedantic -Wall -Wextra -Wconversion -Wshadow -Wcast-qual -Wundef -Werror";

const C_COMPILERS: [&str; 2] = ["cc -std=c99 -O1", "clang -std=c99 -O1"];
const CPP_COMPILERS: [&str; 2] = ["c++ -std=c++11 -xc++", "clang -std=c++11 -xc++"];

/// Only `cc` has to be there. Any other compiler is skipped if it is not, unless `CI` is `true`.
fn is_installed(compiler: &&str) -> bool {
    let program = compiler.split(' ').next().unwrap();
    let is_missing = program != "cc" && Command::new(program).arg("--version").output().is_err();
    if is_missing {
        assert_ne!(env::var("CI").as_deref(), Ok("true"), "{program} is missing");
        // Unlike `eprintln!`, this is shown for a test that passes.
        let _ = writeln!(io::stderr(), "skipped: compiling exported tables (needs {program})");
    }
    !is_missing
}

/// Everything that the reader of each table gives, from one program that includes them all.
fn read(compiler: &str, tables: &[(usize, (bool, bool))]) -> Vec<Vec<Vec<u8>>> {
    let (mut headers, mut calls) = (String::new(), String::new());
    for &(size, form @ (unique, packed)) in tables {
        let kind = if packed { "packed" } else { "solutions" };
        let name = format!("queens_{}{kind}_{size}", if unique { "unique_" } else { "" });
        headers += &export(C, size, form);
        calls += &format!("print({name}_get, {}_LEN, {size});\n", name.to_uppercase());
    }
    let files =
        [("read.c", include_str!("read.c").into()), ("tables.h", headers), ("calls.h", calls)];
    let output = run(&format!("{compiler} {STRICT}"), &files);
    output.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn every_form_holds_the_oracles_solutions_in_c_and_cpp() {
    let forms = [PLAIN, UNIQUE, PACKED, UNIQUE_PACKED];
    let tables = Vec::from_iter((0..=9).flat_map(|size| forms.map(|form| (size, form))));
    for compiler in C_COMPILERS.into_iter().chain(CPP_COMPILERS).filter(is_installed) {
        let read = read(compiler, &tables);
        assert_eq!(read.len(), tables.len());
        for (mut solutions, &(size, (unique, packed))) in read.into_iter().zip(&tables) {
            if packed {
                solutions.sort();
            }
            assert_eq!(solutions, oracle(size, unique), "{size}, {unique}, {packed}");
        }
    }
}

#[test]
fn the_packed_table_of_twelve_equals_the_plain_one_as_a_set() {
    let mut read = read("cc", &[(12, PACKED), (12, PLAIN)]);
    read[0].sort();
    assert_eq!(read[0].len(), 14_200);
    assert_eq!(read[0], read[1]);
}

#[test]
fn an_index_gives_the_same_solution_as_in_rust() {
    fn all<const N: usize>(table: PackedTable<N>) -> Vec<Vec<u8>> {
        table.iter().map(|solution| solution.columns().to_vec()).collect()
    }
    // Between them, these have classes of 8, 4, 2 and 1.
    let rust = [all::<1>(packed_table!(1)), all::<5>(packed_table!(5)), all::<8>(packed_table!(8))];
    assert_eq!(read("cc", &[(1, PACKED), (5, PACKED), (8, PACKED)]), rust);
}

/// `release_0_1.h` is what version 0.1 wrote for size 6.
#[test]
fn a_program_for_the_first_release_works_with_old_and_new_headers_in_any_order() {
    let program = r#"
        #include "first.h"
        #include "second.h"
        #include "second.h"
        #include <stdio.h>
        static const uint8_t (*const table)[6] = queens_solutions_6;
        int main(void) {
            printf("%llu %d %d %d %d %d", (unsigned long long)queens_total[QUEENS_COUNTS_LEN - 1],
                   (int)queens_unique[8], table[QUEENS_SOLUTIONS_6_LEN - 1][0],
                   (int)sizeof queens_solutions_3, QUEENS_SOLUTIONS_3_LEN,
                   queens_unique_solutions_8[QUEENS_UNIQUE_SOLUTIONS_8_LEN - 1][0]);
        }
"#;
    let old = include_str!("release_0_1.h").to_string();
    let new = export(C, 3, PLAIN) + &export(C, 8, UNIQUE) + &export(C, 5, PACKED);
    let compilers = Vec::from_iter(C_COMPILERS.into_iter().filter(is_installed));
    for [first, second] in [[&old, &new], [&new, &old], [&export(C, 6, PLAIN), &new]] {
        let files =
            [("main.c", program.into()), ("first.h", first.clone()), ("second.h", second.clone())];
        for compiler in &compilers {
            let output = run(&format!("{compiler} {STRICT}"), &files);
            assert_eq!(output, "234907967154122528 12 4 3 0 2", "{compiler}");
        }
    }
}
