//! Imports run one way, as the table in `docs/architecture.md` lays out.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

fn files_under(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| files_under(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.to_owned()],
    }
}

/// A file without its comments and its unit tests.
fn code_of(file: &Path) -> String {
    if file.ends_with("tests.rs") {
        return String::new();
    }
    let source = fs::read_to_string(file).unwrap();
    let code = source.split("#[cfg(test)]\nmod tests {").next().unwrap();
    code.lines().filter(|line| !line.trim_start().starts_with("//")).collect::<Vec<_>>().join("\n")
}

/// `src/contest/input/mod.rs` is `["contest", "input"]`.
fn module_of(file: &Path, root: &str) -> Vec<String> {
    let path = file.strip_prefix(root).unwrap().with_extension("");
    let names = path.iter().map(|name| name.to_str().unwrap().to_owned());
    names.filter(|name| name != "mod" && name != "main").collect()
}

/// Every path in `code` that begins with `crate` or `super`, from the crate's root.
fn paths_in(code: &str, module: &[String]) -> Vec<Vec<String>> {
    let is_name = |letter: char| letter.is_alphanumeric() || letter == '_';
    let starts = code.match_indices("crate::").chain(code.match_indices("super::"));
    let mut paths = Vec::new();
    for (start, _) in starts.filter(|&(start, _)| !code[..start].ends_with(':')) {
        let rest = &code[start..];
        let end = rest.find(|letter| !is_name(letter) && letter != ':').unwrap_or(rest.len());
        let mut path = module.to_vec();
        for name in rest[..end].split("::").filter(|name| !name.is_empty()) {
            match name {
                "crate" => path.clear(),
                "super" => drop(path.pop()),
                _ => path.push(name.to_owned()),
            }
        }
        let Some(group) = rest[end..].strip_prefix('{').filter(|_| rest[..end].ends_with("::"))
        else {
            paths.push(path);
            continue;
        };
        for item in group.split('}').next().unwrap().split(',') {
            let name = item.trim().split(|letter| !is_name(letter)).next().unwrap();
            if !name.is_empty() {
                paths.push([&path[..], &[name.to_owned()]].concat());
            }
        }
    }
    paths
}

/// Each room of the manual's table, and the rooms that it may import.
fn documented_rooms() -> BTreeMap<String, Vec<String>> {
    let manual = fs::read_to_string("docs/architecture.md").unwrap();
    let rows = manual.lines().skip_while(|line| !line.starts_with("| folder in `src`")).skip(2);
    rows.take_while(|line| line.starts_with('|'))
        .map(|row| {
            let cells: Vec<_> = row.split('|').map(|cell| cell.trim().replace('`', "")).collect();
            (cells[1].clone(), cells[3].split(", ").map(str::to_owned).collect())
        })
        .collect()
}

#[test]
fn every_way_of_naming_another_room_is_seen() {
    let module = ["contest".to_owned(), "reader".to_owned()];
    let code =
        "use crate::Search; use super::super::solve::Solver; use crate::{timeline, wasm::A};";
    let rooms: BTreeSet<_> = paths_in(code, &module).into_iter().map(|it| it[0].clone()).collect();
    assert_eq!(Vec::from_iter(rooms), ["Search", "solve", "timeline", "wasm"]);
}

#[test]
fn a_room_imports_only_what_the_manual_allows() {
    let rooms = documented_rooms();
    let folders = fs::read_dir("src").unwrap().map(|entry| entry.unwrap().path());
    let mut strays = Vec::new();
    for folder in folders.filter(|path| path.is_dir()) {
        let room = folder.file_name().unwrap().to_str().unwrap();
        let allowed = rooms.get(room).unwrap_or_else(|| panic!("the manual lacks {room}"));
        for file in files_under(&folder).into_iter().filter(|_| allowed != &["any"]) {
            let code = code_of(&file);
            assert!(!code.contains("wasm_bindgen::"), "{} is no binding", file.display());
            for path in paths_in(&code, &module_of(&file, "src")) {
                if path[0] != room && !allowed.contains(&path[0]) {
                    strays.push(format!("{} imports {}", file.display(), path.join("::")));
                }
            }
        }
    }
    assert_eq!(strays, [""; 0]);
}

/// Fails if what is left, once all that imports nothing has been taken away, is not nothing.
fn assert_no_cycle<Name: Ord + Clone + std::fmt::Debug>(mut imports: BTreeMap<Name, Vec<Name>>) {
    while let Some(leaf) = imports
        .iter()
        .find(|(name, others)| others.iter().all(|it| it == *name || !imports.contains_key(it)))
        .map(|(name, _)| name.clone())
    {
        imports.remove(&leaf);
    }
    assert!(imports.is_empty(), "there is a cycle among {imports:?}");
}

#[test]
#[should_panic(expected = "there is a cycle")]
fn a_cycle_is_seen() {
    assert_no_cycle(BTreeMap::from([(1, vec![2]), (2, vec![3]), (3, vec![1]), (4, vec![])]));
}

#[test]
fn the_manual_allows_no_cycle_of_rooms() {
    assert_no_cycle(documented_rooms());
}

#[test]
fn no_file_of_the_command_or_the_build_imports_itself_however_far_round() {
    for (root, folder) in [("src", "src/cli"), ("xtask/src", "xtask/src")] {
        let files = files_under(Path::new(folder));
        let modules: Vec<_> = files.iter().map(|file| module_of(file, root)).collect();
        let holder = |path: &Vec<String>| {
            modules.iter().filter(|module| path.starts_with(module)).max_by_key(|it| it.len())
        };
        let imports = files.iter().zip(&modules).map(|(file, module)| {
            let named = paths_in(&code_of(file), module);
            let children = modules.iter().filter(|other| other.starts_with(module));
            (module, named.iter().filter_map(holder).chain(children).collect())
        });
        assert_no_cycle(imports.collect());
    }
}
