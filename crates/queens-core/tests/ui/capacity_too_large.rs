fn main() {
    let _ = queens_core::DynBoard::<33>::new(8);
}
