fn main() {
    let _ = queens_core::Board::<15>::COUNT;
}
