fn main() {
    let _ = queens_core::Solution::new([0; 33]);
}
