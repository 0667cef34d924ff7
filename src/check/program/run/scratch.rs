//! A private copy of the user's files, in which one run at a time is made.
//!
//! Each file keeps its whole path, under the copy's folder. So relative paths lead where they did, and
//! a full path is led into the copy by putting that folder in front of it.

use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Component, Path, PathBuf};
use std::rc::Rc;
use std::time::Duration;

use super::invocation::{Invocation, redirect};
use super::process::{Exit, Order, STDERR, STDIN, STDOUT};
use super::project::{BUILD_TREES, ProjectFiles, is_named};
use super::python;
use super::shell::{self, Variables};
use super::supervisor::Supervisor;
use super::tools::{self, Tool};
use crate::check::program::answers::printed::abridged;
use crate::check::program::response::{Run, Transcript};
use crate::solver::Progress;

/// The folder beside the copy in which tools keep their own files.
const STORE: &str = "tools";
/// A second copy with more entries than this would cost more time than it saves.
const MANY_ENTRIES: usize = 3000;
/// No script or `.pth` file of an environment is longer.
const MAX_SCRIPT_BYTES: u64 = 64 << 10;

pub struct ScratchCopy<'a> {
    invocation: &'a Invocation,
    project: Rc<ProjectFiles>,
    supervisor: Supervisor,
    package_entries: usize,
}

impl<'a> ScratchCopy<'a> {
    pub fn new(
        invocation: &'a Invocation,
        project: &Rc<ProjectFiles>,
        progress: &Progress,
    ) -> io::Result<Self> {
        let supervisor = Supervisor::start(progress)?;
        let mut copy = Self { invocation, project: Rc::clone(project), supervisor, package_entries: 0 };
        tools::link_caches(&project.tool_folders, &copy.beside(STORE), project.max_cached_files, progress);
        for folder in &project.folders {
            fs::create_dir_all(copy.copy_of(folder))?;
        }
        for file in &project.files {
            progress.report(0, 1);
            unless_unreadable(copy_file(file, &copy.copy_of(file)))?;
        }
        for packages in &project.packages {
            // Windows lets few users make a link, so there each is copied as what it leads to.
            for entry in walkdir::WalkDir::new(packages).follow_links(cfg!(windows)).into_iter().flatten() {
                progress.report(0, 1);
                unless_unreadable(copy.add_package_entry(&entry))?;
                copy.package_entries += 1;
            }
        }
        Ok(copy)
    }

    /// Starts the program with `map` in the input's place and on standard input, or with no input at all.
    pub fn start_run(&mut self, map: Option<&[u8]>, limit: Duration) -> io::Result<()> {
        for input in self.project.inputs.iter().map(|input| self.copy_of(input)) {
            drop(fs::remove_file(&input));
            if let Some(map) = map {
                fs::write(&input, map)?;
            }
        }
        fs::write(self.beside(STDIN), map.unwrap_or_default())?;
        self.supervisor.start_run(&self.order(limit))
    }

    pub fn await_run(&self, progress: &Progress) -> io::Result<Run> {
        let Exit { ending, account, took } = self.supervisor.await_run(progress)?;
        let output = self.printed(STDOUT)?;
        let errors = self.printed(STDERR)?;
        Ok(Run { ending, transcript: Transcript { output, errors, ending: account }.into(), took })
    }

    /// Whether another copy would take long: it has many files, or something has to be built in it.
    pub fn is_costly(&self) -> bool {
        self.project.files.len() + self.package_entries > MANY_ENTRIES || self.new_builds().next().is_some()
    }

    /// Whether a run has written to a build in this copy within the last `time`.
    pub fn has_built_within(&self, time: Duration) -> bool {
        let is_recent = |entry: walkdir::DirEntry| {
            let modified = entry.metadata().ok().and_then(|metadata| metadata.modified().ok());
            modified.is_some_and(|modified| modified.elapsed().unwrap_or_default() < time)
        };
        self.new_builds().flat_map(walkdir::WalkDir::new).flatten().any(is_recent)
    }

    /// The tools that have used their private folder.
    pub fn tools_in_use(&self) -> Vec<&'static Tool> {
        tools::using(&self.beside(STORE))
    }

    /// The build trees that runs have made in this copy, and what tools keep beside it.
    fn new_builds(&self) -> impl Iterator<Item = PathBuf> {
        let trees = self.project.folders.iter().flat_map(|folder| BUILD_TREES.map(|name| folder.join(name)));
        let new = trees.filter(|tree| !self.project.folders.contains(tree)).map(|tree| self.copy_of(&tree));
        new.chain([self.beside(STORE)]).filter(|folder| folder.is_dir())
    }

    pub fn copy_of(&self, path: &Path) -> PathBuf {
        let mut copy = self.beside("copy");
        for component in path.components() {
            match component {
                Component::Normal(name) => copy.push(name),
                Component::Prefix(drive) => {
                    copy.push(drive.as_os_str().to_string_lossy().replace(['\\', '/', ':', '?'], ""));
                }
                _ => {}
            }
        }
        copy
    }

    /// The place of a file that is no part of the copy.
    fn beside(&self, name: &str) -> PathBuf {
        self.supervisor.folder().join(name)
    }

    /// The user's command, with its full paths led into the copy.
    fn order(&self, limit: Duration) -> Order {
        let Self { invocation, project, .. } = self;
        let folder = self.copy_of(&invocation.folder);
        let place_of =
            |path: &Path| if project.is_installed(path) { path.to_owned() } else { self.copy_of(path) };
        let variables = self.variables();
        let program =
            invocation.program_path().map_or(invocation.program.clone(), |path| place_of(&path).into());
        let redirected = |argument: &OsString| redirect(argument, |path| Some(place_of(path)));
        Order {
            program: shell::look_up(program, &folder, &variables),
            arguments: invocation.arguments.iter().map(redirected).collect(),
            folder: folder.into(),
            variables: variables.into_iter().collect(),
            limit,
            keeps_servers: project.files.iter().any(|file| tools::needs_build_server(file)),
        }
    }

    fn variables(&self) -> Variables {
        let mut variables = shell::variables();
        for value in variables.values_mut() {
            *value = self.led_into_copy(value);
        }
        let folder = &self.invocation.folder;
        let copy_of = |path: &Path| self.copy_of(path);
        python::confine(&mut variables, folder, copy_of);
        tools::confine(&mut variables, &self.project.tool_folders, folder, &self.beside(STORE), copy_of);
        // A program that is stopped cannot remove its own temporary files.
        for name in ["TMPDIR", "TMP", "TEMP"] {
            variables.insert(name.into(), self.supervisor.temporary_folder().into());
        }
        variables.insert("PWD".into(), self.copy_of(folder).into());
        variables
    }

    /// Only what the copy has is led into it, since such a text also names the home folder and tools.
    fn led_into_copy(&self, text: &OsStr) -> OsString {
        redirect(text, |path| self.project.holds(path).then(|| self.copy_of(path)))
    }

    fn add_package_entry(&self, entry: &walkdir::DirEntry) -> io::Result<()> {
        let path = entry.path();
        let copy = self.copy_of(entry.path());
        if entry.depth() == 0 || entry.file_type().is_dir() {
            return fs::create_dir_all(copy);
        }
        #[cfg(unix)]
        if let Some(target) = link_target(entry)? {
            let is_held = entry.path_is_symlink() && self.project.holds(&target);
            return std::os::unix::fs::symlink(if is_held { self.copy_of(&target) } else { target }, copy);
        }
        // Copying a named pipe would wait for good.
        if !entry.file_type().is_file() {
            return Ok(());
        }
        if may_name_project(path)
            && entry.metadata()?.len() <= MAX_SCRIPT_BYTES
            && let Ok(text) = fs::read_to_string(path)
        {
            fs::write(&copy, self.led_into_copy(text.as_ref()).as_encoded_bytes())?;
            return fs::set_permissions(copy, entry.metadata()?.permissions());
        }
        copy_file(path, &copy)
    }

    /// What a run printed to a stream, with the copy's paths as the user knows them.
    fn printed(&self, stream: &str) -> io::Result<String> {
        let bytes = fs::read(self.beside(stream))?;
        Ok(abridged(&String::from_utf8_lossy(&bytes)).replace(&*self.beside("copy").to_string_lossy(), ""))
    }
}

/// Where a link among packages leads. A compiled library is linked too: it is large, and only read.
#[cfg(unix)]
fn link_target(entry: &walkdir::DirEntry) -> io::Result<Option<PathBuf>> {
    let path = entry.path();
    if entry.path_is_symlink() {
        return Ok(Some(super::invocation::resolved(path.parent().unwrap_or(path), &path.read_link()?)));
    }
    let name = entry.file_name().to_string_lossy();
    let is_library = name.split('.').skip(1).any(|extension| ["so", "dylib"].contains(&extension));
    Ok(is_library.then(|| path.to_owned()))
}

/// An environment's scripts name its interpreter, and an editable install names the project's source.
fn may_name_project(file: &Path) -> bool {
    let name = file.file_name().unwrap_or_default().to_string_lossy();
    file.parent().is_some_and(|folder| is_named(folder, &["bin", ".bin", "Scripts"]))
        || name.starts_with("__editable__")
        || [".pth", ".egg-link", "direct_url.json"].iter().any(|end| name.ends_with(end))
}

/// The copy keeps the file's time, so that `make` and its like see nothing to rebuild.
fn copy_file(from: &Path, to: &Path) -> io::Result<()> {
    fs::copy(from, to)?;
    File::options().read(true).write(cfg!(windows)).open(to)?.set_modified(fs::metadata(from)?.modified()?)
}

/// If the program needs a file that cannot be read, it will say so itself. A full disk it would not.
fn unless_unreadable(copied: io::Result<()>) -> io::Result<()> {
    match copied {
        Err(error) if matches!(error.kind(), ErrorKind::StorageFull | ErrorKind::QuotaExceeded) => Err(error),
        _ => Ok(()),
    }
}
