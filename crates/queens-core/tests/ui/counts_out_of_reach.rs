const COUNTS: [u64; 16] = queens_core::counts();

fn main() {}
