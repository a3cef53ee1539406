//! Imports run one way, as `docs/architecture.md` lays out.

use std::fs;
use std::path::{Path, PathBuf};

fn files_under(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| files_under(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.to_owned()],
    }
}

/// Fails if a file in `folder` has any of the `forbidden` texts.
fn assert_free_of(folder: &str, forbidden: impl Iterator<Item = String>) {
    let forbidden: Vec<_> = forbidden.collect();
    for file in files_under(Path::new(folder)) {
        let source = fs::read_to_string(&file).unwrap();
        for import in &forbidden {
            assert!(!source.contains(import), "{} has {import}", file.display());
        }
    }
}

#[test]
fn rust_modules_import_only_what_lies_below_them() {
    let modules = ["board", "search", "timeline", "solve", "judge", "referee", "practice", "wasm"];
    let rules: [(&str, &[&str]); 7] = [
        ("board", &[]),
        ("search", &["board"]),
        ("timeline", &["board", "search"]),
        ("solve", &["board"]),
        ("referee", &["board"]),
        ("practice", &["board", "referee", "solve"]),
        ("judge", &["board", "solve"]),
    ];
    for (module, allowed) in rules {
        let others = modules.iter().filter(|&other| *other != module && !allowed.contains(other));
        let imports = others.map(|other| format!("crate::{other}"));
        assert_free_of(
            &format!("src/{module}"),
            imports.chain(["crate::{".into(), "wasm_bindgen".into()]),
        );
    }
}
