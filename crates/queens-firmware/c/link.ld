/* The BBC micro:bit. QEMU's mps2-an386 has more of each memory at the same addresses. */
MEMORY {
    FLASH (rx) : ORIGIN = 0x00000000, LENGTH = 256K
    RAM   (rw) : ORIGIN = 0x20000000, LENGTH = 16K
}

ENTRY(reset)
stack_top = ORIGIN(RAM) + LENGTH(RAM);

SECTIONS {
    .text : { KEEP(*(.vectors)) *(.text*) *(.rodata*) } > FLASH
    .data : ALIGN(8) { data_start = .; *(.data*) data_end = .; } > RAM AT > FLASH
    .bss : { bss_start = .; *(.bss*) bss_end = .; } > RAM
    data_in_flash = LOADADDR(.data);
    end = bss_end; /* where newlib's heap starts, for printf's buffer */
    /DISCARD/ : { *(.ARM.exidx*) *(.init_array*) *(.fini_array*) }
}
