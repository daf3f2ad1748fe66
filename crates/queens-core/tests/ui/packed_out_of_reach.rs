fn main() {
    let _ = queens_core::packed_table!(13);
}
