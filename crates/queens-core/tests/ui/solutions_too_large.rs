static ALL: [queens_core::Solution<33>; 1] = queens_core::solutions();

fn main() {}
