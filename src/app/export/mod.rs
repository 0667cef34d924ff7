//! Pictures to save, captured as they were when the user asked, and the tasks that save them.

mod choices;
mod options;
mod preview;
mod sheet;

use std::path::{Path, PathBuf};

pub use choices::FigureChoices;
#[cfg(feature = "internals")]
pub use options::Sizing;
pub use options::{Area, ExportOptions, FilmToExport, HideSpoilers, InView, Motion, Scene};
pub use sheet::ExportSheet;

use crate::app::session::disk_file::save_problem;
use crate::app::session::messages::{Messages, Topic};
use crate::app::session::task::{Activity, Task, Workers};
use crate::files::Destination;
use crate::render::Bitmap;
use crate::render::export::artwork::Artwork;
use crate::text::{Problem, Remedy};
use crate::wording::{counted, escaped_path, file_name, sentence};

/// Clipboards hold a picture several times over, and hand it on through the display server.
const MAX_CLIPBOARD_PIXELS: usize = 32_000_000;

pub struct Export {
    /// The name to suggest, without an extension.
    pub stem: String,
    artwork: Artwork,
}

impl Export {
    /// Its format and size, in a few words.
    pub fn summary(&self) -> String {
        match &self.artwork {
            Artwork::Still(figure) => format!("PNG, {} pixels", figure.size()),
            Artwork::Moving(animation) => {
                let frames = counted(animation.frames(), "frame");
                let seconds = animation.length().as_secs_f64();
                format!("GIF, {} pixels, {frames} in {seconds:.1} seconds", animation.size())
            }
        }
    }

    pub fn extension(&self) -> &'static str {
        self.artwork.extension()
    }
}

enum ExportResult {
    Done(String),
    Failed { title: String, problem: Problem },
}

/// Exports run side by side, since each is wanted. A cancelled one is kept until it has cleaned up.
#[derive(Default)]
pub struct Exports(Vec<RunningExport>);

struct RunningExport {
    /// The file that it writes, if any.
    path: Option<PathBuf>,
    task: Task<ExportResult>,
}

impl Exports {
    pub fn is_writing(&self, path: &Path) -> bool {
        self.0.iter().any(|running| running.path.as_deref() == Some(path))
    }

    /// Saves it, but never over one of `inputs`.
    pub fn save(&mut self, export: Export, path: PathBuf, inputs: Vec<PathBuf>, workers: &Workers) {
        let name = file_name(&path);
        let claimed = Some(path.clone());
        let task = workers.start(format!("Saving {name}"), move |progress| {
            let written = Destination::new(&path, &inputs)
                .and_then(|destination| destination.for_format(export.extension()))
                .and_then(|destination| destination.write(|file| export.artwork.write(file, progress)));
            match written {
                Ok(()) => ExportResult::Done(format!("Saved {}", escaped_path(&path))),
                Err(error) => ExportResult::Failed {
                    title: format!("Could not save {name}"),
                    problem: save_problem(sentence(&error)),
                },
            }
        });
        self.0.push(RunningExport { path: claimed, task });
    }

    /// `clipboard` takes the picture, or says why not.
    pub fn copy(
        &mut self,
        export: Export,
        clipboard: impl FnOnce(&Bitmap) -> Result<(), String> + Send + 'static,
        workers: &Workers,
    ) {
        let task = workers.start("Copying the picture", move |progress| {
            let figure = export.artwork.figure(0, progress);
            let figure = figure.filter(|figure| figure.size().area() <= MAX_CLIPBOARD_PIXELS);
            let figure = figure.ok_or_else(|| "It is too large for the clipboard.".to_owned());
            match figure.and_then(|figure| clipboard(&figure.render(progress))) {
                Ok(()) => ExportResult::Done("Copied the picture".to_owned()),
                Err(cause) => ExportResult::Failed {
                    title: "Could not copy the picture".to_owned(),
                    problem: Problem {
                        remedy: Some(Remedy::Export),
                        ..Problem::new(cause, "It can still be saved as a file.")
                    },
                },
            }
        });
        self.0.push(RunningExport { path: None, task });
    }

    /// Returns whether any of those that have ended has failed.
    pub fn take_results(&mut self, messages: &mut Messages) -> bool {
        let mut has_failure = false;
        for report in self.0.iter_mut().filter_map(|running| running.task.take_even_if_cancelled()) {
            match report {
                ExportResult::Done(text) => messages.confirm(text),
                ExportResult::Failed { title, problem } => {
                    messages.raise(Topic::Saving, title, problem);
                    has_failure = true;
                }
            }
        }
        self.0.retain(|running| !running.task.has_ended());
        has_failure
    }

    pub fn is_idle(&self) -> bool {
        self.0.is_empty()
    }

    pub fn activities(&self) -> Vec<Activity> {
        self.0.iter().filter_map(|running| running.task.activity()).collect()
    }

    pub fn finish(&mut self) {
        for running in self.0.drain(..) {
            running.task.wait();
        }
    }
}
