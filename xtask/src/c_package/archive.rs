//! `libqueens.a`: this project's code, and none of Rust's runtime.
//!
//! Cargo's archive also holds Rust's own `memcpy`, `sqrt` and so on, and a linker would take those
//! before the C library's. With LTO and no `std`, all that is ours is in one member, whose only
//! global symbols are the functions of `queens.h`. That member is given an archive of its own.

use std::io::Cursor;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use ar_archive_writer::{ArchiveKind, DEFAULT_OBJECT_READER, NewArchiveMember};
use object::FileKind;
use object::read::archive::ArchiveFile;
use xshell::{Shell, cmd};

use super::target::Target;
use crate::cross::{self, cargo};

pub(super) fn build(sh: &Shell, target: &Target) -> Result<Vec<u8>> {
    let whole = sh.read_binary_file(build_with_runtime(sh, target, "bare")?)?;
    let mut code = own_member(&whole)?.to_vec();
    if target.is_bare_metal() {
        code = without_stack_note(sh, &code)?;
    }
    let kind = match FileKind::parse(&*code) {
        Ok(FileKind::MachO32 | FileKind::MachO64) => ArchiveKind::Darwin,
        _ => ArchiveKind::Gnu,
    };
    let members = [NewArchiveMember::new(code, &DEFAULT_OBJECT_READER, "queens.o".into())];
    let mut archive = Cursor::new(Vec::new());
    ar_archive_writer::write_archive_to_stream(&mut archive, &members, kind, false, None)?;
    Ok(archive.into_inner())
}

/// Builds cargo's archive, and gives its path.
pub(super) fn build_with_runtime(sh: &Shell, target: &Target, features: &str) -> Result<PathBuf> {
    cargo(sh)
        .args(["build", "--locked", "-p", "queens-ffi", "--profile", "firmware"])
        .args(["--target", &target.triple, "--features", features])
        .run()?;
    let name = if target.triple.ends_with("msvc") { "queens_ffi.lib" } else { "libqueens_ffi.a" };
    Ok(cross::target_dir().join(&target.triple).join("firmware").join(name))
}

fn own_member(archive: &[u8]) -> Result<&[u8]> {
    let mut members = ArchiveFile::parse(archive)?.members().collect::<Result<Vec<_>, _>>()?;
    members.retain(|member| member.name().starts_with(b"queens_ffi"));
    let [member] = &members[..] else {
        bail!("the library is in {} pieces: is LTO turned off for its profile?", members.len());
    };
    Ok(member.data(archive)?)
}

/// LLVM marks the stack as not executable. A bare-metal C library has no such mark, and the GNU
/// linker warns if only some of its inputs do.
fn without_stack_note(sh: &Shell, code: &[u8]) -> Result<Vec<u8>> {
    let folder = sh.create_temp_dir()?;
    let file = folder.path().join("queens.o");
    sh.write_file(&file, code)?;
    let libraries = cmd!(sh, "rustc --print target-libdir").read()?;
    let sysroot = cmd!(sh, "rustc --print sysroot").read()?;
    let objcopy = Path::new(&libraries).with_file_name("bin").join("rust-objcopy");
    cmd!(sh, "{objcopy} --remove-section=.note.GNU-stack {file}")
        // It loads the compiler's LLVM, which is there.
        .env("LD_LIBRARY_PATH", Path::new(&sysroot).join("lib"))
        .quiet()
        .run()
        .context("the package needs `rust-objcopy`, which comes with rustup's compiler")?;
    Ok(sh.read_binary_file(file)?)
}
