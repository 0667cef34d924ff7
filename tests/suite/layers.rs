//! Imports run one way: down the layers, and down the folders of the window.

use std::path::{Path, PathBuf};

/// From the top down. A module may use those of later rows.
type Layers = [&'static [&'static str]];

const CRATE: &Layers = &[
    &["lib", "main", "internals"],
    &["app", "cli"],
    &["render", "check"],
    &["input"],
    &["files"],
    &["text"],
    &["crash"],
    &["logging", "parallel", "shutdown", "wording"],
    &["solver"],
];

const APP: &Layers = &[
    &["mod"],
    &["window"],
    &["pipes", "power"],
    &["page"],
    &["export"],
    &["widgets", "platform"],
    &["command"],
    &["session"],
];

/// What keeps the user's work, and what holds the state of each page.
const WITHOUT_TOOLKIT: [&str; 4] = ["app/session", "app/pipes/map", "app/power/grid", "app/window/app"];
const TOOLKIT: [&str; 4] = ["egui", "eframe", "rfd", "winit"];

struct Source {
    /// Its path from the folder that was asked for, without the extension.
    module: PathBuf,
    text: String,
}

fn sources_in(folder: &str) -> Vec<Source> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(folder);
    let entries = walkdir::WalkDir::new(&root).into_iter().map(Result::unwrap);
    let read = |entry: walkdir::DirEntry| Source {
        module: entry.path().strip_prefix(&root).unwrap().with_extension(""),
        text: std::fs::read_to_string(entry.path()).unwrap(),
    };
    entries.filter(|entry| entry.file_type().is_file()).map(read).collect()
}

/// The first name of each path that starts at `root`, in a module that lies `depth` below that.
fn names_used<'a>(source: &'a str, root: &str, depth: usize) -> Vec<&'a str> {
    let climb = "super::".repeat(depth.max(1));
    let paths = source.split(root).skip(1).chain(source.split(&climb).skip(1));
    paths.map(|path| path.split(|letter: char| !letter.is_ascii_lowercase()).next().unwrap()).collect()
}

/// `root` is the path by which the modules in `folder` name it.
fn assert_one_way(folder: &str, root: &str, layers: &Layers) {
    let row_of = |name: &str| {
        layers.iter().position(|row| row.contains(&name)).unwrap_or_else(|| panic!("{name:?} is no layer"))
    };
    let mut crossings = 0;
    for Source { module, text } in sources_in(folder) {
        let own = module.iter().next().unwrap().to_str().unwrap();
        let depth = module.iter().filter(|name| *name != "mod").count();
        // Unit tests come last, and their `super` is the file itself.
        let code = text.split("#[cfg(test)]").next().unwrap();
        for used in names_used(code, root, depth) {
            assert!(used == own || row_of(own) < row_of(used), "{} uses {used}", module.display());
            crossings += usize::from(used != own);
        }
    }
    assert!(crossings > 100, "the imports were not found");
}

#[test]
fn paths_are_found_from_the_root_and_from_a_parent() {
    let source = "use crate::app::App; super::super::cli::run(super::own)";
    assert_eq!(names_used(source, "crate::", 2), ["app", "cli"]);
}

#[test]
fn no_layer_uses_one_above_or_beside_it() {
    assert_one_way("", "crate::", CRATE);
}

#[test]
fn no_folder_of_the_window_uses_one_above_or_beside_it() {
    assert_one_way("app", "crate::app::", APP);
}

#[test]
fn what_keeps_the_users_work_has_no_toolkit_in_it() {
    for folder in WITHOUT_TOOLKIT {
        for Source { module, text } in sources_in(folder) {
            for name in TOOLKIT {
                assert!(!text.contains(&format!("{name}::")), "{folder}/{} uses {name}", module.display());
            }
        }
    }
}
