//! Controls and pieces of text that several parts of the window share.

pub mod answer_card;
pub mod banner;
mod buttons;
pub mod field;
pub mod focus;
pub mod menu;
pub mod number_field;
pub mod paint;
pub mod prompt;
pub mod slider;
mod text;
pub mod theme;

pub use buttons::{
    SplitButton, command_icon, command_icon_if, draw_icon, icon_button, icon_button_at, icon_label, link,
    segments,
};
use egui::{Align, Id, Key, Layout, Modifiers, Rect, ScrollArea, Ui, UiBuilder};
pub use number_field::number;
pub use text::{
    announce, announced_label, bold, card, code_block, copy, copyable, error, excerpts, heading,
    line_with_tiles, note, pending, problem, prose, text_width, verdict, working,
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
        let now = focus::focused(ui).filter(|focused| focused.layer_id == ui.layer_id());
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
