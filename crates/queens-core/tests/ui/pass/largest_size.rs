use queens_core::{Board, DynBoard};

fn main() {
    assert_eq!(Board::<32>::new().size(), 32);
    assert!(DynBoard::<32>::new(32).is_ok());
}
