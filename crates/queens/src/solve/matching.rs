//! Pigeonhole arguments, by bipartite matching.
//!
//! Twenty rows confined to nineteen columns take a search about 19! steps to refute. A matching
//! sees it at once: each row needs a column of its own, and two diagonals of its own.

use std::collections::VecDeque;

use super::error::SolveError;
use super::stop::Stop;
use crate::board::bits::{BitMatrix, ones};

/// Gives each row of `edges` one of its `width` columns, no two the same, if that can be done.
/// Returns the row that owns each column.
pub(super) fn match_rows(
    edges: &BitMatrix,
    width: usize,
    stop: &Stop,
) -> Result<Option<Vec<Option<usize>>>, SolveError> {
    let mut matching = Matching::new(edges, width);
    for row in 0..edges.height() {
        stop.poll()?;
        if !matching.add(row) {
            return Ok(None);
        }
    }
    Ok(Some(matching.owners))
}

/// Some rows of a matrix, each with one of its columns, no two the same.
pub(super) struct Matching<'a> {
    edges: &'a BitMatrix,
    /// The row that owns each column.
    owners: Vec<Option<usize>>,
    /// The column that each row owns.
    owned: Vec<Option<usize>>,
    /// A bit for each column without an owner.
    vacant: Vec<u64>,
    /// A bit for each column that no failed search has reached. The others lead nowhere for good.
    useful: Vec<u64>,
    /// For each column that a search has reached, the row that wants it.
    reached_from: Vec<usize>,
}

impl<'a> Matching<'a> {
    pub(super) fn new(edges: &'a BitMatrix, width: usize) -> Self {
        let all = vec![u64::MAX; width.div_ceil(64)];
        Self {
            edges,
            owners: vec![None; width],
            owned: vec![None; edges.height()],
            vacant: all.clone(),
            useful: all,
            reached_from: vec![0; width],
        }
    }

    /// Gives `newcomer` a column too, if that can be done, perhaps by moving other rows.
    pub(super) fn add(&mut self, newcomer: usize) -> bool {
        let Self { edges, owners, owned, vacant, useful, reached_from } = self;
        // Search breadth first for a chain of rows, each of which can take the next one's column,
        // that ends at a vacant column.
        let (mut unseen, mut queue) = (useful.clone(), VecDeque::from([newcomer]));
        let (mut row, mut column) = loop {
            let Some(row) = queue.pop_front() else {
                *useful = unseen;
                return false;
            };
            let mut words = edges.row(row).iter().zip(&*vacant).enumerate();
            if let Some(column) = words.find_map(|(index, (a, b))| ones(a & b, index * 64).next()) {
                break (row, column);
            }
            for (index, (word, unseen)) in edges.row(row).iter().zip(&mut unseen).enumerate() {
                for column in ones(word & *unseen, index * 64) {
                    reached_from[column] = row;
                    queue.extend(owners[column]);
                }
                *unseen &= !word;
            }
        };
        vacant[column / 64] &= !(1 << (column % 64));
        loop {
            owners[column] = Some(row);
            let Some(given_up) = owned[row].replace(column) else { return true };
            (row, column) = (reached_from[given_up], given_up);
        }
    }
}

/// Keeps the squares that lie in some perfect matching (Régin, 1994). A row can take another
/// row's column only if a chain of such moves leads from that row back to it.
pub(super) fn prune(open: &BitMatrix, owners: &[Option<usize>]) -> BitMatrix {
    let size = open.height();
    let owner = |column: usize| owners[column].expect("a perfect matching uses every column");
    let mut reaches = BitMatrix::small(size, size);
    open.pairs().for_each(|(row, column)| reaches.insert(row, owner(column)));
    for via in 0..size {
        for row in 0..size {
            if reaches.contains(row, via) {
                reaches.merge_row(via, row);
            }
        }
    }
    let mut kept = BitMatrix::small(size, size);
    for (row, column) in open.pairs() {
        kept.insert_if(reaches.contains(owner(column), row), row, column);
    }
    kept
}
