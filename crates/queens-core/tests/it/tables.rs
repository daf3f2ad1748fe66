//! The committed tables, against published values and the search.

use queens_core::tables::{self, Source};
use queens_core::{DynBoard, check};

use crate::oracle::{TOTAL, UNIQUE};

#[test]
fn counts_equal_oeis() {
    for size in 0..TOTAL.len() {
        assert_eq!(tables::total(size), Some(TOTAL[size]));
        assert_eq!(tables::unique(size), Some(UNIQUE[size]));
    }
    assert_eq!(tables::total(27), Some(234_907_967_154_122_528));
    assert_eq!(tables::unique(27), Some(29_363_495_934_315_694));
}

/// Burnside's lemma, with the solutions that a half turn and a quarter turn leave unchanged (OEIS
/// A032522 and A033148).
#[test]
fn the_counts_of_28_fit_the_symmetric_solutions() {
    assert_eq!(tables::TOTALS[28], 2_564_269_152_506_723_832);
    assert_eq!(8 * tables::UNIQUES[28], tables::TOTALS[28] + 1_250_901_440 + 2 * 32_896);
}

#[test]
fn the_arrays_serve_as_patterns_and_lengths() {
    const CLASSES: u64 = tables::UNIQUES[8];
    let all: [u64; tables::TOTALS.len()] = std::array::from_fn(|size| tables::total(size).unwrap());
    assert!(matches!((all, UNIQUE[8]), (tables::TOTALS, CLASSES)));
}

#[test]
fn each_count_has_a_source() {
    assert!((0..=18).all(|size| tables::source(size) == Some(Source::Computed)));
    assert_eq!(tables::source(27), Some(Source::Oeis));
    assert_eq!(tables::source(28), Some(Source::GpuPrograms));
    for size in (0..40).chain([usize::MAX]) {
        let known = [tables::total(size).is_some(), tables::unique(size).is_some()];
        assert_eq!(known, [size <= 28; 2]);
        assert_eq!(tables::source(size).is_some(), size <= 28);
    }
}

#[test]
fn first_solutions_are_valid_and_first() {
    for size in [2, 3, 33, usize::MAX] {
        assert_eq!(tables::first(size), None);
    }
    for size in [0, 1].into_iter().chain(4..=32) {
        let columns = tables::first(size).unwrap();
        assert_eq!((columns.len(), check(columns)), (size, Ok(())));
        if size <= 21 {
            let first = DynBoard::<21>::new(size).unwrap().solutions().next().unwrap();
            assert_eq!(columns, first.columns());
        }
    }
    // OEIS A141843, counted from 0.
    assert_eq!(tables::first(8).unwrap(), [0, 4, 7, 5, 2, 6, 1, 3]);
    assert_eq!(tables::first(12).unwrap(), [0, 2, 4, 7, 9, 11, 5, 10, 1, 6, 8, 3]);
}
