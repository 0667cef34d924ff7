//! Controls and pieces of text that several parts of the window share.

pub mod answer_card;
pub mod banner;
mod buttons;
pub mod field;
pub mod menu;
pub mod number_field;
pub mod paint;
pub mod prompt;
pub mod slider;
mod text;
pub mod theme;

pub use buttons::{
    SplitButton, choices, command_icon, command_icon_if, draw_icon, icon_button, icon_button_at, icon_label,
    link, segments,
};
use egui::{
    Align, Context, Id, Key, Layout, Modal, ModalResponse, Modifiers, Rect, Response, ScrollArea, Stroke,
    StrokeKind, Ui, UiBuilder,
};
pub use number_field::number;
pub use text::{
    announce, bold, card, code_block, copy, copyable, error, excerpts, heading, note, pending, problem,
    prose, text_width, verdict, working,
};

use crate::render::palette::Colour;

/// A part of the window, filled with `colour`, that nothing in it can overflow.
pub fn region(ui: &mut Ui, name: &str, rect: Rect, colour: Colour) -> Ui {
    ui.painter().rect_filled(rect, 0, colour);
    let builder =
        UiBuilder::new().scope_id(Id::unique(name)).max_rect(rect).layout(Layout::top_down(Align::Min));
    let mut region = ui.new_child(builder);
    region.shrink_clip_rect(rect);
    region
}

/// The bar under the picture.
pub fn under_bar(ui: &mut Ui, rect: Rect) -> Ui {
    let tokens = theme::tokens(ui);
    let bar = region(ui, "under the picture", rect, tokens.panel);
    bar.painter().hline(rect.x_range(), rect.top() + 0.5, tokens.rule());
    bar
}

/// A row from left to right, in a place of its own.
pub fn row_at(ui: &mut Ui, rect: Rect) -> Ui {
    ui.new_child(UiBuilder::new().max_rect(rect).layout(Layout::left_to_right(Align::Center)))
}

/// An area that scrolls, and brings into view whatever in it gets the keyboard.
pub fn scrolling(ui: &mut Ui, name: &str, height: f32, contents: impl FnOnce(&mut Ui)) {
    let area = ScrollArea::vertical().id_salt(name).max_height(height).min_scrolled_height(height.min(64.0));
    area.auto_shrink([false, true]).animated(false).show(ui, |ui| {
        contents(ui);
        let now = focused(ui).filter(|focused| focused.layer_id == ui.layer_id());
        let key = ui.scope_id().with("last focused");
        let before: Option<Option<Id>> = ui.data(|data| data.get_temp(key));
        ui.data_mut(|data| data.insert_temp(key, now.as_ref().map(|focused| focused.id)));
        if let Some(focused) = now
            && before.flatten() != Some(focused.id)
            && ui.min_rect().contains(focused.rect.center())
        {
            ui.scroll_to_rect(focused.rect.expand(theme::GAP), None);
        }
    });
}

/// Lets Page Up and Page Down move the area that `ui` is in, which is `height` high.
pub fn scroll_by_page_keys(ui: &Ui, height: f32) {
    let presses = |key| ui.input_mut(|input| input.count_and_consume_key(Modifiers::NONE, key)) as f32;
    ui.scroll_with_delta(egui::vec2(0.0, 0.85 * height * (presses(Key::PageUp) - presses(Key::PageDown))));
}

/// The control that has the keyboard.
pub fn focused(context: &Context) -> Option<Response> {
    context.read_response(context.memory(egui::Memory::focused)?)
}

/// Draws the one ring that shows where the keyboard is, whatever kind of control has it.
pub fn draw_focus(context: &Context) {
    if let Some(focused) = focused(context)
        && focused.interact_rect.is_positive()
    {
        // A text field has an edge of its own for this, which the ring takes the place of.
        let gap = if context.text_edit_focused() { -0.5 } else { 2.0 };
        let ring = focused.interact_rect.expand(gap).intersect(context.content_rect().shrink(1.0));
        let stroke = Stroke::new(2.0, theme::tokens(context).accent);
        context.layer_painter(focused.layer_id).rect_stroke(ring, theme::RADIUS, stroke, StrokeKind::Middle);
    }
}

/// A box over the window, which has to be answered first.
pub fn question<R>(context: &Context, title: &str, contents: impl FnOnce(&mut Ui) -> R) -> ModalResponse<R> {
    let frame = egui::Frame::popup(&context.global_style()).inner_margin(18).corner_radius(2 * theme::RADIUS);
    Modal::new(Id::unique(title)).frame(frame).show(context, |ui| {
        ui.set_width((ui.content_rect().width() - 60.0).min(400.0));
        ui.spacing_mut().item_spacing.y = theme::SECTION_GAP;
        ui.heading(title);
        contents(ui)
    })
}
