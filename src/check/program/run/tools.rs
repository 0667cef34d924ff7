//! Tools that keep an environment, a cache or a build outside the project, wherever they are configured to.
//!
//! A variable wins over any configuration, so each is pointed at a private folder, whether or not the
//! command names it. One that the command uses is first asked where its own folder is. The copy then
//! starts from what is there, and nothing is installed or built again.

use std::ffi::{OsStr, OsString};
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use walkdir::{DirEntry, WalkDir};

use super::invocation::{Invocation, assignment};
use super::process::{Ending, Order, STDIN, STDOUT};
use super::python;
use super::shell::{self, Variables};
use super::supervisor::Supervisor;
use crate::solver::Progress;
use crate::text::ansi;

/// A tool answers within a second or two, but a busy machine may take far longer.
const ANSWER_LIMIT: Duration = Duration::from_secs(30);

#[derive(Debug, PartialEq, Eq)]
pub struct Tool {
    name: &'static str,
    /// With these arguments, it prints where its folder is, and changes nothing.
    question: &'static [&'static str],
    /// This variable says where it makes new environments, or keeps its cache.
    store: &'static str,
    keeps: Keeps,
}

#[derive(Debug, PartialEq, Eq)]
enum Keeps {
    /// The environment is copied, and this variable leads the tool to the copy.
    Environment(&'static str),
    /// The private cache has links into each folder of the user's whose name starts with one of these.
    /// The others are keyed on a project's path.
    Cache(&'static [&'static str]),
}

static TOOLS: [Tool; 5] = [
    Tool {
        name: "pipenv",
        question: &["--venv"],
        store: "WORKON_HOME",
        keeps: Keeps::Environment("VIRTUAL_ENV"),
    },
    Tool {
        name: "poetry",
        question: &["env", "info", "--path"],
        store: "POETRY_VIRTUALENVS_PATH",
        keeps: Keeps::Environment("VIRTUAL_ENV"),
    },
    Tool {
        name: "hatch",
        question: &["env", "find"],
        store: "HATCH_DATA_DIR",
        keeps: Keeps::Environment("HATCH_ENV_TYPE_VIRTUAL_PATH"),
    },
    Tool {
        name: "uv",
        question: &["cache", "dir"],
        store: "UV_CACHE_DIR",
        keeps: Keeps::Cache(&["archive-", "simple-", "wheels-"]),
    },
    Tool { name: "go", question: &["env", "GOCACHE"], store: "GOCACHE", keeps: Keeps::Cache(&[""]) },
];

/// With any of these set, Pipenv or Poetry pays no heed to `VIRTUAL_ENV`.
const OVERRULING: [&str; 3] = ["PIPENV_IGNORE_VIRTUALENVS", "PIPENV_ACTIVE", "CONDA_DEFAULT_ENV"];

/// The folder that a tool has named.
#[derive(Debug)]
pub struct ToolFolder {
    tool: &'static Tool,
    path: PathBuf,
}

impl ToolFolder {
    /// The folder, if it is an environment that the copy needs.
    pub fn environment(&self) -> Option<&Path> {
        python::is_environment(&self.path).then_some(&self.path)
    }
}

/// Asks the tools that the command names, and those that it has been `seen` to start.
pub fn ask(invocation: &Invocation, seen: &[&'static Tool], progress: &Progress) -> Vec<ToolFolder> {
    let folder_of = |tool: &'static Tool| {
        let command = match tool.as_typed_in(invocation) {
            Some(command) => command,
            None if seen.contains(&tool) => {
                Invocation { program: tool.name.into(), arguments: Vec::new(), ..invocation.clone() }
            }
            None => return None,
        };
        Some(ToolFolder { tool, path: tool.answer(&command, progress)? })
    };
    TOOLS.iter().filter_map(folder_of).collect()
}

/// The tools that have something in their private folder, in a copy's `store`.
pub fn using(store: &Path) -> Vec<&'static Tool> {
    let has_entry =
        |tool: &&Tool| fs::read_dir(store.join(tool.name)).is_ok_and(|mut all| all.next().is_some());
    TOOLS.iter().filter(has_entry).collect()
}

/// Fills a copy's `store` with links to the files of the user's caches, unless one has over `max_files`.
/// A tool replaces a file, and never writes through one. What it lacks, it fetches or builds again.
pub fn link_caches(folders: &[ToolFolder], store: &Path, max_files: usize, progress: &Progress) {
    for ToolFolder { tool, path } in folders {
        let Keeps::Cache(prefixes) = tool.keeps else { continue };
        let is_shared = |entry: &DirEntry| {
            let name = entry.file_name().to_string_lossy();
            entry.depth() > 1
                || entry.file_type().is_dir() && prefixes.iter().any(|prefix| name.starts_with(prefix))
        };
        let shared = WalkDir::new(path).min_depth(1).into_iter().filter_entry(is_shared);
        let entries: Vec<DirEntry> = shared.flatten().take(max_files + 1).collect();
        if entries.len() > max_files {
            continue;
        }
        for entry in entries {
            progress.report(0, 1);
            let Ok(within) = entry.path().strip_prefix(path) else { continue };
            let link = store.join(tool.name).join(within);
            if entry.file_type().is_dir() {
                drop(fs::create_dir_all(link));
            } else {
                // Windows lets few users make a link.
                #[cfg(unix)]
                drop(std::os::unix::fs::symlink(entry.path(), link));
            }
        }
    }
}

/// Points every tool at a copy and its `store`. `folder` is the real one in which the command is run.
pub fn confine(
    variables: &mut Variables,
    folders: &[ToolFolder],
    folder: &Path,
    store: &Path,
    copy_of: impl Fn(&Path) -> PathBuf,
) {
    for tool in &TOOLS {
        variables.insert(tool.store.into(), store.join(tool.name).into());
    }
    for found in folders {
        if let (Keeps::Environment(variable), Some(environment)) = (&found.tool.keeps, found.environment()) {
            variables.retain(|name, _| !OVERRULING.iter().any(|overruling| name == overruling));
            variables.insert(variable.into(), copy_of(environment).into());
            // Pipenv would remark on that in every run.
            variables.insert("PIPENV_VERBOSITY".into(), "-1".into());
        }
    }
    // Cargo builds where it would with no configuration, since a script may look for the program there.
    let target = cargo_root(folder).map(copy_of).unwrap_or_default().join("target");
    variables.insert("CARGO_TARGET_DIR".into(), target.into());
    variables.insert("CARGO_BUILD_BUILD_DIR".into(), "{workspace-root}/target".into());
    // The user's own Gradle daemon would run the program where it cannot be stopped.
    let registry = format!(" \"-Dorg.gradle.daemon.registry.base={}\"", store.join("gradle").display());
    variables.entry("GRADLE_OPTS".into()).or_default().push(registry);
}

/// Whether a project with this file is built by a server, which takes many seconds to start.
pub fn needs_build_server(file: &Path) -> bool {
    file.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"build.gradle"))
}

/// The workspace that `folder` is in, or else its package.
fn cargo_root(folder: &Path) -> Option<&Path> {
    let manifest = |above: &Path| fs::read_to_string(above.join("Cargo.toml")).ok();
    let workspace =
        folder.ancestors().find(|above| manifest(above).is_some_and(|text| text.contains("[workspace")));
    workspace.or_else(|| folder.ancestors().find(|above| manifest(above).is_some()))
}

impl Tool {
    /// The start of the command, up to this tool's `run`, if it runs nothing but the tool. That is
    /// `poetry -C day10`, `env A=1 pipenv` or `python3 -m pipenv`, and never a script of the user's.
    fn as_typed_in(&self, invocation: &Invocation) -> Option<Invocation> {
        let words: Vec<&OsString> = [&invocation.program].into_iter().chain(&invocation.arguments).collect();
        let place =
            words.iter().position(|word| Path::new(word).file_stem() == Some(OsStr::new(self.name)))?;
        let is_setting = |word: &&&OsString| **word == "env" || word.to_str().and_then(assignment).is_some();
        let is_launcher = match words[..place].iter().skip_while(is_setting).collect::<Vec<_>>()[..] {
            [] => Path::new(words[place]).extension().is_none_or(|extension| extension == "exe"),
            [python, option] => {
                let name = Path::new(python).file_name().unwrap_or_default();
                *option == "-m" && name.as_encoded_bytes().starts_with(b"py")
            }
            _ => false,
        };
        if !is_launcher {
            return None;
        }
        let after = &words[place + 1..];
        let has_options = after.first().is_some_and(|word| word.as_encoded_bytes().starts_with(b"-"));
        let options = if has_options { after.iter().position(|word| *word == "run").unwrap_or(0) } else { 0 };
        Some(Invocation { arguments: invocation.arguments[..place + options].to_vec(), ..invocation.clone() })
    }

    /// `None` if it has no such folder, or cannot be run. The first run of the command then shows why.
    fn answer(&self, command: &Invocation, progress: &Progress) -> Option<PathBuf> {
        let mut variables = shell::variables();
        variables.insert("PYTHONDONTWRITEBYTECODE".into(), "1".into());
        let program = command.program_path().map_or(command.program.clone(), Into::into);
        let order = Order {
            program: shell::look_up(program, &command.folder, &variables),
            arguments: command
                .arguments
                .iter()
                .cloned()
                .chain(self.question.iter().map(Into::into))
                .collect(),
            folder: command.folder.clone().into(),
            variables: variables.into_iter().collect(),
            limit: ANSWER_LIMIT,
            keeps_servers: false,
        };
        let mut supervisor = Supervisor::start(progress).ok()?;
        fs::write(supervisor.folder().join(STDIN), "").ok()?;
        supervisor.start_run(&order).ok()?;
        if supervisor.await_run(progress).ok()?.ending != Ending::Finished {
            return None;
        }
        let printed = fs::read_to_string(supervisor.folder().join(STDOUT)).ok()?;
        let last_line = ansi::stripped(printed.trim_end().lines().last()?);
        dunce::canonicalize(command.folder.join(last_line)).ok()
    }
}
