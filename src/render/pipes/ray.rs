//! The ray from a pinned tile, in its highlighted row, with its crossings numbered.

use kurbo::Rect;

use super::PipePicture;
use crate::render::palette::Palette;
use crate::render::sketch::{Anchor, Lettering, Sketch};
use crate::render::view::{Pixel, View};
use crate::solver::pipes::enclosure::Ray;
use crate::solver::{Point, Size};

/// How far below the top of its row a ray runs, in tiles. The top of a pipe that runs along the row is at 0.32.
const DEPTH: f64 = 0.23;
/// The radius of a crossing's number, in points.
const BADGE: f64 = 8.5;
/// The numbers stand above the row, and where tiles are too narrow for that, in these tiers around it.
const TIERS: [f64; 8] = [-1.0, 1.0, -2.0, 2.0, -3.0, 3.0, -4.0, 4.0];

/// The height in pixels at which a ray or a scan runs through a row.
pub(super) fn height_in(view: &View, row: usize) -> f64 {
    (view.cell_rect(Point::new(0, row)).y0 + DEPTH * view.scale).round()
}

impl PipePicture {
    /// Lightens a row, and dims the others.
    pub(super) fn highlight_row(&self, sketch: &mut Sketch, view: &View, y: usize) {
        let (palette, cells) = (self.cells.palette, self.cells.size());
        let shown = view.visible_rect(cells);
        let row = view.block_rect(Point::new(0, y), Size::new(cells.width, 1));
        let parts = [
            (Rect { y1: row.y0, ..shown }, palette.paper.with_alpha(85)),
            (Rect { y0: row.y1, ..shown }, palette.paper.with_alpha(85)),
            (row, palette.text.with_alpha(30)),
        ];
        for (part, colour) in parts {
            if part.height() > 0.0 && part.overlaps(shown) && row.overlaps(shown) {
                sketch.fill(part.intersect(shown), 0.0, colour);
            }
        }
    }

    pub(super) fn draw_ray(&self, sketch: &mut Sketch, view: &View, ray: &Ray) {
        let (palette, shown) = (self.cells.palette, view.visible_rect(self.cells.size()));
        let (origin, y) = (view.cell_rect(ray.origin), height_in(view, ray.origin.y));
        if origin.y1 < shown.y0 || origin.y0 > shown.y1 {
            return;
        }
        let (from, to) = (Pixel::new(origin.x0.clamp(shown.x0, shown.x1), y), Pixel::new(shown.x0, y));
        sketch.line(from, to, (0.05 * view.zoom()).clamp(1.5, 3.0), palette.text);
        let row = Rect::new(to.x, origin.y0, from.x, origin.y1);
        sketch.reserve(row.inflate(0.0, 2.0 * view.unit));
        let cuts = cuts_in(view, shown, ray.origin.y, &ray.crossings, Numbered::Leftward);
        // A magnified row has the numbers, which would only bury the map here.
        if self.has_magnifier(view) {
            draw_dots(sketch, view, &cuts, palette);
        } else {
            draw_cuts(sketch, view, row, &cuts, self.crossing, palette);
        }
    }
}

/// Where a line cuts the loop.
pub(super) struct Cut {
    /// Cuts are counted from 0.
    index: usize,
    at: Pixel,
}

/// The way in which the columns of some crossings run.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Numbered {
    Leftward,
    Rightward,
}

/// The cuts that are `shown`, from right to left. However many share a pixel, it gives one.
pub(super) fn cuts_in(view: &View, shown: Rect, row: usize, columns: &[usize], order: Numbered) -> Vec<Cut> {
    let sign = if order == Numbered::Leftward { -1.0 } else { 1.0 };
    let x_of = |column: usize| view.cell_rect(Point::new(column, row)).center().x;
    let first_from = |x: f64| columns.partition_point(|&column| sign * x_of(column) < sign * x);
    let mut cuts = Vec::new();
    let mut index = first_from(if order == Numbered::Leftward { shown.x1 } else { shown.x0 });
    while let Some(x) =
        columns.get(index).map(|&column| x_of(column)).filter(|x| (shown.x0..=shown.x1).contains(x))
    {
        cuts.push(Cut { index, at: Pixel::new(x, height_in(view, row)) });
        index = first_from(x + sign).max(index + 1);
    }
    if order == Numbered::Rightward {
        cuts.reverse();
    }
    cuts
}

pub(super) fn draw_dots(sketch: &mut Sketch, view: &View, cuts: &[Cut], palette: &Palette) {
    let radius = (0.11 * view.scale).clamp(2.0 * view.unit, 6.0 * view.unit);
    for cut in cuts {
        sketch.disc(cut.at, radius + view.unit, palette.paper);
        sketch.disc(cut.at, radius, palette.text);
    }
}

/// Each cut has a dot, and a number clear of the `row`. Only very far out does a number find no place.
pub(super) fn draw_cuts(
    sketch: &mut Sketch,
    view: &View,
    row: Rect,
    cuts: &[Cut],
    chosen: Option<usize>,
    palette: &Palette,
) {
    let growth = (view.zoom() / 40.0).clamp(1.0, 1.4);
    let radius = BADGE * growth * view.unit;
    let lettering = Lettering::bold((11.0 * growth).round(), palette.paper);
    let mut free_left_of = [f64::INFINITY; TIERS.len()];
    let mut badges = Vec::new();
    for cut in cuts {
        let number = (cut.index + 1).to_string();
        let size = ((sketch.text_width(&number, lettering) + 0.6 * radius).max(2.0 * radius), 2.0 * radius);
        let places = TIERS.iter().map(|tier| {
            let reach = row.height() / 2.0 + (2.3 * tier.abs() - 1.0) * radius;
            Rect::from_center_size((cut.at.x, row.center().y + tier.signum() * reach), size)
        });
        let has_room = |badge: &Rect| badge.y0 >= 0.0 && badge.y1 <= view.rect().y1;
        if let Some((badge, free)) =
            places.zip(&mut free_left_of).find(|(badge, free)| badge.x1 <= **free + 1.0 && has_room(badge))
        {
            *free = badge.x0;
            sketch.line(cut.at, badge.center(), 1.0, palette.text);
            let colour = if chosen == Some(cut.index) { palette.walker } else { palette.text };
            badges.push((number, badge, colour));
        }
    }
    draw_dots(sketch, view, cuts, palette);
    for (number, badge, colour) in badges {
        sketch.fill(badge.inset(view.unit), radius + view.unit, palette.paper);
        sketch.fill(badge, radius, colour);
        sketch.text(badge.center(), Anchor::Centre, number, lettering);
        sketch.reserve(badge);
    }
}
