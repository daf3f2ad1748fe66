fn main() {
    let _ = queens_core::board!(". Q\n. .");
}
