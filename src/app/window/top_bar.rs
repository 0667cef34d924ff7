//! The top bar: the menus, the two puzzles as tabs, and Export.

use std::fmt::Display;

use egui::containers::menu::{MenuButton, MenuConfig};
use egui::{Align2, Button, FontId, MenuBar, Popup, Rect, Role, Sense, Ui, WidgetInfo, pos2, vec2};
use lucide_icons::Icon;
use strum::IntoEnumIterator;

use super::Window;
use crate::app::command::Command;
use crate::app::session::Puzzle;
use crate::app::session::settings::{Scrolling, ThemeChoice};
use crate::app::session::spoilers::Spoilers;
use crate::app::widgets::{self, SplitButton, focus, menu, theme};
use crate::render::power::ColourMap;
use crate::wording::Numbering;

const UI_ZOOMS: [u16; 6] = [80, 100, 125, 150, 175, 200];
const MENUS: [Command; 4] = [Command::FileMenu, Command::EditMenu, Command::ViewMenu, Command::HelpMenu];
/// A narrower bar has no room for the year and the day beside each puzzle's name.
const WIDTH_FOR_DATES: f32 = 860.0;
/// A narrower bar names the puzzles by their days alone, and Export by its icon.
const WIDTH_FOR_NAMES: f32 = 630.0;

struct Tab {
    puzzle: Puzzle,
    command: Command,
    year: u16,
    day: u8,
}

const TABS: [Tab; 2] = [
    Tab { puzzle: Puzzle::Pipes, command: Command::ShowPipes, year: 2023, day: 10 },
    Tab { puzzle: Puzzle::Power, command: Command::ShowPower, year: 2018, day: 11 },
];

impl Window {
    pub(super) fn top_bar(&mut self, ui: &mut Ui) {
        let bar = ui.max_rect();
        let row =
            Rect::from_center_size(bar.center(), vec2(bar.width() - 2.0 * theme::GAP, theme::CONTROL_HEIGHT));
        let menus = MenuBar::new().style(menu::style).config(MenuConfig::new().style(menu::style));
        let menus = menus.ui(&mut widgets::row_at(ui, row), |ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            for command in MENUS {
                self.menu(ui, command);
            }
            ui.cursor().left()
        });
        let label = if bar.width() < WIDTH_FOR_NAMES { "" } else { Command::ExportPng.label() };
        let export =
            SplitButton { icon: Icon::Download, label, command: Command::ExportPng, has_accent: true };
        let place = export.place(ui, row.with_max_x(row.right() - 4.0));
        self.tabs(ui, bar.with_min_x(menus.inner).with_max_x(place.left() - theme::GAP));
        let arrow = export.show(ui, place, "More ways to export");
        menu::popup(&arrow, |ui| self.items(ui, &[Command::ExportWithOptions, Command::CopyPicture]));
    }

    /// The tabs stand in the middle of the bar, as far as `room` allows.
    fn tabs(&mut self, ui: &mut Ui, room: Rect) {
        let tokens = theme::tokens(ui);
        let bar = ui.max_rect();
        let name_font = theme::bold_font(theme::BODY);
        let date_font = FontId::proportional(theme::SMALL);
        let words = TABS.each_ref().map(|Tab { command, year, day, .. }| match bar.width() {
            WIDTH_FOR_DATES.. => (command.label().to_owned(), format!("   {year} Day {day}")),
            WIDTH_FOR_NAMES.. => (command.label().to_owned(), String::new()),
            _ => (format!("Day {day}"), String::new()),
        });
        let widths = words.each_ref().map(|(name, date)| {
            widgets::text_width(ui, name, &name_font)
                + widgets::text_width(ui, date, &date_font)
                + 2.0 * theme::GAP
        });
        let gap = if bar.width() < WIDTH_FOR_DATES { 2.0 } else { theme::MARGIN };
        let total = widths[0] + gap + widths[1];
        let mut left = (bar.center().x - total / 2.0).min(room.right() - total).max(room.left());
        for ((tab, (name, date)), width) in TABS.iter().zip(words).zip(widths) {
            let rect = Rect::from_x_y_ranges(left..=left + width, bar.y_range());
            let is_on_show = self.app.puzzle() == tab.puzzle;
            let response =
                ui.interact(rect.shrink2(vec2(0.0, 5.0)), ui.scope_id().with(tab.day), Sense::click());
            response.widget_info(|| WidgetInfo::selected(Role::Tab, true, is_on_show, tab.command.label()));
            let (font, ink) = match (is_on_show, response.hovered()) {
                (true, _) => (name_font.clone(), tokens.text),
                (false, true) => (FontId::proportional(theme::BODY), tokens.text),
                (false, false) => (FontId::proportional(theme::BODY), tokens.faint),
            };
            let start = pos2(rect.left() + theme::GAP, rect.center().y);
            let end = ui.painter().text(start, Align2::LEFT_CENTER, name, font, ink.into()).right_center();
            ui.painter().text(end, Align2::LEFT_CENTER, date, date_font.clone(), tokens.faint.into());
            if is_on_show {
                ui.painter().rect_filled(rect.with_min_y(rect.bottom() - 2.0), 0, tokens.accent);
            }
            if response.on_hover_text(tab.command.tooltip(ui)).clicked() {
                tab.command.queue(ui);
            }
            left += width + gap;
        }
    }

    /// A menu that its command's key opens too, with the keyboard on its first item.
    fn menu(&mut self, ui: &mut Ui, command: Command) {
        let button = Button::new(command.label()).frame_when_inactive(false);
        let (response, _) = MenuButton::from_button(button).ui(ui, |ui| {
            menu::scrolling(ui, |ui| match command {
                Command::FileMenu => self.file_menu(ui),
                Command::EditMenu => self.edit_menu(ui),
                Command::ViewMenu => self.view_menu(ui),
                _ => self.items(ui, &[Command::Shortcuts, Command::About]),
            });
        });
        if self.menu_to_open.take_if(|wanted| *wanted == command).is_some() {
            Popup::open_id(ui, Popup::default_response_id(&response));
            focus::offer(ui);
        } else {
            menu::follow_keyboard(&response);
        }
    }

    fn file_menu(&mut self, ui: &mut Ui) {
        self.items(ui, &[Command::Open, Command::Reload, Command::NewMap, Command::BlankMap]);
        ui.separator();
        if self.app.puzzle() == Puzzle::Pipes {
            self.items(ui, &[Command::Save, Command::SaveAs]);
            ui.separator();
        }
        self.items(ui, &[Command::ExportPng, Command::ExportWithOptions]);
        ui.separator();
        self.items(ui, &[Command::Quit]);
    }

    fn edit_menu(&mut self, ui: &mut Ui) {
        if self.app.puzzle() == Puzzle::Pipes {
            self.items(ui, &[Command::Edit, Command::Undo, Command::Redo, Command::ClearStrays]);
            ui.separator();
            self.items(ui, &[Command::CopyMap]);
        }
        self.items(ui, &[Command::CopyPicture, Command::Paste]);
    }

    fn view_menu(&mut self, ui: &mut Ui) {
        self.items(ui, &[Command::ZoomIn, Command::ZoomOut, Command::Fit, Command::GoTo]);
        ui.separator();
        self.items(ui, &[Command::SidePanel, Command::HideAnswers]);
        if self.app.puzzle() == Puzzle::Pipes {
            self.items(ui, &[Command::Letters]);
        }
        ui.separator();
        let settings = &mut self.app.session.settings;
        if choice(ui, "Theme", ThemeChoice::iter(), &mut settings.theme) {
            theme::apply(ui, settings.theme);
        }
        if settings.puzzle == Puzzle::Power {
            choice(ui, "Colour map", ColourMap::iter(), &mut settings.colour_map);
        }
        choice(ui, "Count positions", Numbering::iter(), &mut settings.numbering);
        choice(ui, "Scrolling", Scrolling::iter(), &mut settings.scrolling);
        let mut zoom = Percent(settings.ui_zoom);
        if choice(ui, "Interface size", UI_ZOOMS.map(Percent), &mut zoom) {
            ui.set_zoom_factor(f32::from(zoom.0) / 100.0);
        }
    }

    fn items(&mut self, ui: &mut Ui, commands: &[Command]) {
        for &command in commands {
            let settings = &self.app.session.settings;
            let is_on = match command {
                Command::HideAnswers => self.app.page().own_spoilers(settings) == Spoilers::BOTH,
                Command::SidePanel => settings.panel.is_open,
                _ => self.app.page().is_on(command),
            };
            if menu::command(ui, command, self.app.page().can_run(command), is_on) {
                command.queue(ui);
            }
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

/// A submenu of the values of a setting. Returns whether another was chosen.
fn choice<T: Display + PartialEq + Copy>(
    ui: &mut Ui,
    name: &str,
    values: impl IntoIterator<Item = T>,
    chosen: &mut T,
) -> bool {
    let before = *chosen;
    ui.menu_button(name, |ui| {
        for value in values {
            if ui.radio_value(chosen, value, value.to_string()).clicked() {
                Popup::close_all(ui);
            }
        }
    });
    *chosen != before
}
