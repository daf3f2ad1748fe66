fn main() {
    let _ = queens_core::unique_solutions::<5, 3>();
}
