use crate::support::{Outcome, queens};

#[test]
fn count_is_the_default_command() {
    assert_eq!(queens("8").answer(), "92\n");
    assert_eq!(queens("count 8").answer(), "92\n");
    queens("33").fails(2, "the limit is 32");
}
