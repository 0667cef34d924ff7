//! Which serial an output is held against.

use egui::{Id, Ui};

use crate::app::page::check_box::OutputBox;
use crate::app::power::grid::{MAX_DIGITS, OpenGrid};
use crate::app::session::messages::Messages;
use crate::app::widgets::field::{self, Field};
use crate::app::widgets::{self, bold, note};
use crate::wording::sentence;

#[derive(Default)]
pub struct WhoseSerial {
    /// What has been typed where Check asks for the user's serial.
    typed: String,
    /// Why that is no serial.
    error: Option<String>,
}

impl WhoseSerial {
    /// Asks for the user's serial if there is none, and offers the one on show if that is another.
    pub fn ui(&mut self, ui: &mut Ui, output: &mut OutputBox, grid: &mut OpenGrid, messages: &mut Messages) {
        let Some(home) = grid.input.home() else {
            if !grid.checks_shown_serial {
                self.ask(ui, output, grid, messages);
            }
            return;
        };
        if grid.is_at_home() {
            grid.checks_shown_serial = false;
            return;
        }
        let own = format!("Yours, {}", home.abbreviated());
        let shown = grid.serial().abbreviated();
        ui.horizontal_wrapped(|ui| {
            note(ui, "Against serial");
            widgets::segments(ui, &mut grid.checks_shown_serial, &[(false, &own), (true, &shown)]);
        });
    }

    fn ask(&mut self, ui: &mut Ui, output: &mut OutputBox, grid: &mut OpenGrid, messages: &mut Messages) {
        let id = Id::unique("own serial");
        if output.take_change() && output.submitted().is_some() {
            field::focus(ui, id);
        }
        widgets::card(ui, |ui| {
            widgets::announce(&ui.label(bold("Which serial is yours?")));
            ui.label("It is the number in your puzzle input. Type it here, or open that file.");
            let field = Field::new(id, "Your serial").hint("Type it, and press Enter");
            let response = field.limit(MAX_DIGITS).show(ui, &mut self.typed, messages);
            if field::is_entered(&response) {
                match self.typed.parse() {
                    Ok(serial) => {
                        grid.set_home(serial);
                        grid.announce();
                    }
                    Err(error) => self.error = Some(sentence(&error)),
                }
            } else if response.changed() {
                self.error = None;
            }
            if let Some(error) = &self.error {
                widgets::error(ui, error);
            }
        });
    }
}
