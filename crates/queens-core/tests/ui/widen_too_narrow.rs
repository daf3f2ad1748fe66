fn main() {
    let _: queens_core::DynBoard<7> = queens_core::Board::<8>::new().widen();
}
