//! What an archive defines, and what it asks of the toolchain.

use std::collections::BTreeSet;

use anyhow::{Result, ensure};
use object::read::archive::ArchiveFile;
use object::{BinaryFormat, Object, ObjectSymbol};

/// The archive must define the `functions` and nothing else, need nothing of Rust's, and hold no
/// code that panics.
pub(super) fn check(archive: &[u8], functions: &[String]) -> Result<()> {
    let mut missing = BTreeSet::from_iter(functions.iter().map(String::as_str));
    for member in ArchiveFile::parse(archive)?.members() {
        let file = object::File::parse(member?.data(archive)?)?;
        let prefix = if file.format() == BinaryFormat::MachO { "_" } else { "" };
        for symbol in file.symbols() {
            let name = symbol.name()?;
            let name = name.strip_prefix(prefix).unwrap_or(name);
            ensure!(!name.contains("panic"), "the C library can panic: it holds {name}");
            if symbol.is_global() && symbol.is_undefined() {
                ensure!(is_from_a_c_toolchain(name), "the archive needs {name}");
            } else if symbol.is_global() {
                let ours = name.starts_with("queens_") && missing.remove(name);
                ensure!(ours, "the archive defines {name}, which is no function of queens.h");
            }
        }
    }
    ensure!(missing.is_empty(), "the archive lacks {missing:?}");
    Ok(())
}

/// The four functions that even freestanding C must have, and what libgcc has: helpers for integers,
/// and AVR's start-up code. The unwinder is left out, as it would add kilobytes.
fn is_from_a_c_toolchain(name: &str) -> bool {
    let integer_helpers = ["si2", "si3", "di2", "di3", "qi4", "hi4", "si4"];
    ["memcpy", "memmove", "memset", "memcmp", "__do_copy_data", "__do_clear_bss"].contains(&name)
        || (name.starts_with("__aeabi_") && !name.contains("unwind") && !name.contains("mem"))
        || (name.starts_with("__") && integer_helpers.iter().any(|end| name.ends_with(end)))
}

#[cfg(test)]
mod tests {
    use xshell::{Shell, cmd};

    use super::*;

    /// What the check says of an archive of `source` that should define `queens_count`.
    fn verdict(source: &str) -> Result<String> {
        let sh = Shell::new()?;
        let folder = sh.create_temp_dir()?;
        sh.change_dir(folder.path());
        sh.write_file("code.c", source)?;
        cmd!(sh, "cc -fno-pic -c code.c").run()?;
        cmd!(sh, "ar rc code.a code.o").run()?;
        let outcome = check(&sh.read_binary_file("code.a")?, &["queens_count".into()]);
        Ok(outcome.map_or_else(|error| error.to_string(), |()| "passed".into()))
    }

    #[test]
    #[cfg(unix)]
    fn a_foreign_missing_or_needed_symbol_is_noticed() -> Result<()> {
        let count = "void queens_count(void) {}";
        assert_eq!(verdict(count)?, "passed");
        let weak = format!("{count} __attribute__((weak)) void helper(void) {{}}");
        assert!(verdict(&weak)?.contains("defines helper"));
        assert!(verdict("static int none;")?.contains("lacks"));
        let needy = "void rust_alloc(void); void queens_count(void) { rust_alloc(); }";
        assert!(verdict(needy)?.contains("needs rust_alloc"));
        Ok(())
    }
}
