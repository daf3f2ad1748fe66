//! The maintainers' tasks, which the users' binary lists without building them.

pub(crate) const MAINTAINERS: [(&str, &str); 8] = [
    ("ci", "Run every check but the cluster's: lints, tests, docs, generated files and firmware"),
    ("firmware", "Run the images under emulators, and check their flash, stack and instructions"),
    ("kernels", "Run the kernel tests on emulated x86-64 and ARM CPUs"),
    ("cluster", "Run the recipes under a private Slurm on loopback and under GNU parallel"),
    ("crates", "Package the crates, and run their tests outside the checkout"),
    ("header", "Write the C header"),
    ("chart", "Draw the README's chart from the table of times in the manual"),
    ("bench", "Time the counter against other commands, and check every answer"),
];
