//! The words for one tile of an open map.

use super::open_map::{OpenMap, SHORT_RAY};
use crate::app::session::settings::Settings;
use crate::solver::Point;
use crate::solver::pipes::enclosure::Ray;
use crate::solver::pipes::{Class, Tile};
use crate::wording::{capitalised, counted};

impl OpenMap {
    /// One line for the status bar, if the tile is on the map.
    pub fn describe(&self, tile: Point, settings: &Settings) -> Option<String> {
        let mut parts = vec![capitalised(&settings.numbering.position(tile)), self.contents(tile)?];
        parts.extend(self.standing_of(tile, settings));
        parts.extend(self.place_in_file(tile));
        Some(parts.join("   ·   "))
    }

    /// What the tile holds, in words and then between backticks.
    pub fn contents(&self, tile: Point) -> Option<String> {
        self.solved().found().map.tile(tile).map(name_of)
    }

    /// Where the tile stands in the file, if that is not its column and row.
    pub fn place_in_file(&self, tile: Point) -> Option<String> {
        let position = self.solved().found().layout.position(tile);
        let is_elsewhere = (position.line, position.column) != (tile.row(), tile.column());
        (is_elsewhere && !self.document.is_edited()).then(|| format!("{position} of the file"))
    }

    /// The words for a tile of the loop, such as `on the loop, 5 steps from S`.
    pub fn place_on_loop(&self, tile: Point, settings: &Settings) -> String {
        match self.solved().distance(tile) {
            Some(steps) if !self.spoilers(settings).part1 => {
                format!("on the loop, {} from S", counted(steps, "step"))
            }
            _ => "on the loop".to_owned(),
        }
    }

    /// A tile's class, with its distance from the start or the crossings that decide it.
    fn standing_of(&self, tile: Point, settings: &Settings) -> Option<String> {
        let solution = self.solution()?;
        let spoilers = self.spoilers(settings);
        let side = match solution.class(tile)? {
            _ if spoilers.hides_loop() => return None,
            Class::Loop => return Some(self.place_on_loop(tile, settings)),
            _ if spoilers.part2 => return None,
            Class::Enclosed => "enclosed",
            Class::Outside => "outside",
        };
        if tile.x > SHORT_RAY {
            return Some(side.to_owned());
        }
        Some(format!(
            "{side}: {} to its left",
            counted(Ray::cast(solution, tile)?.crossings.len(), "crossing")
        ))
    }
}

/// The words come first, since a `-` or a `.` before them reads as punctuation.
pub fn name_of(tile: Tile) -> String {
    let meaning = match tile {
        Tile::Ground => "ground",
        Tile::Vertical => "pipe from north to south",
        Tile::Horizontal => "pipe from east to west",
        Tile::NorthEast => "pipe from north to east",
        Tile::NorthWest => "pipe from north to west",
        Tile::SouthWest => "pipe from south to west",
        Tile::SouthEast => "pipe from south to east",
        Tile::Start => "start",
    };
    format!("{meaning} `{tile}`")
}
