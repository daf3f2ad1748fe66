const BYTES: [u8; 33 * 34] = {
    let (mut bytes, mut row) = ([b'.'; 33 * 34], 0);
    while row < 33 {
        bytes[row * 34] = b' ';
        row += 1;
    }
    bytes
};
const TEXT: &str = if let Ok(text) = str::from_utf8(&BYTES) { text } else { "" };

fn main() {
    let _ = queens_core::board!(TEXT);
}
