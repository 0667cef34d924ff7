//! Things to save, captured as they were when the user asked, and the tasks that save them.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::disk_file::{MapText, save_problem};
use super::messages::{Messages, Topic};
use super::task::{Activity, Task, Workers};
use crate::files::Destination;
use crate::input::{Problem, Remedy};
use crate::render::Bitmap;
use crate::render::artwork::Artwork;
use crate::render::figure::Figure;
use crate::solver::Progress;
use crate::wording::{counted, escaped_path, file_name, sentence};

/// Clipboards hold a picture several times over, and hand it on through the display server.
const MAX_CLIPBOARD_PIXELS: usize = 32_000_000;

/// Takes a picture, on any thread, or says why not.
pub type Clipboard = Box<dyn FnOnce(&Bitmap) -> Result<(), String> + Send>;

enum Content {
    Picture(Box<Artwork>),
    Text(String),
    /// The document itself.
    Map(MapText),
}

pub struct Export {
    stem: String,
    content: Content,
}

impl Export {
    pub(super) fn artwork(stem: String, artwork: Artwork) -> Self {
        Self { stem, content: Content::Picture(Box::new(artwork)) }
    }

    pub(super) fn map(stem: String, map: MapText) -> Self {
        Self { stem, content: Content::Map(map) }
    }

    pub(super) fn as_map(&self) -> Option<&MapText> {
        if let Content::Map(map) = &self.content { Some(map) } else { None }
    }

    pub fn small_map(stem: &str, text: String) -> Self {
        Self { stem: stem.to_owned(), content: Content::Text(text) }
    }

    /// Its format and size, in a few words.
    pub fn summary(&self) -> String {
        let Content::Picture(artwork) = &self.content else { return "Text".to_owned() };
        match &**artwork {
            Artwork::Still(figure) => format!("PNG, {} pixels", figure.size()),
            Artwork::Moving(animation) => {
                format!("GIF, {} pixels, {}", animation.size(), counted(animation.frames(), "frame"))
            }
        }
    }

    pub fn extension(&self) -> &'static str {
        if let Content::Picture(artwork) = &self.content { artwork.extension() } else { "txt" }
    }

    pub fn default_name(&self) -> String {
        format!("{}.{}", self.stem, self.extension())
    }

    /// `path`, with the extension added if it lacks it. No dialog does this for us.
    pub fn complete(&self, path: &Path) -> PathBuf {
        let has_extension = path.extension().is_some_and(|extension| {
            self.as_map().is_some() || extension.eq_ignore_ascii_case(self.extension())
        });
        if has_extension || path.is_dir() {
            path.to_owned()
        } else {
            path.with_added_extension(self.extension())
        }
    }

    fn write(self, file: &mut dyn Write, progress: &Progress) -> io::Result<()> {
        match self.content {
            Content::Picture(artwork) => artwork.write(file, progress),
            Content::Text(text) => file.write_all(text.as_bytes()),
            Content::Map(map) => file.write_all(map.text.as_bytes()),
        }
    }

    fn into_figure(self) -> Option<Figure> {
        if let Content::Picture(artwork) = self.content { artwork.into_figure() } else { None }
    }
}

/// A small copy of an export. The last one stays until the next is ready.
#[derive(Default)]
pub struct Preview {
    bitmap: Option<Arc<Bitmap>>,
    drawing: Task<Option<Bitmap>>,
}

impl Preview {
    const LONGER_SIDE: usize = 1280;

    pub(super) fn bitmap(&self) -> Option<&Arc<Bitmap>> {
        self.bitmap.as_ref()
    }

    pub(super) fn draw(&mut self, export: Export, workers: &Workers) {
        self.drawing = workers.start("Drawing the preview", |progress| {
            Some(export.into_figure()?.reduced(Self::LONGER_SIDE).render(progress))
        });
    }

    pub(super) fn take_result(&mut self) {
        if let Some(bitmap) = self.drawing.take() {
            self.bitmap = bitmap.map(Arc::new);
        }
    }
}

enum Report {
    Done(String),
    Failed { title: String, problem: Problem },
}

/// Exports run side by side, since each is wanted. A cancelled one is kept until it has cleaned up.
#[derive(Default)]
pub struct Exports(Vec<Running>);

struct Running {
    /// The file that it writes, if any.
    path: Option<PathBuf>,
    task: Task<Report>,
}

impl Exports {
    pub(super) fn is_writing(&self, path: &Path) -> bool {
        self.0.iter().any(|running| running.path.as_deref() == Some(path))
    }

    /// Never over one of `inputs`.
    pub(super) fn save(&mut self, export: Export, path: PathBuf, inputs: Vec<PathBuf>, workers: &Workers) {
        let name = file_name(&path);
        let written = Some(path.clone());
        let task = workers.start(format!("Saving {name}"), move |progress| {
            match Destination::new(&path, &inputs)
                .and_then(|destination| match &export.content {
                    Content::Picture(artwork) => destination.for_format(artwork.extension()),
                    _ => Ok(destination),
                })
                .and_then(|destination| destination.write(|file| export.write(file, progress)))
            {
                Ok(()) => Report::Done(format!("Saved {}", escaped_path(&path))),
                Err(error) => Report::Failed {
                    title: format!("Could not save {name}"),
                    problem: save_problem(sentence(&error)),
                },
            }
        });
        self.0.push(Running { path: written, task });
    }

    pub(super) fn copy(&mut self, export: Export, clipboard: Clipboard, workers: &Workers) {
        let task = workers.start("Copying the picture", move |progress| {
            let figure = export.into_figure().filter(|figure| figure.size().area() <= MAX_CLIPBOARD_PIXELS);
            let figure = figure.ok_or_else(|| "It is too large for the clipboard.".to_owned());
            match figure.and_then(|figure| clipboard(&figure.render(progress))) {
                Ok(()) => Report::Done("Copied the picture".to_owned()),
                Err(cause) => Report::Failed {
                    title: "Could not copy the picture".to_owned(),
                    problem: Problem {
                        remedy: Some(Remedy::Export),
                        ..Problem::new(cause, "It can still be saved as a file.")
                    },
                },
            }
        });
        self.0.push(Running { path: None, task });
    }

    /// Returns whether any of those that have ended has failed.
    pub(super) fn take_results(&mut self, messages: &mut Messages) -> bool {
        let mut has_failure = false;
        for report in self.0.iter_mut().filter_map(|running| running.task.take_even_if_cancelled()) {
            match report {
                Report::Done(text) => messages.confirm(text),
                Report::Failed { title, problem } => {
                    messages.raise(Topic::Exporting, title, problem);
                    has_failure = true;
                }
            }
        }
        self.0.retain(|running| !running.task.has_ended());
        has_failure
    }

    pub(super) fn is_idle(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn activities(&self) -> Vec<Activity> {
        self.0.iter().filter_map(|running| running.task.activity()).collect()
    }

    pub(super) fn finish(&mut self) {
        for running in self.0.drain(..) {
            running.task.wait();
        }
    }
}
