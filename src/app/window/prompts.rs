//! The forms and sheets that the user asks for, which take over the window until they are closed.

use std::path::PathBuf;

use egui::{Context, Id, Key, Ui};
use lucide_icons::Icon;

use super::Window;
use super::file_dialog::Purpose;
use super::go_to::position;
use super::help::{licences, shortcuts};
use crate::app::command::Command;
use crate::app::export::ExportSheet;
use crate::app::session::opening::Input;
use crate::app::session::{Puzzle, Session};
use crate::app::widgets::field::{self, Field};
use crate::app::widgets::prompt::{self, Reaction, buttons, close_button};
use crate::app::widgets::{self, focus, theme};
use crate::input::source::typed_path;
use crate::solver::pipes::MAX_TILES;
use crate::solver::pipes::generate::MIN_SIDE;
use crate::solver::{Point, Size};
use crate::wording::file_name;

pub enum Prompt {
    Path { purpose: Purpose, typed: String, reason: Option<&'static str> },
    Replace { purpose: Purpose, path: PathBuf },
    NewMap { size: Size, seed: u32 },
    GoTo { typed: String },
    Export(Box<ExportSheet>),
    Shortcuts,
    About,
    Licences,
}

impl Prompt {
    pub fn type_path(session: &Session) -> Self {
        Self::Path { purpose: Purpose::OpenInput, typed: session.typed_path.clone(), reason: None }
    }

    pub fn new_map() -> Self {
        Self::NewMap { size: Size::square(140), seed: 1 }
    }

    fn title(&self) -> &'static str {
        match self {
            Self::Path { purpose, .. } => purpose.title(),
            Self::Replace { .. } => "Replace the file?",
            Self::NewMap { .. } => "New map",
            Self::GoTo { .. } => "Go to a position",
            Self::Export(_) => "Export",
            Self::Shortcuts => Command::Shortcuts.label(),
            Self::About => concat!("gridlens ", env!("CARGO_PKG_VERSION")),
            Self::Licences => "Licences",
        }
    }
}

impl Window {
    pub(super) fn show_prompt(&mut self, context: &Context) {
        let Some(mut prompt) = self.prompt.take() else { return };
        let modal = prompt::show(context, prompt.title(), |ui| self.contents(ui, &mut prompt));
        // Escape leaves one of several fields before it closes the prompt.
        let leaves_field = self.was_typing
            && matches!(prompt, Prompt::Export(_) | Prompt::NewMap { .. })
            && context.input(|input| input.key_pressed(Key::Escape));
        let reaction = if !leaves_field && modal.should_close() { Reaction::Dismiss } else { modal.inner };
        match reaction {
            Reaction::None => self.prompt = Some(prompt),
            Reaction::Accept => self.accept(context, prompt),
            Reaction::Dismiss => {}
        }
    }

    fn contents(&mut self, ui: &mut Ui, prompt: &mut Prompt) -> Reaction {
        match prompt {
            Prompt::Path { purpose, typed, reason } => {
                if let Some(reason) = reason {
                    widgets::note(ui, *reason);
                }
                let is_entered = focused_field(ui, typed, "Path", &mut self.app.session);
                let action = if purpose.default_name().is_some() { "Save" } else { "Open" };
                buttons(ui, action, !typed.trim().is_empty(), is_entered)
            }
            Prompt::Replace { path, .. } => {
                widgets::announce(&ui.label(format!("{} exists already.", file_name(path))));
                prompt::confirmation(ui, "Replace")
            }
            Prompt::NewMap { size, seed } => {
                let sides = MIN_SIDE..=MAX_TILES / MIN_SIDE;
                let messages = &mut self.app.session.messages;
                ui.horizontal(|ui| {
                    ui.label("Width");
                    widgets::number(ui, "Width", &mut size.width, sides.clone(), messages);
                    ui.label("Height");
                    widgets::number(ui, "Height", &mut size.height, sides, messages);
                    ui.label("Seed");
                    widgets::number(ui, "Seed", seed, 0..=u32::MAX, messages);
                });
                widgets::note(ui, "The same size and seed always give the same map.");
                buttons(ui, "Create", true, false)
            }
            Prompt::GoTo { typed } => {
                let cells = self.app.page().cells();
                let first = self.app.session.settings.numbering.first();
                let (name, across, down) = match self.app.puzzle() {
                    Puzzle::Pipes => ("Column, row", "A column", "a row"),
                    Puzzle::Power => ("X, Y", "X", "Y"),
                };
                let is_entered = focused_field(ui, typed, name, &mut self.app.session);
                let (last_x, last_y) = (cells.width - 1 + first, cells.height - 1 + first);
                widgets::note(
                    ui,
                    format!("{across} from {first} to {last_x}, and {down} from {first} to {last_y}."),
                );
                buttons(ui, "Go", self.typed_cell(typed).is_some(), is_entered)
            }
            Prompt::Export(sheet) => {
                let mut scene = self.app.scene(theme::current(ui));
                let reaction = sheet.ui(ui, &mut scene, &mut self.app.export_options, &mut self.app.session);
                *self.app.page_mut().0.figure_choices_mut() = scene.choices;
                reaction
            }
            Prompt::Shortcuts => {
                shortcuts(ui);
                close_button(ui)
            }
            Prompt::About => {
                ui.label("Draws and explains two Advent of Code puzzles: Pipe Maze (2023, day 10) and Chronal Charge (2018, day 11).");
                widgets::note(ui, "An independent tool under the MIT licence.");
                if widgets::link(ui, Icon::Scale, "Licences of its fonts and libraries") {
                    return Reaction::Accept;
                }
                close_button(ui)
            }
            Prompt::Licences => {
                licences(ui);
                close_button(ui)
            }
        }
    }

    fn accept(&mut self, context: &Context, prompt: Prompt) {
        match prompt {
            Prompt::Path { purpose, typed, .. } => {
                if matches!(purpose, Purpose::OpenInput) {
                    self.app.session.typed_path.clone_from(&typed);
                }
                self.take_path(purpose, typed_path(&typed), false);
            }
            Prompt::Replace { purpose, path } => self.use_path(purpose, path),
            Prompt::NewMap { size, seed } => {
                self.app.session.open(Input::Generated { size, seed: seed.into() });
            }
            Prompt::GoTo { typed } => {
                if let Some(cell) = self.typed_cell(&typed) {
                    let (page, session) = self.app.page_mut();
                    page.go_to(cell, session);
                }
            }
            Prompt::Export(_) => {
                if let Ok(export) = self.app.export_options.export(self.app.scene(theme::current(context))) {
                    self.ask_for_path(Purpose::Export(Box::new(export)));
                }
            }
            Prompt::About => self.prompt = Some(Prompt::Licences),
            Prompt::Shortcuts | Prompt::Licences => {}
        }
    }

    fn typed_cell(&self, typed: &str) -> Option<Point> {
        position(typed, self.app.session.settings.numbering)
            .filter(|&cell| self.app.page().cells().contains(cell))
    }
}

/// A prompt's one field, which has the keyboard from the start. Returns whether Enter was pressed in it.
fn focused_field(ui: &mut Ui, text: &mut String, name: &str, session: &mut Session) -> bool {
    let response = Field::new(Id::unique(name), name).hint(name).show(ui, text, &mut session.messages);
    let is_entered = field::is_entered(&response);
    focus::take_offer(ui, &response);
    // The text may be refused, and then has to be mended.
    if is_entered {
        response.request_focus();
    }
    is_entered
}
