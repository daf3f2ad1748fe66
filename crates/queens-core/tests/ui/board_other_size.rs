fn main() {
    let _: queens_core::Board<5> = queens_core::board!("..Q. .... .... ....");
}
