const COUNTS: [u64; 18] = queens_core::counts();

fn main() {}
