//! Counting by backtracking.

/// Counts the ways to fill `rows`, each a mask of allowed columns, below the given attacks.
pub(super) fn complete(rows: &[u32], columns: u32, left: u32, right: u32) -> u128 {
    let Some((&allowed, below)) = rows.split_first() else { return 1 };
    let mut free = allowed & !(columns | left | right);
    let mut count = 0;
    while free != 0 {
        let queen = free & free.wrapping_neg();
        free ^= queen;
        count += complete(below, columns | queen, (left | queen) << 1, (right | queen) >> 1);
    }
    count
}
