//! The state of the Pipe Maze view.

use std::path::PathBuf;
use std::sync::Arc;

use by_address::ByAddress;

use super::Tool;
use super::checker::Checker;
use super::map::{OpenMap, Standing};
use super::player::Player;
use super::review::Review;
use super::samples::SAMPLES;
use super::source::Source;
use crate::input::{self, Content, Problem};
use crate::picture::camera::Camera;
use crate::picture::palette::Palette;
use crate::picture::pipes::{Effect, Layers, PipePicture};
use crate::solver::pipes::ray::Ray;
use crate::solver::pipes::trap::Trap;
use crate::solver::pipes::{Class, Solution, Tile};
use crate::solver::{Point, Progress};
use crate::wording::counted;

/// Hovering casts a ray every frame, so it does so only this near the left edge.
const MAX_HOVER_RAY: usize = 50_000;

pub struct PipeState {
    pub source: Source,
    pub map: OpenMap,
    pub camera: Camera,
    pub layers: Layers,
    pub tool: Option<Tool>,
    pub pinned: Option<Point>,
    pub ray: Option<Arc<Ray>>,
    pub player: Option<Player>,
    pub checker: Checker,
    /// Which of the verdict's causes the review and the trap are about.
    pub shown_cause: usize,
    pub trap: Option<Trap>,
    pub review: Option<Review>,
    pub comparison_problem: Option<Problem>,
    pub(super) compared_path: Option<PathBuf>,
}

impl PipeState {
    pub(super) fn new(source: Source, map: OpenMap) -> Self {
        Self {
            source,
            camera: map.first_camera(),
            map,
            layers: Layers::ALL,
            tool: None,
            pinned: None,
            ray: None,
            player: None,
            checker: Checker::default(),
            shown_cause: 0,
            trap: None,
            review: None,
            comparison_problem: None,
            compared_path: None,
        }
    }

    pub(super) fn first_sample() -> Self {
        let (sample, progress) = (SAMPLES[0], Progress::default());
        let Ok(Content::Maps(maps)) =
            input::read(sample.text.into(), &progress).map(|reading| reading.content)
        else {
            unreachable!("the first sample is a map");
        };
        Self::new(Source::named(sample.name), OpenMap::solve(maps.into(), 0, None, &progress))
    }

    pub fn solution(&self) -> Option<&Solution> {
        self.map.drawing.solution.as_ref()
    }

    pub(super) fn picture(&self, palette: &'static Palette, hovered: Option<Point>) -> PipePicture {
        let name = match self.map.maps.len() {
            1 => self.source.name.clone(),
            _ => format!("{}, map {}", self.source.name, self.map.index + 1),
        };
        let mut picture = PipePicture::new(name, Arc::clone(&self.map.drawing), palette);
        picture.cells.layers = self.layers;
        picture.cells.effect = match (&self.player, &self.review) {
            (Some(player), _) => Effect::Playing(player.playback()),
            (None, Some(review)) => Effect::Wrong(ByAddress(Arc::clone(&review.wrong))),
            (None, None) => Effect::None,
        };
        PipePicture { hovered, pinned: self.pinned, ray: self.ray.clone(), ..picture }
    }

    pub(super) fn describe(&self, tile: Point, hides_answers: bool) -> String {
        let found = self.map.found();
        let position = found.layout.position(tile);
        let mut parts = vec![position.to_string()];
        if (position.line, position.column) != (tile.row(), tile.column()) {
            parts.push(format!("row {}, column {} of the map", tile.row(), tile.column()));
        }
        parts.extend(found.map.tile(tile).map(|kind| format!("{kind}  {}", name_of(kind))));
        parts.extend(self.standing_of(tile).filter(|_| !hides_answers));
        parts.join("   ·   ")
    }

    /// A tile's class, with its distance from the start or the crossings that decide it.
    pub fn standing_of(&self, tile: Point) -> Option<String> {
        let (Some(solution), Standing::Solved { milestones, .. }) = (self.solution(), &self.map.standing)
        else {
            return None;
        };
        let class = match solution.class(tile)? {
            Class::Loop => {
                return Some(format!(
                    "on the loop, {} from S",
                    counted(milestones.distance(solution, tile)?, "step")
                ));
            }
            Class::Enclosed => "enclosed",
            Class::Outside => "outside",
        };
        let ray = (tile.x <= MAX_HOVER_RAY).then(|| Ray::cast(solution, tile)).flatten();
        Some(ray.map_or(class.to_owned(), |ray| {
            format!("{class}: {} to its left", counted(ray.crossings, "crossing"))
        }))
    }
}

pub fn name_of(tile: Tile) -> &'static str {
    match tile {
        Tile::Ground => "ground",
        Tile::Vertical => "north to south",
        Tile::Horizontal => "east to west",
        Tile::NorthEast => "north to east",
        Tile::NorthWest => "north to west",
        Tile::SouthWest => "south to west",
        Tile::SouthEast => "south to east",
        Tile::Start => "start",
    }
}
