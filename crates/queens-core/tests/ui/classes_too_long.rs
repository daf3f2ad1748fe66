static CLASSES: [queens_core::Solution<5>; 3] = queens_core::unique_solutions();

fn main() {}
