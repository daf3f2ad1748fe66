//! Imports run one way, as `docs/architecture.md` shows, and never through the crate root.

use std::fs;
use std::path::Path;

/// Each module may import from those before it.
const LAYERS: [&str; 10] =
    ["cancel", "board", "read", "write", "check", "count", "solve", "long", "export", "grade"];

fn check(path: &Path, allowed: &[&str]) {
    if path.is_dir() {
        return path.read_dir().unwrap().for_each(|entry| check(&entry.unwrap().path(), allowed));
    }
    let source = fs::read_to_string(path).unwrap();
    for line in source.lines().filter(|line| !line.trim_start().starts_with("//")) {
        for import in line.split("crate::").skip(1) {
            let module = import.split(|c: char| !c.is_alphanumeric()).next().unwrap();
            assert!(allowed.contains(&module), "{}: {line}", path.display());
        }
    }
}

#[test]
fn no_module_imports_from_one_above_it() {
    for entry in Path::new(env!("CARGO_MANIFEST_DIR")).join("src").read_dir().unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap();
        if name != "lib" {
            let layer = LAYERS.iter().position(|&layer| layer == name);
            check(&path, &LAYERS[..=layer.expect("each module has its layer")]);
        }
    }
}
