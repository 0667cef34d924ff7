//! Text fields. Each has a limit, and refuses text past it: a cut text would mean something else.

use egui::text::{CCursor, CCursorRange};
use egui::{Context, Event, Id, Key, Margin, Response, TextEdit, Ui, vec2};

use super::theme;
use crate::app::session::messages::Messages;
use crate::wording::grouped;

/// The limit of a path or a command, and the highest of any field.
const MAX_LENGTH: usize = 4096;

pub struct Field<'a> {
    id: Id,
    name: &'a str,
    hint: &'a str,
    /// The most characters that it takes.
    limit: usize,
    width: f32,
    is_number: bool,
}

/// This is kept in egui's memory while the press that gave a number field the keyboard lasts.
#[derive(Clone, Copy, Default)]
struct Selecting;

impl<'a> Field<'a> {
    pub fn new(id: Id, name: &'a str) -> Self {
        Self { id, name, hint: "", limit: MAX_LENGTH, width: f32::INFINITY, is_number: false }
    }

    pub fn hint(self, hint: &'a str) -> Self {
        Self { hint, ..self }
    }

    pub fn limit(self, limit: usize) -> Self {
        Self { limit, ..self }
    }

    /// Makes it a number field, which selects its text when it gets the keyboard.
    pub fn for_number(self, digits: usize, width: f32) -> Self {
        Self { limit: digits, width, is_number: true, ..self }
    }

    /// The response has changed only if `text` has.
    pub fn show(&self, ui: &mut Ui, text: &mut String, messages: &mut Messages) -> Response {
        let mut edited = text.clone();
        let edit = TextEdit::singleline(&mut edited)
            .id(self.id)
            .hint_text(self.hint)
            .margin(Margin::symmetric(8, 0))
            .align(egui::Align2::LEFT_CENTER)
            .min_size(vec2(0.0, theme::CONTROL_HEIGHT))
            .desired_width(self.width);
        if self.is_number {
            self.select_on_focus(ui);
        }
        let mut response = ui.add(edit).accessible_name(self.name);
        if self.is_number {
            self.select_on_focus(ui);
        }
        if response.changed() && edited.chars().count() > self.limit {
            messages.warn(format!(
                "Nothing was added: this field takes {} characters at most.",
                grouped(self.limit)
            ));
            response.flags.remove(egui::response::Flags::CHANGED);
        } else if response.changed() {
            ui.data_mut(|data| data.remove::<Selecting>(self.id));
            *text = edited;
        }
        response
    }

    /// A click places the cursor until it is released, so the text is selected again for as long.
    fn select_on_focus(&self, ui: &Ui) {
        let (has_focus, had_focus) =
            ui.memory(|memory| (memory.has_focus(self.id), memory.had_focus_last_frame(self.id)));
        let is_pressed = ui.input(|input| input.pointer.any_down() || input.pointer.any_released());
        let was_selecting = ui.data_mut(|data| data.remove_temp::<Selecting>(self.id)).is_some();
        if has_focus && (!had_focus || was_selecting && is_pressed) {
            select_all(ui, self.id);
            ui.data_mut(|data| data.insert_temp(self.id, Selecting));
        }
    }
}

/// Gives a field the keyboard, so that typing replaces its text.
pub fn focus(context: &Context, id: Id) {
    context.memory_mut(|memory| memory.request_focus(id));
    select_all(context, id);
}

pub fn select_all(context: &Context, id: Id) {
    let mut state = TextEdit::load_state(context, id).unwrap_or_default();
    state.cursor.set_char_range(Some(CCursorRange::two(CCursor::new(0), CCursor::new(2 * MAX_LENGTH))));
    state.store(context, id);
}

/// Whether Enter was pressed in a field.
pub fn is_entered(field: &Response) -> bool {
    field.lost_focus() && field.ctx.input(|input| input.key_pressed(Key::Enter))
}

/// Keeps a long paste from any field. Merely to lay it out could take gigabytes.
pub fn refuse_long_pastes(context: &Context, messages: &mut Messages) {
    let is_long =
        |event: &Event| matches!(event, Event::Paste(text) if text.chars().nth(MAX_LENGTH).is_some());
    if context.input(|input| input.events.iter().any(is_long)) {
        context.input_mut(|input| input.events.retain(|event| !is_long(event)));
        messages.warn("Nothing was pasted: that is too long for this field.");
    }
}
