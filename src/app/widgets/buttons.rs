//! The kinds of button. Each looks like what it is: an icon, a link, joined segments, or one with the accent.

use egui::{
    Align2, Button, CornerRadius, CursorIcon, FontId, Id, Pos2, Rect, Response, RichText, Role, Sense,
    Stroke, StrokeKind, Ui, Vec2, WidgetInfo, vec2,
};
use lucide_icons::Icon;

use super::{row_at, text_width, theme};
use crate::app::command::Command;
use crate::render::palette::Colour;

/// A small action. `name` is its tooltip too.
pub fn icon_button(ui: &mut Ui, icon: Icon, name: &str) -> Response {
    let (id, rect) = ui.allocate_space(Vec2::splat(theme::ICON_BUTTON));
    icon_button_at(ui, rect, id, icon, name).on_hover_text(name)
}

/// A small action that queues a command, with its key in the tooltip.
pub fn command_icon(ui: &mut Ui, icon: Icon, command: Command) {
    command_icon_if(ui, true, icon, command);
}

/// The same, for a command that is not always possible. It keeps its place meanwhile.
pub fn command_icon_if(ui: &mut Ui, is_possible: bool, icon: Icon, command: Command) {
    let (id, rect) = ui.allocate_space(Vec2::splat(theme::ICON_BUTTON));
    let ui = &mut row_at(ui, rect);
    if !is_possible {
        ui.disable();
    }
    let response = icon_button_at(ui, rect, id, icon, command.label());
    if response.on_hover_ui(|ui| _ = ui.label(command.tooltip(ui))).clicked() {
        command.queue(ui);
    }
}

pub fn icon_button_at(ui: &Ui, rect: Rect, id: Id, icon: Icon, name: &str) -> Response {
    let response = ui.interact(rect, id, Sense::click());
    let tokens = theme::tokens(ui);
    response.widget_info(|| WidgetInfo::labeled(Role::Button, ui.is_enabled(), name));
    if response.hovered() {
        ui.painter().rect_filled(rect, theme::RADIUS, tokens.hovered);
    }
    let ink = if response.hovered() { tokens.text } else { tokens.faint };
    draw_icon(ui, rect.center(), icon, theme::ICON, ink);
    response
}

/// An ordinary button, with an icon before its label.
pub fn icon_label(ui: &mut Ui, icon: Icon, label: &str, min_width: f32) -> Response {
    let button = Button::new((icon_text(icon), label)).gap(theme::GAP).min_size(vec2(min_width, 0.0));
    ui.add(button).accessible_name(label)
}

/// A way to somewhere else. Returns whether it was clicked.
pub fn link(ui: &mut Ui, icon: Icon, label: &str) -> bool {
    let font = FontId::proportional(theme::BODY);
    let accent = theme::tokens(ui).accent;
    let (rect, response) =
        ui.allocate_exact_size(vec2(24.0 + text_width(ui, label, &font), 22.0), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, label));
    let painter = ui.painter();
    draw_icon(ui, rect.left_center() + vec2(8.0, 0.0), icon, theme::ICON, accent);
    let text = painter.text(rect.right_center(), Align2::RIGHT_CENTER, label, font, accent.into());
    if response.hovered() {
        painter.hline(text.x_range(), text.bottom(), Stroke::new(1.0, accent));
    }
    response.on_hover_cursor(CursorIcon::PointingHand).clicked()
}

/// Joined buttons of which one is chosen. Returns whether the choice changed.
pub fn segments<T: PartialEq + Copy>(ui: &mut Ui, chosen: &mut T, choices: &[(T, &str)]) -> bool {
    let tokens = theme::tokens(ui);
    let before = *chosen;
    let widths: Vec<f32> = choices
        .iter()
        .map(|(_, label)| text_width(ui, label, &theme::bold_font(theme::SMALL)).ceil() + 18.0)
        .collect();
    let (id, whole) = ui.allocate_space(vec2(widths.iter().sum(), theme::CONTROL_HEIGHT));
    let mut rest = whole;
    for (index, (&(value, label), width)) in choices.iter().zip(widths).enumerate() {
        let rect;
        (rect, rest) = rest.split_left_right_at_x(rest.left() + width);
        let response = ui.interact(rect, id.with(label), Sense::click());
        response.widget_info(|| WidgetInfo::selected(Role::RadioButton, true, value == before, label));
        let (fill, font) = match (value == before, response.hovered()) {
            (true, _) => (tokens.chosen(), theme::bold_font(theme::SMALL)),
            (false, true) => (tokens.hovered, FontId::proportional(theme::SMALL)),
            (false, false) => (tokens.card, FontId::proportional(theme::SMALL)),
        };
        ui.painter().rect_filled(rect, rounded(index == 0, index + 1 == choices.len()), fill);
        ui.painter().text(rect.center(), Align2::CENTER_CENTER, label, font, tokens.text.into());
        if index > 0 {
            ui.painter().vline(rect.left(), rect.y_range(), Stroke::new(1.0, tokens.outline));
        }
        if response.clicked() {
            *chosen = value;
        }
    }
    ui.painter().rect_stroke(whole, theme::RADIUS, Stroke::new(1.0, tokens.outline), StrokeKind::Inside);
    *chosen != before
}

/// A command's button, joined to an arrow that opens a menu.
pub struct SplitButton<'a> {
    pub icon: Icon,
    /// It is empty where there is room for the icon alone.
    pub label: &'a str,
    pub command: Command,
    pub has_accent: bool,
}

impl SplitButton<'_> {
    const ARROW_WIDTH: f32 = 27.0;

    /// Its place at the right end of `room`.
    pub fn place(&self, ui: &Ui, room: Rect) -> Rect {
        let label =
            if self.label.is_empty() { 0.0 } else { text_width(ui, self.label, &self.font()) + theme::GAP };
        let size = vec2((34.0 + label).ceil() + Self::ARROW_WIDTH, theme::CONTROL_HEIGHT);
        Align2::RIGHT_CENTER.align_size_within_rect(size, room)
    }

    /// Returns the arrow.
    pub fn show(&self, ui: &Ui, place: Rect, arrow_name: &str) -> Response {
        let tokens = theme::tokens(ui);
        let painter = ui.painter();
        let (left, right) = place.split_left_right_at_x(place.right() - Self::ARROW_WIDTH);
        let [main, arrow] = [(left, self.command.label()), (right, arrow_name)].map(|(rect, name)| {
            let response = ui.interact(rect, Id::unique(("split button", name)), Sense::click());
            response.widget_info(|| WidgetInfo::labeled(Role::Button, true, name));
            let fill = match (self.has_accent, response.hovered()) {
                (true, true) => tokens.accent.toward(tokens.text, 0.25),
                (true, false) => tokens.accent,
                (false, true) => tokens.hovered,
                (false, false) => tokens.card,
            };
            painter.rect_filled(rect, rounded(rect == left, rect == right), fill);
            response
        });
        let (ink, line) = if self.has_accent {
            (tokens.on_accent, tokens.on_accent)
        } else {
            (tokens.text, tokens.outline)
        };
        if !self.has_accent {
            painter.rect_stroke(place, theme::RADIUS, Stroke::new(1.0, line), StrokeKind::Inside);
        }
        painter.vline(right.left(), place.y_range(), Stroke::new(1.0, line));
        draw_icon(ui, left.left_center() + vec2(17.0, 0.0), self.icon, theme::ICON, ink);
        let start = left.left_center() + vec2(32.0, 0.0);
        painter.text(start, Align2::LEFT_CENTER, self.label, self.font(), ink.into());
        draw_icon(ui, right.center(), Icon::ChevronDown, theme::ICON, ink);
        if main.on_hover_text(self.command.tooltip(ui)).clicked() {
            self.command.queue(ui);
        }
        arrow.on_hover_text(arrow_name)
    }

    fn font(&self) -> FontId {
        if self.has_accent {
            theme::bold_font(theme::BODY - 0.5)
        } else {
            FontId::proportional(theme::BODY - 0.5)
        }
    }
}

pub fn draw_icon(ui: &Ui, centre: Pos2, icon: Icon, size: f32, colour: Colour) {
    ui.painter().text(centre, Align2::CENTER_CENTER, icon.unicode(), theme::icon_font(size), colour.into());
}

pub(super) fn icon_text(icon: Icon) -> RichText {
    RichText::new(icon.unicode()).font(theme::icon_font(theme::ICON))
}

/// The corners of one of several buttons that are joined in a row.
fn rounded(is_first: bool, is_last: bool) -> CornerRadius {
    let [left, right] = [is_first, is_last].map(|is_end| if is_end { theme::RADIUS } else { 0 });
    CornerRadius { nw: left, sw: left, ne: right, se: right }
}
