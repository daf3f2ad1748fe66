//! Exported tables, as a program uses them. Add to this file, but never edit what is here.

use std::error::Error;

use queens::{Export, ExportError, ExportLanguage};

#[test]
fn exporting() -> Result<(), ExportError> {
    for language in [ExportLanguage::C, ExportLanguage::Rust, ExportLanguage::Json] {
        let export: Export = Export::new(language).solutions(6).unique(true).packed(false);
        assert!(export.build()?.to_string().contains("--solutions 6 --unique --out"));
    }
    let error = Export::new(ExportLanguage::C).solutions(40).build().err().unwrap();
    let error: Box<dyn Error + Send + Sync> = error.into();
    assert!(!error.to_string().is_empty());
    Ok(())
}
