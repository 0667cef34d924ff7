//! The whole picture in small, while it overflows the view. It keeps to a corner with no evidence.

use egui::{Rect, Role, Sense, Ui, WidgetInfo};
use kurbo::Vec2;

use super::cells::Cells;
use crate::app::widgets::paint::{self, Screen};
use crate::app::widgets::theme;
use crate::render::Picture;
use crate::render::sketch::Sketch;
use crate::render::view::{View, extent};
use crate::solver::{Point, Size};

/// All lengths here are in points.
const LONGER_SIDE: f64 = 140.0;
const SHORTER_SIDE: f64 = 20.0;
const BORDER: f32 = 4.0;
const INSET: f64 = 14.0;
/// The corners as shares of the free room, with the favourite first.
const CORNERS: [(f64, f64); 4] = [(1.0, 1.0), (1.0, 0.0), (0.0, 1.0), (0.0, 0.0)];

#[derive(Default)]
pub struct Minimap {
    cells: Cells,
    corner: usize,
    is_held: bool,
}

impl Minimap {
    /// The picture's overlay with its labels clear of the minimap, and the minimap's pixels if it
    /// is needed and has a place.
    pub fn make_room(&mut self, picture: &Picture, main: &View) -> (Sketch, Option<kurbo::Rect>) {
        let cells = picture.extent();
        if main.rect().inset(1.0).contains_rect(main.block_rect(Point::new(0, 0), cells)) {
            self.corner = 0;
            self.is_held = false;
            return (picture.overlay(main, None), None);
        }
        let size = extent(small_view(cells, main).pixels);
        let room = main.rect().inset(-INSET * main.unit);
        let place = |corner: usize| {
            let (across, down) = CORNERS[corner];
            let origin = room.origin() + (across * (room.width() - size.x), down * (room.height() - size.y));
            kurbo::Rect::from_origin_size(origin.round(), size.to_size())
        };
        let framed = |corner: usize| place(corner).inset(f64::from(BORDER + 2.0) * main.unit);
        let overlay = picture.overlay(main, Some(framed(self.corner)));
        if self.is_held || !overlay.hides_evidence(framed(self.corner)) {
            return (overlay, Some(place(self.corner)));
        }
        let free = (0..CORNERS.len()).find(|&corner| !overlay.hides_evidence(framed(corner)));
        self.corner = free.unwrap_or(self.corner);
        (picture.overlay(main, free.map(framed)), free.map(place))
    }

    /// Returns the place, in cells, that the user asks to look at.
    pub fn show(&mut self, ui: &Ui, picture: &Picture, main: &View, rect: Rect) -> Option<Vec2> {
        let view = small_view(picture.extent(), main);
        let palette = picture.palette();
        let painter = ui.painter();
        let edge = egui::Stroke::new(1.0, palette.faint_text);
        painter.rect(rect.expand(BORDER), theme::RADIUS, palette.backdrop, edge, egui::StrokeKind::Outside);
        self.cells.show(painter, &picture.in_outline(), view, rect.min);

        let small_from_main =
            |pixel: Vec2| ((pixel - main.origin) * (view.scale / main.scale) + view.origin).to_point();
        let in_view =
            kurbo::Rect::from_points(small_from_main(Vec2::ZERO), small_from_main(extent(main.pixels)));
        let mut sketch = Sketch::new(main.unit);
        sketch.edged_frame(in_view.intersect(view.rect()).expand(), 1.5, palette.text);
        paint::sketch(painter, sketch, rect.min);

        let response =
            ui.interact(rect.expand(BORDER), ui.scope_id().with("minimap"), Sense::CLICK | Sense::DRAG);
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, "Minimap"));
        self.is_held = response.is_pointer_button_down_on();
        let pointer = Screen::new(painter, rect.min).pixel(response.interact_pointer_pos()?);
        Some((pointer.to_vec2() - view.origin) / view.scale)
    }
}

fn small_view(cells: Size, main: &View) -> View {
    let longer_side = LONGER_SIDE.min(main.rect().size().min_side() / main.unit / 4.0).max(SHORTER_SIDE);
    let scale = longer_side * main.unit / cells.longer_side() as f64;
    let side = |cells: usize| (cells as f64 * scale).max(SHORTER_SIDE * main.unit).round() as usize;
    View::centred(cells, scale, Size::new(side(cells.width), side(cells.height)), main.unit)
}
