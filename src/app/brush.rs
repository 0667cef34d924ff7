//! The pointer on the canvas, while it edits the map.

use egui::{CursorIcon, Event, PointerButton, Popup, Response, Ui};

use super::link::Link;
use super::paint::Screen;
use crate::render::camera::Stage;
use crate::render::view::{Pixel, View};
use crate::solver::{Point, Size};
use crate::state::editing::EditAction;

#[derive(Default)]
pub struct BrushPointer {
    is_down: bool,
}

impl BrushPointer {
    /// Whether the drag under way edits the map, and so does not pan.
    pub fn is_down(&self) -> bool {
        self.is_down
    }

    pub fn follow(&mut self, ui: &Ui, response: &Response, link: Link<'_>, stage: Stage, screen: Screen) {
        let view = link.shown().view().camera().view(&stage);
        let can_brush = link.shown().brush().is_some() && !Popup::is_any_open(ui);
        if can_brush
            && response.hover_pos().is_some_and(|at| view.pick(screen.pixel(at), stage.cells).is_some())
        {
            ui.set_cursor_icon(CursorIcon::Crosshair);
        }
        let send = |action: Option<EditAction>| action.into_iter().for_each(|action| link.send(action));
        // Event by event, since a quick hand turns several corners within a frame.
        for event in ui.input(|input| input.events.clone()) {
            match event {
                Event::PointerButton { pos, button: PointerButton::Primary, pressed: true, .. }
                    if can_brush && (response.hovered() || response.is_pointer_button_down_on()) =>
                {
                    let tile = view.pick(screen.pixel(pos), stage.cells);
                    self.is_down = tile.is_some();
                    send(tile.map(EditAction::Press));
                }
                Event::PointerMoved(position) if self.is_down => {
                    send(aimed_at(&view, screen.pixel(position), stage.cells).map(EditAction::DragTo));
                }
                Event::PointerButton { pos, button: PointerButton::Primary, pressed: false, .. }
                    if std::mem::take(&mut self.is_down) =>
                {
                    send(view.pick(screen.pixel(pos), stage.cells).map(EditAction::DragTo));
                    link.send(EditAction::Release);
                }
                _ => {}
            }
        }
    }
}

/// The nearest tile, unless the pointer is only grazing its edge, as an unsteady hand does.
fn aimed_at(view: &View, pixel: Pixel, cells: Size) -> Option<Point> {
    let room = view.visible_rect(cells).inset(-0.3 * view.scale);
    let pixel = Pixel::new(pixel.x.min(room.x1).max(room.x0), pixel.y.min(room.y1).max(room.y0));
    view.cell_at(pixel, cells)
        .filter(|&tile| view.cell_rect(tile).inset(-(0.12 * view.scale).floor()).contains(pixel))
}
