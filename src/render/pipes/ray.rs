//! The ray from a pinned tile, in its highlighted row, with its crossings numbered.
//!
//! On a real map the tiles are too small to show which pipes it cuts. Its row is then magnified over a part
//! of the map that is far from it.

use kurbo::{Rect, Vec2};

use super::{PipePicture, Sprites};
use crate::render::palette::Palette;
use crate::render::sketch::{Anchor, Lettering, Sketch};
use crate::render::swatch::Swatch;
use crate::render::view::{Block, Pixel, View, extent};
use crate::solver::pipes::enclosure::Ray;
use crate::solver::{Point, Size};

/// How far below the top of its row a ray runs, in tiles. The top of a pipe that runs along the row is at 0.32.
const DEPTH: f64 = 0.23;
/// The radius of a crossing's number, in points.
const BADGE: f64 = 8.5;
/// The numbers stand above the row, and where tiles are too narrow for that, in these tiers around it.
const TIERS: [f64; 8] = [-1.0, 1.0, -2.0, 2.0, -3.0, 3.0, -4.0, 4.0];
/// From this many points a tile, the cuts can be seen on the map itself.
pub const READABLE_ZOOM: f64 = 15.0;
/// These lengths are in points.
const MAGNIFIED_ZOOM: f64 = 30.0;
const INSET: f64 = 14.0;
const ROWS: usize = 3;
/// With room for fewer tiles, it would show too little to be worth its place.
const MIN_COLUMNS: usize = 8;

/// The height in pixels at which a ray or a scan runs through a row.
pub(super) fn height_in(view: &View, row: usize) -> f64 {
    (view.cell_rect(Point::new(0, row)).y0 + DEPTH * view.scale).round()
}

impl PipePicture {
    /// Lightens a row, and dims the others.
    pub(super) fn highlight_row(&self, sketch: &mut Sketch, view: &View, y: usize) {
        let palette = self.cells.palette;
        let cells = self.cells.size();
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
        let palette = self.cells.palette;
        let shown = view.visible_rect(self.cells.size());
        let origin = view.cell_rect(ray.origin);
        let y = height_in(view, ray.origin.y);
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

struct Magnifier {
    /// The tiles that it shows.
    block: Block,
    /// It has the pixels of the main view, and shows those tiles at its place among them.
    view: View,
}

impl Magnifier {
    fn rect(&self) -> Rect {
        self.view.block_rect(self.block.corner, self.block.size)
    }
}

impl PipePicture {
    /// The tile that is seen at a pixel, which may be in the magnified row.
    pub fn tile_at(&self, view: &View, pixel: Pixel) -> Option<Point> {
        let magnifier = self.magnifier(view).filter(|magnifier| magnifier.rect().contains(pixel));
        magnifier.map_or(*view, |magnifier| magnifier.view).pick(pixel, self.cells.size())
    }

    fn has_magnifier(&self, view: &View) -> bool {
        self.magnifier(view).is_some()
    }

    pub(super) fn draw_magnifier(&self, sketch: &mut Sketch, main: &View) {
        let (Some(magnifier), Some(ray)) = (self.magnifier(main), &self.ray) else { return };
        let palette = self.cells.palette;
        let rect = magnifier.rect();
        let Magnifier { block, view } = magnifier;
        let source = main.block_rect(block.corner, block.size);
        let (near, far) = if rect.y0 > source.y1 { (source.y1, rect.y0) } else { (source.y0, rect.y1) };
        for (from, to) in [(source.x0, rect.x0), (source.x1, rect.x1)] {
            sketch.line(Pixel::new(from, near), Pixel::new(to, far), 1.0, palette.text.with_alpha(150));
        }
        sketch.frame(source, 1.0, palette.text);

        let own = View::of_block(block, view.scale, view.unit);
        sketch.fill(rect.inset(sketch.pixels(6.0)), 4.0 * main.unit, palette.backdrop);
        sketch.image(rect.origin(), 1.0, self.cells.paint(&own, &mut Sprites::default()));
        let mut marks = Sketch::new(view.unit);
        self.highlight_row(&mut marks, &own, ray.origin.y);
        let start = self.cells.drawing.starts.iter().find(|&&start| block.cells().any(|tile| tile == start));
        if let Some(&start) = start {
            Swatch::Start.draw(&mut marks, own.cell_rect(start).center(), 0.3 * own.scale, palette);
        }
        if ray.origin.x <= block.last().x {
            marks.edged_frame(own.cell_rect(ray.origin), 2.0, palette.text);
        }
        self.draw_ray(&mut marks, &own, ray);
        if let Some(tile) = self.hovered.filter(|&hovered| block.cells().any(|tile| tile == hovered)) {
            marks.frame(own.cell_rect(tile), 1.0, palette.text);
        }
        sketch.inlay(marks, rect.origin().to_vec2());
        sketch.frame(rect, 2.0, palette.text);
        sketch.reserve(rect.inset(sketch.pixels(6.0)));
    }

    /// It is centred on the chosen crossing. Otherwise it ends just after the ray's own tile, or after its first
    /// crossing if that would then be out of sight.
    fn magnifier(&self, main: &View) -> Option<Magnifier> {
        let ray = self.ray.as_ref()?;
        let cells = self.cells.size();
        let room = main.visible_rect(cells).inset(-INSET * main.unit);
        let row = main.cell_rect(ray.origin);
        let scale = (MAGNIFIED_ZOOM * main.unit).round();
        let columns = (room.width().max(0.0) / scale) as usize;
        if main.zoom() >= READABLE_ZOOM || columns < MIN_COLUMNS || room.height() < 3.0 * ROWS as f64 * scale
        {
            return None;
        }
        if !(room.y0 - INSET * main.unit..=room.y1 + INSET * main.unit).contains(&row.center().y) {
            return None;
        }
        let last = match ray.crossings.first() {
            Some(&first) if first + columns < ray.origin.x + MIN_COLUMNS / 2 => first,
            _ => ray.origin.x,
        };
        let chosen = self.crossing.and_then(|index| ray.crossing(index));
        let centre = chosen.unwrap_or(Point::new((last + 2).saturating_sub(columns / 2), ray.origin.y));
        let block = Block::spanning(centre, centre).grown_to(Size::new(columns, ROWS), cells);
        let size = extent(block.size) * scale;
        let top = if row.center().y < room.center().y { room.y1 - size.y } else { room.y0 };
        let corner = Vec2::new(room.center().x - size.x / 2.0, top).round();
        let origin = corner + View::of_block(block, scale, main.unit).origin;
        Some(Magnifier { block, view: View { origin, scale, ..*main } })
    }
}
