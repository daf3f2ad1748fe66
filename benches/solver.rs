//! Constrained boards: solving, listing, counting and reading. Each benchmark checks its answer.

use criterion::{Criterion, criterion_group, criterion_main};
use queens::{Board, Checker, Counter, Solution, Solver};

fn random(size: usize) -> Solution {
    Solver::new().seed(1).solve_empty(size).unwrap().unwrap()
}

/// The queens of a random solution, in the rows that are `kept`.
fn partly_solved(size: usize, kept: fn(usize) -> bool) -> Board {
    let mut board = Board::new(size).unwrap();
    for (row, column) in random(size).columns().enumerate().filter(|&(row, _)| kept(row)) {
        board.place(row, column).unwrap();
    }
    board
}

fn solving(criterion: &mut Criterion) {
    for (name, board) in [
        ("1000, top half placed", partly_solved(1000, |row| row < 500)),
        ("1000, every other row placed", partly_solved(1000, |row| row % 2 == 0)),
        ("10000, every other row placed", partly_solved(10_000, |row| row % 2 == 0)),
    ] {
        criterion.bench_function(&format!("solver/complete {name}"), |bencher| {
            bencher.iter(|| board.check(&Solver::new().solve(&board).unwrap().unwrap()).unwrap());
        });
    }

    let mut crowded = Board::new(30).unwrap();
    (0..20).for_each(|row| (19..30).for_each(|column| crowded.block(row, column).unwrap()));
    criterion.bench_function("solver/refute 20 rows in 19 columns", |bencher| {
        bencher.iter(|| assert_eq!(Solver::new().solve(&crowded), Ok(None)));
    });

    criterion.bench_function("solver/random 1000000", |bencher| {
        bencher.iter(|| assert_eq!(random(1_000_000).size(), 1_000_000));
    });
}

fn listing_and_counting(criterion: &mut Criterion) {
    let empty = Board::new(13).unwrap();
    criterion.bench_function("solver/list 13", |bencher| {
        bencher.iter(|| assert_eq!(Solver::new().list(&empty).unwrap().count(), 73_712));
    });

    let tight = partly_solved(30, |row| row % 3 != 0);
    let mut reference = queens_core::Board::<30>::new();
    tight.queens().for_each(|queen| reference.place(queen.row(), queen.column()).unwrap());
    let expected = u128::from(reference.count());
    criterion.bench_function("solver/count 30, twenty placed", |bencher| {
        bencher.iter(|| assert_eq!(Counter::new().count(&tight).unwrap(), expected));
    });
}

fn reading(criterion: &mut Criterion) {
    let board = partly_solved(1000, |row| row % 2 == 0);
    let grid = board.to_string();
    criterion.bench_function("solver/read a grid of 1000", |bencher| {
        bencher.iter(|| assert!(grid.parse::<Board>().unwrap() == board));
    });

    let columns = random(1_000_000).to_string();
    criterion.bench_function("solver/check 1000000", |bencher| {
        bencher.iter(|| assert_eq!(Checker::new().check(columns.as_bytes()).unwrap(), 1));
    });
}

criterion_group! {
    name = benches;
    config = Criterion::default().sample_size(10);
    targets = solving, listing_and_counting, reading
}
criterion_main!(benches);
