fn main() {
    let _ = queens_core::board!("..Q. ..x. .... ....");
    let _ = queens_core::board!(".♛ ..");
}
