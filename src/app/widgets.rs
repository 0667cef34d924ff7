//! Controls that several parts of the window share.

use egui::{
    Align, Button, Label, Layout, Rect, Response, RichText, Role, Sense, StrokeKind, Ui, WidgetInfo, vec2,
};

use super::link::Link;
use super::{keys, paint, theme};
use crate::input::Problem;
use crate::render::sketch::Sketch;
use crate::render::swatch::Swatch;
use crate::render::typeface::Weight;
use crate::render::view::Pixel;
use crate::state::command::Command;

const ROW_HEIGHT: f32 = 24.0;

pub fn bold(text: impl Into<String>) -> RichText {
    RichText::new(text).family(theme::family(Weight::Bold))
}

/// A button whose label stays in the middle when it is made wider.
pub fn centred(label: impl Into<RichText>) -> Button<'static> {
    Button::new((egui::Atom::grow(), label.into(), egui::Atom::grow())).gap(0.0)
}

/// The button that a form is there for.
pub fn primary(ui: &Ui, label: &str) -> Button<'static> {
    centred(bold(label)).fill(ui.visuals().selection.bg_fill)
}

/// A row of buttons of which one is chosen. Returns whether the choice changed.
pub fn segments<T: PartialEq + Copy>(ui: &mut Ui, chosen: &mut T, choices: &[(T, &str)]) -> bool {
    let before = *chosen;
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().button_padding.x = 8.0;
        ui.spacing_mut().item_spacing.x = 4.0;
        for &(value, label) in choices {
            if ui.add(Button::new(label).selected(value == before)).clicked() {
                *chosen = value;
            }
        }
    });
    *chosen != before
}

/// Secondary text, wrapped.
pub fn note(ui: &mut Ui, text: impl Into<String>) {
    ui.add(Label::new(RichText::new(text).small().weak()).wrap());
}

pub fn error_note(ui: &mut Ui, text: impl Into<String>) {
    announce(&ui.add(Label::new(RichText::new(text).small().color(ui.visuals().error_fg_color)).wrap()));
}

pub fn section(ui: &mut Ui, title: &str) {
    ui.add_space(theme::SECTION_GAP);
    ui.label(bold(title).small().weak());
}

/// A row with `right` laid out from the right, and `left` in the room that remains.
pub fn split_row(ui: &mut Ui, left: impl FnOnce(&mut Ui), right: impl FnOnce(&mut Ui)) {
    egui::Sides::new().shrink_left().truncate().height(ROW_HEIGHT).show(ui, left, right);
}

/// Lays out a row from the right, so that the last widget can take the room that remains.
pub fn row_from_right<R>(ui: &mut Ui, add: impl FnOnce(&mut Ui) -> R) -> R {
    ui.allocate_ui_with_layout(
        vec2(ui.available_width(), ROW_HEIGHT),
        Layout::right_to_left(Align::Center),
        add,
    )
    .inner
}

/// Returns the new state if it was clicked.
pub fn checkbox(ui: &mut Ui, mut is_on: bool, label: &str) -> Option<bool> {
    ui.checkbox(&mut is_on, label).changed().then_some(is_on)
}

/// A row of number fields, each after its name.
pub fn numbers<const N: usize>(ui: &mut Ui, fields: [(&str, egui::DragValue<'_>); N]) {
    ui.horizontal(|ui| {
        for (name, field) in fields {
            let label = ui.label(name);
            ui.add(field).labelled_by(label.id);
            ui.add_space(theme::GAP);
        }
    });
}

pub fn was_submitted(field: &Response) -> bool {
    field.lost_focus() && field.ctx.input(|input| input.key_pressed(egui::Key::Enter))
}

/// A slider that fills the row.
pub fn slider(ui: &mut Ui, name: &str, slider: egui::Slider<'_>) -> Response {
    ui.spacing_mut().slider_width = ui.available_width();
    let response = ui.add(slider.show_value(false).smart_aim(false)).accessible_name(name);
    draw_focus(ui, &response);
    response
}

pub fn command_button(ui: &mut Ui, link: Link<'_>, command: Command) {
    styled_command(ui, link, command, Button::new(command.entry().label));
}

/// Any button as a command's: with its name, its tooltip, and its availability.
pub fn styled_command(ui: &mut Ui, link: Link<'_>, command: Command, button: Button<'_>) {
    self::command(ui, link, command, button).on_hover_text(keys::tooltip(ui, command));
}

/// Without the tooltip, for a menu, which shows the key already.
pub fn command(ui: &mut Ui, link: Link<'_>, command: Command, button: Button<'_>) -> Response {
    let response =
        ui.add_enabled(link.shown().can_run(command), button).accessible_name(command.entry().label);
    if response.clicked() {
        link.run(command);
        close_menu(ui);
    }
    response
}

/// A menu closes by itself after a click, but not after Enter.
pub fn close_menu(ui: &Ui) {
    if egui::containers::menu::is_in_menu(ui) {
        egui::Popup::close_all(ui);
    }
}

pub fn copy_button(ui: &mut Ui, name: &str, text: &str) -> bool {
    let clicked = ui.button(RichText::new("Copy").small()).accessible_name(name).clicked();
    if clicked {
        ui.copy_text(text.to_owned());
    }
    clicked
}

pub fn dismiss_button(ui: &mut Ui, name: &str) -> bool {
    ui.add(Button::new("×").frame_when_inactive(false)).accessible_name(name).on_hover_text(name).clicked()
}

/// A legend entry that turns its layer on and off. Returns whether it was clicked.
pub fn legend_toggle(ui: &mut Ui, swatch: Swatch, name: &str, is_shown: bool) -> bool {
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), ROW_HEIGHT));
    let response = ui.interact(rect, ui.scope_id().with(name), Sense::click());
    response.widget_info(|| WidgetInfo::selected(Role::CheckBox, ui.is_enabled(), is_shown, name));
    if response.hovered() {
        ui.painter().rect_filled(rect, theme::RADIUS, ui.visuals().widgets.inactive.bg_fill);
    }
    draw_focus(ui, &response);
    let icon = label_row(
        ui,
        rect,
        name,
        if is_shown { ui.visuals().text_color() } else { ui.visuals().weak_text_color() },
    );
    let mut faded = ui.new_child(egui::UiBuilder::new().max_rect(icon));
    faded.multiply_opacity(if is_shown { 1.0 } else { 0.25 });
    draw_swatch(&faded, icon, swatch);
    response.on_hover_text(if is_shown { "Hide this layer" } else { "Show this layer" }).clicked()
}

/// A legend entry that is only to be read.
pub fn legend_entry(ui: &mut Ui, swatch: Swatch, name: &str) {
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), ROW_HEIGHT));
    ui.interact(rect, ui.scope_id().with(name), Sense::hover())
        .widget_info(|| WidgetInfo::labeled(Role::Label, true, name));
    draw_swatch(ui, label_row(ui, rect, name, ui.visuals().text_color()), swatch);
}

pub fn swatch(ui: &mut Ui, swatch: Swatch) {
    let (_, rect) = ui.allocate_space(vec2(16.0, 16.0));
    draw_swatch(ui, rect, swatch);
}

fn draw_swatch(ui: &Ui, rect: Rect, swatch: Swatch) {
    let unit = f64::from(ui.pixels_per_point());
    let mut sketch = Sketch::new(unit);
    swatch.draw(&mut sketch, Pixel::ZERO, 7.0 * unit, theme::palette(ui));
    paint::sketch(ui.painter(), sketch, rect.center());
}

/// The lines at fault, each over its caret.
pub fn excerpts(ui: &mut Ui, problem: &Problem) {
    if !problem.excerpts.is_empty() {
        let lines: Vec<String> = problem.excerpts.iter().map(ToString::to_string).collect();
        code_block(ui, &lines.join("\n"));
    }
}

pub fn code_block(ui: &mut Ui, text: &str) {
    theme::card_frame(ui).fill(ui.visuals().extreme_bg_color).show(ui, |ui| {
        ui.spacing_mut().extra_text_line_spacing = 0.0;
        egui::ScrollArea::horizontal()
            .id_salt(text)
            .show(ui, |ui| ui.add(Label::new(RichText::new(text).monospace()).extend()));
    });
}

/// The first line of a result.
pub fn verdict(ui: &mut Ui, text: impl Into<String>, is_well: bool) {
    announce(&ui.label(bold(text).size(theme::HEADING).color(theme::outcome_colour(ui, is_well))));
}

/// Has a screen reader say the text whenever it appears or changes.
pub fn announce(response: &Response) {
    response.ctx.accesskit_node_builder(response.id, |node| node.set_live(egui::accesskit::Live::Polite));
}

pub fn draw_focus(ui: &Ui, response: &Response) {
    if response.has_focus() {
        ui.painter().rect_stroke(response.rect, theme::RADIUS, theme::focus_stroke(ui), StrokeKind::Inside);
    }
}

/// Writes a row's name, and returns the place for its icon.
fn label_row(ui: &Ui, row: Rect, name: &str, colour: egui::Color32) -> Rect {
    let font = egui::FontId::proportional(theme::SMALL);
    ui.painter().text(row.left_center() + vec2(24.0, 0.0), egui::Align2::LEFT_CENTER, name, font, colour);
    Rect::from_center_size(row.left_center() + vec2(11.0, 0.0), vec2(16.0, 16.0))
}
