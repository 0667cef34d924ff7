//! What takes over the window until it is closed: forms, sheets, and the questions that come before
//! unsaved edits, a change on disk or an export under way would be lost.

use std::path::PathBuf;

use egui::{Context, DragValue, Grid, Id, Label, ProgressBar, RichText, ScrollArea, TextStyle, Ui, vec2};
use lucide_icons::Icon;
use strum::IntoEnumIterator;

use super::Window;
use super::file_dialog::Purpose;
use crate::app::command::{Command, Group};
use crate::app::export::ExportSheet;
use crate::app::pipes::map::maps::PendingDiscard;
use crate::app::session::opening::Input;
use crate::app::session::task::Activity;
use crate::app::session::{Puzzle, Session};
use crate::app::widgets::field::{self, Field};
use crate::app::widgets::{self, bold, theme};
use crate::input::source::typed_path;
use crate::render::power::GRID;
use crate::solver::pipes::MAX_TILES;
use crate::solver::pipes::generate::MIN_SIDE;
use crate::solver::{Point, Size};
use crate::wording::{Numbering, file_name};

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

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reaction {
    None,
    Accept,
    Dismiss,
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
        let modal = widgets::question(context, prompt.title(), |ui| self.contents(ui, &mut prompt));
        let reaction = if modal.should_close() { Reaction::Dismiss } else { modal.inner };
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
                ui.label(format!("{} exists already.", file_name(path)));
                buttons(ui, "Replace", true, false)
            }
            Prompt::NewMap { size, seed } => {
                let sides = MIN_SIDE..=MAX_TILES / MIN_SIDE;
                ui.horizontal(|ui| {
                    widgets::number(ui, "Width", DragValue::new(&mut size.width).range(sides.clone()));
                    widgets::number(ui, "Height", DragValue::new(&mut size.height).range(sides));
                    widgets::number(ui, "Seed", DragValue::new(seed));
                });
                widgets::note(ui, "The same size and seed always give the same map.");
                buttons(ui, "Create", true, false)
            }
            Prompt::GoTo { typed } => {
                let (cells, first) = (self.cells(), self.app.session.settings.numbering.first());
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
                let scene = self.app.scene(theme::current(ui));
                sheet.ui(ui, &scene, &mut self.app.session)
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
            Prompt::GoTo { typed } => match (self.typed_cell(&typed), self.app.puzzle()) {
                (Some(tile), Puzzle::Pipes) => self.app.pipes.go_to(tile, &mut self.app.session),
                (Some(cell), Puzzle::Power) => self.app.power.go_to(cell, &mut self.app.session),
                (None, _) => {}
            },
            Prompt::Export(_) => {
                if let Ok(export) =
                    self.app.session.export_options.export(self.app.scene(theme::current(context)))
                {
                    self.ask_for_path(Purpose::Export(Box::new(export)));
                }
            }
            Prompt::About => self.prompt = Some(Prompt::Licences),
            Prompt::Shortcuts | Prompt::Licences => {}
        }
    }

    fn cells(&self) -> Size {
        match self.app.puzzle() {
            Puzzle::Pipes => self.app.pipes.maps.shown().size(),
            Puzzle::Power => GRID,
        }
    }

    fn typed_cell(&self, typed: &str) -> Option<Point> {
        position(typed, self.app.session.settings.numbering).filter(|&cell| self.cells().contains(cell))
    }
}

/// Reads `77,41`, or a position as gridlens writes it.
fn position(typed: &str, numbering: Numbering) -> Option<Point> {
    let words = typed.split(|character: char| !character.is_ascii_digit() && character != '-');
    let numbers: Option<Vec<usize>> =
        words.filter(|word| !word.is_empty()).map(|word| word.parse().ok()).collect();
    let [first, second] = numbers?[..] else { return None };
    let is_row_first = ["row", "line", "y"].iter().any(|name| typed.trim().to_lowercase().starts_with(name));
    if is_row_first { numbering.point(second, first) } else { numbering.point(first, second) }
}

/// A field that takes the keyboard when nothing else has it. Returns whether Enter was pressed in it.
fn focused_field(ui: &mut Ui, text: &mut String, name: &str, session: &mut Session) -> bool {
    let response = Field::new(Id::unique(name), name).hint(name).show(ui, text, &mut session.messages);
    let is_entered = field::is_entered(&response);
    if !is_entered && ui.memory(|memory| memory.focused().is_none()) {
        response.request_focus();
    }
    is_entered
}

pub fn buttons(ui: &mut Ui, action: &str, is_possible: bool, is_entered: bool) -> Reaction {
    match widgets::choices(ui, ["Cancel", action], is_possible) {
        [true, _] => Reaction::Dismiss,
        [_, true] => Reaction::Accept,
        _ if is_possible && is_entered => Reaction::Accept,
        _ => Reaction::None,
    }
}

fn close_button(ui: &mut Ui) -> Reaction {
    if widgets::choices(ui, ["Close"], true) == [true] { Reaction::Dismiss } else { Reaction::None }
}

/// The window, less the margins, the title and the button of a sheet.
fn room_in_sheet(ui: &Ui) -> egui::Vec2 {
    ui.content_rect().size() - vec2(72.0, 160.0)
}

fn licences(ui: &mut Ui) {
    let lines: Vec<&str> = include_str!("../../../assets/NOTICES.txt").lines().collect();
    let room = room_in_sheet(ui).min(vec2(730.0, 640.0));
    ui.set_width(room.x);
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.spacing_mut().extra_text_line_spacing = 0.0;
        let area = ScrollArea::both().max_height(room.y).min_scrolled_height(room.y).auto_shrink(false);
        area.show_rows(ui, ui.text_style_height(&TextStyle::Monospace), lines.len(), |ui, rows| {
            widgets::scroll_by_page_keys(ui, room.y);
            for line in &lines[rows] {
                ui.add(Label::new(RichText::new(*line).monospace()).extend());
            }
        });
    });
}

fn shortcuts(ui: &mut Ui) {
    const COLUMN_WIDTH: f32 = 320.0;
    let room = room_in_sheet(ui);
    let columns = if room.x >= 2.0 * COLUMN_WIDTH { 2 } else { 1 };
    let groups: Vec<Group> = Group::iter().collect();
    ui.set_width(COLUMN_WIDTH * columns as f32);
    ScrollArea::vertical().max_height(room.y).min_scrolled_height(room.y).show(ui, |ui| {
        ui.columns(columns, |uis| {
            for (ui, groups) in uis.iter_mut().zip(groups.chunks(groups.len() / columns)) {
                for &group in groups {
                    shortcuts_of(ui, group);
                }
            }
        });
    });
}

fn shortcuts_of(ui: &mut Ui, group: Group) {
    let commands = Command::iter().filter(|command| command.group() == group);
    let mut rows: Vec<(String, &str)> =
        commands.filter_map(|command| Some((command.keys(ui)?, command.label()))).collect();
    rows.dedup();
    widgets::heading(ui, &group.to_string());
    let grid = Grid::new(group as usize).min_row_height(18.0).min_col_width(110.0).spacing([theme::GAP, 2.0]);
    grid.show(ui, |ui| {
        for (keys, label) in rows {
            ui.label(bold(keys).small());
            ui.small(label.trim_end_matches('…'));
            ui.end_row();
        }
    });
}

impl Window {
    pub(super) fn has_question(&self) -> bool {
        self.app.pipes.maps.is_asking() || !self.exports_in_the_way().is_empty()
    }

    pub(super) fn ask_question(&mut self, context: &Context) {
        let (maps, exports) = (&self.app.pipes.maps, self.exports_in_the_way());
        if let Some(name) = maps.save_conflict().map(file_name) {
            self.ask_about_replacing(context, &name);
        } else if let Some(pending) = maps.pending_discard() {
            if matches!(pending, PendingDiscard::ChangeOnDisk) && !maps.shows_small_map() {
                self.ask_about_change_on_disk(context);
            } else {
                self.ask_about_edits(context);
            }
        } else if !exports.is_empty() {
            self.ask_about_exports(context, &exports);
        }
    }

    fn exports_in_the_way(&self) -> Vec<Activity> {
        if self.app.pipes.maps.is_quitting() { self.app.exports.activities() } else { Vec::new() }
    }

    fn ask_about_replacing(&mut self, context: &Context, name: &str) {
        let modal = widgets::question(context, "Replace the changed file?", |ui| {
            ui.label(format!("{name} has been changed outside this window. Replacing it loses that change."));
            widgets::choices(ui, ["Replace it", "Cancel", "Save as…"], true)
        });
        let (maps, session) = (&mut self.app.pipes.maps, &mut self.app.session);
        let [replace, cancel, save_as] = modal.inner;
        if replace {
            maps.replace_changed_file(session);
        } else if cancel || save_as || modal.should_close() {
            maps.cancel_save();
        }
        if save_as {
            session.queue(Command::SaveAs);
        }
    }

    fn ask_about_change_on_disk(&mut self, context: &Context) {
        let (maps, session) = (&mut self.app.pipes.maps, &mut self.app.session);
        let modal = widgets::question(context, "The file has changed", |ui| {
            let name = &maps.input.document.name;
            ui.label(format!("{name} has changed on disk, and you have edits to it that are not saved."));
            widgets::choices(ui, ["Load the file", "Keep my edits"], true)
        });
        let [load, keep] = modal.inner;
        if load {
            maps.discard_edits(session);
        } else if keep || modal.should_close() {
            maps.keep_edits();
        }
    }

    fn ask_about_edits(&mut self, context: &Context) {
        let (maps, session) = (&mut self.app.pipes.maps, &mut self.app.session);
        let modal = widgets::question(context, "Save your edits?", |ui| {
            ui.label(format!("Your edits to {} are not saved.", maps.shown().document.name));
            widgets::choices(ui, ["Discard", "Cancel", "Save"], true)
        });
        let [discard, cancel, save] = modal.inner;
        if save {
            session.queue(Command::Save);
        } else if discard {
            maps.discard_edits(session);
        } else if cancel || modal.should_close() {
            maps.keep_edits();
        }
    }

    fn ask_about_exports(&mut self, context: &Context, exports: &[Activity]) {
        let modal = widgets::question(context, "gridlens will quit when this is saved", |ui| {
            for export in exports {
                ui.label(&export.label);
                let bar = ProgressBar::new(export.fraction()).desired_height(6.0);
                ui.add(bar.fill(theme::tokens(ui).accent.into())).accessible_name("Progress of the export");
            }
            widgets::choices(ui, ["Cancel it and quit", "Don't quit"], true)
        });
        let [cancel, stay] = modal.inner;
        if cancel {
            for export in exports {
                export.cancel();
            }
        } else if stay || modal.should_close() {
            self.app.pipes.maps.stay();
        }
    }
}
