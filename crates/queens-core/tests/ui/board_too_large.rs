fn main() {
    let _ = queens_core::Board::<33>::new();
}
