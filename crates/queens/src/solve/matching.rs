//! Pigeonhole arguments, by bipartite matching.
//!
//! Twenty rows confined to nineteen columns take a search about 19! steps to refute. A matching
//! sees it at once: each row needs a column of its own, and two diagonals of its own.

use super::SolveError;
use super::remainder::Remainder;
use super::stop::Stop;
use crate::board::bits::{BitMatrix, ones};

/// With more open squares than this, matching the diagonals takes longer than solving usually does.
const MAX_SQUARES_FOR_DIAGONALS: usize = 1 << 21;
/// Pruning takes cubic time.
const MAX_SIZE_TO_PRUNE: usize = 256;

/// Closes the squares that no matching of rows to columns uses, or returns `None` if the lines of
/// `remainder` cannot all be given a queen.
pub(super) fn tighten(
    mut remainder: Remainder,
    stop: &Stop,
) -> Result<Option<Remainder>, SolveError> {
    let size = remainder.size();
    let Some(owners) = match_rows(&remainder.open, size, stop)? else { return Ok(None) };
    if size <= MAX_SIZE_TO_PRUNE {
        remainder.open = prune(&remainder.open, &owners);
    }
    if remainder.open.count() <= MAX_SQUARES_FOR_DIAGONALS {
        let width = remainder.diagonal_count();
        let mut crossings = [(); 4].map(|()| BitMatrix::new(size, width));
        for (row, column) in remainder.open.pairs() {
            let [rising, falling] = remainder.diagonals(row, column);
            crossings[0].insert(row, rising);
            crossings[1].insert(row, falling);
            crossings[2].insert(column, rising);
            crossings[3].insert(column, falling);
        }
        for crossing in &crossings {
            if match_rows(crossing, width, stop)?.is_none() {
                return Ok(None);
            }
        }
    }
    Ok(Some(remainder))
}

/// Gives each row of `edges` one of its `width` columns, no two the same, if that can be done.
/// Returns the row that owns each column.
pub(super) fn match_rows(
    edges: &BitMatrix,
    width: usize,
    stop: &Stop,
) -> Result<Option<Vec<Option<usize>>>, SolveError> {
    let mut owners = vec![None; width];
    let mut owned: Vec<Option<usize>> = vec![None; edges.height()];
    let mut reached_from = vec![0; width];
    let mut vacant = vec![u64::MAX; width.div_ceil(64)];
    let mut unseen = vacant.clone();
    let mut queue = Vec::new();
    for newcomer in 0..edges.height() {
        stop.poll()?;
        // Search breadth first for a chain of rows, each of which can take the next one's column,
        // that ends at a vacant column.
        unseen.fill(u64::MAX);
        queue.clear();
        queue.push(newcomer);
        let mut head = 0;
        let (mut row, mut column) = loop {
            let Some(&row) = queue.get(head) else { return Ok(None) };
            head += 1;
            let mut words = edges.row(row).iter().zip(&vacant).enumerate();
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
            let Some(given_up) = owned[row].replace(column) else { break };
            (row, column) = (reached_from[given_up], given_up);
        }
    }
    Ok(Some(owners))
}

/// Keeps the squares that lie in some perfect matching (Régin, 1994). A row can take another
/// row's column only if a chain of such moves leads from that row back to it.
fn prune(open: &BitMatrix, owners: &[Option<usize>]) -> BitMatrix {
    let size = open.height();
    let owner = |column: usize| owners[column].expect("a perfect matching uses every column");
    let mut reaches = BitMatrix::new(size, size);
    open.pairs().for_each(|(row, column)| reaches.insert(row, owner(column)));
    for via in 0..size {
        for row in 0..size {
            if reaches.contains(row, via) {
                reaches.merge_row(via, row);
            }
        }
    }
    let mut kept = BitMatrix::new(size, size);
    for (row, column) in open.pairs() {
        kept.insert_if(reaches.contains(owner(column), row), row, column);
    }
    kept
}
