fn main() {
    let _ = queens_core::DynSolution::<33>::new(&[]);
}
