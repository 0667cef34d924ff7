//! Python's project tools change an environment that they take to be out of date, and make a new one
//! for each path that a project has. Both have to happen in the copy, if at all.

use std::env;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE;

pub fn is_environment(folder: &Path) -> bool {
    folder.join("pyvenv.cfg").is_file()
}

/// The environments that the project around `folder` may be installed in, wherever they are.
pub fn environments_of(folder: &Path) -> Vec<PathBuf> {
    let Some(project) = project_around(folder) else { return Vec::new() };
    let active = env::var_os("VIRTUAL_ENV").map(PathBuf::from);
    let mut all = vec![project.join(".venv"), uv_environment(project)];
    all.extend(active.or_else(|| poetry_environment(project)));
    all.retain(|environment| environment.is_absolute() && is_environment(environment));
    all
}

/// The variables that keep the tools within the copy. `store` is a new folder for their own use.
pub fn variables(
    folder: &Path,
    store: &Path,
    copy_of: impl Fn(&Path) -> PathBuf,
) -> Vec<(&'static str, OsString)> {
    let mut variables: Vec<(&str, OsString)> = vec![
        // A module from outside the copy would get a cache beside it.
        ("PYTHONDONTWRITEBYTECODE", "1".into()),
        // Writing to a file, Python holds back its output, and on Windows cannot print box drawing.
        ("PYTHONUNBUFFERED", "1".into()),
        ("PYTHONIOENCODING", "utf-8".into()),
        ("POETRY_VIRTUALENVS_PATH", store.join("poetry").into()),
        ("HATCH_DATA_DIR", store.join("hatch").into()),
        ("PIPENV_VENV_IN_PROJECT", "1".into()),
    ];
    let Some(project) = project_around(folder) else { return variables };
    if env::var_os("UV_PROJECT_ENVIRONMENT").is_some() {
        variables.push(("UV_PROJECT_ENVIRONMENT", copy_of(&uv_environment(project)).into()));
    }
    // uv would build the project again, since every file of the copy is new to it.
    if is_environment(&uv_environment(project)) {
        variables.push(("UV_NO_SYNC", "1".into()));
    }
    if env::var_os("VIRTUAL_ENV").is_none()
        && let Some(environment) = poetry_environment(project)
    {
        variables.push(("VIRTUAL_ENV", copy_of(&environment).into()));
    }
    variables
}

fn project_around(folder: &Path) -> Option<&Path> {
    folder
        .ancestors()
        .find(|above| ["pyproject.toml", "setup.py"].iter().any(|name| above.join(name).is_file()))
}

fn uv_environment(project: &Path) -> PathBuf {
    project.join(env::var_os("UV_PROJECT_ENVIRONMENT").unwrap_or_else(|| ".venv".into()))
}

/// Poetry calls it `NAME-HASH-py3.12`, after the project's path, unless the project has a `.venv`.
fn poetry_environment(project: &Path) -> Option<PathBuf> {
    if is_environment(&project.join(".venv")) {
        return None;
    }
    let path = project.to_string_lossy();
    let key = if cfg!(windows) { path.to_lowercase() } else { path.into_owned() };
    let mark = format!("-{}-py", &URL_SAFE.encode(hmac_sha256::Hash::hash(key.as_bytes()))[..8]);
    let entries = fs::read_dir(poetry_store()?).ok()?.flatten();
    let own = entries.filter(|entry| entry.file_name().to_string_lossy().contains(&mark));
    own.max_by_key(|entry| entry.metadata().and_then(|metadata| metadata.modified()).ok())
        .map(|entry| entry.path())
}

fn poetry_store() -> Option<PathBuf> {
    if let Some(store) = env::var_os("POETRY_VIRTUALENVS_PATH") {
        return Some(store.into());
    }
    let usual = if cfg!(windows) { "pypoetry\\Cache" } else { "pypoetry" };
    let cache = match env::var_os("POETRY_CACHE_DIR") {
        Some(cache) => cache.into(),
        None => directories::BaseDirs::new()?.cache_dir().join(usual),
    };
    Some(cache.join("virtualenvs"))
}
