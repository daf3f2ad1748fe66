fn main() {
    let _ = queens_core::count::<33>();
}
