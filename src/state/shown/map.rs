//! What can be read of a map.

use std::sync::Arc;

use super::Shown;
use crate::solver::pipes::ray::Ray;
use crate::solver::pipes::{Class, Tile};
use crate::solver::{Part, Point, Size};
use crate::state::analysis::{MapAnalysis, Standing, name_of};
use crate::state::disclosure::Secret;
use crate::state::pin::SHORT_RAY;
use crate::wording::counted;

#[derive(Clone, Copy)]
pub struct ShownMap<'a> {
    pub(super) analysis: &'a MapAnalysis,
    pub(super) shown: Shown<'a>,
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

    /// As edited, which the picture of a huge map may not show yet.
    pub fn size(self) -> Size {
        self.shown.desk.document().map().unwrap_or(self.analysis.found()).map.size()
    }

    pub fn has_start(self) -> bool {
        self.analysis.has_start()
    }

    pub fn loose_ends(self) -> usize {
        self.analysis.drawing().dead_ends.len()
    }

    pub fn loop_length(self) -> Option<usize> {
        Some(self.analysis.solution()?.loop_length())
            .filter(|_| self.shown.is_current() && self.shown.allows(Secret::Answer(Part::One)))
    }

    pub fn start_shape(self) -> Option<Tile> {
        Some(self.analysis.solution()?.start_shape()).filter(|_| self.shown.allows(Secret::Loop))
    }

    /// Of the pinned tile.
    pub fn ray(self) -> Option<&'a Ray> {
        self.shown.desk.ray().map(Arc::as_ref)
    }

    /// The pin is explained in full, whatever is hidden.
    pub fn is_pin_on_loop(self) -> bool {
        self.analysis.solution().zip(self.shown.view().pin()).and_then(|(solution, pin)| solution.class(pin))
            == Some(Class::Loop)
    }

    /// Where the tile stands in the file, if that is not its column and row.
    pub fn place_in_file(self, tile: Point) -> Option<String> {
        let position = self.analysis.found().layout.position(tile);
        ((position.line, position.column) != (tile.row(), tile.column()) && !self.shown.is_work_in_progress())
            .then(|| format!("{position} of the file"))
    }

    /// What the tile holds, such as `F (south to east)`.
    pub fn contents(self, tile: Point) -> Option<String> {
        self.analysis.found().map.tile(tile).map(|kind| format!("{kind} ({})", name_of(kind)))
    }

    /// The steps from `S` to a tile of the loop.
    pub fn distance(self, tile: Point) -> Option<usize> {
        self.shown.allows(Secret::Answer(Part::One)).then(|| self.analysis.distance(tile))?
    }

    /// A tile's class, with its distance from the start or the crossings that decide it.
    fn standing_of(self, tile: Point) -> Option<String> {
        let solution = self.analysis.solution().filter(|_| self.shown.allows(Secret::Loop))?;
        let class = match solution.class(tile)? {
            Class::Loop => {
                let distance =
                    self.distance(tile).map(|steps| format!(", {} from S", counted(steps, "step")));
                return Some(format!("on the loop{}", distance.unwrap_or_default()));
            }
            _ if !self.shown.allows(Secret::Answer(Part::Two)) => return None,
            Class::Enclosed => "enclosed",
            Class::Outside => "outside",
        };
        let ray = (tile.x <= SHORT_RAY).then(|| Ray::cast(solution, tile)).flatten();
        Some(ray.map_or(class.to_owned(), |ray| {
            format!("{class}: {} to its left", counted(ray.crossings, "crossing"))
        }))
    }

    pub(super) fn describe(self, tile: Point) -> Vec<String> {
        [
            Some(self.shown.position(tile)),
            self.contents(tile),
            self.standing_of(tile),
            self.place_in_file(tile),
        ]
        .into_iter()
        .flatten()
        .collect()
    }
}
