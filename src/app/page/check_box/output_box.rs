//! The box that takes what a program printed.

use std::path::Path;

use egui::{
    Event, Id, Key, KeyboardShortcut, Label, Margin, Modifiers, Rect, RichText, TextEdit, TextStyle, Ui,
    UiBuilder, vec2,
};
use lucide_icons::Icon;

use crate::app::command::Command;
use crate::app::session::opening::Input;
use crate::app::widgets::{self, field, theme};
use crate::solver::Part;
use crate::wording::{counted, file_name};

/// A longer text is held beside the box and not in it, since the box could not show it well.
const MAX_LINES: usize = 6;
const MAX_BYTES: usize = 600;

/// What the user's program printed: typed, pasted, or in a file that is followed.
#[derive(Default)]
pub struct OutputBox {
    typed: String,
    /// What is to be checked. Typing takes it back, until Enter.
    submitted: Option<Input>,
    /// How a submitted text that is not in the box is named.
    attachment: Option<String>,
    /// The part that the user says it is for.
    part: Option<Part>,
    has_changed: bool,
    /// Whether the followed file has been written since it was last read.
    pub(super) is_rewritten: bool,
}

impl OutputBox {
    pub fn id() -> Id {
        Id::unique("output box")
    }

    /// Whether a paste goes in at the cursor, as typing would, and does not replace all.
    pub fn is_typed_in(text: &str) -> bool {
        text.len() <= MAX_BYTES && !text.trim_end().contains(char::is_control)
    }

    pub fn submitted(&self) -> Option<&Input> {
        self.submitted.as_ref()
    }

    /// Whether all that was submitted stands in the box, where the user sees that its last line is whole.
    pub fn is_in_box(&self) -> bool {
        self.attachment.is_none()
    }

    pub fn is_empty(&self) -> bool {
        self.submitted.is_none() && self.typed.is_empty()
    }

    pub fn part(&self) -> Option<Part> {
        self.part
    }

    /// The file that is checked again whenever it changes.
    pub fn followed(&self) -> Option<&Path> {
        self.submitted.as_ref()?.path()
    }

    pub fn submit(&mut self, output: Input) {
        *self = Self { has_changed: true, ..Self::default() };
        match &output {
            Input::File(path) => self.attachment = Some(format!("Following {}", file_name(path))),
            Input::Pasted(text) if fits_in_box(text) => self.typed = text.trim_end().replace('\r', ""),
            Input::Pasted(text) => {
                self.attachment = Some(format!("Pasted: {}", counted(text.lines().count(), "line")));
            }
            _ => {}
        }
        self.submitted = Some(output.anchored());
    }

    pub fn choose_part(&mut self, part: Part) {
        self.part = Some(part);
        self.has_changed = true;
    }

    /// Takes back a text that was meant for another input. A followed file goes on.
    pub fn withdraw(&mut self) {
        if self.followed().is_none() {
            self.submitted = None;
            self.attachment = None;
        }
    }

    pub fn file_changed(&mut self, path: &Path) {
        if self.followed() == Some(path) {
            self.is_rewritten = true;
            // The new text may be for another part.
            self.part = None;
        }
    }

    /// Whether there is something else to check than when this was last asked.
    pub fn take_change(&mut self) -> bool {
        std::mem::take(&mut self.has_changed)
    }

    pub fn ui(&mut self, ui: &mut Ui) {
        let has_focus = ui.memory(|memory| memory.has_focus(Self::id()));
        let is_entered = has_focus
            && ui.input_mut(|input| !input.modifiers.shift && input.consume_key(Modifiers::NONE, Key::Enter));
        let has_pasted = ui.input(|input| input.events.iter().any(|event| matches!(event, Event::Paste(_))));
        let edit = TextEdit::multiline(&mut self.typed)
            .id(Self::id())
            .font(TextStyle::Monospace)
            .hint_text(RichText::new("Type or paste what your program printed").small())
            .desired_rows(2)
            .desired_width(ui.available_width() - theme::ICON_BUTTON - 4.0)
            .margin(Margin::symmetric(10, 8))
            .return_key(KeyboardShortcut::new(Modifiers::SHIFT, Key::Enter));
        let edit = ui.add(edit).accessible_name("Your program's output");
        let beside = Rect::from_min_size(
            edit.rect.right_top() + vec2(4.0, 0.0),
            vec2(theme::ICON_BUTTON, edit.rect.height()),
        );
        let beside = &mut ui.new_child(UiBuilder::new().max_rect(beside));
        beside.spacing_mut().item_spacing.y = 2.0;
        widgets::command_icon(beside, Icon::ClipboardPaste, Command::PasteOutput);
        widgets::command_icon(beside, Icon::FolderOpen, Command::OpenOutput);
        let is_edited = edit.changed();
        if is_edited {
            *self = Self { typed: std::mem::take(&mut self.typed), has_changed: true, ..Self::default() };
        }
        let is_asked = self.check_button(ui) || is_entered || is_edited && has_pasted;
        if is_asked && !self.typed.trim().is_empty() {
            self.submit(Input::pasted(self.typed.clone()));
            field::select_all(ui, Self::id());
        }
    }

    /// Under the box stands what was given besides its text, or else Check. Returns whether that was clicked.
    fn check_button(&mut self, ui: &mut Ui) -> bool {
        let Some(attachment) = self.attachment.clone() else {
            let is_waiting = self.submitted.is_none() && !self.typed.trim().is_empty();
            return is_waiting && ui.button("Check").on_hover_text("Check (Enter)").clicked();
        };
        ui.horizontal(|ui| {
            if widgets::icon_button(ui, Icon::X, "Forget this output").clicked() {
                *self = Self { has_changed: true, ..Self::default() };
            }
            ui.add(Label::new(RichText::new(attachment).small()).truncate());
        });
        false
    }
}

fn fits_in_box(text: &str) -> bool {
    text.len() <= MAX_BYTES
        && text.lines().count() <= MAX_LINES
        && text.chars().all(|character| !character.is_control() || "\r\n\t".contains(character))
}
