//! The whole picture in small, while it overflows the view.

use egui::{Align2, Rect, Role, Sense, Ui, WidgetInfo, vec2};
use kurbo::Vec2;

use super::paint::{self, Cells, Screen};
use super::theme;
use crate::picture::Picture;
use crate::picture::sketch::Sketch;
use crate::picture::view::{View, extent};
use crate::solver::{Point, Size};

/// In points, as is the least side of the frame below.
const LONGER_SIDE: f64 = 140.0;
const SHORTER_SIDE: f64 = 20.0;

#[derive(Default)]
pub struct Minimap {
    cells: Cells,
}

impl Minimap {
    /// Returns the place, in cells, that the user asks to look at.
    pub fn show(&mut self, ui: &Ui, picture: &Picture, main: &View, plot: Rect) -> Option<Vec2> {
        let cells = picture.extent();
        if main.rect().inset(1.0).contains_rect(main.block_rect(Point::new(0, 0), cells)) {
            return None;
        }
        let longer_side = LONGER_SIDE.min(f64::from(plot.size().min_elem()) / 3.5).max(SHORTER_SIDE);
        let scale = longer_side * main.unit / cells.longer_side() as f64;
        let side = |cells: usize| (cells as f64 * scale).max(SHORTER_SIDE * main.unit).round() as usize;
        let view = View::centred(cells, scale, Size::new(side(cells.width), side(cells.height)), main.unit);
        let size = extent(view.pixels) / main.unit;
        let rect = Align2::RIGHT_BOTTOM
            .align_size_within_rect(vec2(size.x as f32, size.y as f32), plot.shrink(14.0));

        let palette = picture.palette();
        let painter = ui.painter();
        painter.rect(
            rect.expand(4.0),
            theme::RADIUS,
            palette.backdrop,
            egui::Stroke::new(1.0, palette.faint_text),
            egui::StrokeKind::Outside,
        );
        self.cells.show(painter, picture, view, rect.min);

        let small_from_main =
            |pixel: Vec2| ((pixel - main.origin) * (scale / main.scale) + view.origin).to_point();
        let in_view =
            kurbo::Rect::from_points(small_from_main(Vec2::ZERO), small_from_main(extent(main.pixels)));
        let mut sketch = Sketch::new(main.unit);
        sketch.edged_frame(in_view.intersect(view.rect()).expand(), 1.5, palette.text);
        paint::sketch(painter, sketch, rect.min);

        let response =
            ui.interact(rect.expand(4.0), ui.scope_id().with("minimap"), Sense::CLICK | Sense::DRAG);
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, "Minimap"));
        let pointer = Screen::new(painter, rect.min).pixel(response.interact_pointer_pos()?);
        Some((pointer.to_vec2() - view.origin) / scale)
    }
}
