use queens::ExportLanguage::C;
use queens_core::{PackedTable, packed_table};

use super::support::{PACKED, PLAIN, UNIQUE, UNIQUE_PACKED, export, is_installed, oracle, run};

const STRICT: &str = "-pedantic -Wall -Wextra -Wconversion -Wshadow -Wcast-qual -Wundef -Werror";

const COMPILERS: [&str; 4] =
    ["cc -std=c99 -O1", "clang -std=c99 -O1", "c++ -std=c++11 -xc++", "clang -std=c++11 -xc++"];

/// Everything that the reader of each table gives, from one program that includes them all.
fn read(compiler: &str, tables: &[(usize, (bool, bool))]) -> Vec<Vec<Vec<u8>>> {
    let (mut headers, mut calls) = (String::new(), String::new());
    for &(size, form @ (unique, packed)) in tables {
        let kind = if packed { "packed" } else { "solutions" };
        let name = format!("queens_{}{kind}_{size}", if unique { "unique_" } else { "" });
        headers += &export(C, &[size], form);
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
    for compiler in COMPILERS.into_iter().filter(is_installed) {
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

#[test]
fn one_header_holds_several_sizes_whose_arrays_can_be_indexed() {
    let program = r#"
        #include "tables.h"
        #include "tables.h"
        #include <stdio.h>
        static const uint8_t (*const table)[6] = queens_solutions_6;
        int main(void) {
            printf("%llu %d %d %d %d", (unsigned long long)queens_total[QUEENS_COUNTS_LEN - 1],
                   (int)queens_unique[8], table[QUEENS_SOLUTIONS_6_LEN - 1][0],
                   (int)sizeof queens_solutions_3, QUEENS_SOLUTIONS_3_LEN);
        }
"#;
    let files = [("main.c", program.into()), ("tables.h", export(C, &[3, 6], PLAIN))];
    assert_eq!(run(&format!("cc -std=c99 {STRICT}"), &files), "2564269152506723832 12 4 3 0");
}
