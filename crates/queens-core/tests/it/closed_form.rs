//! The formula, against a check of columns and diagonals.

use std::collections::HashSet;

use queens_core::ClosedForm;

fn queen(form: ClosedForm, row: u32) -> (i64, i64) {
    (row.into(), form.column(row).unwrap().into())
}

#[test]
fn it_is_a_solution_at_every_size_tried() {
    for size in (0..600).chain(99_990..100_000) {
        let Some(form) = ClosedForm::new(size) else {
            assert!([2, 3].contains(&size));
            continue;
        };
        let size = size as usize;
        let mut taken = [vec![false; size], vec![false; 2 * size], vec![false; 2 * size]];
        for (row, column) in form.columns().map(|column| column as usize).enumerate() {
            for (lines, line) in taken.iter_mut().zip([column, row + column, size + row - column]) {
                assert!(!std::mem::replace(&mut lines[line], true), "size {size}, row {row}");
            }
        }
        assert!(!taken[0].contains(&false), "size {size}");
        assert_eq!(form.column(form.size()), None);
    }
}

#[test]
fn the_seams_hold_at_the_largest_sizes() {
    for size in (999_999_995..=1_000_000_000).chain(u32::MAX - 5..=u32::MAX) {
        let form = ClosedForm::new(size).unwrap();
        let rows = (0..50).chain(size / 2 - 50..size / 2 + 50).chain(size - 50..size);
        let mut lines = HashSet::new();
        for (row, column) in rows.map(|row| queen(form, row)) {
            assert!(column < size.into());
            for line in [('|', column), ('/', row + column), ('\\', row - column)] {
                assert!(lines.insert(line), "size {size}, row {row}");
            }
        }
    }
}
