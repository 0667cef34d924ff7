//! Controls that several parts of the window share.

use egui::{
    Align, Button, Label, Layout, Margin, Rect, Response, RichText, Role, Sense, StrokeKind, TextEdit, Ui,
    WidgetInfo, vec2,
};

use super::link::Link;
use super::{keys, paint, theme};
use crate::input::Problem;
use crate::picture::sketch::Sketch;
use crate::picture::swatch::Swatch;
use crate::picture::typeface::Weight;
use crate::picture::view::Pixel;
use crate::state::command::Command;

const ROW_HEIGHT: f32 = 24.0;

pub fn bold(text: impl Into<String>) -> RichText {
    RichText::new(text).family(theme::family(Weight::Bold))
}

/// Secondary text, wrapped.
pub fn note(ui: &mut Ui, text: impl Into<String>) {
    ui.add(Label::new(RichText::new(text).small().weak()).wrap());
}

pub fn error_note(ui: &mut Ui, text: impl Into<String>) {
    ui.add(Label::new(RichText::new(text).small().color(ui.visuals().error_fg_color)).wrap());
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

pub fn text_field<'a>(text: &'a mut String, hint: &str) -> TextEdit<'a> {
    TextEdit::singleline(text)
        .hint_text(hint)
        .margin(Margin { top: 4, bottom: 2, ..Margin::symmetric(8, 0) })
        .desired_width(f32::INFINITY)
}

/// A field over text that the state owns. Returns it, and the new text if it was edited.
pub fn edit(
    ui: &mut Ui,
    text: &str,
    dress: impl for<'a> FnOnce(&'a mut String) -> TextEdit<'a>,
) -> (Response, Option<String>) {
    let mut text = text.to_owned();
    let field = ui.add(dress(&mut text));
    let edited = field.changed().then_some(text);
    (field, edited)
}

/// Returns the new state if it was clicked.
pub fn checkbox(ui: &mut Ui, mut is_on: bool, label: &str) -> Option<bool> {
    ui.checkbox(&mut is_on, label).changed().then_some(is_on)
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
    let response =
        ui.add_enabled(link.shown().can_run(command), button).accessible_name(command.entry().label);
    if response.on_hover_text(keys::tooltip(ui, command)).clicked() {
        link.run(command);
        close_menu(ui);
    }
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
    let (response, icon) = icon_row(ui, Role::CheckBox, name, is_shown, is_shown);
    let mut faded = ui.new_child(egui::UiBuilder::new().max_rect(icon));
    faded.multiply_opacity(if is_shown { 1.0 } else { 0.25 });
    draw_swatch(&faded, icon, swatch);
    response.on_hover_text(if is_shown { "Hide this layer" } else { "Show this layer" }).clicked()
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

pub fn draw_focus(ui: &Ui, response: &Response) {
    if response.has_focus() {
        ui.painter().rect_stroke(response.rect, theme::RADIUS, theme::focus_stroke(ui), StrokeKind::Inside);
    }
}

/// A clickable row as wide as its room. Returns it, and the place for its icon.
pub fn icon_row(ui: &mut Ui, role: Role, label: &str, is_on: bool, is_bright: bool) -> (Response, Rect) {
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), ROW_HEIGHT));
    let response = ui.interact(rect, ui.scope_id().with(label), Sense::click());
    response.widget_info(|| WidgetInfo::selected(role, ui.is_enabled(), is_on, label));
    if response.hovered() {
        ui.painter().rect_filled(rect, theme::RADIUS, ui.visuals().widgets.inactive.bg_fill);
    }
    draw_focus(ui, &response);
    let colour = if is_bright { ui.visuals().text_color() } else { ui.visuals().weak_text_color() };
    ui.painter().text(
        rect.left_center() + vec2(26.0, 0.0),
        egui::Align2::LEFT_CENTER,
        label,
        egui::FontId::proportional(theme::BODY),
        colour,
    );
    (response, Rect::from_center_size(rect.left_center() + vec2(12.0, 0.0), vec2(16.0, 16.0)))
}
