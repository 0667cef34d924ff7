//! Things to save, captured as they were when the user asked, and the tasks that save them.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::messages::{Messages, Topic};
use super::task::{Task, Workers};
use crate::diagnosis::pipes::Trap;
use crate::files::Destination;
use crate::input::Problem;
use crate::picture::figure::{Figure, Options};
use crate::picture::pipes::{Effect, Film, PipePicture, Playback};
use crate::picture::{Bitmap, Picture, animation, png};
use crate::solver::{Progress, Size};
use crate::wording::{escaped_path, file_name, sentence};

/// Clipboards hold a picture several times over, and hand it on through the display server.
const MAX_CLIPBOARD_PIXELS: usize = 32_000_000;

/// Takes a picture, on any thread.
pub type Clipboard = Box<dyn FnOnce(Bitmap) + Send>;

enum Content {
    Png(Figure),
    Gif(PipePicture, Playback),
    Text(String),
}

pub struct Export {
    stem: String,
    content: Content,
}

impl Export {
    pub fn png(picture: Picture, options: Options) -> Result<Self, Problem> {
        let stem = picture.file_stem();
        let figure = Figure::new(picture, options)
            .map_err(|error| Problem::new(sentence(&error), "Choose a smaller scale under Options."))?;
        Ok(Self { stem, content: Content::Png(figure) })
    }

    /// `None` unless the picture is a moment of a film.
    pub fn gif(picture: Picture) -> Option<Self> {
        let Picture::Pipes(picture) = picture else { return None };
        let Effect::Playing(playback) = picture.cells.effect.clone() else { return None };
        let film = if playback.film == Film::Flood { "flood" } else { "walk" };
        Some(Self {
            stem: format!("{}-{film}", picture.file_stem()),
            content: Content::Gif(picture, playback),
        })
    }

    pub fn trap(trap: &Trap) -> Self {
        Self { stem: format!("test-map-{}", trap.mistake.name), content: Content::Text(trap.map.to_string()) }
    }

    /// Of a still picture.
    pub fn pixels(&self) -> Option<Size> {
        if let Content::Png(figure) = &self.content { Some(figure.size()) } else { None }
    }

    pub fn extension(&self) -> &'static str {
        match self.content {
            Content::Png(_) => "png",
            Content::Gif(..) => "gif",
            Content::Text(_) => "txt",
        }
    }

    pub fn default_name(&self) -> String {
        format!("{}.{}", self.stem, self.extension())
    }

    /// `path`, with the extension added if it lacks it. No dialog does this for us.
    pub fn complete(&self, path: &Path) -> PathBuf {
        let has_extension =
            path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(self.extension()));
        if has_extension || path.is_dir() {
            path.to_owned()
        } else {
            path.with_added_extension(self.extension())
        }
    }

    fn write(&self, file: &mut dyn Write, progress: &Progress) -> io::Result<()> {
        match &self.content {
            Content::Png(figure) => png::write(file, figure, progress),
            Content::Gif(picture, playback) => animation::write_gif(file, picture, playback, progress),
            Content::Text(text) => file.write_all(text.as_bytes()),
        }
    }
}

enum Report {
    Done(String),
    Failed { title: String, problem: Problem },
}

/// Exports run side by side, since each is wanted. A cancelled one is kept until it has cleaned up.
#[derive(Default)]
pub struct Exports(Vec<Task<Report>>);

impl Exports {
    /// Never over one of `inputs`.
    pub(super) fn save(&mut self, export: Export, path: PathBuf, inputs: Vec<PathBuf>, workers: &Workers) {
        let name = file_name(&path);
        self.0.push(workers.start(format!("Saving {name}"), move |progress| {
            match Destination::new(&path, &inputs)
                .and_then(|destination| destination.write(|file| export.write(file, progress)))
            {
                Ok(()) => Report::Done(format!("Saved {}", escaped_path(&path))),
                Err(error) => Report::Failed {
                    title: format!("Could not save {name}"),
                    problem: Problem::new(
                        sentence(&error),
                        "Nothing was changed. Choose another name or folder.",
                    ),
                },
            }
        }));
    }

    pub(super) fn copy(&mut self, export: Export, clipboard: Clipboard, workers: &Workers) {
        self.0.push(workers.start("Copying the picture", move |progress| match export.content {
            Content::Png(figure) if figure.size().area() <= MAX_CLIPBOARD_PIXELS => {
                clipboard(figure.render(progress));
                Report::Done("Copied the picture".to_owned())
            }
            _ => Report::Failed {
                title: "Could not copy the picture".to_owned(),
                problem: Problem::new(
                    "It is too large for the clipboard.",
                    "Choose a smaller scale under Options, or export it.",
                ),
            },
        }));
    }

    pub(super) fn take_results(&mut self, messages: &mut Messages) {
        for report in self.0.iter_mut().filter_map(Task::take_even_if_cancelled) {
            match report {
                Report::Done(text) => messages.confirm(text),
                Report::Failed { title, problem } => messages.raise(Topic::Exporting, title, problem),
            }
        }
        self.0.retain(|task| !task.has_ended());
    }

    pub(super) fn finish(&mut self) {
        self.0.drain(..).for_each(Task::wait);
    }
}
