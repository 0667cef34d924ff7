//! Which of the user's files a program may need.
//!
//! Nobody can know that, so the nearest are taken: those that the command names, those beside them
//! and in the working folder, and then outward through the project, until a budget is spent. A program
//! that fails in that copy gets a wider one.

use std::collections::{BTreeSet, HashSet};
use std::fs;
use std::path::{Path, PathBuf};

use super::invocation::{Invocation, full_paths, resolved};
use super::python;
use super::tools::{self, Tool, ToolFolder};
use crate::files::is_same_file;
use crate::solver::Progress;

/// A file up to this size may be source code, and is copied however many bytes are left.
const SMALL_FILE_BYTES: u64 = 64 << 10;
/// The folders above the project that a wide copy reaches, for a program that keeps its inputs there.
const LEVELS_ABOVE: usize = 3;
/// A hidden folder or a build tree waits its turn as if it were this many folders away.
const UNLIKELY_DISTANCE: usize = 3;
/// Folders of installed packages, beside Python's environments of any name.
const PACKAGES: [&str; 3] = ["node_modules", "vendor", "site-packages"];
/// A build tool makes these again in the copy.
pub const BUILD_TREES: [&str; 8] =
    ["target", "obj", "_build", ".build", ".gradle", "dist-newstyle", ".stack-work", "zig-cache"];
const PROJECT_MARKS: [&str; 7] =
    ["Cargo.toml", "go.mod", "package.json", "pyproject.toml", "pom.xml", "build.gradle", "mix.exs"];
/// The folders at the root that hold the system, and no work of the user's.
#[rustfmt::skip]
const SYSTEM: [&str; 18] = [
    "bin", "sbin", "lib", "lib64", "usr", "opt", "etc", "nix", "snap", "dev", "proc", "sys",
    "System", "Library", "Applications", "Windows", "Program Files", "Program Files (x86)",
];

/// How much of the user's files a copy has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Extent {
    /// This is enough for most programs, and quick to copy.
    #[default]
    Nearest,
    /// This adds hidden folders, build trees, and the folders around the project.
    Wide,
}

/// What a program has turned out to need in its copy.
#[derive(Clone, Debug, Default)]
pub struct Needs {
    pub extent: Extent,
    /// The command starts these tools, though it may not name them.
    pub tools: Vec<&'static Tool>,
}

/// What a copy still has room for.
struct Budget {
    entries: usize,
    bytes: u64,
    /// These are for packages that lie off the way to the program.
    package_entries: usize,
}

impl Budget {
    fn of(extent: Extent) -> Self {
        match extent {
            Extent::Nearest => Self { entries: 1500, bytes: 64 << 20, package_entries: 3000 },
            Extent::Wide => Self { entries: 50_000, bytes: 1 << 30, package_entries: 20_000 },
        }
    }

    /// Returns whether there was room for a file of this length.
    fn take_file(&mut self, length: u64) -> bool {
        let has_room = self.entries > 0 && length <= SMALL_FILE_BYTES.max(self.bytes / 4);
        if has_room {
            self.entries -= 1;
            self.bytes = self.bytes.saturating_sub(length);
        }
        has_room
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
    pub tool_folders: Vec<ToolFolder>,
    /// A tool's cache with more files than this takes too long to link.
    pub max_cached_files: usize,
    /// Every name under which the input was met. Links give it several.
    pub inputs: BTreeSet<PathBuf>,
    /// What there was no room for, the nearest first.
    pub left_out: Vec<PathBuf>,
    real_input: PathBuf,
    /// The words in the files that the command names.
    named_words: HashSet<String>,
}

impl ProjectFiles {
    /// The invocation's folder and `input` are absolute.
    pub fn new(invocation: &Invocation, input: &Path, needs: &Needs, progress: &Progress) -> Self {
        let folder = &invocation.folder;
        let input_folder = input.parent().unwrap_or(input);
        let real_input = dunce::canonicalize(input).unwrap_or_else(|_| input.to_owned());
        let tool_folders = tools::ask(invocation, &needs.tools, progress);
        let of_tools = tool_folders.iter().filter_map(ToolFolder::environment).map(Path::to_owned);
        let mut project = Self {
            root: root_of(folder, input),
            surroundings: vec![surroundings_of(folder, input), surroundings_of(input_folder, input)],
            folders: real_input.parent().map(Path::to_owned).into_iter().collect(),
            packages: python::environments_of(folder).into_iter().chain(of_tools).collect(),
            tool_folders,
            max_cached_files: match needs.extent {
                Extent::Nearest => 100_000,
                Extent::Wide => 2_000_000,
            },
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
                project.named_words.extend(words_in(&path));
                project.add_file(path);
            } else if is_vast(&path) {
                project.folders.insert(path);
            } else {
                starts.push(path);
            }
        }
        project.spread(&starts, needs.extent);
        project
    }

    /// Whether `path` is a tool or a part of the system. A copy of that would not work.
    pub fn is_installed(&self, path: &Path) -> bool {
        let first_name =
            path.ancestors().find(|above| above.parent().is_some_and(|root| root.parent().is_none()));
        let is_system = first_name.is_some_and(|first| is_named(first, &SYSTEM));
        let is_device = !path.is_file() && !path.is_dir();
        let is_own = self.is_near(path) || self.inputs.contains(path) || self.is_in_packages(path);
        is_device || (is_system || is_tool(path)) && !is_own
    }

    /// Whether the copy has `path`.
    pub fn holds(&self, path: &Path) -> bool {
        self.files.contains(path)
            || self.inputs.contains(path)
            || self.folders.contains(path) && path.starts_with(&self.root) && !is_vast(&self.root)
            || self.is_in_packages(path)
    }

    fn is_in_packages(&self, path: &Path) -> bool {
        self.packages.iter().any(|packages| path.starts_with(packages))
    }

    fn is_near(&self, path: &Path) -> bool {
        let has = |top: &PathBuf| path.starts_with(top) && !is_vast(top) || path.parent() == Some(top);
        self.surroundings.iter().any(has)
    }

    fn is_own_packages(&self, folder: &Path) -> bool {
        self.packages.contains(folder) || self.is_near(folder) && is_packages(folder)
    }

    /// Takes in folder after folder, the nearest to `starts` first.
    fn spread(&mut self, starts: &[PathBuf], extent: Extent) {
        let top = match extent {
            Extent::Nearest => self.surroundings[0].clone(),
            Extent::Wide => highest_around(&self.root).to_owned(),
        };
        self.folders.extend(starts.iter().cloned());
        let mut pending: BTreeSet<(usize, PathBuf)> = starts.iter().map(|start| (0, start.clone())).collect();
        let mut seen = HashSet::new();
        let mut budget = Budget::of(extent);
        while let Some((distance, folder)) = pending.pop_first() {
            if !seen.insert(folder.clone()) {
                continue;
            }
            if !budget.take_file(0) {
                self.left_out.push(folder);
                continue;
            }
            let is_on_the_way = starts.iter().any(|start| start.starts_with(&folder));
            for subfolder in self.add_files_in(&folder, &mut budget) {
                if is_packages(&subfolder) {
                    self.add_packages(subfolder, is_on_the_way, &mut budget);
                } else if let Some(further) = self.distance_into(&subfolder, &folder, extent) {
                    pending.insert((distance + further, subfolder));
                }
            }
            if let Some(parent) = folder.parent().filter(|parent| parent.starts_with(&top)) {
                pending.insert((distance + 1, parent.to_owned()));
            }
            self.folders.insert(folder);
        }
    }

    /// Takes in the files of a folder, and returns its subfolders.
    fn add_files_in(&mut self, folder: &Path, budget: &mut Budget) -> Vec<PathBuf> {
        let mut subfolders = Vec::new();
        let is_vast = is_vast(folder);
        let is_passed_by = is_vast && !self.folders.contains(folder);
        for path in fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()) {
            // Links are followed, so that nothing written in the copy can reach the original.
            let Ok(metadata) = fs::metadata(&path) else { continue };
            if metadata.is_dir() {
                subfolders.push(path);
            } else if !metadata.is_file() || is_passed_by && !self.mentions(&path) {
                // It is no file of this project.
            } else if budget.take_file(metadata.len()) {
                self.add_file(path);
            } else {
                self.left_out.push(path);
            }
        }
        subfolders
    }

    /// How much further away a subfolder counts than its parent, or `None` if it is not entered.
    fn distance_into(&self, folder: &Path, parent: &Path, extent: Extent) -> Option<usize> {
        let is_wide = extent == Extent::Wide;
        let is_asked_for = is_wide && parent.parent().is_some() && self.mentions(folder);
        if leads_back(folder, parent) || is_vast(parent) && !is_asked_for {
            None
        } else if is_unlikely(folder, parent) {
            is_wide.then_some(UNLIKELY_DISTANCE)
        } else {
            Some(1)
        }
    }

    /// Whether a file that the command names has the name of `path` in it. Of a home folder, only that is taken.
    fn mentions(&self, path: &Path) -> bool {
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        self.named_words.contains(&*name)
    }

    fn add_packages(&mut self, folder: PathBuf, is_on_the_way: bool, budget: &mut Budget) {
        let room = budget.package_entries;
        let entries =
            if is_on_the_way { 0 } else { walkdir::WalkDir::new(&folder).into_iter().take(room + 1).count() };
        if entries <= room {
            budget.package_entries -= entries;
            self.packages.insert(folder);
        } else {
            self.left_out.push(folder);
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
        // An argument can hold several, as `--out=a` and the class path `classes:lib/*` do.
        let pieces = argument.to_str().unwrap_or_default().split(['=', ':', ';', ',', '*']);
        for path in pieces.filter(|piece| !piece.is_empty()).map(Path::new).chain([Path::new(argument)]) {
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

/// A wide copy goes up to this folder, which is the first vast one at the highest.
fn highest_around(root: &Path) -> &Path {
    let above = || root.ancestors().take(LEVELS_ABOVE + 1);
    above().find(|above| is_vast(above)).or_else(|| above().last()).unwrap_or(root)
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

/// Whether a folder is a link to one that it lies in.
fn leads_back(folder: &Path, parent: &Path) -> bool {
    match (fs::canonicalize(folder), fs::canonicalize(parent)) {
        (Ok(real), Ok(real_parent)) => real_parent.starts_with(real),
        _ => true,
    }
}

/// Whether a folder is hidden or was made by a tool. Few programs need one, and it can be huge.
fn is_unlikely(folder: &Path, parent: &Path) -> bool {
    let name = folder.file_name().unwrap_or_default();
    let is_hidden = name.as_encoded_bytes().starts_with(b".") && name != ".cargo";
    // A built program leads into Cargo's output, whose subfolders would spend the whole budget.
    let is_cargo_output = parent.join(".cargo-lock").exists() || parent.join("CACHEDIR.TAG").exists();
    is_hidden || is_named(folder, &BUILD_TREES) || name == "__pycache__" || is_cargo_output
}

fn words_in(file: &Path) -> Vec<String> {
    let is_small = file.metadata().is_ok_and(|metadata| metadata.len() <= SMALL_FILE_BYTES);
    let text = if is_small { fs::read_to_string(file).unwrap_or_default() } else { String::new() };
    let words = text.split(|letter: char| !letter.is_alphanumeric() && !"_-".contains(letter));
    words.map(str::to_owned).collect()
}

pub fn is_named(path: &Path, names: &[&str]) -> bool {
    path.file_name().is_some_and(|name| names.iter().any(|other| name == *other))
}
