fn main() {
    let _ = queens_core::Board::<14>::COUNT;
}
