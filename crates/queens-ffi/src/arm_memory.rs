//! The memory helpers that the compiler calls on Arm, in terms of C's own.
//!
//! Newlib has them but libgcc does not, so a project with no C library could not link. These are
//! local symbols, which replace nothing of the host's. They are in assembly because the compiler
//! would turn a call of `memset` back into a call of the helper.

macro_rules! helper {
    ($name:literal, $function:literal $(, $set_up:literal)*) => {
        core::arch::global_asm!(
            concat!(".pushsection .text.", $name, ", \"ax\", %progbits"),
            ".p2align 2",
            // A suffix promises an alignment, which C's functions do not need to know.
            ".irp suffix, , 4, 8",
            concat!(".type ", $name, "\\suffix, %function"),
            concat!($name, "\\suffix:"),
            ".endr",
            $($set_up,)*
            // On a Cortex-M0, a plain branch reaches only 2 KiB.
            concat!("ldr r3, =", $function),
            "bx r3",
            ".ltorg",
            ".popsection",
        );
    };
}

helper!("__aeabi_memcpy", "memcpy");
helper!("__aeabi_memmove", "memmove");
// These take (place, length, byte) and (place, length), and `memset` takes (place, byte, length).
helper!("__aeabi_memset", "memset", "movs r3, r1", "movs r1, r2", "movs r2, r3");
helper!("__aeabi_memclr", "memset", "movs r2, r1", "movs r1, #0");
