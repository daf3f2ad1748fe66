//! The units, worked out from the words of the manual and from nothing in the plan's code.

use std::collections::HashMap;

use crate::colours::EmptyBoard;
use crate::testing::{fastest, kernels, naive, values};
use crate::units::Units;

/// The lines of one parity, in the order of their bits.
pub(super) fn lines(size: usize, parity: usize) -> Vec<usize> {
    let from_the_edges = (0..size.div_ceil(2)).flat_map(|line| [line, size - 1 - line]);
    let mut lines: Vec<_> = from_the_edges.filter(|line| line % 2 == parity).collect();
    lines.dedup();
    lines
}

fn set(size: usize, parity: usize, members: &[usize]) -> u32 {
    let bits = lines(size, parity).into_iter().enumerate();
    bits.filter(|(_, line)| members.contains(line)).map(|(bit, _)| 1 << bit).sum()
}

/// The manual's x′.
fn twin(size: usize, x: u32) -> u32 {
    let even = lines(size, 0);
    let members = (0..even.len()).filter(|bit| x >> bit & 1 == 1);
    if size % 2 == 1 {
        set(size, 0, &members.map(|bit| size - 1 - even[bit]).collect::<Vec<_>>())
    } else if 4 * members.count() == size {
        (1 << (size / 2)) - 1 - x
    } else {
        x
    }
}

fn key(size: usize, x: u32) -> u32 {
    x.min(twin(size, x))
}

fn f(x: u32, y: u32) -> u128 {
    u128::from(x <= y) + u128::from(x < y)
}

pub(super) fn weight(size: usize, [a, b, c, d]: [u32; 4]) -> u128 {
    match size {
        0 => 1,
        _ if size % 2 == 1 => f(a, twin(size, a)) * f(c, twin(size, c)) * f(c, a),
        _ if key(size, a) != a => 0,
        _ => 2 * f(key(size, b), a) * f(key(size, c).max(key(size, d)), a),
    }
}

/// The sets a and b of each unit, by number.
fn units(size: usize) -> Vec<[Vec<u32>; 2]> {
    let run_length = if (17..=24).contains(&size) {
        8
    } else if (25..=28).contains(&size) {
        4
    } else {
        2
    };
    let sets = |parity, members| -> Vec<u32> {
        (0..1u32 << lines(size, parity).len())
            .filter(|x| x.count_ones() as usize == members)
            .collect()
    };
    let mut in_order = Vec::new();
    for k in (0..=size.div_ceil(2))
        .filter(|&k| if size.is_multiple_of(2) { 4 * k >= size } else { k >= 1 })
    {
        let (mut even, odd) = (sets(0, k), sets(1, k - size % 2));
        even.retain(|&a| key(size, a) == a);
        let keys: Vec<u32> =
            odd.iter().map(|&b| if size % 2 == 1 { 0 } else { key(size, b) }).collect();
        for run in even.chunks(run_length) {
            let goes = odd.iter().zip(&keys).filter(|&(_, key)| key <= run.last().unwrap());
            let odd: Vec<u32> = goes.map(|(&b, _)| b).collect();
            in_order.extend(odd.chunks(run_length).map(|odd| [run.to_vec(), odd.to_vec()]));
        }
    }
    let count = in_order.len();
    let is_coprime = |s: &usize| (2..=count).all(|factor| s % factor + count % factor > 0);
    let stride = (618 * count / 1000..).find(is_coprime).unwrap();
    (0..count).map(|number| std::mem::take(&mut in_order[number * stride % count])).collect()
}

/// The sets a, b, c and d of a solution.
fn dark_sets(queens: &[usize]) -> [u32; 4] {
    let rows: Vec<_> =
        (0..queens.len()).filter(|&row| (row + queens[row]).is_multiple_of(2)).collect();
    let columns: Vec<_> = rows.iter().map(|&row| queens[row]).collect();
    [(0, &rows), (1, &rows), (0, &columns), (1, &columns)]
        .map(|(parity, dark)| set(queens.len(), parity, dark))
}

fn check_values(size: usize) {
    let mut by_rows = HashMap::new();
    naive(&vec![!0; size], &mut Vec::new(), &mut |queens| {
        let sets = dark_sets(queens);
        *by_rows.entry((sets[0], sets[1])).or_insert(0) += weight(size, sets);
    });
    let value = |[even, odd]: &[Vec<u32>; 2]| -> u128 {
        even.iter()
            .flat_map(|&a| odd.iter().map(move |&b| (a, b)))
            .filter_map(|rows| by_rows.get(&rows))
            .sum()
    };
    let expected: Vec<_> = units(size).iter().map(value).collect();
    let board = EmptyBoard::new(size);
    for vectors in kernels() {
        assert_eq!(values(&board, vectors, 0..board.units()), expected, "N = {size}");
    }
}

#[test]
fn each_unit_has_the_value_that_the_manual_defines() {
    (0..=9).for_each(check_values);
}

#[test]
#[ignore = "slow"]
fn slow_each_unit_of_a_larger_board_does_too() {
    (10..=12).for_each(check_values);
}

#[test]
#[ignore = "slow"]
fn slow_each_unit_has_the_rows_that_the_manual_defines() {
    for size in [13, 16, 17, 20, 21, 24, 25] {
        let (board, expected) = (EmptyBoard::new(size), units(size));
        assert_eq!(board.units(), expected.len() as u64);
        for (number, expected) in (0..).zip(expected).step_by(7) {
            let (_, unit) = board.unit(number);
            assert_eq!([unit.even_rows, unit.odd_rows], expected, "N = {size}, unit {number}");
        }
    }
}

/// "A worked unit" in `docs/colours.md`.
#[test]
fn the_worked_unit_is_as_the_manual_shows() {
    let board = EmptyBoard::new(8);
    let (_, unit) = board.unit(8);
    assert_eq!((unit.even_rows[0], unit.odd_rows[1]), (set(8, 0, &[6, 2]), set(8, 1, &[5, 3])));
    for solution in [[5, 2, 6, 1, 3, 7, 0, 4], [5, 2, 0, 7, 3, 1, 6, 4]] {
        let sets = [unit.even_rows[0], unit.odd_rows[1], set(8, 0, &[0, 6]), set(8, 1, &[7, 1])];
        assert_eq!((dark_sets(&solution), weight(8, sets)), (sets, 8));
    }
    assert_eq!(values(&board, fastest(), [8]), [24]);
}
