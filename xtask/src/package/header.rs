//! The header of a package: `queens.h`, for a maximum size.

use anyhow::{Context, Result};
use xshell::Shell;

pub(crate) const PATH: &str = "crates/queens-ffi/include/queens.h";

/// The maximum of the header as it stands.
pub(crate) const FULL_SIZE: u8 = 32;

pub(crate) struct Header {
    pub(crate) text: String,
    pub(crate) max_size: u8,
    /// In the header's order.
    pub(crate) functions: Vec<String>,
}

impl Header {
    pub(crate) fn new(sh: &Shell, max_size: u8) -> Result<Self> {
        let text = sh.read_file(PATH)?.replace("\r\n", "\n");
        let code = text.lines().filter(|line| !line.trim_start().starts_with(['/', '#']));
        let names = code.filter_map(|line| line.split_once('(')?.0.rsplit([' ', '*']).next());
        let functions = names.map(String::from).collect();
        let mut header = Self { text, max_size, functions };
        if max_size != FULL_SIZE {
            header.cut_down()?;
        }
        Ok(header)
    }

    /// The name that `function` has in the archive. It holds a lowered maximum, so that a header
    /// cannot link with an archive that needs larger states than it declares.
    pub(crate) fn symbol(&self, function: &str) -> String {
        match self.max_size {
            FULL_SIZE => function.into(),
            size => format!("{function}_max_size_{size}"),
        }
    }

    pub(crate) fn symbols(&self) -> Vec<String> {
        self.functions.iter().map(|function| self.symbol(function)).collect()
    }

    /// Each function whose symbol is not its name, with that symbol.
    pub(crate) fn renamed(&self) -> impl Iterator<Item = (&String, String)> {
        self.functions.iter().zip(self.symbols()).filter(|(function, symbol)| *function != symbol)
    }

    /// The sizes of states and of saved bytes follow, as the header gives them by formulas.
    fn cut_down(&mut self) -> Result<()> {
        let mut maximum = format!(
            "#define QUEENS_MAX_SIZE {}\n\n\
             // The states below have room for no more, so only the archive that came with this\n\
             // header will do. These names keep one of another maximum from linking.\n",
            self.max_size
        );
        maximum.extend(self.renamed().map(|(name, symbol)| format!("#define {name} {symbol}\n")));
        let parts = self.text.split_once(&format!("#define QUEENS_MAX_SIZE {FULL_SIZE}\n"));
        let (before, after) = parts.context("queens.h has no QUEENS_MAX_SIZE")?;
        self.text = [before, &maximum, after].concat();
        Ok(())
    }
}
