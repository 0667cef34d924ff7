//! What the hints draw on their small maps.

use kurbo::Rect;

use super::{PipePicture, Pointer};
use crate::render::sketch::{Anchor, Lettering, Sketch};
use crate::render::swatch::Swatch;
use crate::render::view::{self, View};
use crate::solver::pipes::{Class, Solution, Tile};
use crate::solver::{Direction, Part, Point};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lesson {
    /// A mark at each end of each pipe, which says whether it is joined.
    Ends,
    /// Which neighbours of `S` point back.
    Start,
    /// The number of each step of one lap.
    Steps,
    /// The polygon through the middles of the loop's tiles, with the points inside it.
    Polygon,
    /// A flood that is playing, with each tile as 3×3 cells.
    FineGrid,
}

impl Lesson {
    /// The part whose answer it works out.
    pub fn answered_part(self) -> Option<Part> {
        match self {
            Self::Steps => Some(Part::One),
            Self::Polygon => Some(Part::Two),
            Self::Ends | Self::Start | Self::FineGrid => None,
        }
    }
}

impl PipePicture {
    pub(super) fn draw_lesson(&self, sketch: &mut Sketch, view: &View) {
        let (Some(lesson), Some(solution)) = (self.lesson, &self.cells.drawing.solution) else { return };
        if matches!(lesson, Lesson::Ends | Lesson::Start) {
            self.name_pipes(sketch, view, solution);
        }
        match lesson {
            Lesson::Ends => self.draw_ends(sketch, view, solution),
            Lesson::Start => self.draw_neighbours_of_start(sketch, view, solution),
            Lesson::Steps => self.draw_steps(sketch, view, solution),
            Lesson::Polygon => self.draw_polygon(sketch, view, solution),
            Lesson::FineGrid => self.draw_fine_grid(sketch, view, solution),
        }
    }

    /// The letters stand in a corner, since the pipes' shapes and ends are the point here.
    fn name_pipes(&self, sketch: &mut Sketch, view: &View, solution: &Solution) {
        let lettering = Lettering::bold((0.24 * view.zoom()).floor(), self.cells.palette.text);
        for tile in solution.size().points().filter(|&tile| tile != solution.start()) {
            let pipe = solution.tiles()[tile];
            let rect = view.cell_rect(tile);
            sketch.frame(rect, 1.0, self.cells.palette.rule);
            if pipe.tile() != Tile::Ground {
                let across =
                    if pipe.opens(Direction::North) && pipe.opens(Direction::West) { 0.8 } else { 0.2 };
                let at = rect.origin() + (across * view.scale, 0.22 * view.scale);
                sketch.text(at, Anchor::Centre, pipe.tile().to_string(), lettering);
            }
        }
    }

    fn draw_ends(&self, sketch: &mut Sketch, view: &View, solution: &Solution) {
        let palette = self.cells.palette;
        let tiles = solution.tiles();
        for tile in tiles.size().points().filter(|&tile| tile != solution.start()) {
            for heading in Direction::ALL.into_iter().filter(|&heading| tiles[tile].opens(heading)) {
                let is_joined = tiles
                    .size()
                    .neighbour(tile, heading)
                    .is_some_and(|next| tiles[next].opens(heading.opposite()));
                let mouth = view.cell_rect(tile).center() + view::heading(heading) * view.scale * 0.4;
                let swatch = if is_joined { Swatch::Join } else { Swatch::DeadEnd };
                swatch.draw(sketch, mouth, 0.09 * view.scale, palette);
            }
        }
    }

    fn draw_neighbours_of_start(&self, sketch: &mut Sketch, view: &View, solution: &Solution) {
        for heading in Direction::ALL {
            let Some(tile) = solution.size().neighbour(solution.start(), heading) else { continue };
            let pipe = solution.tiles()[tile].tile();
            let back = heading.opposite();
            let verb = if pipe.opens(back) { "opens" } else { "does not open" };
            let text = format!("{pipe} {verb} {back}");
            self.point_out(sketch, view, &Pointer { tile, text, is_fault: !pipe.opens(back) });
        }
    }

    fn draw_steps(&self, sketch: &mut Sketch, view: &View, solution: &Solution) {
        let [lap, _] = solution.laps();
        let palette = self.cells.palette;
        for (step, number) in lap.zip(1..) {
            let rect = view.cell_rect(step.at);
            let text = match number {
                _ if step.at == solution.start() => format!("Back at S after {number} steps"),
                _ if step.at == solution.farthest() => format!("{} ÷ 2 = {number}", 2 * number),
                _ => {
                    sketch.disc(rect.center(), 0.22 * view.scale, palette.text);
                    let lettering = Lettering::bold((0.22 * view.zoom()).floor(), palette.paper);
                    sketch.text(rect.center(), Anchor::Centre, number.to_string(), lettering);
                    sketch.reserve(rect.inset(-0.25 * view.scale));
                    continue;
                }
            };
            self.tag(sketch, view, rect.inset(-0.15 * view.scale), &text, palette.text);
        }
    }

    fn draw_polygon(&self, sketch: &mut Sketch, view: &View, solution: &Solution) {
        let [lap, _] = solution.laps();
        let palette = self.cells.palette;
        let middle = |tile: Point| view.cell_rect(tile).center();
        let corners = [solution.start()].into_iter().chain(lap.map(|step| step.at)).map(middle);
        sketch.path(corners.collect(), 3.0, palette.text);
        for tile in solution.size().points().filter(|&tile| solution.class(tile) != Some(Class::Outside)) {
            sketch.disc(middle(tile), 0.12 * view.scale, palette.paper);
            sketch.disc(middle(tile), 0.09 * view.scale, palette.text);
            sketch.reserve(view.cell_rect(tile));
        }
        let length = solution.loop_length();
        let inside = solution.enclosed_count();
        let sum = format!("Area {} − {length} ÷ 2 + 1 = {inside} enclosed", inside + length / 2 - 1);
        let bottom = view.cell_rect(Point::new(solution.size().width / 2, solution.size().height - 1));
        let lettering = Lettering::bold((0.36 * view.zoom()).floor(), palette.text);
        let place = Rect::from_center_size(
            bottom.center(),
            (sketch.text_width(&sum, lettering) + view.scale, 0.6 * view.scale),
        );
        sketch.fill(place, 0.0, palette.paper);
        sketch.text(place.center(), Anchor::Centre, sum, lettering);
    }
}
