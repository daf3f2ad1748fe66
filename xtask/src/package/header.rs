//! The header of a package: `queens.h` as it stands, or cut down to a maximum size.

#[path = "../../../crates/queens-ffi/src/room.rs"]
mod room;

use anyhow::{Context, Result};
use queens_core::{DynBoard, MAX_SIZE};
use xshell::Shell;

type Words = fn(usize) -> usize;

const STATES: [(&str, Words); 5] = [
    ("queens_board", room::board),
    ("queens_dealer", room::dealer),
    ("queens_search", room::search),
    ("queens_solver", room::solver),
    ("queens_tally", room::tally),
];

pub(crate) struct Header {
    pub(crate) text: String,
    pub(crate) max_size: Option<u8>,
    /// In the header's order.
    pub(crate) functions: Vec<String>,
}

impl Header {
    pub(crate) fn new(sh: &Shell, max_size: Option<u8>) -> Result<Self> {
        let text = sh.read_file(crate::generate::header::PATH)?.replace("\r\n", "\n");
        let code = text.lines().filter(|line| !line.trim_start().starts_with(['/', '#']));
        let names = code.filter_map(|line| line.split_once('(')?.0.rsplit([' ', '*']).next());
        let functions = names.map(String::from).collect();
        let mut header = Self { text, max_size, functions };
        max_size.map(|size| header.cut_down(size.into())).transpose()?;
        Ok(header)
    }

    /// The name that `function` has in the archive. It holds the maximum, so that a header cannot
    /// link with an archive that needs larger states than it declares.
    pub(crate) fn symbol(&self, function: &str) -> String {
        self.max_size.map_or(function.into(), |size| format!("{function}_max_size_{size}"))
    }

    pub(crate) fn symbols(&self) -> Vec<String> {
        self.functions.iter().map(|function| self.symbol(function)).collect()
    }

    /// Each function whose symbol is not its name, with that symbol.
    pub(crate) fn renamed(&self) -> impl Iterator<Item = (&String, String)> {
        self.functions.iter().zip(self.symbols()).filter(|(function, symbol)| *function != symbol)
    }

    fn cut_down(&mut self, size: usize) -> Result<()> {
        let mut maximum = format!(
            "#define QUEENS_MAX_SIZE {size}\n\n\
             // The states below have room for no more, so only the archive that came with this\n\
             // header will do. These names keep one of another maximum from linking.\n"
        );
        maximum.extend(self.renamed().map(|(name, symbol)| format!("#define {name} {symbol}\n")));
        self.replace("#define QUEENS_MAX_SIZE ", "\n", &maximum)?;
        let (board, bytes) = (DynBoard::<MAX_SIZE>::new(size)?, &mut [0; 512]);
        for (state, length) in [
            ("BOARD", board.save(bytes)?),
            ("SEARCH", board.solutions().save(bytes)?),
            ("TALLY", board.tally().save(bytes)?),
        ] {
            let start = format!("#define QUEENS_{state}_SAVED_LEN ");
            self.replace(&start, "\n", &format!("{start}{length}\n"))?;
        }
        for (state, words) in STATES {
            let start = format!("struct {state} {{");
            self.replace(&start, "]", &format!("{start}\n    uint64_t opaque[{}]", words(size)))?;
        }
        while self.text.contains(" It takes ") {
            self.replace(" It takes ", " bytes in every version.", "")?;
        }
        Ok(())
    }

    /// Replaces the first stretch of the text from `start` to `end`.
    fn replace(&mut self, start: &str, end: &str, new: &str) -> Result<()> {
        let parts = self.text.split_once(start);
        let parts = parts.and_then(|(before, rest)| Some((before, rest.split_once(end)?.1)));
        let (before, after) = parts.with_context(|| format!("queens.h has no `{start}`"))?;
        self.text = [before, new, after].concat();
        Ok(())
    }
}
