//! The picture of the map on the canvas, with the open tool's marks, and with the hidden answers taken out.

use std::sync::Arc;

use by_address::ByAddress;

use super::{PipesPage, PipesTool};
use crate::app::export::{FilmToExport, Motion, Scene};
use crate::app::shared::Shared;
use crate::render::Picture;
use crate::render::palette::Palette;
use crate::render::pipes::{Effect, PipePicture};

impl PipesPage {
    /// The finished picture, for the canvas and for exports. Marks are those of the pin and the open tool.
    pub fn picture(&self, palette: &'static Palette, has_marks: bool, shared: &Shared) -> PipePicture {
        let (map, solved) = (self.maps.shown(), self.maps.shown().solved());
        let name = match solved.map_count() {
            1 => map.document.name.clone(),
            _ => format!("{}, map {}", map.document.name, solved.index() + 1),
        };
        let mut picture = PipePicture::new(name, Arc::clone(solved.drawing()), palette);
        picture.cells.layers = self.layers;
        picture.numbering = shared.settings.numbering;
        if !map.is_current() {
            picture.answers = [None; 2];
        }
        if has_marks {
            self.mark(&mut picture);
        }
        map.spoilers(&shared.settings).hide_in_map(&mut picture);
        picture
    }

    pub fn scene(&self, palette: &'static Palette, shared: &Shared) -> Scene {
        let film =
            self.player().zip(self.tool_on_canvas()).map(|(player, tool)| FilmToExport::new(&tool, player));
        let options = &shared.export_options;
        let has_marks = options.has_marks || film.is_some() && options.motion == Motion::Film;
        let spoilers = self.maps.shown().spoilers(&shared.settings);
        let hide_spoilers = Arc::new(move |picture: &mut Picture| {
            if let Picture::Pipes(map) = picture {
                spoilers.hide_in_map(map);
            }
        });
        let picture = Picture::Pipes(self.picture(palette, has_marks, shared));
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
