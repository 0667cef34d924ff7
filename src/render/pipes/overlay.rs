//! What lies over a map: its letters and landmarks, the walkers, and the pinned tile.

use kurbo::{Rect, Vec2};

use super::{Effect, Film, Layer, PipePicture, Playback, Pointer, ScanSpan};
use crate::render::palette::Colour;
use crate::render::sketch::{Anchor, Lettering, Sketch};
use crate::render::swatch::Swatch;
use crate::render::view::{self, Pixel, View};
use crate::solver::pipes::{DeadEnd, Tile};
use crate::solver::{Direction, Part, Point};
use crate::wording::{counted, grouped};

/// The fewest points a tile in which its letter can be read.
const LETTER_ZOOM: f64 = 22.0;
/// How far the middle of a bend lies from the middle of its tile, each way, in tiles.
const BEND_INSET: f64 = 0.146;
/// How far a letter moves from the middle of a tile that the ray cuts, in tiles.
const CUT_SHIFT: f64 = 0.28;
/// Below this many points a tile, a wrong one needs a ring to be found.
const RING_ZOOM: f64 = 12.0;

impl PipePicture {
    pub(in crate::render) fn draw_overlay(&self, sketch: &mut Sketch, view: &View) {
        let palette = self.cells.palette;

        if let Some(row) = self.highlighted_row() {
            self.highlight_row(sketch, view, row);
        }
        self.draw_letters(sketch, view);
        self.draw_way_out(sketch, view);
        self.point_out_wrong_tiles(sketch, view);
        self.draw_lesson(sketch, view);
        let farthest = self.draw_landmarks(sketch, view);
        if let Some(scan) = &self.scan {
            scan.draw(sketch, view, &self.cells);
        }
        if let Some(tile) = self.hovered {
            sketch.frame(view.cell_rect(tile), 1.0, palette.text);
        }
        if let Some(rect) = self.pinned.map(|tile| view.cell_rect(tile)) {
            sketch.edged_frame(rect, 2.0, palette.text);
            sketch.reserve(rect.inset(3.0 * view.unit));
        }
        if let Some(ray) = &self.ray {
            self.draw_ray(sketch, view, ray);
            let side = if ray.is_inside() { "inside" } else { "outside" };
            let text = format!("{}: {side}", counted(ray.crossings.len(), "crossing"));
            self.tag(sketch, view, view.cell_rect(ray.origin), &text, palette.text);
            self.draw_magnifier(sketch, view);
        }
        for pointer in &self.pointers {
            self.point_out(sketch, view, pointer);
        }
        match (&self.cells.effect, farthest.zip(self.answer(Part::One))) {
            (Effect::Playing(playback @ Playback { film: Film::Walk { .. }, .. }), _) => {
                self.draw_walkers(sketch, view, playback);
            }
            (Effect::None, Some((marker, steps))) if self.ray.is_none() && self.lesson.is_none() => {
                self.tag(sketch, view, marker, &counted(steps, "step"), palette.farthest);
            }
            _ => {}
        }
    }

    /// The row of the ray, or of a scan of one row.
    fn highlighted_row(&self) -> Option<usize> {
        match &self.scan {
            Some(scan) => (scan.span == ScanSpan::Row).then_some(scan.cursor.y),
            None => self.ray.as_ref().map(|ray| ray.origin.y),
        }
    }

    pub(super) fn point_out(&self, sketch: &mut Sketch, view: &View, pointer: &Pointer) {
        let palette = self.cells.palette;
        let rect = view.cell_rect(pointer.tile);
        let colour = if pointer.is_fault { palette.fault } else { palette.start };
        // S has a marker of its own, which a frame would cover.
        if !self.cells.drawing.starts.contains(&pointer.tile) {
            sketch.edged_frame(rect.inset(-sketch.pixels(2.0).min(0.1 * view.scale)), 2.0, colour);
        }
        sketch.reserve(rect);
        self.tag(sketch, view, rect, &pointer.text, colour);
    }

    /// It runs along the edges of tiles, which is where two pipes that only touch leave a gap.
    fn draw_way_out(&self, sketch: &mut Sketch, view: &View) {
        let (Some(corners), Some(tile), palette) = (&self.way_out, self.pinned, self.cells.palette) else {
            return;
        };
        let mut path = vec![view.cell_rect(tile).center()];
        path.extend(corners.iter().map(|&corner| view.cell_rect(corner).origin()));
        let width = (0.13 * view.zoom()).clamp(2.0, 6.0);
        let end = path[path.len() - 1];
        for step in path.windows(2) {
            sketch.reserve(Rect::from_points(step[0], step[1]).inset(width * view.unit));
        }
        sketch.path(path.clone(), width + 2.0, palette.paper);
        sketch.path(path, width, palette.walker);
        sketch.disc(end, 1.3 * width * view.unit, palette.walker);
    }

    /// A letter of the loop is written along its pipe, which is wide enough, so the loop stays whole.
    fn draw_letters(&self, sketch: &mut Sketch, view: &View) {
        let drawing = &self.cells.drawing;
        let layers = self.cells.layers;
        let palette = self.cells.palette;
        if !layers.shows(Layer::Letters) || view.zoom() < LETTER_ZOOM {
            return;
        }
        let size = (0.33 * view.zoom()).clamp(9.0, 28.0).floor();
        for tile in view.visible_cells(self.cells.size()) {
            let bits = drawing.tiles[tile];
            // A wrong tile's mark is evidence, which no letter may cover.
            if bits.tile() == Tile::Ground || self.cells.effect.marks_as_wrong(tile) {
                continue;
            }
            let letter = if drawing.starts.contains(&tile) { Tile::Start } else { bits.tile() };
            let openings = Direction::ALL.into_iter().filter(|&heading| bits.opens(heading));
            let inward: Vec2 = openings.map(view::heading).sum();
            // The ray's dot lies where a pipe opens north, so the letter moves along the pipe, out of its way.
            let is_cut =
                Some(tile.y) == self.highlighted_row() && bits.is_on_loop() && bits.opens(Direction::North);
            let shift = match (is_cut, bits.opens(Direction::South)) {
                (false, _) => inward * BEND_INSET,
                (true, true) => Vec2::new(0.0, CUT_SHIFT),
                (true, false) => Vec2::new(inward.x * CUT_SHIFT, -0.03),
            };
            let at = view.cell_rect(tile).center() + shift * view.scale;
            let ink = if bits.is_on_loop() && layers.shows(Layer::Loop) {
                self.cells.loop_colour(tile).legible_ink()
            } else {
                sketch.disc(at, 0.66 * size * view.unit, palette.paper.with_alpha(215));
                palette.text
            };
            sketch.text(at, Anchor::Centre, letter.to_string(), Lettering::bold(size, ink));
        }
    }

    fn point_out_wrong_tiles(&self, sketch: &mut Sketch, view: &View) {
        let tiles: &[Point] = match &self.cells.effect {
            Effect::Wrong(wrong) => wrong.few(),
            Effect::Hint(tile) => std::slice::from_ref(tile),
            _ => return,
        };
        let palette = self.cells.palette;
        let radius = RING_ZOOM * view.unit * 0.75;
        for &tile in tiles {
            let rect = view.cell_rect(tile);
            if view.zoom() < RING_ZOOM && rect.overlaps(view.rect()) {
                let is_missed = self.cells.drawing.tiles[tile].is_enclosed();
                sketch.ring(rect.center(), radius, if is_missed { palette.missed } else { palette.fault });
            }
            sketch.reserve(rect.union(around(rect.center(), radius)));
        }
    }

    /// Returns the marker of the farthest tile, if it is drawn.
    fn draw_landmarks(&self, sketch: &mut Sketch, view: &View) -> Option<Rect> {
        let drawing = &self.cells.drawing;
        let layers = self.cells.layers;
        let palette = self.cells.palette;
        let radius = marker_radius(view);
        let mut mark = |swatch: Swatch, centre: Pixel, radius: f64| {
            swatch.draw(sketch, centre, radius, palette);
            sketch.reserve(around(centre, radius));
            around(centre, radius)
        };
        if layers.shows(Layer::Start) {
            for &start in &drawing.starts {
                mark(Swatch::Start, view.cell_rect(start).center(), radius);
            }
        }
        for &DeadEnd { at, heading } in &drawing.dead_ends {
            let mouth = view.cell_rect(at).center() + view::heading(heading) * view.scale * 0.4;
            mark(Swatch::DeadEnd, mouth, (0.7 * radius).max(Swatch::RADIUS * view.unit));
        }
        let farthest = view.cell_rect(drawing.solution.as_ref()?.farthest());
        layers.shows(Layer::Farthest).then(|| mark(Swatch::Farthest, farthest.center(), radius))
    }

    fn draw_walkers(&self, sketch: &mut Sketch, view: &View, playback: &Playback) {
        let palette = self.cells.palette;
        let radius = marker_radius(view);
        for tile in playback.timeline.places_reached_at(playback.step) {
            let marker = around(view.cell_rect(tile).center(), radius);
            Swatch::Walker.draw(sketch, marker.center(), radius, palette);
            sketch.reserve(marker);
            // The count of steps ends in the answer.
            if self.answer(Part::One).is_some() {
                self.tag(sketch, view, marker, &grouped(playback.step), palette.walker);
            }
        }
    }

    pub(super) fn tag(&self, sketch: &mut Sketch, view: &View, target: Rect, text: &str, colour: Colour) {
        sketch.tag(target, view.room_for_labels(self.cells.size()), text, colour);
    }
}

fn marker_radius(view: &View) -> f64 {
    (0.34 * view.scale).max(Swatch::RADIUS * view.unit)
}

fn around(centre: Pixel, radius: f64) -> Rect {
    Rect::from_center_size(centre, (2.0 * radius, 2.0 * radius))
}
