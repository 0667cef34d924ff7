//! The side panel: what is open, the puzzle's own controls, and export.

use std::num::NonZeroU32;

use egui::containers::menu::{MenuButton, MenuConfig};
use egui::{Button, Frame, Label, Margin, Panel, PopupCloseBehavior, ScrollArea, Ui, vec2};

use super::widgets::{self, bold};
use super::{files, menu, pipes, power, theme};
use crate::state::command::Command;
use crate::state::{Puzzle, Session};

const WIDTH: f32 = 304.0;
const MARGIN: Margin = Margin::symmetric(12, 10);
const SCALES: [u32; 7] = [1, 2, 4, 8, 16, 32, 64];

pub fn show(ui: &mut Ui, session: &mut Session, typed_path: &mut String) {
    let frame = Frame::new().fill(ui.visuals().panel_fill);
    Panel::left("side").resizable(false).exact_size(WIDTH).frame(frame).show(ui, |ui| {
        Panel::bottom("export").frame(frame.inner_margin(MARGIN)).show(ui, |ui| export_row(ui, session));
        ScrollArea::vertical().id_salt(session.puzzle == Puzzle::Pipes).auto_shrink(false).show(ui, |ui| {
            Frame::new().inner_margin(MARGIN).show(ui, |ui| {
                open_rows(ui, session, typed_path);
                title_row(ui, session);
                match session.puzzle {
                    Puzzle::Pipes => pipes::show(ui, session),
                    Puzzle::Power => power::show(ui, session),
                }
            });
        });
    });
}

/// What the reader overlooked in the current puzzle's file, each with a way to dismiss it.
pub fn notices(ui: &mut Ui, session: &mut Session) {
    let palette = theme::palette(ui);
    let frame = theme::card_frame(ui)
        .fill(palette.paper.toward(palette.enclosed, 0.16).into())
        .inner_margin(Margin { left: 10, ..Margin::same(4) });
    session.source_mut(session.puzzle).notices.retain(|notice| {
        let text = |ui: &mut Ui| ui.add(Label::new(egui::RichText::new(notice.to_string()).small()).wrap());
        let dismiss = |ui: &mut Ui| widgets::dismiss_button(ui, "Dismiss the notice");
        !frame.show(ui, |ui| egui::Sides::new().shrink_left().wrap().show(ui, text, dismiss).1).inner
    });
}

fn open_rows(ui: &mut Ui, session: &mut Session, typed_path: &mut String) {
    ui.horizontal(|ui| {
        let third = vec2((ui.available_width() - 2.0 * theme::GAP) / 3.0, 0.0);
        let button =
            |label| Button::new((egui::Atom::grow(), label, egui::Atom::grow())).gap(0.0).min_size(third);
        widgets::styled_command(ui, session, Command::Open, button(Command::Open.entry().label));
        MenuButton::from_button(button("Samples")).ui(ui, |ui| menu::samples(ui, session));
        MenuButton::from_button(button("Recent")).ui(ui, |ui| menu::recent(ui, session));
    });
    let field = ui
        .add(widgets::text_field(typed_path, "Or type a path, and press Enter"))
        .accessible_name("Path to open");
    if widgets::was_submitted(&field) && !typed_path.trim().is_empty() {
        session.open_file(&files::typed_path(typed_path));
    }
}

fn title_row(ui: &mut Ui, session: &mut Session) {
    ui.add_space(theme::GAP);
    let (name, command) = (session.name(), Command::HideAnswers);
    widgets::split_row(
        ui,
        |ui| drop(ui.label(bold(name))),
        |ui| {
            let toggle =
                ui.checkbox(&mut session.hides_answers, egui::RichText::new(command.entry().label).small());
            toggle.on_hover_text(super::keys::tooltip(ui, command));
        },
    );
}

fn export_row(ui: &mut Ui, session: &mut Session) {
    ui.horizontal(|ui| {
        let label = (egui::Atom::grow(), bold(Command::ExportPng.entry().label), egui::Atom::grow());
        let export = Button::new(label)
            .fill(ui.visuals().selection.bg_fill)
            .min_size(vec2(ui.available_width() - 74.0, 0.0));
        widgets::styled_command(ui, session, Command::ExportPng, export);
        let stays_open = MenuConfig::new()
            .close_behavior(PopupCloseBehavior::CloseOnClickOutside)
            .style(egui::style::StyleModifier::default());
        MenuButton::new("Options").config(stays_open).ui(ui, |ui| export_options(ui, session));
    });
}

fn export_options(ui: &mut Ui, session: &mut Session) {
    let options = &mut session.figure_options;
    ui.checkbox(&mut options.plain, "Plain: the cells alone");
    ui.label(bold("Pixels per cell").small().weak());
    ui.horizontal(|ui| {
        ui.selectable_value(&mut options.scale, None, "Auto");
        for scale in SCALES {
            ui.selectable_value(&mut options.scale, NonZeroU32::new(scale), scale.to_string());
        }
    });
    match session.figure(theme::palette(ui)) {
        Ok(figure) => widgets::note(ui, format!("{} pixels", figure.size())),
        Err(problem) => widgets::error_note(ui, problem.cause),
    }
}
