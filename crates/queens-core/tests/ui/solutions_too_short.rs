static ALL: [queens_core::Solution<8>; 90] = queens_core::solutions();

fn main() {}
