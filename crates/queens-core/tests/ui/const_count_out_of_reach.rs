const CALLED: u64 = queens_core::count::<17>();
const NAMED: u64 = queens_core::Board::<17>::COUNT;
const NO_BOARD: u64 = queens_core::count::<33>();

fn main() {}
