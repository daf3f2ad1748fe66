//! What a linked image holds.

use std::path::Path;

use anyhow::{Context, Result};
use object::read::elf::ElfFile32;
use object::{LittleEndian, Object, ObjectSegment, ObjectSymbol};

pub(crate) struct Image {
    /// All that is written to flash: vectors, code, constants and the initial values of statics.
    flash: Vec<u8>,
    symbols: Vec<String>,
}

impl Image {
    pub(crate) fn read(path: &Path) -> Result<Self> {
        let bytes = std::fs::read(path).with_context(|| format!("no image {}", path.display()))?;
        let elf = ElfFile32::<LittleEndian>::parse(&*bytes)?;
        let segments = elf.segments().map(|segment| segment.data());
        let symbols = elf.symbols().map(|symbol| symbol.name().map(String::from));
        Ok(Self {
            flash: segments.collect::<Result<Vec<_>, _>>()?.concat(),
            symbols: symbols.collect::<Result<_, _>>()?,
        })
    }

    pub(crate) fn flash_size(&self) -> u64 {
        self.flash.len() as u64
    }

    pub(crate) fn copies_of(&self, bytes: &[u8]) -> u64 {
        self.flash.windows(bytes.len()).filter(|window| *window == bytes).count() as u64
    }

    pub(crate) fn symbol_containing(&self, text: &str) -> Option<&str> {
        self.symbols.iter().map(String::as_str).find(|symbol| symbol.contains(text))
    }
}
