//! What each key does. A key is a command unless it belongs to the control that has the keyboard.

use egui::{Context, Event, FocusDirection, Key, KeyboardShortcut, Modifiers, Popup};
use strum::IntoEnumIterator;

use super::Window;
use crate::app::command::Command;
use crate::app::page::canvas::Canvas;
use crate::app::page::check_box::OutputBox;
use crate::app::page::side_panel::SidePanel;
use crate::app::session::Puzzle;
use crate::app::session::opening::Input;
use crate::app::widgets::focus;
use crate::input::map::glyph::Glyph;
use crate::solver::Direction;
use crate::solver::pipes::Tile;

impl Window {
    pub(super) fn take_input(&mut self, context: &Context) {
        let maps = self.app.pipes.maps();
        let keyboard = Keyboard {
            was_typing: self.was_typing,
            edits_pin: self.app.puzzle() == Puzzle::Pipes && maps.shown().pin_to_edit().is_some(),
            is_in_panel: SidePanel::has_focus(context) && self.app.session.settings.panel.is_open,
        };
        for keystroke in keyboard.take(context) {
            match keystroke {
                Keystroke::Command(command) => self.run(context, command),
                Keystroke::Paste(text) => self.paste(text),
                Keystroke::Tile(tile) => self.app.pipes.maps_mut().shown_mut().set_pinned_tile(tile),
                Keystroke::MovePin(heading) => self.app.pipes.maps_mut().shown_mut().move_pin(heading),
            }
        }
        self.await_paste(context);
        // The serial is what this page is about, so the keyboard starts there.
        if self.app.puzzle() == Puzzle::Power
            && !self.app.power.grid().shows_small_grid()
            && context.memory(|memory| memory.focused().is_none())
            && context
                .input_mut(|input| input.modifiers.is_none() && input.consume_key(Modifiers::NONE, Key::Tab))
        {
            context.memory_mut(|memory| memory.move_focus(FocusDirection::None));
            self.run(context, Command::SerialField);
        }
        if let Some(path) = context.input(|input| Some(input.raw.dropped_files.first()?.path().to_owned())) {
            self.app.session.open(Input::File(path));
        }
    }
}

enum Keystroke {
    Command(Command),
    /// The toolkit turns the key that pastes into the clipboard's text.
    Paste(String),
    /// The tile that the pinned one is to become.
    Tile(Tile),
    MovePin(Direction),
}

/// What the window knows about who has the keyboard.
struct Keyboard {
    /// Escape has taken the keyboard from a field by the time that its key is read.
    was_typing: bool,
    /// Whether a tile is pinned in the editor, so that a letter sets it.
    edits_pin: bool,
    is_in_panel: bool,
}

impl Keyboard {
    /// Takes this frame's keystrokes out of the input, in the order in which they were pressed.
    fn take(&self, context: &Context) -> Vec<Keystroke> {
        let is_in_field = context.text_edit_focused();
        let is_in_output_box = context.memory(|memory| memory.has_focus(OutputBox::id()));
        let edits_pin = self.edits_pin && !self.is_typing(context);
        let bindings = self.bindings(context);
        let meaning = |event: &mut Event| match event {
            Event::Paste(text) if !is_in_field || is_in_output_box && !OutputBox::is_typed_in(text) => {
                Some(Keystroke::Paste(std::mem::take(text)))
            }
            Event::Text(text) if edits_pin => tile_of(text).map(Keystroke::Tile),
            Event::Key { key, modifiers, pressed: true, .. } => {
                if edits_pin && let Some(keystroke) = editing_key(*key, *modifiers) {
                    return Some(keystroke);
                }
                let is_pressed = |shortcut: &KeyboardShortcut| {
                    shortcut.logical_key == *key && modifiers.matches_logically(shortcut.modifiers)
                };
                let binding = bindings.iter().find(|(_, shortcut)| is_pressed(shortcut));
                binding.map(|&(command, _)| Keystroke::Command(command))
            }
            _ => None,
        };
        let mut keystrokes = Vec::new();
        context.input_mut(|input| {
            if edits_pin {
                drop_keys_of_letters(&mut input.events);
            }
            for mut event in std::mem::take(&mut input.events) {
                match meaning(&mut event) {
                    Some(keystroke) => keystrokes.push(keystroke),
                    None => input.events.push(event),
                }
            }
        });
        keystrokes
    }

    fn is_typing(&self, context: &Context) -> bool {
        context.text_edit_focused() || self.was_typing || Popup::is_any_open(context)
    }

    /// The shortcuts that no control has a better claim to.
    fn bindings(&self, context: &Context) -> Vec<(Command, KeyboardShortcut)> {
        let is_in_field = context.text_edit_focused();
        let is_typing = self.is_typing(context);
        let arrows_are_free = context.memory(|memory| memory.focused().is_none_or(|id| id == Canvas::id()));
        let is_mac = context.os().is_mac();
        let is_free = |&(command, shortcut): &(Command, KeyboardShortcut)| match command {
            Command::Paste => false,
            Command::GoToTools => true,
            Command::Undo | Command::Redo => !is_in_field,
            Command::SerialUp | Command::SerialDown => !self.is_in_panel,
            _ if shortcut.logical_key == Key::Space => !is_typing && !focus::takes_space(context),
            _ if command.pan_direction().is_some() => arrows_are_free && !is_typing,
            _ if shortcut.modifiers.is_none() => !is_typing,
            // On macOS, Alt with a letter types a character.
            _ => !(is_in_field && shortcut.modifiers.alt && is_mac),
        };
        let all = Command::iter().flat_map(|command| command.shortcuts().map(move |keys| (command, keys)));
        let mut bindings: Vec<_> = all.filter(is_free).collect();
        // A shortcut without Shift or Alt also matches with them, so those with them go first.
        bindings.sort_by_key(|(_, shortcut)| !(shortcut.modifiers.shift || shortcut.modifiers.alt));
        bindings
    }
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
