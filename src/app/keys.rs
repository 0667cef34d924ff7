//! The command table's shortcuts, as egui's.

use egui::{Context, Event, Key, KeyboardShortcut, Modifiers, Popup};
use strum::IntoEnumIterator;

use crate::input::glyph::Glyph;
use crate::solver::Direction;
use crate::solver::pipes::Tile;
use crate::state::command::{Command, Shortcut};

pub fn shortcuts(command: Command) -> impl Iterator<Item = KeyboardShortcut> {
    command.entry().shortcuts.iter().filter_map(|shortcut| {
        let (modifiers, name) = match *shortcut {
            Shortcut::Bare(name) => (Modifiers::NONE, name),
            Shortcut::Ctrl(name) => (Modifiers::COMMAND, name),
            Shortcut::Alt(name) => (Modifiers::ALT, name),
            Shortcut::CtrlShift(name) => (Modifiers::COMMAND | Modifiers::SHIFT, name),
        };
        Some(KeyboardShortcut::new(modifiers, Key::from_name(name)?))
    })
}

/// How a command's first shortcut is written on this platform.
pub(super) fn label(context: &Context, command: Command) -> Option<String> {
    shortcuts(command).next().map(|shortcut| match shortcut.logical_key {
        _ if command.pan_direction().is_some() => "Arrow keys".to_owned(),
        Key::Escape => "Escape".to_owned(),
        Key::PageUp => "Page Up".to_owned(),
        Key::PageDown => "Page Down".to_owned(),
        key if shortcut.modifiers.is_none() => key.symbol_or_name().to_owned(),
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
    /// For the pinned tile.
    Tile(Tile),
    MovePin(Direction),
}

/// Takes this frame's shortcuts out of the input, in the order in which they were pressed.
///
/// Escape has taken the keyboard from a field by now, so the caller says if the user `was_typing`.
pub(super) fn take(context: &Context, was_typing: bool, edits_pin: bool) -> Vec<Keystroke> {
    let is_in_field = context.text_edit_focused();
    let is_typing = is_in_field || was_typing || Popup::is_any_open(context);
    let arrows_are_free = context.memory(|memory| memory.focused().is_none_or(|id| id == canvas_id()));
    let edits_pin = edits_pin && !is_typing;
    let mut bindings: Vec<(Command, KeyboardShortcut)> = Command::iter()
        .filter(|&command| {
            command != Command::Paste && (arrows_are_free || command.pan_direction().is_none())
        })
        .flat_map(|command| shortcuts(command).map(move |shortcut| (command, shortcut)))
        // On macOS, Alt with a letter types a character.
        .filter(|(_, shortcut)| {
            !(is_typing && shortcut.modifiers.is_none()
                || is_in_field && shortcut.modifiers.alt && context.os().is_mac())
        })
        .collect();
    // A shortcut without Shift or Alt also matches with them, so those with them go first.
    bindings.sort_by_key(|(_, shortcut)| !(shortcut.modifiers.shift || shortcut.modifiers.alt));

    let meaning = |event: &mut Event| match event {
        Event::Paste(text) if !is_in_field => Some(Keystroke::Paste(std::mem::take(text))),
        Event::Text(text) if edits_pin => tile_of(text).map(Keystroke::Tile),
        Event::Key { key, modifiers, pressed: true, .. }
            if edits_pin && let Some(keystroke) = editing_key(*key, *modifiers) =>
        {
            Some(keystroke)
        }
        Event::Key { key, modifiers, pressed: true, .. } => bindings
            .iter()
            .find(|(_, shortcut)| {
                shortcut.logical_key == *key && modifiers.matches_logically(shortcut.modifiers)
            })
            .map(|&(command, _)| Keystroke::Command(command)),
        _ => None,
    };
    let mut keystrokes = Vec::new();
    if edits_pin {
        context.input_mut(|input| drop_keys_of_letters(&mut input.events));
    }
    context.input_mut(|input| {
        input.events.retain_mut(|event| meaning(event).map(|keystroke| keystrokes.push(keystroke)).is_none());
    });
    keystrokes
}

fn tile_of(text: &str) -> Option<Tile> {
    if let Glyph::Tile(tile) = Glyph::of(text.parse().ok()?)? { Some(tile) } else { None }
}

/// Letters are read from the typed text, which is right on any layout. The key that typed one comes
/// just before it, and must not run its own command too.
fn drop_keys_of_letters(events: &mut Vec<Event>) {
    let is_letter = |event: &Event| matches!(event, Event::Text(text) if tile_of(text).is_some());
    let typed_letter: Vec<bool> = events.iter().skip(1).map(is_letter).collect();
    let mut typed_letter = typed_letter.into_iter();
    events.retain(|event| {
        !(typed_letter.next() == Some(true) && matches!(event, Event::Key { pressed: true, .. }))
    });
}

fn editing_key(key: Key, modifiers: Modifiers) -> Option<Keystroke> {
    let heading = match key {
        Key::Delete | Key::Backspace => return Some(Keystroke::Tile(Tile::Ground)),
        Key::ArrowUp => Direction::North,
        Key::ArrowRight => Direction::East,
        Key::ArrowDown => Direction::South,
        Key::ArrowLeft => Direction::West,
        _ => return None,
    };
    modifiers.shift_only().then_some(Keystroke::MovePin(heading))
}
