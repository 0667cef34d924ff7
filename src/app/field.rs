//! Text fields. Each has a limit, and refuses text past it: a cut text would mean something else.

use egui::{Context, Event, Id, Margin, Response, TextEdit, Ui};

use super::link::Link;
use crate::state::Input;
use crate::state::action::Action;
use crate::wording::grouped;

/// The limit of a path or a command, and the highest of any field.
pub const LONGEST: usize = 4096;

pub struct Field<'a> {
    pub hint: &'a str,
    /// In characters.
    pub limit: usize,
    pub width: f32,
    /// Whether an input that is pasted here opens.
    pub takes_inputs: bool,
}

impl<'a> Field<'a> {
    pub fn new(hint: &'a str, limit: usize) -> Self {
        Self { hint, limit, width: f32::INFINITY, takes_inputs: false }
    }

    /// Over text that the state owns. Returns the field, and the new text if it was edited.
    pub fn show(&self, ui: &mut Ui, link: Link<'_>, text: &str) -> (Response, Option<String>) {
        let mut edited = text.to_owned();
        let edit = TextEdit::singleline(&mut edited)
            .hint_text(self.hint)
            .margin(Margin { top: 4, bottom: 2, ..Margin::symmetric(8, 0) })
            .desired_width(self.width);
        let field = ui.scope(|ui| {
            // Wider line spacing would push the text off the middle of its field.
            ui.spacing_mut().extra_text_line_spacing = 2.0;
            ui.add(edit)
        });
        if self.takes_inputs && field.inner.has_focus() {
            ui.data_mut(|data| data.insert_temp(Id::NULL, InputTaker(field.inner.id)));
        }
        let is_too_long = edited.chars().count() > self.limit;
        if field.inner.changed() && is_too_long {
            refuse(link, self.limit);
        }
        let edited = (field.inner.changed() && !is_too_long).then_some(edited);
        (field.inner, edited)
    }

    /// Over text that the window owns.
    pub fn edit(&self, ui: &mut Ui, link: Link<'_>, text: &mut String) -> Response {
        let (field, edited) = self.show(ui, link, text);
        *text = edited.unwrap_or_else(|| std::mem::take(text));
        field
    }
}

/// The last field with the keyboard that takes inputs.
#[derive(Clone, Copy, PartialEq)]
struct InputTaker(Id);

/// Keeps a long paste from any field, number fields too. Merely to lay it out could take gigabytes.
pub fn screen_pastes(context: &Context, link: Link<'_>) {
    if !context.text_edit_focused() {
        return;
    }
    let focused = context.memory(egui::Memory::focused).map(InputTaker);
    let takes_inputs = context.data(|data| data.get_temp(Id::NULL)) == focused;
    context.input_mut(|input| {
        input.events.retain_mut(|event| {
            let Event::Paste(text) = event else { return true };
            let is_long = text.chars().nth(LONGEST).is_some();
            if takes_inputs && (is_long || text.trim().contains(['\n', '\r'])) {
                link.send(Action::Open(Input::Pasted(std::mem::take(text))));
                return false;
            }
            if is_long {
                link.send(Action::Warn("Nothing was pasted: that is too long for this field.".to_owned()));
            }
            !is_long
        });
    });
}

fn refuse(link: Link<'_>, limit: usize) {
    link.send(Action::Warn(format!(
        "Nothing was added: this field takes {} characters at most.",
        grouped(limit)
    )));
}
