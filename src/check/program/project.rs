//! Which of the user's files a program may need.
//!
//! Nobody can know that, so the nearest are taken: those beside the input, the script and the working
//! folder, and then outward through the project, until a budget is spent.

use std::collections::{HashSet, VecDeque};
use std::ffi::{OsStr, OsString};
use std::fs;
use std::path::{Component, Path, PathBuf};

const MAX_ENTRIES: usize = 1500;
const MAX_FILE_BYTES: u64 = 16 << 20;
const MAX_BYTES: u64 = 96 << 20;
/// Installed packages. They are large and only read, so the copy links to them.
const PACKAGES: [&str; 5] = ["node_modules", ".venv", "venv", "vendor", "site-packages"];
/// A build tool makes these again in the copy.
pub const BUILD_TREES: [&str; 7] =
    ["target", "obj", "_build", ".build", "dist-newstyle", ".stack-work", "zig-cache"];
const PROJECT_MARKS: [&str; 8] =
    [".git", "Cargo.toml", "go.mod", "package.json", "pyproject.toml", "pom.xml", "build.gradle", "mix.exs"];

/// A command as the user would type it, with no shell to interpret it.
#[derive(Clone, Debug)]
pub struct Invocation {
    pub folder: PathBuf,
    pub program: OsString,
    pub arguments: Vec<OsString>,
}

/// All its paths are absolute.
#[derive(Debug, Default)]
pub struct ProjectFiles {
    pub folders: HashSet<PathBuf>,
    pub files: HashSet<PathBuf>,
    pub packages: Vec<PathBuf>,
    /// Every name under which the input was met. Links give it several.
    pub inputs: HashSet<PathBuf>,
}

impl ProjectFiles {
    /// The invocation's folder and `input` are absolute.
    pub fn new(invocation: &Invocation, input: &Path) -> Self {
        let real_input = fs::canonicalize(input).unwrap_or_else(|_| input.to_owned());
        let mut project = Self { inputs: [input.to_owned(), real_input.clone()].into(), ..Self::default() };
        let words =
            invocation.arguments.iter().map(|argument| resolved(&invocation.folder, path_in(argument).1));
        let mut named: Vec<PathBuf> = words.filter(|path| path.is_file()).chain([input.to_owned()]).collect();

        let top = project_of(&invocation.folder, input);
        let program = resolved(&invocation.folder, Path::new(&invocation.program));
        let is_built = program.iter().any(|name| is_among(name, &PACKAGES) || is_among(name, &BUILD_TREES));
        if is_path(&invocation.program)
            && program.is_file()
            && program.starts_with(&top)
            && !is_built
            && !is_vast(&top)
        {
            named.push(program);
        }

        let mut pending: VecDeque<PathBuf> =
            named.iter().filter_map(|file| file.parent()).map(Path::to_owned).collect();
        pending.push_front(invocation.folder.clone());
        project.folders.extend(pending.iter().cloned().chain(real_input.parent().map(Path::to_owned)));
        for file in named {
            project.add_file(file, &real_input);
        }
        project.spread(pending, &top, &real_input);
        project
    }

    fn spread(&mut self, mut pending: VecDeque<PathBuf>, top: &Path, real_input: &Path) {
        let (mut seen, mut bytes) = (HashSet::new(), 0);
        while let Some(folder) =
            pending.pop_front().filter(|_| self.folders.len() + self.files.len() < MAX_ENTRIES)
        {
            if !seen.insert(folder.clone()) {
                continue;
            }
            let entries = fs::read_dir(&folder).into_iter().flatten().flatten().take(MAX_ENTRIES);
            // Links are followed, so that nothing written in the copy can reach the original.
            for (path, metadata) in
                entries.filter_map(|entry| Some((entry.path(), fs::metadata(entry.path()).ok()?)))
            {
                let name = path.file_name().unwrap_or_default();
                if metadata.is_file() && metadata.len() <= MAX_FILE_BYTES.min(MAX_BYTES - bytes) {
                    bytes += metadata.len();
                    self.add_file(path, real_input);
                } else if metadata.is_dir() && is_among(name, &PACKAGES) {
                    self.packages.push(path);
                } else if metadata.is_dir() && is_worth_entering(&path, &folder) {
                    pending.push_back(path);
                }
            }
            pending.extend(folder.parent().filter(|parent| parent.starts_with(top)).map(Path::to_owned));
            self.folders.insert(folder);
        }
    }

    fn add_file(&mut self, path: PathBuf, real_input: &Path) {
        let is_input = fs::canonicalize(&path).is_ok_and(|real| real == real_input);
        if is_input { &mut self.inputs } else { &mut self.files }.insert(path);
    }
}

/// `path` as seen from `folder`, without `.` and `..`.
pub fn resolved(folder: &Path, path: &Path) -> PathBuf {
    let mut plain = PathBuf::new();
    for component in folder.join(path).components() {
        match component {
            Component::CurDir => {}
            Component::ParentDir => drop(plain.pop()),
            other => plain.push(other),
        }
    }
    plain
}

/// An argument such as `--input=FILE`, as its option and its path.
pub fn path_in(argument: &OsStr) -> (&str, &Path) {
    let option = argument
        .to_str()
        .filter(|text| text.starts_with('-'))
        .and_then(|text| Some(text.split_at(text.find('=')? + 1)));
    option.map_or(("", Path::new(argument)), |(option, path)| (option, Path::new(path)))
}

/// Whether a program is named by its path, and not looked up.
pub fn is_path(program: &OsStr) -> bool {
    Path::new(program).components().count() > 1
}

/// The folder above which nothing is copied.
fn project_of(folder: &Path, input: &Path) -> PathBuf {
    let shared =
        folder.ancestors().find(|above| input.starts_with(above) && !is_vast(above)).unwrap_or(folder);
    let above = || shared.ancestors().take_while(|above| !is_vast(above));
    let marked = |marks: &[&str]| above().find(|above| marks.iter().any(|mark| above.join(mark).exists()));
    marked(&PROJECT_MARKS[..1])
        .or_else(|| marked(&PROJECT_MARKS))
        .into_iter()
        .chain(above().take(2))
        .min_by_key(|top| top.as_os_str().len())
        .unwrap_or(shared)
        .to_owned()
}

/// A folder that holds far more than one project.
fn is_vast(folder: &Path) -> bool {
    std::env::home_dir().into_iter().chain([std::env::temp_dir()]).any(|vast| vast.starts_with(folder))
        || folder.parent().is_none()
}

fn is_worth_entering(folder: &Path, parent: &Path) -> bool {
    let name = folder.file_name().unwrap_or_default();
    let is_hidden = name.as_encoded_bytes().starts_with(b".") && name != ".cargo";
    let leads_back = fs::canonicalize(folder)
        .ok()
        .zip(fs::canonicalize(parent).ok())
        .is_none_or(|(real, parent)| parent.starts_with(real));
    !(is_hidden || leads_back || name == "__pycache__" || is_among(name, &BUILD_TREES) || is_vast(parent))
}

fn is_among(name: &OsStr, names: &[&str]) -> bool {
    names.iter().any(|other| name == *other)
}
