//! Menus that look alike, and that the keyboard can use.

use egui::{Button, Popup, Response, ScrollArea, Ui, vec2};
use lucide_icons::Icon;

use super::focus;
use crate::app::command::Command;

pub fn style(style: &mut egui::Style) {
    egui::containers::menu::menu_style(style);
    style.spacing.button_padding = vec2(8.0, 2.0);
    style.spacing.item_spacing.y = 0.0;
    style.spacing.interact_size.y = 26.0;
}

/// The menu that a click on `button` opens.
pub fn popup(button: &Response, contents: impl FnOnce(&mut Ui)) {
    follow_keyboard(button);
    show(Popup::menu(button), Box::new(|ui| scrolling(ui, contents)));
}

/// The box keeps egui's large popup code from being compiled again for each menu.
pub fn show(popup: Popup<'_>, contents: Box<dyn FnOnce(&mut Ui) + '_>) {
    popup.style(style).show(contents);
}

/// Lets a tall menu scroll in a low window.
pub fn scrolling(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    let height = ui.content_rect().height() - 56.0;
    ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, contents);
}

/// Takes the keyboard into a menu that was opened with it.
pub fn follow_keyboard(button: &Response) {
    if button.clicked() && button.has_focus() {
        focus::offer(&button.ctx);
    }
}

pub fn heading(ui: &mut Ui, text: &str) {
    ui.horizontal(|ui| {
        ui.add_space(8.0);
        super::heading(ui, text);
    });
}

pub fn item(ui: &mut Ui, button: Button<'_>) -> Response {
    let response = ui.add(button);
    focus::take_offer(ui, &response);
    // A menu closes by itself after a click, but not after Enter.
    if response.clicked() {
        Popup::close_all(ui);
    }
    response
}

/// A command with its key. Returns whether it was clicked.
pub fn command(ui: &mut Ui, command: Command, is_possible: bool, is_on: bool) -> bool {
    let keys = command.keys(ui).unwrap_or_default();
    ui.add_enabled_ui(is_possible, |ui| tickable(ui, command.label(), &keys, is_on)).inner.clicked()
}

/// An item that has a tick while it `is_on`.
pub fn tickable(ui: &mut Ui, label: &str, keys: &str, is_on: bool) -> Response {
    ui.set_min_width(230.0);
    let mark = if is_on { super::buttons::icon_text(Icon::Check) } else { "".into() };
    let response = item(ui, Button::new((label, mark)).shortcut_text(keys)).accessible_name(label);
    if is_on {
        ui.accesskit_node_builder(response.id, |node| node.set_toggled(egui::accesskit::Toggled::True));
    }
    response
}
