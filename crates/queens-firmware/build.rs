//! Gives the linker the memory map of the emulated board.

use std::error::Error;
use std::path::Path;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    let out = env::var("OUT_DIR")?;
    let riscv = env::var("CARGO_CFG_TARGET_ARCH")? == "riscv32";
    let map = if riscv { "memory/riscv.x" } else { "memory/cortex-m.x" };
    fs::copy(map, Path::new(&out).join("memory.x"))?;
    println!("cargo::rerun-if-changed={map}");
    println!("cargo::rustc-link-search={out}");
    if riscv {
        // `cortex-m-rt` includes the map by itself.
        println!("cargo::rustc-link-arg=-Tmemory.x");
    }
    println!("cargo::rustc-link-arg=-Tlink.x");
    Ok(())
}
