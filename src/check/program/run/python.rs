//! Python's environments within a project, and what keeps Python itself from writing outside the copy.

use std::env;
use std::path::{Path, PathBuf};

use super::shell::Variables;

pub fn is_environment(folder: &Path) -> bool {
    folder.join("pyvenv.cfg").is_file()
}

/// The environments that the project around `folder` may be installed in, as far as no tool has to be asked.
pub fn environments_of(folder: &Path) -> Vec<PathBuf> {
    let Some(project) = project_around(folder) else { return Vec::new() };
    let mut all = vec![project.join(".venv"), uv_environment(project)];
    all.extend(env::var_os("VIRTUAL_ENV").map(PathBuf::from));
    all.retain(|environment| environment.is_absolute() && is_environment(environment));
    all
}

/// `folder` is the real one in which the command is run.
pub fn confine(variables: &mut Variables, folder: &Path, copy_of: impl Fn(&Path) -> PathBuf) {
    // A module from outside the copy would get a cache beside it.
    variables.insert("PYTHONDONTWRITEBYTECODE".into(), "1".into());
    // Writing to a file, Python holds back its output, and on Windows cannot print box drawing.
    variables.insert("PYTHONUNBUFFERED".into(), "1".into());
    variables.insert("PYTHONIOENCODING".into(), "utf-8".into());
    let Some(project) = project_around(folder) else { return };
    if env::var_os("UV_PROJECT_ENVIRONMENT").is_some() {
        variables.insert("UV_PROJECT_ENVIRONMENT".into(), copy_of(&uv_environment(project)).into());
    }
    // uv would build the project again, since every file of the copy is new to it.
    if is_environment(&uv_environment(project)) {
        variables.insert("UV_NO_SYNC".into(), "1".into());
    }
}

fn project_around(folder: &Path) -> Option<&Path> {
    let marks = ["pyproject.toml", "setup.py", "Pipfile"];
    folder.ancestors().find(|above| marks.iter().any(|name| above.join(name).is_file()))
}

fn uv_environment(project: &Path) -> PathBuf {
    project.join(env::var_os("UV_PROJECT_ENVIRONMENT").unwrap_or_else(|| ".venv".into()))
}
