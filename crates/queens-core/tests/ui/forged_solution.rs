fn main() {
    let _ = queens_core::Solution { columns: [0, 1] };
}
