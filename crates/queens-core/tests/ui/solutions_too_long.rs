fn main() {
    let _ = queens_core::solutions::<6, 5>();
}
