//! The pictures that a figure has beside its heatmap, one above the other.

use kurbo::{Insets, Rect};

use super::{Chart, Heatmap};
use crate::render::sketch::{Anchor, Lettering, Sketch};
use crate::render::view::Pixel;

/// All lengths here are in points.
const TEXT: f64 = 13.0;
const TITLE_HEIGHT: f64 = 26.0;
const SUM_HEIGHT: f64 = 48.0;
const TALLEST_CHART: f64 = 360.0;
/// The share of the column that the square's cells may take.
const CLOSE_UP_SHARE: f64 = 0.5;

impl Heatmap {
    /// Draws a tool's chart, or else the square cell by cell and the best total by size.
    pub(in crate::render) fn draw_column(&self, sketch: &mut Sketch, frame: Rect) {
        let (palette, unit) = (self.cells.palette, sketch.unit);
        match &self.chart {
            Some(Chart::Serials(atlas)) => return atlas.draw(sketch, frame, palette),
            Some(Chart::Rectangles(rectangles)) => return rectangles.draw(sketch, frame, palette),
            None => {}
        }
        let under_title = |sketch: &mut Sketch, frame: Rect, title: String| {
            let at = Pixel::new(frame.x0, frame.y0 + 10.0 * unit);
            sketch.text(at, Anchor::Left, title, Lettering::bold(TEXT, palette.text));
            frame - Insets::new(0.0, TITLE_HEIGHT * unit, 0.0, 0.0)
        };
        let mut rest = frame;
        if let Some(close_up) = self.close_up() {
            let room = under_title(sketch, rest, close_up.title());
            let cells = Rect { y1: room.y0 + room.width().min(CLOSE_UP_SHARE * frame.height()), ..room };
            close_up.draw(sketch, cells);
            let at = Pixel::new(cells.x0, cells.y1 + 16.0 * unit);
            sketch.text(at, Anchor::Left, close_up.sum(), Lettering::regular(TEXT, palette.faint_text));
            rest.y0 = cells.y1 + SUM_HEIGHT * unit;
        }
        // The chart of another serial, which stands in for a hidden one, has no place in a figure.
        if self.by_size.solved.serial == *self.cells.survey.serial() {
            let room = under_title(sketch, rest, "Best total by size".to_owned());
            let chart = Rect { y1: room.y1.min(room.y0 + TALLEST_CHART * unit), ..room };
            self.by_size.draw(sketch, chart, palette);
        }
    }
}
