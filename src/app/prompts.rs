//! Questions and sheets that take over the window until they are answered.

use std::path::PathBuf;

use egui::{Context, DragValue, Modal, Ui};

use super::export_sheet::ExportSheet;
use super::field::{Field, LONGEST};
use super::link::Link;
use super::purpose::Purpose;
use super::{shortcut_sheet, theme, widgets};
use crate::input::source::typed_path;
use crate::solver::pipes::MAX_TILES;
use crate::solver::pipes::generate::MIN_SIDE;
use crate::solver::{Point, Size};
use crate::state::action::{Action, DeskAction};
use crate::state::export::Export;
use crate::state::tools::ToolAction;
use crate::state::{Input, Puzzle};
use crate::wording::file_name;

const WIDTH: f32 = 380.0;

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
    Export(Box<ExportSheet>),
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
        let modal = modal(context, std::mem::discriminant(&self)).show(context, |ui| {
            ui.spacing_mut().item_spacing.y = theme::SECTION_GAP;
            if !matches!(self, Self::Shortcuts | Self::Export(_)) {
                narrow(ui);
            }
            self.contents(ui, link)
        });
        let reaction = if modal.should_close() { Reaction::Dismiss } else { modal.inner };
        if reaction != Reaction::None {
            context.request_repaint();
            link.send(Action::Preview(None));
        }
        match reaction {
            Reaction::None => Some(self),
            Reaction::Dismiss => None,
            Reaction::Accept => self.accept(link),
        }
    }

    fn contents(&mut self, ui: &mut Ui, link: Link<'_>) -> Reaction {
        match self {
            Self::Path { purpose, typed } => {
                ui.heading(purpose.title());
                widgets::note(
                    ui,
                    if cfg!(target_os = "linux") {
                        "No file dialog could be opened. Install xdg-desktop-portal or zenity to get one, or type the path here."
                    } else {
                        "No file dialog could be opened. Type the path here."
                    },
                );
                let is_submitted = focused_field(ui, link, typed, "Path");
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
                let (extent, first) = (link.shown().extent(), link.session.settings().numbering.first());
                ui.heading("Go to a position");
                let is_submitted = focused_field(ui, link, typed, "Column, row");
                let (column, row) = (extent.width - 1 + first, extent.height - 1 + first);
                widgets::note(
                    ui,
                    format!("A column from {first} to {column}, and a row from {first} to {row}."),
                );
                buttons(ui, "Go", position(typed, link).is_some(), is_submitted)
            }
            Self::Export(sheet) => {
                sheet.show(ui, link);
                let summary = |ui: &mut Ui| match sheet.summary() {
                    Ok(summary) => ui.weak(summary),
                    Err(problem) => ui.colored_label(ui.visuals().error_fg_color, &problem.cause),
                };
                let buttons = |ui: &mut Ui| buttons_in_row(ui, "Save…", sheet.summary().is_ok(), false);
                egui::Sides::new().shrink_left().truncate().show(ui, summary, buttons).1
            }
            Self::Shortcuts => {
                shortcut_sheet::show(ui);
                close_button(ui)
            }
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
            Self::GoTo { typed } => link.send(DeskAction::GoTo(position(&typed, link)?)),
            Self::Export(sheet) => link.save_as(sheet.export(link).ok()?),
            Self::Shortcuts | Self::About => {}
        }
        None
    }
}

pub fn modal(context: &Context, name: impl std::hash::Hash + std::fmt::Debug) -> Modal {
    let frame = egui::Frame::popup(&context.global_style()).inner_margin(18).corner_radius(2 * theme::RADIUS);
    Modal::new(egui::Id::unique(name)).frame(frame)
}

/// Lays out a short question.
pub fn narrow(ui: &mut Ui) {
    ui.set_width(WIDTH.min(ui.content_rect().width() - 60.0));
    ui.spacing_mut().item_spacing.y = theme::SECTION_GAP;
}

/// Acts on `path`, or returns a question that has to come first. A dialog has already asked about
/// replacing the file, but only under the name as it was typed.
pub fn fulfil(purpose: Purpose, path: PathBuf, is_from_dialog: bool, link: Link<'_>) -> Option<Prompt> {
    match purpose {
        Purpose::OpenInput => link.send(Action::Open(Input::File(path))),
        Purpose::OpenComparison => {
            link.send(Action::Show(Puzzle::Pipes));
            link.send(ToolAction::Compare(Input::File(path).into()));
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

/// `77,41`, or a position as gridlens writes it.
fn position(typed: &str, link: Link<'_>) -> Option<Point> {
    let numbers = typed
        .split(|character: char| !character.is_ascii_digit() && character != '-')
        .filter(|number| !number.is_empty());
    let [first, second] = numbers.map(|number| number.parse().ok()).collect::<Option<Vec<usize>>>()?[..]
    else {
        return None;
    };
    let is_row_first = ["row", "line", "y"].iter().any(|name| typed.trim().to_lowercase().starts_with(name));
    let (column, row) = if is_row_first { (second, first) } else { (first, second) };
    link.session
        .settings()
        .numbering
        .point(column, row)
        .filter(|&point| link.shown().extent().contains(point))
}

fn new_map(ui: &mut Ui, size: &mut Size, seed: &mut u32) -> Reaction {
    ui.heading("New map");
    let sides = MIN_SIDE..=MAX_TILES / MIN_SIDE;
    widgets::numbers(
        ui,
        [
            ("Width", DragValue::new(&mut size.width).range(sides.clone())),
            ("Height", DragValue::new(&mut size.height).range(sides)),
            ("Seed", DragValue::new(seed)),
        ],
    );
    widgets::note(ui, "The same size and seed always give the same map.");
    buttons(ui, "Create", true, false)
}

/// Returns whether Enter was pressed in it.
fn focused_field(ui: &mut Ui, link: Link<'_>, text: &mut String, name: &str) -> bool {
    let field = Field::new(name, LONGEST).edit(ui, link, text).accessible_name(name);
    let is_submitted = widgets::was_submitted(&field);
    if !is_submitted && ui.memory(|memory| memory.focused().is_none()) {
        field.request_focus();
    }
    is_submitted
}

fn buttons(ui: &mut Ui, action: &str, is_possible: bool, is_submitted: bool) -> Reaction {
    widgets::row_from_right(ui, |ui| buttons_in_row(ui, action, is_possible, is_submitted))
}

/// From the right.
fn buttons_in_row(ui: &mut Ui, action: &str, is_possible: bool, is_submitted: bool) -> Reaction {
    let is_accepted =
        ui.add_enabled(is_possible, widgets::primary(ui, action)).clicked() || is_possible && is_submitted;
    match (is_accepted, ui.button("Cancel").clicked()) {
        (true, _) => Reaction::Accept,
        (_, true) => Reaction::Dismiss,
        _ => Reaction::None,
    }
}

fn close_button(ui: &mut Ui) -> Reaction {
    if widgets::row_from_right(ui, |ui| ui.button("Close")).clicked() {
        Reaction::Dismiss
    } else {
        Reaction::None
    }
}
