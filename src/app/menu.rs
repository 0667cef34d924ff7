//! The top bar: menus, the choice of puzzle, and the buttons for zoom and tools.

use std::fmt::Display;

use egui::containers::menu::MenuConfig;
use egui::{Align, Button, Layout, MenuBar, Popup, Rect, ScrollArea, Ui, UiBuilder, vec2};
use strum::IntoEnumIterator;

use super::link::Link;
use super::widgets::{self, centred};
use super::wish::Wish;
use super::{keys, theme};
use crate::render::pipes::Layer;
use crate::render::power::ColourMap;
use crate::state::action::Action;
use crate::state::command::Command;
use crate::state::samples::SAMPLES;
use crate::state::settings::{Hidden, Preference, Scrolling, ThemeChoice};
use crate::state::{Input, Puzzle};
use crate::wording::{Numbering, escaped_path, file_name};

const TAB_WIDTH: f32 = 124.0;
/// On a narrower bar, zooming is left to the keys, the wheel and the menu.
const WIDTH_FOR_ZOOM: f32 = 690.0;
const UI_ZOOMS: [u16; 6] = [80, 100, 125, 150, 175, 200];

pub fn show(ui: &mut Ui, link: Link<'_>, has_inspector: bool) {
    let bar = Rect::from_min_size(ui.cursor().min, vec2(ui.available_width(), ui.spacing().interact_size.y));
    let menus = MenuBar::new().style(roomy).config(MenuConfig::new().style(roomy)).ui(ui, |ui| {
        menu(ui, Command::FileMenu, |ui| file_menu(ui, link));
        menu(ui, Command::EditMenu, |ui| edit_menu(ui, link));
        menu(ui, Command::ViewMenu, |ui| view_menu(ui, link));
        menu(ui, Command::HelpMenu, |ui| items(ui, link, &[Command::Shortcuts, Command::About]));
        ui.cursor().left()
    });

    let mut right = ui.new_child(UiBuilder::new().max_rect(bar).layout(Layout::right_to_left(Align::Center)));
    widgets::styled_command(
        &mut right,
        link,
        Command::Inspector,
        Button::new(Command::Inspector.entry().label).selected(has_inspector),
    );
    if bar.width() >= WIDTH_FOR_ZOOM {
        right.add_space(theme::GAP);
        for (command, label) in [(Command::Fit, "Fit"), (Command::ZoomIn, "+"), (Command::ZoomOut, "−")] {
            widgets::styled_command(&mut right, link, command, Button::new(label));
        }
    }

    let free = egui::Rangef::new(menus.inner, right.min_rect().left()).shrink(theme::GAP);
    let width = (2.0 * TAB_WIDTH + theme::GAP).min(free.span());
    let left = (bar.center().x - width / 2.0).min(free.max - width).max(free.min);
    let ui = &mut ui.new_child(
        UiBuilder::new().max_rect(bar.with_min_x(left)).layout(Layout::left_to_right(Align::Center)),
    );
    let each = (width - theme::GAP) / 2.0;
    for (command, puzzle, day) in
        [(Command::ShowPipes, Puzzle::Pipes, "Day 10"), (Command::ShowPower, Puzzle::Power, "Day 11")]
    {
        let label = if each < TAB_WIDTH { day } else { command.entry().label };
        widgets::styled_command(
            ui,
            link,
            command,
            centred(label).selected(link.shown().puzzle() == puzzle).min_size(vec2(each, 0.0)),
        );
    }
}

pub fn roomy(style: &mut egui::Style) {
    egui::containers::menu::menu_style(style);
    style.spacing.button_padding = vec2(8.0, 2.0);
    style.spacing.item_spacing.y = 1.0;
}

/// A menu that its command's key opens too, with the keyboard on its first item.
fn menu(ui: &mut Ui, command: Command, contents: impl FnOnce(&mut Ui)) {
    let menu = ui.menu_button(command.entry().label, |ui| {
        // A tall menu has to fit a low window.
        let height = ui.content_rect().height() - 56.0;
        ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, contents);
    });
    if Wish::OpenMenu(command).grant(ui) {
        Popup::open_id(ui, Popup::default_response_id(&menu.response));
        Wish::FocusFirstItem.make(ui);
    }
}

pub fn samples(ui: &mut Ui, link: Link<'_>) {
    for sample in SAMPLES {
        if ui.button(sample.name).clicked() {
            link.send(Action::Open(Input::Sample(sample)));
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
    items(ui, link, &[Command::Open, Command::Paste, Command::Reload, Command::NewMap, Command::BlankMap]);
    ui.menu_button("Open a sample", |ui| samples(ui, link));
    ui.menu_button("Open recent", |ui| recent(ui, link));
    ui.separator();
    items(ui, link, &[Command::Save, Command::SaveAs]);
    ui.separator();
    items(ui, link, &[Command::ExportPng, Command::ExportWithOptions, Command::CopyPicture]);
    ui.separator();
    items(ui, link, &[Command::Quit]);
}

fn edit_menu(ui: &mut Ui, link: Link<'_>) {
    items(ui, link, &[Command::Edit, Command::Undo, Command::Redo]);
    ui.separator();
    items(ui, link, &[Command::ClearStrays, Command::CopyMap]);
}

fn view_menu(ui: &mut Ui, link: Link<'_>) {
    items(ui, link, &[Command::ShowPipes, Command::ShowPower]);
    ui.separator();
    items(ui, link, &[Command::ZoomIn, Command::ZoomOut, Command::Fit, Command::GoTo, Command::Letters]);
    ui.separator();
    items(ui, link, &[Command::Inspector, Command::Check, Command::HideAnswers]);
    ui.separator();
    let settings = link.session.settings();
    choice(ui, "Theme", ThemeChoice::iter(), settings.theme, |theme| link.send(Preference::Theme(theme)));
    choice(ui, "Colour map", ColourMap::iter(), settings.colour_map, |map| {
        link.send(Preference::ColourMap(map));
    });
    choice(ui, "Count positions", Numbering::iter(), settings.numbering, |numbering| {
        link.send(Preference::Numbering(numbering));
    });
    choice(ui, "Scrolling", Scrolling::iter(), settings.scrolling, |scrolling| {
        link.send(Preference::Scrolling(scrolling));
    });
    let context = ui.ctx().clone();
    choice(ui, "Interface size", UI_ZOOMS.map(Percent), Percent(settings.ui_zoom), |Percent(zoom)| {
        context.set_zoom_factor(f32::from(zoom) / 100.0);
    });
}

pub fn items(ui: &mut Ui, link: Link<'_>, commands: &[Command]) {
    ui.set_min_width(230.0);
    for &command in commands {
        let is_on = match command {
            Command::HideAnswers => link.shown().hidden() == Hidden::BOTH,
            Command::Edit => link.shown().brush().is_some(),
            Command::Letters => link.shown().view().layers().shows(Layer::Letters),
            _ => false,
        };
        let button =
            Button::new(command.entry().label).shortcut_text(keys::label(ui, command).unwrap_or_default());
        let item = widgets::command(ui, link, command, button.selected(is_on));
        if !ui.is_sizing_pass() && Wish::FocusFirstItem.grant(ui) {
            item.request_focus();
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
struct Percent(u16);

impl Display for Percent {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{} %", self.0)
    }
}

/// A submenu of the values of a setting.
fn choice<T: Display + PartialEq + Copy>(
    ui: &mut Ui,
    name: &str,
    values: impl IntoIterator<Item = T>,
    current: T,
    choose: impl Fn(T),
) {
    ui.menu_button(name, |ui| {
        for value in values {
            if ui.radio(value == current, value.to_string()).clicked() {
                choose(value);
                widgets::close_menu(ui);
            }
        }
    });
}
