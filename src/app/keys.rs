//! The command table's shortcuts, as egui's.

use egui::{Context, Key, KeyboardShortcut, Modifiers};
use strum::IntoEnumIterator;

use super::canvas::Canvas;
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

/// Takes this frame's shortcuts out of the input.
pub(super) fn pressed(context: &Context) -> Vec<Command> {
    let is_typing = context.text_edit_focused() || context.any_popup_open();
    let arrows_are_free = context.memory(|memory| memory.focused().is_none_or(|id| id == Canvas::id()));
    let mut bindings: Vec<(Command, KeyboardShortcut)> = Command::iter()
        // The toolkit turns this one into an event that carries the text.
        .filter(|&command| {
            command != Command::Paste && (arrows_are_free || command.pan_direction().is_none())
        })
        .flat_map(|command| shortcuts(command).map(move |shortcut| (command, shortcut)))
        .filter(|(_, shortcut)| !(is_typing && shortcut.modifiers.is_none()))
        .collect();
    // A shortcut without Shift also matches with it, so those with Shift go first.
    bindings.sort_by_key(|(_, shortcut)| !shortcut.modifiers.shift);
    context.input_mut(|input| {
        let presses = bindings.into_iter().flat_map(|(command, shortcut)| {
            std::iter::repeat_n(
                command,
                input.count_and_consume_key(shortcut.modifiers, shortcut.logical_key),
            )
        });
        presses.collect()
    })
}
