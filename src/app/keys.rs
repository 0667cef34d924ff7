//! The command table's shortcuts, as egui's.

use egui::{Context, Event, Key, KeyboardShortcut, Modifiers};
use strum::IntoEnumIterator;

use crate::state::command::{Command, Shortcut};

pub fn shortcuts(command: Command) -> impl Iterator<Item = KeyboardShortcut> {
    command.entry().shortcuts.iter().filter_map(|shortcut| {
        let (modifiers, name) = match *shortcut {
            Shortcut::Bare(name) => (Modifiers::NONE, name),
            Shortcut::Ctrl(name) => (Modifiers::COMMAND, name),
            Shortcut::CtrlShift(name) => (Modifiers::COMMAND | Modifiers::SHIFT, name),
        };
        Some(KeyboardShortcut::new(modifiers, Key::from_name(name)?))
    })
}

/// How a command's first shortcut is written on this platform.
pub(super) fn label(context: &Context, command: Command) -> Option<String> {
    shortcuts(command).next().map(|shortcut| match shortcut.logical_key {
        Key::PageUp => "Page Up".to_owned(),
        Key::PageDown => "Page Down".to_owned(),
        key if shortcut.modifiers.is_none() && command.pan_direction().is_none() => {
            key.symbol_or_name().to_owned()
        }
        _ => context.format_shortcut(&shortcut),
    })
}

pub(super) fn tooltip(context: &Context, command: Command) -> String {
    let tooltip = command.entry().tooltip;
    label(context, command).map_or(tooltip.to_owned(), |label| format!("{tooltip} ({label})"))
}

/// The picture is the one control that leaves the arrow keys to the commands while it has focus.
pub(super) fn canvas_id() -> egui::Id {
    egui::Id::unique("canvas")
}

pub(super) enum Keystroke {
    Command(Command),
    /// The toolkit turns the key that pastes into the clipboard's text.
    Paste(String),
}

/// Takes this frame's shortcuts out of the input, in the order in which they were pressed.
pub(super) fn take(context: &Context) -> Vec<Keystroke> {
    let is_in_field = context.text_edit_focused();
    let is_typing = is_in_field || context.any_popup_open();
    let arrows_are_free = context.memory(|memory| memory.focused().is_none_or(|id| id == canvas_id()));
    let mut bindings: Vec<(Command, KeyboardShortcut)> = Command::iter()
        .filter(|&command| {
            command != Command::Paste && (arrows_are_free || command.pan_direction().is_none())
        })
        .flat_map(|command| shortcuts(command).map(move |shortcut| (command, shortcut)))
        .filter(|(_, shortcut)| !(is_typing && shortcut.modifiers.is_none()))
        .collect();
    // A shortcut without Shift also matches with it, so those with Shift go first.
    bindings.sort_by_key(|(_, shortcut)| !shortcut.modifiers.shift);

    let meaning = |event: &mut Event| match event {
        Event::Paste(text) if !is_in_field => Some(Keystroke::Paste(std::mem::take(text))),
        Event::Key { key, modifiers, pressed: true, .. } => bindings
            .iter()
            .find(|(_, shortcut)| {
                shortcut.logical_key == *key && modifiers.matches_logically(shortcut.modifiers)
            })
            .map(|&(command, _)| Keystroke::Command(command)),
        _ => None,
    };
    let mut keystrokes = Vec::new();
    context.input_mut(|input| {
        input.events.retain_mut(|event| meaning(event).map(|keystroke| keystrokes.push(keystroke)).is_none());
    });
    keystrokes
}
