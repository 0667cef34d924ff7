//! What the pointer does on the map.

use egui::{Button, CursorIcon, Event, PointerButton, Popup, Rect, Ui};

use super::PipesPage;
use super::map::editor::Brush;
use crate::app::page::canvas::{self, Click, Surface};
use crate::app::session::Session;
use crate::app::session::map::solved::LoopStatus;
use crate::app::widgets::menu;
use crate::render::axes;
use crate::render::pipes::PipePicture;
use crate::render::view::{Pixel, View};
use crate::solver::{Point, Size};

impl PipesPage {
    /// Lays the canvas out, and carries out what the pointer does on it.
    pub(super) fn steer(
        &mut self,
        ui: &Ui,
        area: Rect,
        picture: &PipePicture,
        session: &mut Session,
    ) -> Surface {
        let size = self.maps.shown().size();
        let surface = Surface::new(ui, area, "Pipe map", size, axes::margins(size));
        self.draw_with_pointer(ui, &surface);
        let map = self.maps.shown_mut();
        self.canvas.steer(&surface, &mut map.camera, session.settings.scrolling, self.is_drawing);
        let is_painted =
            matches!(map.brush(), Some(Brush::Tile(_))) && surface.response.interact_pointer_pos().is_some();
        let camera = map.camera;
        // What is pointed at may be in a magnified row.
        let tile_at = |pixel| picture.tile_at(&camera.view(&surface.stage), pixel);
        self.canvas.correct_hovered(tile_at);
        match (surface.click(camera), tile_at(surface.aim())) {
            (Some(Click::Cell(_)), Some(tile)) if !is_painted => self.select(tile, session),
            (Some(Click::Beside), _) => self.maps.shown_mut().set_pin(None),
            _ => {}
        }
        canvas::context_menu(&surface, self.maps.shown().pin().is_some(), |ui| {
            if let Some(tile) = self.canvas.menu_cell() {
                self.tile_menu(ui, tile, session);
            }
        });
        surface
    }

    fn tile_menu(&mut self, ui: &mut Ui, tile: Point, session: &mut Session) {
        let map = self.maps.shown_mut();
        let position = session.settings.numbering.position(tile);
        menu::heading(ui, &position);
        if matches!(map.solved().status(), LoopStatus::Ambiguous { .. })
            && menu::item(ui, Button::new("Use this loop")).clicked()
        {
            map.point_at(Some(tile), &session.workers);
        }
        if map.solution().is_some() && menu::item(ui, Button::new("Explain this tile")).clicked() {
            self.tools.explain(&mut self.maps, session);
            self.select(tile, session);
        }
        canvas::cell_items(ui, tile, &position, &mut self.maps.shown_mut().camera, session);
    }

    fn draw_with_pointer(&mut self, ui: &Ui, Surface { response, stage, screen, .. }: &Surface) {
        let map = self.maps.shown_mut();
        let view = map.camera.view(stage);
        let tile_at = |position| view.pick(screen.pixel(position), stage.cells);
        let can_draw = map.brush().is_some() && !Popup::is_any_open(ui);
        if can_draw && response.hover_pos().and_then(tile_at).is_some() {
            ui.set_cursor_icon(CursorIcon::Crosshair);
        }
        // Every event counts, since a quick hand turns several corners within a frame.
        for event in ui.input(|input| input.events.clone()) {
            match event {
                Event::PointerButton { pos, button: PointerButton::Primary, pressed: true, .. }
                    if can_draw && (response.hovered() || response.is_pointer_button_down_on()) =>
                {
                    if let Some(tile) = tile_at(pos) {
                        self.is_drawing = true;
                        map.press(tile);
                    }
                }
                Event::PointerMoved(position) if self.is_drawing => {
                    if let Some(tile) = aimed_at(&view, screen.pixel(position), stage.cells) {
                        map.drag_to(tile);
                    }
                }
                Event::PointerButton { pos, button: PointerButton::Primary, pressed: false, .. }
                    if self.is_drawing =>
                {
                    if let Some(tile) = tile_at(pos) {
                        map.drag_to(tile);
                    }
                    map.end_gesture();
                    self.is_drawing = false;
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
