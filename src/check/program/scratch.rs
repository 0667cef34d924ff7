//! A copy of the user's folders, under the same absolute paths, in which one run at a time is made.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io;
use std::path::{Component, Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;

use super::project::{BUILD_TREES, Invocation, ProjectFiles, is_path, path_in, resolved};

pub struct ScratchCopy {
    root: TempDir,
}

impl ScratchCopy {
    pub fn new(project: &ProjectFiles) -> io::Result<Self> {
        let scratch = Self { root: tempfile::Builder::new().prefix("gridlens-test-").tempdir()? };
        for folder in &project.folders {
            fs::create_dir_all(scratch.copy_of(folder))?;
        }
        for file in &project.files {
            // If the program needs a file that cannot be read, it will say so itself.
            drop(copy(file, &scratch.copy_of(file)));
        }
        #[cfg(unix)]
        for packages in &project.packages {
            drop(std::os::unix::fs::symlink(packages, scratch.copy_of(packages)));
        }
        Ok(scratch)
    }

    /// For gridlens's own files, which the program is not shown.
    pub fn beside(&self, name: &str) -> PathBuf {
        self.root.path().join(name)
    }

    /// Puts `map` in the input's place, or leaves that empty. Returns the same text for standard input.
    pub fn feed(&self, project: &ProjectFiles, map: Option<&[u8]>) -> io::Result<File> {
        for input in project.inputs.iter().map(|input| self.copy_of(input)) {
            drop(fs::remove_file(&input));
            map.map_or(Ok(()), |map| fs::write(&input, map))?;
        }
        fs::write(self.beside("input"), map.unwrap_or_default())?;
        File::open(self.beside("input"))
    }

    /// The user's command, with every path that leads into their folders led into the copy.
    pub fn command(&self, invocation: &Invocation, project: &ProjectFiles) -> Command {
        let own = resolved(&invocation.folder, Path::new(&invocation.program));
        let folder = self.copy_of(&invocation.folder);
        let program = match own {
            _ if !is_path(&invocation.program) => invocation.program.clone().into(),
            own if project.files.contains(&own) => self.copy_of(&own),
            own => own,
        };
        #[cfg(windows)]
        let program = as_a_prompt_finds(&invocation.program, &folder).unwrap_or(program);
        let mut command = Command::new(program);
        for argument in &invocation.arguments {
            let (option, path) = path_in(argument);
            let plain = resolved(&invocation.folder, path);
            if path.is_absolute() && plain.ancestors().take(2).any(|folder| project.folders.contains(folder))
            {
                command.arg(
                    [option.as_ref(), self.copy_of(&plain).as_os_str()].into_iter().collect::<OsString>(),
                );
            } else {
                command.arg(argument);
            }
        }
        command.current_dir(&folder).env("PWD", folder);
        // Either would write outside the copy.
        command.env_remove("CARGO_TARGET_DIR").env("PYTHONDONTWRITEBYTECODE", "1");
        command
    }

    /// Whether a run has built the program here, as it would have to again in another copy.
    pub fn holds_a_build(&self, project: &ProjectFiles) -> bool {
        project
            .folders
            .iter()
            .any(|folder| BUILD_TREES.iter().any(|name| self.copy_of(folder).join(name).is_dir()))
    }

    /// `text`, with the copy's paths as the user knows them.
    pub fn unmask(&self, text: &str) -> String {
        text.replace(&*self.beside("copy").to_string_lossy(), "")
    }

    fn copy_of(&self, path: &Path) -> PathBuf {
        let names = path.components().filter_map(|component| match component {
            Component::Normal(name) => Some(name.to_owned()),
            Component::Prefix(drive) => Some(
                drive
                    .as_os_str()
                    .to_string_lossy()
                    .replace(|letter: char| !letter.is_alphanumeric(), "")
                    .into(),
            ),
            _ => None,
        });
        names.fold(self.beside("copy"), |path, name| path.join(name))
    }
}

/// In the folder first, and with any extension of `PATHEXT`, such as the `.cmd` of `npm`.
#[cfg(windows)]
fn as_a_prompt_finds(program: &std::ffi::OsStr, folder: &Path) -> Option<PathBuf> {
    let path = std::env::var_os("PATH").unwrap_or_default();
    let folders =
        std::env::join_paths([folder.to_owned()].into_iter().chain(std::env::split_paths(&path))).ok();
    which::which_in(program, folders, folder).ok().filter(|_| Path::new(program).is_relative())
}

/// With its time, so that `make` and its like see nothing to rebuild.
fn copy(from: &Path, to: &Path) -> io::Result<()> {
    fs::copy(from, to)?;
    File::options().write(true).open(to)?.set_modified(fs::metadata(from)?.modified()?)
}
