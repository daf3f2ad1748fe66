//! Imports run one way, as `docs/architecture.md` shows: between modules and within each, and never
//! through the crate root.

use std::collections::{BTreeMap, BTreeSet};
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

/// The code of each file below `path` by its module's path, without comments and tests.
fn modules(path: &Path, name: &str, all: &mut BTreeMap<String, String>) {
    if path.is_dir() {
        for path in path.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
            match path.file_stem().unwrap().to_str().unwrap() {
                "lib" | "tests" => {}
                "mod" => modules(&path, name, all),
                stem => modules(&path, &format!("{name}::{stem}"), all),
            }
        }
    } else if path.extension().is_some_and(|extension| extension == "rs") {
        // Neither a visibility nor an inline module's use of its own file imports another file.
        let source = fs::read_to_string(path).unwrap().replace("(in crate::", "(");
        let source = source.replace("    use super::", "");
        let lines = source.lines().take_while(|&line| line != "mod tests {");
        let code = lines.filter(|line| !line.trim_start().starts_with("//"));
        all.insert(name.to_owned(), code.flat_map(|line| [line, " "]).collect());
    }
}

/// The other modules of `all` that the paths in the module `name` lead to.
fn imports(name: &str, all: &BTreeMap<String, String>) -> BTreeSet<String> {
    let is_in_path = |c: char| c.is_alphanumeric() || "_:".contains(c);
    let mut paths = Vec::new();
    for statement in all[name].split(';') {
        // Each name within the braces of `a::{b, c}` goes on from `a`.
        let (outside, inside) = statement.split_once("::{").unwrap_or((statement, ""));
        let stem = outside.rsplit(|c| !is_in_path(c)).next().unwrap();
        paths.extend(outside.split(|c| !is_in_path(c)).map(str::to_owned));
        let names = inside.split(|c| !is_in_path(c)).filter(|name| !name.is_empty());
        paths.extend(names.map(|name| format!("{stem}::{name}")));
    }
    let target = |path: &String| {
        let mut at = name.to_owned();
        for step in path.split("::") {
            at = match step {
                "crate" => step.to_owned(),
                "self" => at,
                "super" => at.rsplit_once("::")?.0.to_owned(),
                _ if all.contains_key(&format!("{at}::{step}")) => format!("{at}::{step}"),
                _ => break,
            };
        }
        Some(at).filter(|at| at != name && all.contains_key(at))
    };
    paths.iter().filter(|path| path.contains("::")).filter_map(target).collect()
}

/// The modules that are on a circle of imports, or between two.
fn in_circles(all: &BTreeMap<String, String>) -> Vec<&String> {
    let mut left: BTreeMap<_, _> = all.keys().map(|name| (name, imports(name, all))).collect();
    while let Some(&end) = left.keys().find(|&&name| {
        left[name].iter().all(|import| !left.contains_key(import))
            || left.values().all(|imports| !imports.contains(name))
    }) {
        left.remove(end);
    }
    left.into_keys().collect()
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let mut all = BTreeMap::new();
    modules(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), "crate", &mut all);
    assert_eq!(in_circles(&all), [""; 0]);

    *all.get_mut("crate::read::row").unwrap() += "use super::{cells, split};";
    assert!(in_circles(&all).iter().any(|&name| name == "crate::read::split"));
}
