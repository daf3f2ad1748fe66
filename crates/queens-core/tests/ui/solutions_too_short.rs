static ALL: [queens_core::Solution<8>; 90] = queens_core::solutions();
static CLASSES: [queens_core::Solution<5>; 1] = queens_core::unique_solutions();

fn main() {}
