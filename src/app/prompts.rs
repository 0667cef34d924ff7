//! Questions and sheets that take over the window until they are answered.

use std::path::PathBuf;

use egui::{Context, DragValue, Grid, Modal, Ui};
use strum::IntoEnumIterator;

use super::link::Link;
use super::purpose::{Purpose, typed_path};
use super::widgets::{self, bold};
use super::{keys, theme};
use crate::diagnosis::power::Guess;
use crate::input::answer;
use crate::solver::pipes::MAX_TILES;
use crate::solver::pipes::generate::MIN_SIDE;
use crate::solver::{Point, Size};
use crate::state::action::{Action, DeskAction};
use crate::state::command::Command;
use crate::state::export::Export;
use crate::state::tools::ToolAction;
use crate::state::{Input, Puzzle, Shown};
use crate::wording::file_name;

const WIDTH: f32 = 380.0;
const SHEET_WIDTH: f32 = 660.0;

pub enum Prompt {
    /// Stands in for a file dialog where the system has none.
    Path {
        purpose: Purpose,
        typed: String,
    },
    Replace {
        export: Box<Export>,
        path: PathBuf,
    },
    NewMap {
        size: Size,
        seed: u32,
    },
    GoTo {
        typed: String,
    },
    Shortcuts,
    About,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Reaction {
    None,
    Accept,
    Dismiss,
}

impl Prompt {
    pub fn new_map() -> Self {
        Self::NewMap { size: Size::square(140), seed: 1 }
    }

    pub fn go_to() -> Self {
        Self::GoTo { typed: String::new() }
    }

    /// Returns the prompt to show next: this one while it is unanswered.
    pub fn show(mut self, context: &Context, link: Link<'_>) -> Option<Self> {
        let frame =
            egui::Frame::popup(&context.global_style()).inner_margin(18).corner_radius(2 * theme::RADIUS);
        let modal =
            Modal::new(egui::Id::unique(std::mem::discriminant(&self))).frame(frame).show(context, |ui| {
                ui.set_width(if matches!(self, Self::Shortcuts) { SHEET_WIDTH } else { WIDTH });
                ui.spacing_mut().item_spacing.y = theme::SECTION_GAP;
                self.contents(ui, link.shown())
            });
        let reaction = if modal.should_close() { Reaction::Dismiss } else { modal.inner };
        if reaction != Reaction::None {
            context.request_repaint();
        }
        match reaction {
            Reaction::None => Some(self),
            Reaction::Dismiss => None,
            Reaction::Accept => self.accept(link),
        }
    }

    fn contents(&mut self, ui: &mut Ui, shown: Shown<'_>) -> Reaction {
        match self {
            Self::Path { purpose, typed } => {
                ui.heading(purpose.title());
                widgets::note(
                    ui,
                    "This system has no file dialog. Install xdg-desktop-portal or zenity to get one, or type the path here.",
                );
                let is_submitted = focused_field(ui, typed, "Path");
                let action = if matches!(purpose, Purpose::Save(_)) { "Save" } else { "Open" };
                buttons(ui, action, !typed.trim().is_empty(), is_submitted)
            }
            Self::Replace { path, .. } => {
                ui.heading("Replace the file?");
                ui.label(format!("{} exists already.", file_name(path)));
                buttons(ui, "Replace", true, false)
            }
            Self::NewMap { size, seed } => new_map(ui, size, seed),
            Self::GoTo { typed } => {
                let (names, extent) =
                    (if shown.puzzle() == Puzzle::Pipes { "Column, row" } else { "X,Y" }, shown.extent());
                ui.heading("Go to a position");
                let is_submitted = focused_field(ui, typed, names);
                widgets::note(ui, format!("{names} from 1,1 to {},{}.", extent.width, extent.height));
                buttons(ui, "Go", position(typed, extent).is_some(), is_submitted)
            }
            Self::Shortcuts => shortcut_sheet(ui),
            Self::About => {
                ui.heading(concat!("gridlens ", env!("CARGO_PKG_VERSION")));
                ui.label("Draws and explains two Advent of Code puzzles: Pipe Maze (2023, day 10) and Chronal Charge (2018, day 11).");
                widgets::note(
                    ui,
                    "An independent tool under the MIT licence. Set in Inter, under the SIL Open Font License.",
                );
                close_button(ui)
            }
        }
    }

    fn accept(self, link: Link<'_>) -> Option<Self> {
        match self {
            Self::Path { purpose, typed } => {
                return fulfil(purpose, typed_path(&typed), false, link);
            }
            Self::Replace { export, path } => link.send(Action::Save(export, path)),
            Self::NewMap { size, seed } => {
                link.send(Action::Open(Input::Generated { size, seed: seed.into() }));
            }
            Self::GoTo { typed } => link.send(DeskAction::GoTo(position(&typed, link.shown().extent())?)),
            Self::Shortcuts | Self::About => {}
        }
        None
    }
}

/// Acts on `path`, or returns a question that has to come first. A dialog has already asked about
/// replacing the file, but only under the name as it was typed.
pub fn fulfil(purpose: Purpose, path: PathBuf, is_from_dialog: bool, link: Link<'_>) -> Option<Prompt> {
    match purpose {
        Purpose::OpenInput => link.send(Action::Open(Input::File(path))),
        Purpose::OpenComparison => {
            link.send(Action::Show(Puzzle::Pipes));
            link.send(ToolAction::Compare(Input::File(path)));
        }
        Purpose::Save(export) => {
            let completed = export.complete(&path);
            if completed.is_file() && !(is_from_dialog && completed == path) {
                return Some(Prompt::Replace { export, path: completed });
            }
            link.send(Action::Save(export, completed));
        }
    }
    None
}

fn position(typed: &str, extent: Size) -> Option<Point> {
    let Ok(Guess::Position { x, y, .. }) = answer::guess(typed) else { return None };
    Point::from_column_and_row(x, y).filter(|&point| extent.contains(point))
}

fn new_map(ui: &mut Ui, size: &mut Size, seed: &mut u32) -> Reaction {
    ui.heading("New map");
    ui.horizontal(|ui| {
        let sides = MIN_SIDE..=MAX_TILES / MIN_SIDE;
        let fields = [
            ("Width", DragValue::new(&mut size.width).range(sides.clone())),
            ("Height", DragValue::new(&mut size.height).range(sides)),
            ("Seed", DragValue::new(seed)),
        ];
        for (name, field) in fields {
            let label = ui.label(name);
            ui.add(field).labelled_by(label.id);
            ui.add_space(theme::GAP);
        }
    });
    widgets::note(ui, "The same size and seed always give the same map.");
    buttons(ui, "Create", true, false)
}

fn shortcut_sheet(ui: &mut Ui) -> Reaction {
    ui.heading(Command::Shortcuts.entry().label);
    let rows: Vec<(String, &str)> = Command::iter()
        .filter_map(|command| Some((keys::label(ui, command)?, command.entry().tooltip)))
        .collect();
    ui.columns(2, |columns| {
        for (index, (ui, rows)) in columns.iter_mut().zip(rows.chunks(rows.len().div_ceil(2))).enumerate() {
            Grid::new(index).min_row_height(20.0).min_col_width(88.0).spacing([theme::GAP, 2.0]).show(
                ui,
                |ui| {
                    for (keys, effect) in rows {
                        ui.label(bold(keys));
                        ui.label(*effect);
                        ui.end_row();
                    }
                },
            );
        }
    });
    close_button(ui)
}

/// Returns whether Enter was pressed in it.
fn focused_field(ui: &mut Ui, text: &mut String, name: &str) -> bool {
    let field = ui.add(widgets::text_field(text, name)).accessible_name(name);
    let is_submitted = widgets::was_submitted(&field);
    if !is_submitted && ui.memory(|memory| memory.focused().is_none()) {
        field.request_focus();
    }
    is_submitted
}

fn buttons(ui: &mut Ui, action: &str, is_possible: bool, is_submitted: bool) -> Reaction {
    widgets::row_from_right(ui, |ui| {
        let accept = egui::Button::new(bold(action)).fill(ui.visuals().selection.bg_fill);
        let is_accepted = ui.add_enabled(is_possible, accept).clicked() || is_possible && is_submitted;
        match (is_accepted, ui.button("Cancel").clicked()) {
            (true, _) => Reaction::Accept,
            (_, true) => Reaction::Dismiss,
            _ => Reaction::None,
        }
    })
}

fn close_button(ui: &mut Ui) -> Reaction {
    if widgets::row_from_right(ui, |ui| ui.button("Close")).clicked() {
        Reaction::Dismiss
    } else {
        Reaction::None
    }
}
