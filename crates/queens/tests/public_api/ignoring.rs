//! Uses the items for ignored text as a user would. Add to it, but never edit it.

use std::error::Error;

use queens::{CheckError, Checker, Hint, Ignored, Reader, Reading, Review};

#[test]
fn ignored_text() -> Result<(), Box<dyn Error>> {
    let text = &b"Week 3\n2 4 1 3"[..];
    let Reading { ignored, .. } = Reader::new().strict(false).read(text)?;
    let note: Ignored = ignored.clone().unwrap();
    assert!(note.to_string().contains("Week 3"));
    let Ignored { pieces, samples, .. } = note;
    assert_eq!((pieces, samples), (1usize, vec![(1usize, String::from("Week 3"))]));

    let Review { verdict, ignored: of_check, .. } = Checker::new().review(text);
    assert_eq!((verdict?, of_check), (1u64, ignored));
    let Review { verdict, .. } = Checker::new().strict(true).review_complete(text);
    assert!(matches!(verdict, Err(CheckError::Read(_))));
    assert_eq!(Reader::new().read(&b"1 3 0 2"[..])?.hint, Some(Hint::MayBeZeroBased));
    Ok(())
}
