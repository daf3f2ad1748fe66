//! The counter that one would write by hand, as a yardstick for the core's. The firmware images
//! include this file too.

/// Counts the solutions of an empty board of 2 to 31 rows, by plain backtracking and the mirror.
pub(crate) fn count<const N: usize>() -> u64 {
    let board = (1u32 << N) - 1;
    let mut total = 0;
    for column in 0..N.div_ceil(2) {
        let queen = 1 << column;
        let found = complete::<N>(board ^ queen, queen << 1, queen >> 1);
        total += if 2 * column + 1 == N { found } else { 2 * found };
    }
    total.into()
}

fn complete<const N: usize>(mut open: u32, mut left: u32, mut right: u32) -> u32 {
    let mut stack = [[0; 4]; N];
    let (mut depth, mut found) = (0usize, 0);
    loop {
        let mut free = open & !(left | right);
        if free == 0 {
            if open == 0 {
                found += 1;
            }
            depth = depth.wrapping_sub(1);
            let Some(&waiting) = stack.get(depth) else { return found };
            [open, left, right, free] = waiting;
        }
        let queen = free & free.wrapping_neg();
        if free != queen && depth < N {
            stack[depth] = [open, left, right, free ^ queen];
            depth += 1;
        }
        (open, left, right) = (open ^ queen, (left | queen) << 1, (right | queen) >> 1);
    }
}
