//! Which of the user's files a program may need.
//!
//! Nobody can know that, so the nearest are taken: those that the command names, those beside them
//! and in the working folder, and then outward through the project, until a budget is spent.

use std::collections::{BTreeSet, HashSet, VecDeque};
use std::ffi::{OsStr, OsString};
use std::fs;
use std::path::{Path, PathBuf};

use super::paths::{full_paths, resolved};
use super::python;
use crate::files::is_same_file;

const MAX_ENTRIES: usize = 1500;
const MAX_FILE_BYTES: u64 = 16 << 20;
const MAX_BYTES: u64 = 96 << 20;
/// Folders of installed packages, beside Python's environments of any name.
const PACKAGES: [&str; 3] = ["node_modules", "vendor", "site-packages"];
/// Packages that lie off the way to the program are copied only up to this many entries in all.
const MAX_OTHER_PACKAGE_ENTRIES: usize = 3000;
/// A build tool makes these again in the copy.
pub const BUILD_TREES: [&str; 7] =
    ["target", "obj", "_build", ".build", "dist-newstyle", ".stack-work", "zig-cache"];
const PROJECT_MARKS: [&str; 7] =
    ["Cargo.toml", "go.mod", "package.json", "pyproject.toml", "pom.xml", "build.gradle", "mix.exs"];
/// The folders at the root that hold the system, and no work of the user's.
#[rustfmt::skip]
const SYSTEM: [&str; 18] = [
    "bin", "sbin", "lib", "lib64", "usr", "opt", "etc", "nix", "snap", "dev", "proc", "sys",
    "System", "Library", "Applications", "Windows", "Program Files", "Program Files (x86)",
];

/// A command as the user would type it, with no shell to interpret it.
#[derive(Clone, Debug)]
pub struct Invocation {
    pub folder: PathBuf,
    pub program: OsString,
    pub arguments: Vec<OsString>,
}

impl Invocation {
    /// The program's file, if it is named by a path and not looked up.
    pub fn program_path(&self) -> Option<PathBuf> {
        let typed = Path::new(&self.program);
        match (typed.strip_prefix("~"), std::env::home_dir()) {
            _ if typed.components().count() < 2 => None,
            (Ok(rest), Some(home)) => Some(resolved(&home, rest)),
            _ => Some(resolved(&self.folder, typed)),
        }
    }
}

/// What goes into the copy. All paths are absolute.
#[derive(Debug, Default)]
pub struct ProjectFiles {
    /// The project itself: the repository, or else the folder that has both the program and the input.
    pub root: PathBuf,
    /// The root or the folder around it, where shared code often is, and the same for the input.
    pub surroundings: Vec<PathBuf>,
    pub folders: BTreeSet<PathBuf>,
    pub files: BTreeSet<PathBuf>,
    /// Folders of installed packages, which are copied whole.
    pub packages: BTreeSet<PathBuf>,
    /// Every name under which the input was met. Links give it several.
    pub inputs: BTreeSet<PathBuf>,
    real_input: PathBuf,
}

impl ProjectFiles {
    /// The invocation's folder and `input` are absolute.
    pub fn new(invocation: &Invocation, input: &Path) -> Self {
        let folder = &invocation.folder;
        let input_folder = input.parent().unwrap_or(input);
        let real_input = dunce::canonicalize(input).unwrap_or_else(|_| input.to_owned());
        let mut project = Self {
            root: root_of(folder, input),
            surroundings: vec![surroundings_of(folder, input), surroundings_of(input_folder, input)],
            folders: real_input.parent().map(Path::to_owned).into_iter().collect(),
            packages: python::environments_of(folder).into_iter().collect(),
            inputs: [input.to_owned(), real_input.clone()].into(),
            real_input,
            ..Self::default()
        };

        let mut starts = vec![folder.clone(), input_folder.to_owned()];
        for path in named_paths(invocation) {
            if let Some(packages) = path.ancestors().filter(|above| project.is_own_packages(above)).last() {
                project.packages.insert(packages.to_owned());
            } else if project.is_installed(&path) {
                // It is used where it is.
            } else if path.is_file() {
                starts.extend(path.parent().map(Path::to_owned));
                project.add_file(path);
            } else if is_vast(&path) {
                project.folders.insert(path);
            } else {
                starts.push(path);
            }
        }
        project.spread(&starts);
        project
    }

    /// Whether `path` is a tool or a part of the system. A copy of that would not work.
    pub fn is_installed(&self, path: &Path) -> bool {
        let first_name =
            path.ancestors().find(|above| above.parent().is_some_and(|root| root.parent().is_none()));
        let is_system = first_name.is_some_and(|first| is_named(first, &SYSTEM));
        let is_device = !path.is_file() && !path.is_dir();
        is_device || (is_system || is_tool(path)) && !self.is_near(path) && !self.holds(path)
    }

    /// Whether the copy has `path`.
    pub fn holds(&self, path: &Path) -> bool {
        self.files.contains(path)
            || self.inputs.contains(path)
            || self.folders.contains(path) && path.starts_with(&self.root) && !is_vast(&self.root)
            || self.packages.iter().any(|packages| path.starts_with(packages))
    }

    fn is_near(&self, path: &Path) -> bool {
        let has = |top: &PathBuf| path.starts_with(top) && !is_vast(top) || path.parent() == Some(top);
        self.surroundings.iter().any(has)
    }

    fn is_own_packages(&self, folder: &Path) -> bool {
        self.packages.contains(folder) || self.is_near(folder) && is_packages(folder)
    }

    fn spread(&mut self, starts: &[PathBuf]) {
        self.folders.extend(starts.iter().cloned());
        let mut pending: VecDeque<PathBuf> = starts.iter().cloned().collect();
        let (mut seen, mut bytes) = (HashSet::new(), 0);
        let mut other_packages = Vec::new();
        while self.folders.len() + self.files.len() < MAX_ENTRIES
            && let Some(folder) = pending.pop_front()
        {
            if !seen.insert(folder.clone()) {
                continue;
            }
            for entry in fs::read_dir(&folder).into_iter().flatten().flatten().take(MAX_ENTRIES) {
                let path = entry.path();
                // Links are followed, so that nothing written in the copy can reach the original.
                let Ok(metadata) = fs::metadata(&path) else { continue };
                if metadata.is_file() && metadata.len() <= MAX_FILE_BYTES.min(MAX_BYTES - bytes) {
                    bytes += metadata.len();
                    self.add_file(path);
                } else if metadata.is_dir() && is_packages(&path) {
                    if starts.iter().any(|start| start.starts_with(&folder)) {
                        self.packages.insert(path);
                    } else {
                        other_packages.push(path);
                    }
                } else if metadata.is_dir() && is_worth_entering(&path, &folder) {
                    pending.push_back(path);
                }
            }
            let top = &self.surroundings[0];
            pending.extend(folder.parent().filter(|parent| parent.starts_with(top)).map(Path::to_owned));
            self.folders.insert(folder);
        }
        self.add_small_packages(other_packages);
    }

    fn add_small_packages(&mut self, folders: Vec<PathBuf>) {
        let mut room = MAX_OTHER_PACKAGE_ENTRIES;
        for folder in folders {
            let entries = walkdir::WalkDir::new(&folder).into_iter().take(room + 1).count();
            if entries <= room {
                room -= entries;
                self.packages.insert(folder);
            }
        }
    }

    fn add_file(&mut self, path: PathBuf) {
        if is_same_file(&path, &self.real_input) {
            self.inputs.insert(path);
        } else {
            self.files.insert(path);
        }
    }
}

/// The existing files and folders that the command names.
fn named_paths(invocation: &Invocation) -> Vec<PathBuf> {
    let mut named: Vec<PathBuf> = invocation.program_path().into_iter().collect();
    for argument in &invocation.arguments {
        named.extend(full_paths(argument));
        let value = argument.to_str().and_then(|text| Some(OsStr::new(text.split_once('=')?.1)));
        for path in [Some(argument.as_os_str()), value].into_iter().flatten().map(Path::new) {
            if path.is_relative() && !path.starts_with("~") {
                named.push(resolved(&invocation.folder, path));
            }
        }
    }
    named.retain(|path| path.exists());
    named
}

/// The nearest folder that has both `folder` and `input` in it, unless that is vast.
fn shared_folder<'a>(folder: &'a Path, input: &Path) -> &'a Path {
    folder.ancestors().find(|above| input.starts_with(above) && !is_vast(above)).unwrap_or(folder)
}

fn root_of(folder: &Path, input: &Path) -> PathBuf {
    let shared = shared_folder(folder, input);
    let marked = |marks: &[&str]| {
        let mut above = shared.ancestors().take_while(|above| !is_vast(above));
        above.find(|above| marks.iter().any(|mark| above.join(mark).exists()))
    };
    marked(&[".git"]).or_else(|| marked(&PROJECT_MARKS)).unwrap_or(shared).to_owned()
}

fn surroundings_of(folder: &Path, input: &Path) -> PathBuf {
    let root = root_of(folder, input);
    match shared_folder(folder, input).parent() {
        Some(parent) if root.starts_with(parent) && !is_vast(parent) => parent.to_owned(),
        _ => root,
    }
}

/// Whether a folder holds far more than one project.
pub fn is_vast(folder: &Path) -> bool {
    let is_inside = |vast: PathBuf| {
        vast.starts_with(folder) || dunce::canonicalize(&vast).is_ok_and(|real| real.starts_with(folder))
    };
    folder.parent().is_none() || std::env::home_dir().into_iter().chain([std::env::temp_dir()]).any(is_inside)
}

fn is_packages(folder: &Path) -> bool {
    is_named(folder, &PACKAGES) || python::is_environment(folder)
}

/// Whether a file is a program that was installed. One in a `release` folder is the user's own build.
fn is_tool(file: &Path) -> bool {
    let folder = file.parent().unwrap_or(file);
    #[cfg(unix)]
    let is_program = (file.extension().is_none() || is_named(folder, &["bin", "shims"]))
        && rustix::fs::access(file, rustix::fs::Access::EXEC_OK).is_ok();
    #[cfg(not(unix))]
    let is_program = file
        .extension()
        .is_some_and(|own| ["exe", "cmd", "bat"].iter().any(|other| own.eq_ignore_ascii_case(other)));
    is_program && file.is_file() && !is_named(folder, &["release", "debug", "Release", "Debug"])
}

fn is_worth_entering(folder: &Path, parent: &Path) -> bool {
    let name = folder.file_name().unwrap_or_default();
    let is_hidden = name.as_encoded_bytes().starts_with(b".") && name != ".cargo";
    let leads_back = match (fs::canonicalize(folder), fs::canonicalize(parent)) {
        (Ok(real), Ok(real_parent)) => real_parent.starts_with(real),
        _ => true,
    };
    // A built program leads into Cargo's output, whose subfolders would spend the whole budget.
    let is_cargo_output = parent.join(".cargo-lock").exists() || parent.join("CACHEDIR.TAG").exists();
    let is_build = is_named(folder, &BUILD_TREES) || name == "__pycache__" || is_cargo_output;
    !(is_hidden || leads_back || is_build || is_vast(parent))
}

pub fn is_named(path: &Path, names: &[&str]) -> bool {
    path.file_name().is_some_and(|name| names.iter().any(|other| name == *other))
}
