//! Empty boards, by every route, against OEIS and the oracle.

use std::thread;

use queens_core::internal::count_by_colour;
use queens_core::{
    Board, DynBoard, Search, Solution, Step, Tally, count, solutions, unique_solutions,
};

use crate::oracle::{Puzzle, TOTAL, UNIQUE};

#[test]
fn run_time_counts_equal_oeis() {
    for (size, &total) in TOTAL.iter().enumerate() {
        let board = DynBoard::<32>::new(size).unwrap();
        assert_eq!(board.count(), total, "size {size}");
        if size <= 14 {
            assert_eq!(board.tally().advance(u32::MAX), Some(total), "size {size}");
        }
    }
}

/// The compiler's count, at every size that it takes. It is far quicker at run time.
#[test]
fn counts_by_colour_equal_oeis() {
    let counting = || std::array::from_fn(count_by_colour);
    let counts = thread::Builder::new().stack_size(64 << 20).spawn(counting).unwrap().join();
    assert_eq!(counts.unwrap(), TOTAL);
}

#[test]
#[ignore = "slow"]
fn slow_counts_by_colour_equal_the_engines() {
    let comparing = || {
        for size in 0..=16 {
            let mut tally = DynBoard::<16>::new(size).unwrap().tally();
            assert_eq!(tally.advance(u32::MAX), Some(count_by_colour(size)), "size {size}");
        }
    };
    thread::Builder::new().stack_size(64 << 20).spawn(comparing).unwrap().join().unwrap();
}

/// These fill their stacks, which smaller sizes share.
#[test]
fn counts_of_a_fixed_size_equal_oeis() {
    assert_eq!([count::<8>(), count::<12>(), Board::<11>::new().count()], [92, 14_200, 2680]);
}

#[test]
fn listed_solutions_and_classes_equal_oeis() {
    for size in 0..=12 {
        let all = Vec::from_iter(DynBoard::<12>::new(size).unwrap().solutions());
        assert_eq!(all.len() as u64, TOTAL[size], "size {size}");
        let classes = all.iter().filter(|solution| solution.is_canonical()).count();
        assert_eq!(classes as u64, UNIQUE[size], "size {size}");
    }
}

#[test]
fn the_compiler_agrees_with_the_oracle() {
    macro_rules! check_sizes {
        ($($n:literal)*) => {$({
            const COUNT: u64 = count::<$n>();
            static ALL: [Solution<$n>; TOTAL[$n] as usize] = solutions();
            static CLASSES: [Solution<$n>; UNIQUE[$n] as usize] = unique_solutions();
            assert_eq!([COUNT, Board::<$n>::COUNT, count::<$n>()], [TOTAL[$n]; 3]);
            assert_eq!(Vec::from_iter(ALL.map(|s| s.columns().to_vec())), Puzzle::empty($n).solutions());
            assert!(Search::new(Board::<$n>::new()).eq(ALL));
            assert!(ALL.iter().filter(|solution| solution.is_canonical()).eq(&CLASSES));
            let mut recovered = Vec::from_iter(CLASSES.iter().flat_map(Solution::class));
            recovered.sort();
            assert_eq!(recovered, ALL);
        })*};
    }
    check_sizes!(0 1 2 3 4 5 6 7 8 9);
}

#[test]
fn a_tally_ends_right_whatever_the_slice() {
    for (size, &total) in TOTAL.iter().enumerate().take(10) {
        for steps in [1, 2, 7, 100] {
            let mut tally = DynBoard::<9>::new(size).unwrap().tally();
            let counted = std::iter::repeat_with(|| tally.advance(steps)).flatten().next();
            assert_eq!(counted, Some(total), "size {size}, {steps} steps");
            assert_eq!(tally.advance(0), Some(total));
        }
    }
}

#[test]
fn no_steps_make_no_progress() {
    let mut search = Search::new(Board::<1>::new());
    let mut tally = Tally::new(Board::<1>::new());
    for _ in 0..100 {
        assert_eq!(search.advance(0), Step::Paused);
        assert_eq!(tally.advance(0), None);
    }
    assert!(matches!(search.advance(1), Step::Found(_)));
    assert_eq!([search.advance(9), search.advance(0)], [Step::Done; 2]);
}

#[test]
fn a_search_takes_no_more_steps_than_it_is_given() {
    // Size 4: try a4, c3 (a dead end), d3, b2 (a dead end), take two back, and place four.
    for (steps, found) in [(9, false), (10, true)] {
        let step = Search::new(Board::<4>::new()).advance(steps);
        assert_eq!(matches!(step, Step::Found(_)), found, "{steps} steps");
    }
}

#[test]
fn published_puzzles() {
    // Nauck (1850): b4 and d5.
    let mut board = Board::<8>::new();
    board.place(4, 1).unwrap();
    board.place(3, 3).unwrap();
    let found = Vec::from_iter(board.solutions().map(|solution| solution.to_string()));
    assert_eq!(found, ["5 1 8 4 2 7 3 6", "5 7 1 4 2 8 6 3"]);

    // The example of CSES 1624.
    let mut board = Board::<8>::new();
    for (row, column) in [(2, 2), (5, 5), (5, 6), (6, 3)] {
        board.block(row, column).unwrap();
    }
    assert_eq!(board.count(), 65);
}
