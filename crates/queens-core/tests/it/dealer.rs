//! Dealt puzzles, judged by the oracle's solutions and hints.

use std::collections::HashSet;
use std::mem::MaybeUninit;

use queens_core::{Dealer, DynBoard, DynDealer, Error, Hint, Level, Step};

use crate::oracle::Puzzle;

const LEVELS: [Level; 3] = [Level::Easy, Level::Medium, Level::Hard];

fn deal(size: usize, level: Level, seed: u32) -> Option<DynBoard<32>> {
    DynDealer::new(size, level, seed).ok().map(|mut dealer| dealer.finish().unwrap())
}

/// The level that the oracle's hints give a position that has a solution.
fn level_of(mut puzzle: Puzzle) -> Level {
    let mut level = Level::Easy;
    loop {
        match puzzle.hint() {
            Hint::Forced { square, .. } => puzzle.placed.push(square),
            Hint::RuledOut { square, .. } => {
                puzzle.blocked.push(square);
                level = Level::Medium;
            }
            Hint::Solved => return level,
            Hint::Open => return Level::Hard,
            hint => panic!("{hint:?} for {puzzle:?}"),
        }
    }
}

/// The level of a puzzle with one solution and no queen to spare.
fn grade(size: usize, placed: &[(usize, usize)]) -> Option<Level> {
    let with = |placed: Vec<_>| {
        let puzzle = Puzzle { placed, ..Puzzle::empty(size) };
        (puzzle.without_attacked().solutions().len() == 1).then(|| level_of(puzzle))
    };
    let level = with(placed.to_vec())?;
    let without = |index| with([&placed[..index], &placed[index + 1..]].concat());
    (0..placed.len()).all(|index| without(index).is_none_or(|new| new > level)).then_some(level)
}

#[test]
fn a_puzzle_has_one_solution_its_level_and_no_spare_queen() {
    for (size, seeds) in [(8, 30), (9, 6), (10, 4), (13, 2), (17, 1)] {
        for (level, seed) in LEVELS.iter().flat_map(|&level| (0..seeds).map(move |s| (level, s))) {
            let puzzle = deal(size, level, seed).unwrap();
            assert_eq!(grade(size, &Vec::from_iter(puzzle.queens())), Some(level), "\n{puzzle}");
            assert!(!puzzle.to_string().contains(['#', '!']));
        }
    }
}

#[test]
fn every_size_from_8_has_every_level() {
    for (size, level) in (8..=32).flat_map(|size| LEVELS.map(|level| (size, level))) {
        let puzzle = deal(size, level, size as u32).unwrap();
        assert_eq!(puzzle.count(), 1, "\n{puzzle}");
        if size == 32 {
            let placed = puzzle.queens().collect();
            assert_eq!(level_of(Puzzle { placed, ..Puzzle::empty(size) }), level);
        }
    }
}

#[test]
fn a_small_size_deals_just_the_levels_that_it_has() {
    for (size, levels) in [1, 1, 0, 0, 1, 2, 3, 3].into_iter().enumerate() {
        let mut exist = HashSet::new();
        // A puzzle that is turned or reflected keeps its level, so half of the solutions will do.
        let solutions = Puzzle::empty(size).solutions();
        for solution in &solutions[..solutions.len().div_ceil(2)] {
            for rows in 0..1u32 << size {
                let queens = solution.iter().map(|&column| column.into()).enumerate();
                let placed = Vec::from_iter(queens.filter(|(row, _)| rows >> row & 1 == 1));
                exist.extend(grade(size, &placed));
            }
        }
        assert_eq!(exist, HashSet::from_iter(LEVELS.into_iter().take(levels)), "{size}");
        for (level, seed) in LEVELS.iter().flat_map(|&level| (0..20).map(move |s| (level, s))) {
            let dealt = deal(size, level, seed);
            let graded = dealt.map(|puzzle| grade(size, &Vec::from_iter(puzzle.queens())));
            assert_eq!(graded, exist.get(&level).map(|_| Some(level)), "{size}, seed {seed}");
        }
    }
}

#[test]
fn puzzles_of_8_are_many_and_spread_over_the_board() {
    let deal = |seed: u32| Dealer::<8>::new(LEVELS[seed as usize % 3], seed).finish().unwrap();
    let puzzles = Vec::from_iter((0..20_000).map(deal));
    let different = HashSet::<_>::from_iter(&puzzles).len();
    assert!(different >= 1000, "{different}");
    let queens = Vec::from_iter(puzzles.iter().flat_map(|puzzle| puzzle.queens()));
    let top = queens.iter().filter(|(row, _)| *row < 4).count();
    let left = queens.iter().filter(|(_, column)| *column < 4).count();
    for half in [top, left] {
        assert!((45 * queens.len()..=55 * queens.len()).contains(&(100 * half)), "{half}");
    }
}

#[test]
fn neither_slices_nor_capacity_change_the_puzzle() {
    for (level, steps) in LEVELS.iter().flat_map(|&level| [1, 100, 1000].map(|k| (level, k))) {
        let mut dealer = Dealer::<10>::new(level, steps);
        assert_eq!(dealer.advance(0), Step::Paused);
        let step = (0..).map(|_| dealer.advance(steps)).find(|step| *step != Step::Paused);
        let Some(Step::Found(puzzle)) = step else { panic!("{step:?}") };
        assert_eq!(Some(puzzle.widen()), deal(10, level, steps));
        let mut place = MaybeUninit::uninit();
        let in_place = DynDealer::new_in(&mut place, 10, level, steps).unwrap();
        assert_eq!(in_place.finish(), Some(puzzle.into()));
        assert_eq!((dealer.advance(0), dealer.advance(1)), (Step::Done, Step::Done));
        assert_eq!(dealer.finish(), None);
    }
}

#[test]
fn a_size_over_the_capacity_is_refused() {
    for size in [9, 264, usize::MAX] {
        let error = DynDealer::<8>::new(size, Level::Easy, 0).err();
        assert_eq!(error, Some(Error::TooLarge { size, capacity: 8 }));
    }
}

#[test]
fn a_level_that_a_size_lacks_is_refused_before_any_step() {
    let refusal = Some(Error::NoSuchLevel { size: 4 });
    assert_eq!(DynDealer::<8>::new(4, Level::Medium, 0).err(), refusal);
    assert_eq!(
        DynDealer::<8>::new_in(&mut MaybeUninit::uninit(), 4, Level::Hard, 0).err(),
        refusal
    );
    assert_eq!(Dealer::<4>::new(Level::Medium, 0).advance(0), Step::Done);
}
