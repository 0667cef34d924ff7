//! The side panel: what is open, the puzzle's own controls, and export.

use std::num::NonZeroU32;

use egui::containers::menu::{MenuButton, MenuConfig};
use egui::{Button, Frame, Margin, Panel, PopupCloseBehavior, ScrollArea, Ui, vec2};

use super::link::Link;
use super::widgets::{self, bold};
use super::{menu, pipes, power, purpose, theme};
use crate::state::action::Action;
use crate::state::command::Command;
use crate::state::export::Export;
use crate::state::{Input, Puzzle};

const WIDTH: f32 = 304.0;
const MARGIN: Margin = Margin::symmetric(12, 10);
const SCALES: [u32; 7] = [1, 2, 4, 8, 16, 32, 64];

pub fn show(ui: &mut Ui, link: Link<'_>, typed_path: &mut String) {
    let frame = Frame::new().fill(ui.visuals().panel_fill);
    Panel::left("side").resizable(false).exact_size(WIDTH).frame(frame).show(ui, |ui| {
        Panel::bottom("export").frame(frame.inner_margin(MARGIN)).show(ui, |ui| export_row(ui, link));
        ScrollArea::vertical().id_salt(link.shown().puzzle() == Puzzle::Pipes).auto_shrink(false).show(
            ui,
            |ui| {
                Frame::new().inner_margin(MARGIN).show(ui, |ui| {
                    open_rows(ui, link, typed_path);
                    title_row(ui, link);
                    link.shown().map().into_iter().for_each(|map| pipes::show(ui, link, map));
                    link.shown().grid().into_iter().for_each(|grid| power::show(ui, link, grid));
                });
            },
        );
    });
}

fn open_rows(ui: &mut Ui, link: Link<'_>, typed_path: &mut String) {
    ui.horizontal(|ui| {
        let third = vec2((ui.available_width() - 2.0 * theme::GAP) / 3.0, 0.0);
        let button =
            |label| Button::new((egui::Atom::grow(), label, egui::Atom::grow())).gap(0.0).min_size(third);
        widgets::styled_command(ui, link, Command::Open, button(Command::Open.entry().label));
        MenuButton::from_button(button("Samples")).ui(ui, |ui| menu::samples(ui, link));
        MenuButton::from_button(button("Recent")).ui(ui, |ui| menu::recent(ui, link));
    });
    let field = ui
        .add(widgets::text_field(typed_path, "Or type a path, and press Enter"))
        .accessible_name("Path to open");
    if widgets::was_submitted(&field) && !typed_path.trim().is_empty() {
        link.send(Action::Open(Input::File(purpose::typed_path(typed_path))));
    }
}

fn title_row(ui: &mut Ui, link: Link<'_>) {
    ui.add_space(theme::GAP);
    let (name, command) = (link.shown().name(), Command::HideAnswers);
    widgets::split_row(
        ui,
        |ui| drop(ui.label(bold(name))),
        |ui| {
            let mut hides = link.session.hides_answers();
            let toggle = ui.checkbox(&mut hides, egui::RichText::new(command.entry().label).small());
            if toggle.on_hover_text(super::keys::tooltip(ui, command)).changed() {
                link.run(command);
            }
        },
    );
}

fn export_row(ui: &mut Ui, link: Link<'_>) {
    ui.horizontal(|ui| {
        let label = (egui::Atom::grow(), bold(Command::ExportPng.entry().label), egui::Atom::grow());
        let export = Button::new(label)
            .fill(ui.visuals().selection.bg_fill)
            .min_size(vec2(ui.available_width() - 74.0, 0.0));
        widgets::styled_command(ui, link, Command::ExportPng, export);
        let stays_open = MenuConfig::new()
            .close_behavior(PopupCloseBehavior::CloseOnClickOutside)
            .style(egui::style::StyleModifier::default());
        MenuButton::new("Options").config(stays_open).ui(ui, |ui| export_options(ui, link));
    });
}

fn export_options(ui: &mut Ui, link: Link<'_>) {
    let mut options = link.session.figure_options();
    ui.checkbox(&mut options.plain, "Plain: the cells alone");
    ui.label(bold("Pixels per cell").small().weak());
    ui.horizontal(|ui| {
        ui.selectable_value(&mut options.scale, None, "Auto");
        for scale in SCALES {
            ui.selectable_value(&mut options.scale, NonZeroU32::new(scale), scale.to_string());
        }
    });
    if options != link.session.figure_options() {
        link.send(Action::SetFigureOptions(options));
    }
    match Export::png(link.shown().picture(theme::palette(ui), None), options) {
        Ok(export) => {
            export.pixels().into_iter().for_each(|size| widgets::note(ui, format!("{size} pixels")));
        }
        Err(problem) => widgets::error_note(ui, problem.cause),
    }
}
