//! All that can be read of a desk. Whatever it hands out has passed the [`Disclosure`].

use std::path::Path;
use std::sync::Arc;

use super::Puzzle;
use super::analysis::{Analysis, GridAnalysis, MapAnalysis, Standing, name_of};
use super::desk::Desk;
use super::disclosure::{Disclosure, Guarded, Secret};
use super::document::{Content, SerialField};
use super::pin::SHORT_RAY;
use super::settings::Settings;
use super::tools::player::Player;
use super::tools::{Tool, ToolKind};
use super::view::View;
use crate::input::{Notice, Position};
use crate::picture::Picture;
use crate::picture::palette::Palette;
use crate::picture::pipes::{Layer, PipePicture};
use crate::picture::power::{ColourScale, Heatmap};
use crate::solver::pipes::ray::Ray;
use crate::solver::pipes::{Class, Tile};
use crate::solver::power::{Best, Serial, Square, SquareSize, cell_power};
use crate::solver::{Part, Point, Size};
use crate::wording::counted;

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
}

impl<'a> Shown<'a> {
    pub(super) fn new(desk: &'a Desk, settings: &'a Settings, disclosure: Disclosure) -> Self {
        Self { desk, settings, disclosure }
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

    pub fn reveal<T>(self, guarded: Guarded<T>) -> Option<T> {
        guarded.reveal(self.disclosure)
    }

    /// Whether a tool has anything to work on, and may show it.
    pub fn can_use(self, kind: ToolKind) -> bool {
        let (entry, analysis) = (kind.entry(), self.desk.analysis());
        entry.puzzle == self.puzzle()
            && (analysis.grid().is_some() || analysis.solution().is_some())
            && entry.reveals.is_none_or(|secret| self.allows(secret))
    }

    /// The open tool, while it can be used.
    pub fn tool(self) -> Option<&'a Tool> {
        self.desk.tool().filter(|tool| self.can_use(tool.kind()))
    }

    pub fn player(self) -> Option<&'a Player> {
        self.tool()?.behaviour().player()
    }

    pub fn can_step(self) -> bool {
        self.allows(Secret::Solution) && self.tool().is_some_and(|tool| tool.behaviour().can_step())
    }

    pub fn answer(self, part: Part) -> Answer {
        match self.desk.analysis() {
            _ if !self.allows(Secret::Answer(part)) => Answer::Hidden,
            Analysis::Grid(grid) => Answer::Known(grid.answers().of(part).square().submission(part)),
            Analysis::Map(map) => map
                .solution()
                .map_or(Answer::Missing, |solution| Answer::Known(solution.answer(part).to_string())),
        }
    }

    /// For the canvas and for exports.
    pub fn picture(self, palette: &'static Palette, hovered: Option<Point>) -> Picture {
        let mut picture = match self.desk.analysis() {
            Analysis::Map(map) => Picture::Pipes(self.pipe_picture(map, palette, hovered)),
            Analysis::Grid(grid) => Picture::Power(self.heatmap(grid, palette, hovered)),
        };
        if let Some(tool) = self.desk.tool() {
            tool.behaviour().mark(&mut picture);
        }
        self.disclosure.censor(&mut picture);
        picture
    }

    /// One line about a tile or cell.
    pub fn describe(self, point: Point) -> String {
        let parts = self
            .map()
            .map(|map| map.describe(point))
            .or_else(|| self.grid().map(|grid| grid.describe(point)));
        parts.unwrap_or_default().join("   ·   ")
    }

    fn pipe_picture(
        self,
        map: &MapAnalysis,
        palette: &'static Palette,
        hovered: Option<Point>,
    ) -> PipePicture {
        let name = match map.map_count() {
            1 => self.name(),
            _ => format!("{}, map {}", self.name(), map.index() + 1),
        };
        let mut picture = PipePicture::new(name, Arc::clone(map.drawing()), palette);
        picture.cells.layers = self.view().layers();
        PipePicture { hovered, pinned: self.view().pin(), ray: self.desk.ray().cloned(), ..picture }
    }

    fn heatmap(self, grid: &GridAnalysis, palette: &'static Palette, hovered: Option<Point>) -> Heatmap {
        let view = self.view();
        let survey = grid.survey(view.size(), view.shading());
        let scale = ColourScale::new(self.settings.colour_map, view.locked_range().unwrap_or(survey.range));
        Heatmap {
            hovered: hovered
                .and_then(|cell| Square::new(cell, view.size()))
                .map(|square| (square, grid.grid().total(square))),
            pinned: view.pin().and_then(|cell| Square::new(cell, SquareSize::CELL)),
            ..Heatmap::new(survey, grid.answers(), scale, palette)
        }
    }
}

#[derive(Clone, Copy)]
pub struct ShownMap<'a> {
    analysis: &'a MapAnalysis,
    shown: Shown<'a>,
}

impl<'a> ShownMap<'a> {
    /// From 0.
    pub fn index(self) -> usize {
        self.analysis.index()
    }

    pub fn map_count(self) -> usize {
        self.analysis.map_count()
    }

    pub fn standing(self) -> &'a Standing {
        self.analysis.standing()
    }

    /// The layers that have anything on them, with their names.
    pub fn layers(self) -> impl Iterator<Item = (Layer, &'static str)> {
        let drawing = self.analysis.drawing();
        drawing.layers().map(|layer| (layer, drawing.name_of(layer)))
    }

    pub fn loop_length(self) -> Option<usize> {
        Some(self.analysis.solution()?.loop_length()).filter(|_| self.shown.allows(Secret::Answer(Part::One)))
    }

    pub fn start_shape(self) -> Option<Tile> {
        Some(self.analysis.solution()?.start_shape()).filter(|_| self.shown.allows(Secret::Solution))
    }

    /// Of the pinned tile.
    pub fn ray(self) -> Option<&'a Ray> {
        self.shown.desk.ray().filter(|_| self.shown.allows(Secret::Solution)).map(Arc::as_ref)
    }

    /// Where a tile stands in the file.
    pub fn position(self, tile: Point) -> Position {
        self.analysis.found().layout.position(tile)
    }

    /// A tile's class, with its distance from the start or the crossings that decide it.
    pub fn standing_of(self, tile: Point) -> Option<String> {
        let solution = self.analysis.solution().filter(|_| self.shown.allows(Secret::Solution))?;
        let class = match solution.class(tile)? {
            Class::Loop => {
                return Some(format!(
                    "on the loop, {} from S",
                    counted(self.analysis.distance(tile)?, "step")
                ));
            }
            Class::Enclosed => "enclosed",
            Class::Outside => "outside",
        };
        let ray = (tile.x <= SHORT_RAY).then(|| Ray::cast(solution, tile)).flatten();
        Some(ray.map_or(class.to_owned(), |ray| {
            format!("{class}: {} to its left", counted(ray.crossings, "crossing"))
        }))
    }

    fn describe(self, tile: Point) -> Vec<String> {
        let position = self.position(tile);
        let mut parts = vec![position.to_string()];
        if (position.line, position.column) != (tile.row(), tile.column()) {
            parts.push(format!("row {}, column {} of the map", tile.row(), tile.column()));
        }
        parts.extend(self.analysis.found().map.tile(tile).map(|kind| format!("{kind}  {}", name_of(kind))));
        parts.extend(self.standing_of(tile));
        parts
    }
}

#[derive(Clone, Copy)]
pub struct ShownGrid<'a> {
    analysis: &'a GridAnalysis,
    field: &'a SerialField,
    shown: Shown<'a>,
}

impl<'a> ShownGrid<'a> {
    pub fn serial(self) -> &'a Serial {
        self.analysis.serial()
    }

    pub fn field(self) -> &'a SerialField {
        self.field
    }

    pub fn best(self, part: Part) -> Option<&'a Best> {
        self.shown.allows(Secret::Answer(part)).then(|| self.analysis.answers().of(part))
    }

    /// Of the size on show.
    pub fn best_of_size(self) -> Option<Arc<Best>> {
        let view = self.shown.view();
        self.shown
            .allows(Secret::Solution)
            .then(|| Arc::clone(&self.analysis.survey(view.size(), view.shading()).best_of_size))
    }

    /// By size, from 1.
    pub fn best_totals(self) -> Option<&'a [i32]> {
        self.shown.allows(Secret::Solution).then(|| self.analysis.best_totals())
    }

    pub fn total(self, square: Square) -> i32 {
        self.analysis.grid().total(square)
    }

    fn describe(self, cell: Point) -> Vec<String> {
        let size = self.shown.view().size();
        vec![
            format!("X {}, Y {}", cell.column(), cell.row()),
            format!("power {}", cell_power(self.serial(), cell).unwrap_or_default()),
            Square::new(cell, size).map_or(format!("no {size}×{size} square fits"), |square| {
                format!("{size}×{size} total {}", self.total(square))
            }),
        ]
    }
}
