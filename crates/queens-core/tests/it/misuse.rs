//! Each misuse that the compiler must refuse, with the message that a user sees.

#[test]
#[rustversion::attr(not(stable(1.95)), ignore = "the expected messages are those of Rust 1.95")]
fn misuse_does_not_compile() {
    let cases = trybuild::TestCases::new();
    // Inline `const` assertions fire only in a full build, and a passing case makes trybuild do one.
    cases.pass("tests/ui/pass/*.rs");
    cases.compile_fail("tests/ui/*.rs");
}
