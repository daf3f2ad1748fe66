const TOTAL: u64 = queens_core::count::<33>();

fn main() {}
