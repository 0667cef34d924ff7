//! All that can be read of a desk. Whatever it hands out has passed the [`Disclosure`].

mod grid;
mod map;

use std::path::Path;
use std::sync::Arc;

pub use self::grid::ShownGrid;
pub use self::map::ShownMap;
use super::Puzzle;
use super::analysis::Analysis;
use super::desk::Desk;
use super::disclosure::{Disclosure, Guarded, Secret};
use super::disk_file::{DiskFile, MapText};
use super::document::Content;
use super::editing::{Brush, History};
use super::export::Export;
use super::settings::{Hidden, Settings};
use super::tools::player::Player;
use super::tools::review::Review;
use super::tools::{Tool, ToolKind};
use super::view::View;
use crate::input::Notice;
use crate::render::Picture;
use crate::render::palette::Palette;
use crate::render::pipes::PipePicture;
use crate::render::power::Heatmap;
use crate::solver::{Part, Point, Size};

#[derive(Clone, Copy)]
pub struct Shown<'a> {
    desk: &'a Desk,
    settings: &'a Settings,
    disclosure: Disclosure,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// As it is submitted.
    Known(String),
    Hidden,
    /// The map has no one loop.
    Missing,
    /// The map has been edited since it was solved.
    Pending,
}

impl<'a> Shown<'a> {
    pub(super) fn new(desk: &'a Desk, settings: &'a Settings) -> Self {
        Self { desk, settings, disclosure: Disclosure::of(desk.document(), settings) }
    }

    pub fn puzzle(self) -> Puzzle {
        self.desk.document().puzzle()
    }

    pub fn name(self) -> String {
        self.desk.document().name()
    }

    pub fn path(self) -> Option<&'a Path> {
        self.desk.document().path()
    }

    pub fn notices(self) -> impl Iterator<Item = &'a Notice> {
        self.desk.document().notices()
    }

    /// `None` while the user is not editing.
    pub fn brush(self) -> Option<Brush> {
        self.desk.brush()
    }

    /// Whether the analysis has caught up with the last edit.
    pub fn is_current(self) -> bool {
        self.desk.is_current()
    }

    /// Whether the map is the user's own work, in which a broken loop is no error.
    pub fn is_work_in_progress(self) -> bool {
        self.brush().is_some() || self.desk.document().is_work_in_progress()
    }

    pub fn has_unsaved_edits(self) -> bool {
        !self.history().is_saved()
    }

    pub(super) fn history(self) -> &'a History {
        self.desk.document().history()
    }

    /// The file that Save writes, if the map may be written over its source.
    pub fn path_to_save(self) -> Option<&'a Path> {
        self.desk.document().path_to_save()
    }

    /// In the puzzle's own format.
    pub fn map_text(self) -> Option<String> {
        Some(self.desk.document().map()?.map.to_string())
    }

    /// The map, with the line ends of its file.
    pub fn map_to_save(self) -> Option<Export> {
        let document = self.desk.document();
        let stem = self
            .path()
            .and_then(Path::file_stem)
            .map_or("map".to_owned(), |stem| format!("{}-edited", stem.display()));
        let form = document.file().and_then(DiskFile::form).cloned().unwrap_or_default();
        let text = Arc::new(form.text_of(&document.map()?.map));
        Some(Export::map(stem, MapText { text, version: self.history().version() }))
    }

    /// The cells of the picture.
    pub fn extent(self) -> Size {
        self.desk.extent()
    }

    pub fn view(self) -> &'a View {
        self.desk.view()
    }

    pub fn map(self) -> Option<ShownMap<'a>> {
        Some(ShownMap { analysis: self.desk.analysis().map()?, shown: self })
    }

    pub fn grid(self) -> Option<ShownGrid<'a>> {
        let Content::Serial { field, .. } = self.desk.document().content() else { return None };
        Some(ShownGrid { analysis: self.desk.analysis().grid()?, field, shown: self })
    }

    pub fn allows(self, secret: Secret) -> bool {
        self.disclosure.allows(secret)
    }

    pub fn hidden(self) -> Hidden {
        self.disclosure.hidden()
    }

    /// In the one way that positions are written.
    pub fn position(self, cell: Point) -> String {
        self.settings.numbering.position(cell)
    }

    pub fn reveal<T>(self, guarded: Guarded<T>) -> Option<T> {
        guarded.reveal(self.disclosure)
    }

    /// Whether a tool has anything to work on.
    pub fn can_use(self, kind: ToolKind) -> bool {
        let (entry, analysis) = (kind.entry(), self.desk.analysis());
        entry.puzzle == self.puzzle()
            && self.is_current()
            && (analysis.grid().is_some() || analysis.solution().is_some())
    }

    /// The open tool, while it can be used.
    pub fn tool(self) -> Option<&'a Tool> {
        self.desk.tool().filter(|tool| self.can_use(tool.kind()))
    }

    pub fn player(self) -> Option<&'a Player> {
        self.tool()?.behaviour().player()
    }

    pub fn review(self) -> Option<&'a Review> {
        self.tool()?.behaviour().review()
    }

    pub fn can_step(self) -> bool {
        let itinerary = self.review().and_then(|review| self.reveal(review.itinerary()?));
        self.player().is_some() || itinerary.is_some_and(|itinerary| itinerary.tally.total() > 0)
    }

    pub fn is_playing(self) -> bool {
        self.view().playing().is_some() || self.player().is_some_and(Player::is_playing)
    }

    pub fn answer(self, part: Part) -> Answer {
        match self.desk.analysis() {
            _ if !self.allows(Secret::Answer(part)) => Answer::Hidden,
            _ if !self.is_current() => Answer::Pending,
            Analysis::Grid(grid) => Answer::Known(grid.answers().of(part).square().submission(part)),
            Analysis::Map(map) => map
                .solution()
                .map_or(Answer::Missing, |solution| Answer::Known(solution.answer(part).to_string())),
        }
    }

    /// For the canvas and for exports.
    pub fn picture(self, palette: &'static Palette, hovered: Option<Point>) -> Picture {
        let (mut picture, pinned) = (self.bare_picture(palette), self.view().pin());
        match &mut picture {
            Picture::Pipes(map) => {
                (map.hovered, map.pinned, map.ray) = (hovered, pinned, self.desk.ray().cloned());
                // While editing, the pin is a cursor, and explains itself only to a tool.
                map.ray.take_if(|_| self.brush().is_some() && self.tool().is_none());
            }
            Picture::Power(heatmap) => (heatmap.hovered, heatmap.pinned) = (hovered, pinned),
        }
        if let Some(tool) = self.desk.tool().map(Tool::behaviour) {
            tool.mark(&mut picture);
            tool.review().into_iter().for_each(|review| review.mark(&mut picture));
        }
        self.disclosure.censor(&mut picture);
        picture
    }

    /// Without the pin and the open tool.
    pub(super) fn unmarked_picture(self, palette: &'static Palette) -> Picture {
        let mut picture = self.bare_picture(palette);
        self.disclosure.censor(&mut picture);
        picture
    }

    /// For pictures that are made later, on another thread.
    pub(super) fn censor(self) -> impl Fn(&mut Picture) + Send + use<> {
        let disclosure = self.disclosure;
        move |picture| disclosure.censor(picture)
    }

    /// One line about a tile or cell.
    pub fn describe(self, point: Point) -> String {
        let parts = self
            .map()
            .map(|map| map.describe(point))
            .or_else(|| self.grid().map(|grid| grid.describe(point)));
        parts.unwrap_or_default().join("   ·   ")
    }

    fn bare_picture(self, palette: &'static Palette) -> Picture {
        let (view, numbering) = (self.view(), self.settings.numbering);
        match self.desk.analysis() {
            Analysis::Map(map) => {
                let name = match map.map_count() {
                    1 => self.name(),
                    _ => format!("{}, map {}", self.name(), map.index() + 1),
                };
                let mut picture = PipePicture::new(name, Arc::clone(map.drawing()), palette);
                (picture.cells.layers, picture.numbering) = (view.layers(), numbering);
                picture.answers = picture.answers.map(|answer| answer.filter(|_| self.is_current()));
                Picture::Pipes(picture)
            }
            Analysis::Grid(grid) => {
                let mut heatmap = Heatmap::new(
                    grid.survey(view.size(), view.shading()),
                    grid.answers(),
                    self.settings.colour_map,
                    palette,
                );
                (heatmap.cells.locked, heatmap.numbering) = (view.locked_ranges(), numbering);
                Picture::Power(heatmap)
            }
        }
    }
}
