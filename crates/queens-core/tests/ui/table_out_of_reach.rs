fn main() {
    let _ = queens_core::table!(13);
}
