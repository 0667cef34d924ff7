//! Imports run one way, down the layers.

use std::path::Path;

/// From the top down. A module may use those of later rows.
const LAYERS: [&[&str]; 8] = [
    &["lib", "main", "internals"],
    &["app", "cli"],
    &["render", "check"],
    &["input"],
    &["files"],
    &["text"],
    &["shutdown", "wording"],
    &["solver"],
];

fn row_of(layer: &str) -> usize {
    LAYERS.iter().position(|row| row.contains(&layer)).unwrap_or_else(|| panic!("{layer:?} is no layer"))
}

/// The first name of each path that starts at the crate's root, from a module that lies `depth` below it.
fn layers_used(source: &str, depth: usize) -> Vec<&str> {
    let climb = "super::".repeat(depth);
    let paths = source.split("crate::").skip(1).chain(source.split(&climb).skip(1));
    paths.map(|path| path.split(|letter: char| !letter.is_ascii_lowercase()).next().unwrap()).collect()
}

#[test]
fn no_layer_uses_one_above_or_beside_it() {
    assert_eq!(layers_used("use crate::app::App; super::super::cli::run(super::own)", 2), ["app", "cli"]);
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut crossings = 0;
    for entry in walkdir::WalkDir::new(&root).into_iter().map(Result::unwrap) {
        if entry.file_type().is_dir() {
            continue;
        }
        let module = entry.path().strip_prefix(&root).unwrap().with_extension("");
        let own = module.iter().next().unwrap().to_str().unwrap();
        let depth = module.iter().filter(|name| *name != "mod").count();
        for used in layers_used(&std::fs::read_to_string(entry.path()).unwrap(), depth) {
            assert!(used == own || row_of(own) < row_of(used), "{} uses {used}", module.display());
            crossings += usize::from(used != own);
        }
    }
    assert!(crossings > 100, "the imports were not found");
}
