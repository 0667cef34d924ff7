//! What the page shows and says of its map, with the open tool's marks, and with the hidden answers taken out.

use std::sync::Arc;

use by_address::ByAddress;

use super::map::open_map::{OpenMap, SHORT_RAY};
use super::{PipesPage, PipesTool};
use crate::app::export::{ExportOptions, FilmToExport, Motion, Scene};
use crate::app::session::Session;
use crate::app::session::settings::Settings;
use crate::render::Picture;
use crate::render::palette::Palette;
use crate::render::pipes::{Effect, PipePicture};
use crate::solver::Point;
use crate::solver::pipes::enclosure::Ray;
use crate::solver::pipes::{Class, Tile};
use crate::wording::counted;

impl PipesPage {
    /// The finished picture, for the canvas and for exports. Marks are those of the pin and the open tool.
    pub fn picture(&self, palette: &'static Palette, has_marks: bool, session: &Session) -> PipePicture {
        let (map, solved) = (self.maps.shown(), self.maps.shown().solved());
        let name = match solved.map_count() {
            1 => map.document.name.clone(),
            _ => format!("{}, map {}", map.document.name, solved.index() + 1),
        };
        let mut picture = PipePicture::new(name, Arc::clone(solved.drawing()), palette);
        picture.cells.layers = self.layers;
        picture.numbering = session.settings.numbering;
        if !map.is_current() {
            picture.answers = [None; 2];
        }
        if has_marks {
            self.mark(&mut picture);
        }
        map.spoilers(&session.settings).hide_in_map(&mut picture);
        picture
    }

    pub fn scene(&self, palette: &'static Palette, options: &ExportOptions, session: &Session) -> Scene {
        let film =
            self.player().zip(self.tool_on_canvas()).map(|(player, tool)| FilmToExport::new(&tool, player));
        let has_marks = options.has_marks || film.is_some() && options.motion == Motion::Film;
        let spoilers = self.maps.shown().spoilers(&session.settings);
        let hide_spoilers = Arc::new(move |picture: &mut Picture| {
            if let Picture::Pipes(map) = picture {
                spoilers.hide_in_map(map);
            }
        });
        let picture = Picture::Pipes(self.picture(palette, has_marks, session));
        Scene { picture, in_view: self.canvas.in_view(), film, hide_spoilers }
    }

    fn mark(&self, picture: &mut PipePicture) {
        let map = self.maps.shown();
        picture.pinned = map.pin();
        // While the user edits, the pin is a cursor, and explains itself only to a tool.
        if map.brush().is_none() || self.tool.is_some() {
            picture.ray = map.ray().cloned();
            picture.crossing = map.crossing();
            picture.way_out = map.way_out().cloned();
        }
        if let Some(wrong) = self.maps.unedited_small_map().and_then(|small| small.wrong_tiles.clone()) {
            picture.cells.effect = Effect::Wrong(ByAddress(wrong));
        }
        if self.tool == Some(PipesTool::Hints) {
            self.hints.mark(picture, &self.maps);
        }
        match self.tool_on_canvas() {
            Some(PipesTool::Check) if !self.maps.shows_small_map() => self.check.mark(picture),
            Some(PipesTool::Walk) => self.walk.mark(picture),
            Some(PipesTool::Flood) => self.flood.mark(picture),
            Some(PipesTool::Scan) => self.scan.mark(picture),
            _ => {}
        }
    }
}

impl PipesPage {
    pub fn describe_pointed(&self, session: &Session) -> Option<String> {
        self.maps.shown().describe(self.canvas.hovered()?, &session.settings)
    }
}

impl OpenMap {
    /// One line for the status bar, if the tile is on the map.
    pub fn describe(&self, tile: Point, settings: &Settings) -> Option<String> {
        let mut parts = vec![settings.numbering.position(tile), self.contents(tile)?];
        parts.extend(self.standing_of(tile, settings));
        parts.extend(self.place_in_file(tile));
        Some(parts.join("   ·   "))
    }

    /// What the tile holds, such as `F (south to east)`.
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
        let (solution, spoilers) = (self.solution()?, self.spoilers(settings));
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

pub fn name_of(tile: Tile) -> String {
    let meaning = match tile {
        Tile::Ground => "ground",
        Tile::Vertical => "north to south",
        Tile::Horizontal => "east to west",
        Tile::NorthEast => "north to east",
        Tile::NorthWest => "north to west",
        Tile::SouthWest => "south to west",
        Tile::SouthEast => "south to east",
        Tile::Start => "start",
    };
    format!("{tile} ({meaning})")
}
