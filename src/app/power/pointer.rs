//! What the pointer does on the heatmap.

use egui::{Button, Rect, Ui};

use super::PowerPage;
use crate::app::page::Page;
use crate::app::page::canvas::{self, Surface};
use crate::app::session::Session;
use crate::app::session::opening::Input;
use crate::app::widgets::menu;
use crate::render::axes;
use crate::render::power::{GRID, Place, margins_with_bar};
use crate::solver::Part;
use crate::solver::power::SquareSize;

#[derive(Default)]
pub struct Pointer {
    pub hovered: Option<Place>,
    /// The place that the open context menu is about.
    menu_place: Option<Place>,
}

impl PowerPage {
    /// Lays the canvas out, and carries out what the pointer does on it.
    pub(super) fn steer(&mut self, ui: &Ui, area: Rect, has_key: bool, session: &mut Session) -> Surface {
        let margins = if has_key { margins_with_bar() } else { axes::margins(GRID) };
        let surface = Surface::new(ui, area, "Power heatmap", GRID, margins);
        self.canvas.steer(&surface, &mut self.grid.camera, session.settings.scrolling, false);
        let view = self.grid.camera.view(&surface.stage);
        let size = self.grid.size();
        self.pointer.hovered = self.canvas.pointer().and_then(|pixel| Place::under(pixel, &view, size));
        if surface.click(self.grid.camera).is_some() {
            match Place::under(surface.aim(), &view, size) {
                Some(place) => self.select(place, session),
                None => self.grid.pin = None,
            }
        } else if surface.response.secondary_clicked() {
            self.pointer.menu_place = self.pointer.hovered;
        }
        canvas::context_menu(&surface, self.grid.pin.is_some(), |ui| {
            if let Some(place) = self.pointer.menu_place {
                self.place_menu(ui, place, session);
            }
        });
        surface
    }

    fn place_menu(&mut self, ui: &mut Ui, place: Place, session: &mut Session) {
        let position = session.settings.numbering.cell(place.cell);
        menu::heading(ui, &position);
        if menu::item(ui, Button::new("Explain this cell's power")).clicked() {
            self.tools.explain(&mut self.grid, session);
            self.select(place, session);
        }
        let part = if self.grid.size() == SquareSize::PART_ONE { Part::One } else { Part::Two };
        let answer = place.square(self.grid.size()).submission(part);
        let label = format!("Check {answer} as {}", part.to_string().to_lowercase());
        if menu::item(ui, Button::new(label)).clicked() {
            self.grid.checks_shown_serial = true;
            self.check_output(Input::Pasted(answer.to_string()), session);
        }
        let camera = self.grid.camera;
        canvas::cell_items(ui, place.cell, &position, &mut self.grid.camera, session);
        if self.grid.camera != camera {
            self.grid.stop_following();
        }
    }
}
