//! What a terminal would have done before it ran a command: set the `PATH`, and look the program up.

use std::collections::BTreeMap;
use std::ffi::{OsStr, OsString};
use std::path::Path;

use crate::input::source;

/// All that a program has on its `PATH` when it is started from Finder or the Dock.
const FINDER_PATH: &str = "/usr/bin:/bin:/usr/sbin:/sbin";
/// Where installers put tools. They add these to the `PATH` of a shell alone.
const TOOL_FOLDERS: [&str; 7] = [
    "~/.cargo/bin",
    "~/.local/bin",
    "~/.pyenv/shims",
    "/opt/homebrew/bin",
    "/opt/local/bin",
    "/usr/local/bin",
    "/usr/local/go/bin",
];

/// A process's whole environment.
pub type Variables = BTreeMap<OsString, OsString>;

pub fn variables() -> Variables {
    let mut variables: Variables = std::env::vars_os().collect();
    if let Some(path) = variables.get_mut(OsStr::new("PATH"))
        && path == FINDER_PATH
    {
        *path = path_of_a_terminal();
    }
    // Tools then draw no progress bars among the program's lines.
    variables.insert("TERM".into(), "dumb".into());
    variables
}

/// The user's own tools come first, as they do in a terminal.
fn path_of_a_terminal() -> OsString {
    let tools = TOOL_FOLDERS.map(|folder| source::from_home(folder.as_ref()));
    let folders = tools.into_iter().chain(std::env::split_paths(FINDER_PATH));
    std::env::join_paths(folders).unwrap_or(FINDER_PATH.into())
}

/// Starting a process looks its program up as a shell does.
#[cfg(not(windows))]
pub fn look_up(program: OsString, _folder: &Path, _variables: &Variables) -> OsString {
    program
}

/// A prompt looks in the folder first, and with any extension of `PATHEXT`, such as the `.cmd` of `npm`.
#[cfg(windows)]
pub fn look_up(program: OsString, folder: &Path, variables: &Variables) -> OsString {
    let path = variables.iter().find(|(name, _)| name.eq_ignore_ascii_case("PATH"));
    let on_path = path.into_iter().flat_map(|(_, path)| std::env::split_paths(path));
    let folders = std::env::join_paths([folder.to_owned()].into_iter().chain(on_path));
    which::which_in(&program, folders.ok(), folder).map_or(program, Into::into)
}
