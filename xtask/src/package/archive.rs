//! `libqueens.a`: this project's code, and none of Rust's runtime.
//!
//! Cargo's archive also holds Rust's own `memcpy`, `sqrt` and so on, and a linker would take those
//! before the C library's. With LTO and no `std`, all that is ours is in one member, whose only
//! global symbols are the functions of `queens.h`. That member is given an archive of its own.

use std::io::Cursor;
use std::mem::offset_of;
use std::path::Path;

use anyhow::{Context, Result, bail};
use ar_archive_writer::{ArchiveKind, DEFAULT_OBJECT_READER, NewArchiveMember};
use object::elf::{EF_AVR_LINKRELAX_PREPARED, FileHeader32};
use object::read::archive::ArchiveFile;
use object::{FileKind, LittleEndian};
use xshell::{Shell, cmd};

use super::header::Header;
use super::target::{AVR, Target};
use crate::support::cross::{self, cargo};

/// The variable from which `queens-ffi` takes its maximum.
const MAX_SIZE: &str = "QUEENS_FFI_MAX_SIZE";

pub(crate) fn build(sh: &Shell, target: &Target, header: &Header) -> Result<Vec<u8>> {
    let whole = build_with_runtime(sh, target, header.max_size)?;
    let mut code = own_member(&whole)?.to_vec();
    let (kind, prefix) = match FileKind::parse(&*code) {
        Ok(FileKind::MachO32 | FileKind::MachO64) => (ArchiveKind::Darwin, "_"),
        _ => (ArchiveKind::Gnu, ""),
    };
    let rename = |(old, new)| format!("--redefine-sym={prefix}{old}={prefix}{new}");
    let mut edits = Vec::from_iter(header.renamed().map(rename));
    if target.is_bare_metal() {
        // LLVM marks the stack as not executable. A bare-metal C library has no such mark, and the
        // GNU linker warns if only some of its inputs do.
        edits.push("--remove-section=.note.GNU-stack".into());
    }
    if !edits.is_empty() {
        code = objcopy(sh, &code, &edits)?;
    }
    if target.triple == AVR {
        forbid_relaxation(&mut code)?;
    }
    let members = [NewArchiveMember::new(code, &DEFAULT_OBJECT_READER, "queens.o".into())];
    let mut archive = Cursor::new(Vec::new());
    ar_archive_writer::write_archive_to_stream(&mut archive, &members, kind, false, None)?;
    Ok(archive.into_inner())
}

fn build_with_runtime(sh: &Shell, target: &Target, max_size: u8) -> Result<Vec<u8>> {
    let mut build = cargo(sh)
        .args(["rustc", "--locked", "-p", "queens-ffi", "--profile", "firmware"])
        .args(["--target", &target.triple, "--features=bare", "--crate-type=staticlib"])
        .env(MAX_SIZE, max_size.to_string())
        .envs(target.mcu.as_ref().map(|mcu| ("RUSTFLAGS", format!("-Ctarget-cpu={mcu}"))));
    if target.lacks_core {
        // Building `core` is unstable: the variable lets a stable compiler do it.
        build = build.arg("-Zbuild-std=core").env("RUSTC_BOOTSTRAP", "1");
    }
    build.run().with_context(|| format!("Rust could not build the library for {target}"))?;
    let name = if target.triple.ends_with("msvc") { "queens_ffi.lib" } else { "libqueens_ffi.a" };
    let path = cross::target_dir().join(&target.triple).join("firmware").join(name);
    let archive = sh.read_binary_file(&path)?;
    // Nobody should find it and link it.
    sh.remove_path(path)?;
    Ok(archive)
}

fn own_member(archive: &[u8]) -> Result<&[u8]> {
    let mut members = ArchiveFile::parse(archive)?.members().collect::<Result<Vec<_>, _>>()?;
    members.retain(|member| member.name().starts_with(b"queens_ffi"));
    let [member] = &members[..] else {
        bail!("the library is in {} pieces: is LTO turned off for its profile?", members.len());
    };
    Ok(member.data(archive)?)
}

/// Rust 1.89 marks an AVR object as one that the linker may shorten, but leaves out the relocations
/// that this needs (llvm/llvm-project#133579). With `-mrelax`, its branches would then go astray.
fn forbid_relaxation(code: &mut [u8]) -> Result<()> {
    let flags = code.get_mut(offset_of!(FileHeader32<LittleEndian>, e_flags));
    *flags.context("the library has no ELF header")? &= !(EF_AVR_LINKRELAX_PREPARED as u8);
    Ok(())
}

fn objcopy(sh: &Shell, code: &[u8], edits: &[String]) -> Result<Vec<u8>> {
    let folder = sh.create_temp_dir()?;
    let file = folder.path().join("queens.o");
    sh.write_file(&file, code)?;
    let libraries = cmd!(sh, "rustc --print target-libdir").read()?;
    let sysroot = cmd!(sh, "rustc --print sysroot").read()?;
    let objcopy = Path::new(&libraries).with_file_name("bin").join("rust-objcopy");
    cmd!(sh, "{objcopy} {edits...} {file}")
        // It loads the compiler's LLVM, which is there.
        .env("LD_LIBRARY_PATH", Path::new(&sysroot).join("lib"))
        .quiet()
        .run()
        .context("the package needs `rust-objcopy`, which comes with rustup's compiler")?;
    Ok(sh.read_binary_file(file)?)
}
