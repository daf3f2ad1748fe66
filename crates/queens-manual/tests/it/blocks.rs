//! The fenced blocks of the manual, and the rule that none is passed over in silence.

use std::fs;
use std::path::{Path, PathBuf};

use crate::support::root;

pub(crate) struct Block<'a> {
    /// The line of its fence, from 1.
    pub(crate) line: usize,
    pub(crate) language: &'a str,
    /// The two parts of a `<!-- KIND: TEXT -->` on the line above.
    pub(crate) marker: Option<(&'a str, &'a str)>,
    pub(crate) lines: Vec<&'a str>,
}

pub(crate) fn blocks(page: &str) -> Vec<Block<'_>> {
    let fence = |text| ["```", "~~~"].iter().find_map(|fence| str::trim(text).strip_prefix(fence));
    let (mut lines, mut above, mut blocks) = ((1..).zip(page.lines()), "", Vec::new());
    while let Some((line, text)) = lines.next() {
        if let Some(language) = fence(text) {
            let comment = above.strip_prefix("<!-- ").and_then(|rest| rest.strip_suffix(" -->"));
            let inside = lines.by_ref().map(|line| line.1).take_while(|text| fence(text).is_none());
            let marker = comment.and_then(|comment| comment.split_once(": "));
            blocks.push(Block { line, language, marker, lines: inside.collect() });
        }
        above = text;
    }
    blocks
}

/// Each file in or below `folder` that has this `extension`, and its text.
fn files(folder: &Path, extension: &str) -> Vec<(PathBuf, String)> {
    let paths = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    let at = |path: PathBuf| match path.extension() {
        None if path.is_dir() && !path.ends_with("target") => files(&path, extension),
        Some(its) if its == extension => vec![(path.clone(), fs::read_to_string(path).unwrap())],
        _ => Vec::new(),
    };
    paths.flat_map(at).collect()
}

/// Each page's path from the root, and its text.
pub(crate) fn pages() -> Vec<(String, String)> {
    let tops = ["README.md", "CONTRIBUTING.md", "CHANGELOG.md"].map(|name| root().join(name));
    let tops = tops.map(|path| (path.clone(), fs::read_to_string(path).unwrap()));
    let below = ["docs", "crates"].into_iter().flat_map(|name| files(&root().join(name), "md"));
    let name = |path: PathBuf| path.strip_prefix(root()).unwrap().display().to_string();
    tops.into_iter().chain(below).map(|(path, text)| (name(path), text)).collect()
}

/// The lines of the page's blocks that nothing runs, and that do not say so.
fn dropped(name: &str, page: &str) -> Vec<usize> {
    // A crate's README is among its own doc tests.
    let (library, included) = match name.strip_suffix("/README.md") {
        Some(folder) => (root().join(folder), "README.md"),
        None => (env!("CARGO_MANIFEST_DIR").into(), name),
    };
    let library = fs::read_to_string(library.join("src/lib.rs")).unwrap_or_default();
    let xtask = files(&root().join("xtask/src"), "rs");
    let is_run = |block: &Block| match (block.marker, block.language) {
        (Some(("not run" | "file", _)), _) | (None, "console" | "text") => true,
        (Some(("xtask", marker)), _) => xtask.iter().any(|(_, source)| {
            [name, marker].iter().all(|text| source.contains(&format!("{text:?}")))
        }),
        (None, "rust") => library.contains(&format!("../{included}\")]")),
        _ => false,
    };
    blocks(page).iter().filter(|block| !is_run(block)).map(|block| block.line).collect()
}

#[test]
fn every_block_is_run_or_says_why_not() {
    let mut faults =
        Vec::from_iter(pages().iter().map(|(name, page)| (name.clone(), dropped(name, page))));
    faults.retain(|(_, lines)| !lines.is_empty());
    assert!(faults.is_empty(), "see CONTRIBUTING.md, on the blocks at {faults:?}");
}

#[test]
fn a_dropped_block_is_caught() {
    let page = "```sh\n```\n<!-- not run: why -->\n```sh\n```\n```rust\n```\n\
                <!-- xtask: unheard of -->\n```c\n```\n  ```rust,ignore\n  ```\n";
    assert_eq!(dropped("docs/new.md", page), [1, 6, 9, 11]);
    assert_eq!(dropped("README.md", page), [1, 9, 11]);
}
