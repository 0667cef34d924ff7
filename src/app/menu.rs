//! The top bar: menus, the choice of puzzle, and the zoom buttons.

use std::fmt::Display;

use egui::{Align, Button, Layout, MenuBar, Rect, Ui, UiBuilder, vec2};
use strum::IntoEnumIterator;

use super::link::Link;
use super::{keys, theme, widgets};
use crate::state::action::Action;
use crate::state::command::Command;
use crate::state::samples::SAMPLES;
use crate::state::settings::Preference;
use crate::state::{Input, Puzzle};
use crate::wording::{escaped_path, file_name};

const TAB_WIDTH: f32 = 124.0;

pub fn show(ui: &mut Ui, link: Link<'_>) {
    let bar = Rect::from_min_size(ui.cursor().min, vec2(ui.available_width(), ui.spacing().interact_size.y));
    let roomy = |style: &mut egui::Style| {
        egui::containers::menu::menu_style(style);
        style.spacing.button_padding = vec2(8.0, 2.0);
        style.spacing.item_spacing.y = 1.0;
    };
    MenuBar::new().style(roomy).config(egui::containers::menu::MenuConfig::new().style(roomy)).ui(ui, |ui| {
        ui.menu_button("File", |ui| file_menu(ui, link));
        ui.menu_button("View", |ui| view_menu(ui, link));
        ui.menu_button("Help", |ui| items(ui, link, &[Command::Shortcuts, Command::About]));
    });

    let tabs = Rect::from_center_size(bar.center(), vec2(2.0 * TAB_WIDTH + theme::GAP, bar.height()));
    let ui = &mut ui.new_child(UiBuilder::new().max_rect(tabs).layout(Layout::left_to_right(Align::Center)));
    for (command, puzzle) in [(Command::ShowPipes, Puzzle::Pipes), (Command::ShowPower, Puzzle::Power)] {
        let label = (egui::Atom::grow(), command.entry().label, egui::Atom::grow());
        let tab = Button::new(label)
            .gap(0.0)
            .selected(link.shown().puzzle() == puzzle)
            .min_size(vec2(TAB_WIDTH, 0.0));
        widgets::styled_command(ui, link, command, tab);
    }

    let zoom = bar.with_min_x(bar.right() - 105.0);
    let ui = &mut ui.new_child(UiBuilder::new().max_rect(zoom).layout(Layout::left_to_right(Align::Center)));
    for (command, label) in [(Command::ZoomOut, "−"), (Command::ZoomIn, "+"), (Command::Fit, "Fit")] {
        widgets::styled_command(ui, link, command, Button::new(label));
    }
}

pub fn samples(ui: &mut Ui, link: Link<'_>) {
    for sample in SAMPLES {
        if ui.button(sample.name).clicked() {
            link.send(Action::Open(sample.input()));
            widgets::close_menu(ui);
        }
    }
}

pub fn recent(ui: &mut Ui, link: Link<'_>) {
    let paths = link.session.settings().recent();
    if paths.is_empty() {
        ui.weak("No files yet");
        return;
    }
    for path in paths {
        // Most inputs are called input.txt, so the folder tells them apart.
        let folder = path.parent().map(file_name).unwrap_or_default();
        if ui
            .add(Button::new(file_name(&path)).shortcut_text(folder))
            .on_hover_text(escaped_path(&path))
            .clicked()
        {
            link.send(Action::Open(Input::File(path)));
            widgets::close_menu(ui);
        }
    }
    ui.separator();
    if ui.button("Clear the list").clicked() {
        link.send(Preference::ClearRecent);
    }
}

fn file_menu(ui: &mut Ui, link: Link<'_>) {
    items(ui, link, &[Command::Open, Command::Paste, Command::Reload, Command::NewMap]);
    ui.menu_button("Open a sample", |ui| samples(ui, link));
    ui.menu_button("Open recent", |ui| recent(ui, link));
    ui.separator();
    items(ui, link, &[Command::ExportPng, Command::ExportGif, Command::CopyPicture]);
    ui.separator();
    items(ui, link, &[Command::Quit]);
}

fn view_menu(ui: &mut Ui, link: Link<'_>) {
    items(ui, link, &[Command::ShowPipes, Command::ShowPower]);
    ui.separator();
    items(ui, link, &[Command::ZoomIn, Command::ZoomOut, Command::Fit, Command::GoTo]);
    ui.separator();
    items(ui, link, &[Command::Check, Command::Walk, Command::Flood, Command::Chart, Command::HideAnswers]);
    ui.separator();
    let settings = link.session.settings();
    choice(ui, link, "Theme", settings.theme, Preference::Theme);
    choice(ui, link, "Colour map", settings.colour_map, Preference::ColourMap);
    choice(ui, link, "Scrolling", settings.scrolling, Preference::Scrolling);
}

fn items(ui: &mut Ui, link: Link<'_>, commands: &[Command]) {
    ui.set_min_width(220.0);
    for &command in commands {
        let button =
            Button::new(command.entry().label).shortcut_text(keys::label(ui, command).unwrap_or_default());
        widgets::styled_command(
            ui,
            link,
            command,
            button.selected(command == Command::HideAnswers && link.session.hides_answers()),
        );
    }
}

/// A submenu of all values of a setting.
fn choice<T: IntoEnumIterator + Display + PartialEq + Copy>(
    ui: &mut Ui,
    link: Link<'_>,
    name: &str,
    current: T,
    prefer: fn(T) -> Preference,
) {
    ui.menu_button(name, |ui| {
        for value in T::iter() {
            if ui.radio(value == current, value.to_string()).clicked() {
                link.send(prefer(value));
            }
        }
    });
}
