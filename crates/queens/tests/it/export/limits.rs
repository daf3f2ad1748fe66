use queens::{Export, ExportLanguage};

use super::support::{PACKED, PLAIN, UNIQUE};

fn refusal(size: usize, (unique, packed): (bool, bool)) -> String {
    let export = Export::new(ExportLanguage::C).solutions(size).unique(unique).packed(packed);
    export.build().err().expect("a refusal").to_string()
}

#[test]
fn an_absurd_table_is_refused_with_its_size() {
    assert_eq!(
        refusal(15, PLAIN),
        "the table for size 15 would hold 2279184 solutions in 34187760 bytes, \
         and the limit is 16 MiB: the last size that fits is 14"
    );
    assert!(refusal(16, UNIQUE).contains("1846955 solutions in 29551280 bytes"));
    assert!(refusal(17, PACKED).ends_with("the last size that fits is 16"));
    for size in [29, 33, usize::MAX] {
        assert!(refusal(size, PLAIN).contains("over 71799536270188267296 bytes"));
    }
}
