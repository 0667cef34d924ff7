//! Things to save, captured as they were when the user asked.

use std::path::{Path, PathBuf};

use super::Session;
use super::jobs::Lane;
use crate::input::Problem;
use crate::picture::figure::Figure;
use crate::picture::palette::Palette;
use crate::picture::pipes::{Film, PipePicture, Playback};
use crate::picture::save::{Destination, SaveError};
use crate::picture::{Bitmap, animation};
use crate::solver::Progress;
use crate::wording::{escaped_path, file_name, sentence};

/// Clipboards hold a picture several times over, and hand it on through the display server.
const MAX_CLIPBOARD_PIXELS: usize = 32_000_000;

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

    fn write(&self, destination: &Destination, progress: &Progress) -> Result<(), SaveError> {
        match &self.content {
            Content::Png(figure) => destination.write_png(figure, progress),
            Content::Gif(picture, playback) => {
                destination.write(|file| animation::write_gif(file, picture, playback, progress))
            }
            Content::Text(text) => destination.write(|file| file.write_all(text.as_bytes())),
        }
    }
}

impl Session {
    /// The figure that an export would draw now.
    pub fn figure(&self, palette: &'static Palette) -> Result<Figure, Problem> {
        Figure::new(self.picture(palette, None), self.figure_options)
            .map_err(|error| Problem::new(sentence(&error), "Choose a smaller scale under Options."))
    }

    pub fn png_export(&self, palette: &'static Palette) -> Result<Export, Problem> {
        Ok(Export {
            stem: self.picture(palette, None).file_stem(),
            content: Content::Png(self.figure(palette)?),
        })
    }

    pub fn gif_export(&self, palette: &'static Palette) -> Option<Export> {
        let (picture, playback) = (self.pipes.picture(palette, None), self.pipes.player.as_ref()?.playback());
        let film = if playback.film == Film::Flood { "flood" } else { "walk" };
        Some(Export {
            stem: format!("{}-{film}", picture.file_stem()),
            content: Content::Gif(picture, playback),
        })
    }

    pub fn trap_export(&self) -> Option<Export> {
        let trap = self.pipes.trap.as_ref()?;
        Some(Export {
            stem: format!("test-map-{}", <&str>::from(trap.mistake)),
            content: Content::Text(trap.map.to_string()),
        })
    }

    pub fn save(&mut self, export: Export, path: PathBuf) {
        self.alert = None;
        let (name, shown, inputs) = (file_name(&path), escaped_path(&path), self.inputs());
        self.jobs.start(
            Lane::Export,
            format!("Saving {name}"),
            move |progress| export.write(&Destination::new(&path, &inputs)?, progress),
            move |session, outcome| match outcome {
                Ok(()) => session.confirm(format!("Saved {shown}")),
                Err(error) => session.raise(
                    format!("Could not save {name}"),
                    Problem::new(sentence(&error), "Nothing was changed. Choose another name or folder."),
                ),
            },
        );
    }

    /// Draws the figure in the background, and gives it to `copy`.
    pub fn copy_picture(&mut self, palette: &'static Palette, copy: impl FnOnce(Bitmap) + Send + 'static) {
        let too_large = || {
            Problem::new(
                "It is too large for the clipboard.",
                "Choose a smaller scale under Options, or export it.",
            )
        };
        let figure = self.figure(palette).and_then(|figure| {
            if figure.size().area() <= MAX_CLIPBOARD_PIXELS { Ok(figure) } else { Err(too_large()) }
        });
        match figure {
            Err(problem) => self.raise("Could not copy the picture", problem),
            Ok(figure) => self.jobs.start(
                Lane::Export,
                "Copying the picture",
                move |progress| figure.render(progress),
                |session, bitmap| {
                    copy(bitmap);
                    session.confirm("Copied the picture");
                },
            ),
        }
    }
}
