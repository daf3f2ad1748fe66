fn main() {
    let _: [u64; 15] = queens_core::counts();
}
