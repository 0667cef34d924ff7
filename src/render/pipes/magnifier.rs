//! A ray's row, magnified over a part of the map that is far from it. On a real map the tiles are too small to
//! show which pipes a ray cuts.

use kurbo::{Rect, Vec2};

use super::{PipePicture, Sprites};
use crate::render::sketch::Sketch;
use crate::render::swatch::Swatch;
use crate::render::view::{Block, Pixel, View, extent};
use crate::solver::{Point, Size};

/// From this many points a tile, the cuts can be seen on the map itself.
pub const READABLE_ZOOM: f64 = 15.0;
/// These lengths are in points.
const MAGNIFIED_ZOOM: f64 = 30.0;
const INSET: f64 = 14.0;
const ROWS: usize = 3;
/// With room for fewer tiles, it would show too little to be worth its place.
const LEAST_COLUMNS: usize = 8;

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

    pub(super) fn has_magnifier(&self, view: &View) -> bool {
        self.magnifier(view).is_some()
    }

    pub(super) fn draw_magnifier(&self, sketch: &mut Sketch, main: &View) {
        let (Some(magnifier), Some(ray)) = (self.magnifier(main), &self.ray) else { return };
        let (palette, rect, Magnifier { block, view }) = (self.cells.palette, magnifier.rect(), magnifier);
        let source = main.block_rect(block.corner, block.size);
        let (near, far) = if rect.y0 > source.y1 { (source.y1, rect.y0) } else { (source.y0, rect.y1) };
        for (from, to) in [(source.x0, rect.x0), (source.x1, rect.x1)] {
            sketch.line(Pixel::new(from, near), Pixel::new(to, far), 1.0, palette.text.with_alpha(150));
        }
        sketch.frame(source, 1.0, palette.text);

        let own = View::of_block(block, view.scale, view.unit);
        sketch.fill(rect.inset(sketch.pixels(6.0)), 4.0 * main.unit, palette.backdrop);
        sketch.image(rect.origin(), self.cells.paint(&own, &mut Sprites::default()));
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

    /// It is centred on the chosen crossing, or else ends just after the ray's own tile.
    fn magnifier(&self, main: &View) -> Option<Magnifier> {
        let (ray, cells) = (self.ray.as_ref()?, self.cells.size());
        let (room, row) = (main.visible_rect(cells).inset(-INSET * main.unit), main.cell_rect(ray.origin));
        let scale = (MAGNIFIED_ZOOM * main.unit).round();
        let columns = (room.width().max(0.0) / scale) as usize;
        if main.zoom() >= READABLE_ZOOM
            || columns < LEAST_COLUMNS
            || room.height() < 3.0 * ROWS as f64 * scale
        {
            return None;
        }
        if !(room.y0 - INSET * main.unit..=room.y1 + INSET * main.unit).contains(&row.center().y) {
            return None;
        }
        let centre = match self.crossing.and_then(|index| ray.crossing(index)) {
            Some(crossing) => crossing,
            None => Point::new((ray.origin.x + 2).saturating_sub(columns / 2), ray.origin.y),
        };
        let block = Block::spanning(centre, centre).grown_to(Size::new(columns, ROWS), cells);
        let size = extent(block.size) * scale;
        let top = if row.center().y < room.center().y { room.y1 - size.y } else { room.y0 };
        let corner = Vec2::new(room.center().x - size.x / 2.0, top).round();
        let origin = corner + View::of_block(block, scale, main.unit).origin;
        Some(Magnifier { block, view: View { origin, scale, ..*main } })
    }
}
