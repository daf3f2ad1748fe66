//! What a linked image holds.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::{Context, Result};
use object::read::elf::ElfFile32;
use object::{LittleEndian, Object, ObjectSegment, ObjectSymbol};

pub(crate) struct Image {
    /// All that is written to flash: vectors, code, constants and the initial values of statics.
    flash: Vec<u8>,
    symbols: Vec<Symbol>,
}

struct Symbol {
    name: String,
    address: u64,
    size: u64,
}

impl Image {
    pub(crate) fn read(path: &Path) -> Result<Self> {
        let bytes = std::fs::read(path).with_context(|| format!("no image {}", path.display()))?;
        let elf = ElfFile32::<LittleEndian>::parse(&*bytes)?;
        let segments = elf.segments().map(|segment| segment.data());
        let symbols = elf.symbols().map(|symbol| {
            let (address, size) = (symbol.address(), symbol.size());
            symbol.name().map(|name| Symbol { name: name.into(), address, size })
        });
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

    /// The bytes of all symbols whose names contain any of `texts`. Aliases count once.
    pub(crate) fn size_of_symbols(&self, texts: &[&str]) -> u64 {
        let named = self.symbols.iter().filter(|s| texts.iter().any(|text| s.name.contains(text)));
        let places = BTreeSet::from_iter(named.map(|symbol| (symbol.address, symbol.size)));
        places.iter().map(|(_, size)| size).sum()
    }
}
