//! A small picture among the text of the inspector.

use std::sync::{Arc, Mutex, PoisonError};

use egui::{Response, Role, Sense, Ui, WidgetInfo, vec2};

use super::cells::Cells;
use super::paint;
use crate::render::Picture;
use crate::render::view::View;
use crate::solver::Size;

/// In points.
const LARGEST_TILE: f32 = 36.0;
const GREATEST_HEIGHT: f32 = 240.0;

/// The whole of a small map, in the middle of the row.
pub fn map(ui: &mut Ui, name: &str, picture: &Picture) -> Response {
    let (cells, unit) = (picture.extent(), ui.pixels_per_point());
    let tile = (ui.available_width() / cells.width as f32)
        .min(GREATEST_HEIGHT / cells.height as f32)
        .min(LARGEST_TILE);
    let scale = ((tile * unit) as usize).max(1);
    let pixels = Size::new(cells.width * scale, cells.height * scale);
    let size = vec2(pixels.width as f32, pixels.height as f32) / unit;
    let (row, response) = ui.allocate_exact_size(vec2(ui.available_width(), size.y), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, name));
    let view = View::centred(cells, scale as f64, pixels, unit.into());
    show(ui, name, picture, view, egui::Rect::from_center_size(row.center(), size).min);
    response
}

/// Any view of a picture. Its textures are kept under `name` from frame to frame.
pub fn show(ui: &Ui, name: &str, picture: &Picture, view: View, origin: egui::Pos2) {
    let cells: Arc<Mutex<Cells>> =
        ui.data_mut(|data| Arc::clone(data.get_temp_mut_or_default(egui::Id::unique(name))));
    cells.lock().unwrap_or_else(PoisonError::into_inner).show(ui.painter(), picture, view, origin);
    paint::sketch(ui.painter(), picture.overlay(&view, None), origin);
}
