//! Carrying out keys, pastes, drops and commands. A key is a command unless it belongs to the control that has
//! the keyboard.

use egui::{Context, Event, FocusDirection, Key, KeyboardShortcut, Modifiers, Popup, ViewportCommand};
use strum::IntoEnumIterator;

use super::Window;
use super::file_dialog::Purpose;
use super::prompts::Prompt;
use crate::app::command::Command;
use crate::app::export::{Export, ExportOptions, ExportSheet, Motion};
use crate::app::page::canvas::Canvas;
use crate::app::page::output_box::OutputBox;
use crate::app::pipes::PipesTool;
use crate::app::platform::clipboard;
use crate::app::power::PowerTool;
use crate::app::power::sliders::Sliders;
use crate::app::session::Puzzle;
use crate::app::session::messages::Topic;
use crate::app::session::opening::Input;
use crate::app::widgets::{field, theme};
use crate::input::map::glyph::Glyph;
use crate::solver::Direction;
use crate::solver::pipes::Tile;

/// The toolkit says nothing when the clipboard has no text, so its silence is timed in frames.
const PASTE_FRAMES: u8 = 4;
const NOTHING_TO_PASTE: &str = "There is no text on the clipboard.";

/// A paste that a menu or a button has asked the toolkit for.
pub struct AwaitedPaste {
    frames_left: u8,
    is_output: bool,
}

impl Window {
    pub(super) fn take_input(&mut self, context: &Context) {
        let maps = &self.app.pipes.maps;
        let keyboard = Keyboard {
            was_typing: self.was_typing,
            edits_pin: self.app.puzzle() == Puzzle::Pipes && maps.shown().pin_to_edit().is_some(),
            is_in_panel: self.app.session.panel_has_focus && self.app.session.settings.panel.is_open,
        };
        for keystroke in keyboard.take(context) {
            match keystroke {
                Keystroke::Command(command) => self.run(context, command),
                Keystroke::Paste(text) => self.paste(text),
                Keystroke::Tile(tile) => self.app.pipes.maps.shown_mut().set_pinned_tile(tile),
                Keystroke::MovePin(heading) => self.app.pipes.maps.shown_mut().move_pin(heading),
            }
        }
        self.await_paste(context);
        // The serial is what this page is about, so the keyboard starts there.
        if self.app.puzzle() == Puzzle::Power
            && !self.app.power.shows_small_grid()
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

    /// Whether a command has anything to act on.
    pub(super) fn can_run(&self, command: Command) -> bool {
        match self.app.puzzle() {
            Puzzle::Pipes => self.app.pipes.can_run(command),
            Puzzle::Power => self.app.power.can_run(command),
        }
    }

    pub fn run(&mut self, context: &Context, command: Command) {
        // An earlier key of this frame may have changed what the command is about.
        self.app.catch_up();
        if !self.can_run(command) {
            return;
        }
        context.request_repaint();
        let app = &mut self.app;
        match command {
            Command::Open => self.ask_for_path(Purpose::OpenInput),
            Command::OpenOutput => self.ask_for_path(Purpose::OpenOutput),
            Command::TypePath => self.prompt = Some(Prompt::type_path(&app.session)),
            Command::Paste | Command::PasteOutput => {
                context.memory_mut(egui::Memory::stop_text_input);
                context.send_viewport_cmd(ViewportCommand::RequestPaste);
                let is_output = command == Command::PasteOutput;
                self.awaited_paste = Some(AwaitedPaste { frames_left: PASTE_FRAMES, is_output });
            }
            Command::NewMap => self.prompt = Some(Prompt::new_map()),
            Command::BlankMap => {
                app.show(Puzzle::Pipes);
                app.pipes.maps.open_blank(&mut app.session);
            }
            Command::Save | Command::SaveAs => {
                let map = app.pipes.maps.text_to_save();
                match app.pipes.maps.shown().document.path_to_save() {
                    Some(path) if command == Command::Save => app.save_map(map, path.to_owned()),
                    _ => self.ask_for_path(Purpose::SaveMap(map)),
                }
            }
            Command::CopyMap => self.copy_map(context),
            Command::ExportPng => {
                if let Some(export) = self.png(context) {
                    self.ask_for_path(Purpose::Export(Box::new(export)));
                }
            }
            Command::ExportWithOptions => self.prompt = Some(Prompt::Export(Box::<ExportSheet>::default())),
            Command::CopyPicture => {
                if let Some(export) = self.png(context) {
                    let (copy, display) = (self.copy_picture, self.display);
                    let clipboard = move |bitmap: &_| copy(bitmap, display);
                    self.app.exports.copy(export, clipboard, &self.app.session.workers);
                }
            }
            Command::Quit => app.pipes.maps.quit(&mut app.session),
            Command::GoTo => self.prompt = Some(Prompt::GoTo { typed: String::new() }),
            Command::ShowPipes | Command::ShowPower => {
                app.show(if command == Command::ShowPipes { Puzzle::Pipes } else { Puzzle::Power });
                app.session.panel_has_focus = false;
            }
            Command::SidePanel => app.session.settings.panel.is_open ^= true,
            Command::FileMenu | Command::EditMenu | Command::ViewMenu | Command::HelpMenu => {
                self.menu_to_open = Some(command);
            }
            Command::Shortcuts => self.prompt = Some(Prompt::Shortcuts),
            Command::About => self.prompt = Some(Prompt::About),
            _ => match app.puzzle() {
                Puzzle::Pipes => app.pipes.run(command, &mut app.session),
                Puzzle::Power => app.power.run(command, &mut app.session),
            },
        }
        match command {
            Command::Check => field::focus(context, OutputBox::id()),
            Command::SerialField => field::focus(context, Sliders::serial_field()),
            _ => {}
        }
    }

    /// While Check my output is open, the clipboard's text is for that. Otherwise it is an input.
    fn paste(&mut self, text: String) {
        let is_checking = match self.app.puzzle() {
            Puzzle::Pipes => self.app.pipes.tool() == Some(PipesTool::Check),
            Puzzle::Power => self.app.power.tool() == Some(PowerTool::Check),
        };
        let is_output = match self.awaited_paste.take() {
            Some(awaited) => awaited.is_output,
            None => is_checking && self.can_run(Command::Check) && self.app.session.settings.panel.is_open,
        };
        if is_output {
            self.app.check_output(Input::pasted(text));
        } else {
            self.app.session.open(Input::pasted(text));
        }
    }

    fn await_paste(&mut self, context: &Context) {
        if let Some(awaited) = &mut self.awaited_paste {
            awaited.frames_left -= 1;
            context.request_repaint();
        }
        if self.awaited_paste.take_if(|awaited| awaited.frames_left == 0).is_some() {
            self.report_empty_paste();
        }
    }

    pub(super) fn report_empty_paste(&mut self) {
        self.app.session.messages.warn(NOTHING_TO_PASTE);
    }

    fn copy_map(&mut self, context: &Context) {
        let text = self.app.pipes.maps.shown().document.map().to_string();
        if clipboard::can_take_text(&text, self.display) {
            context.copy_text(text);
            self.app.session.messages.confirm("Copied the map");
        } else {
            self.app
                .session
                .messages
                .warn("Nothing was copied: the X11 clipboard takes 16 MiB. Use Save as.");
        }
    }

    /// A still picture with the last options. If there can be none, an alert says why.
    fn png(&mut self, context: &Context) -> Option<Export> {
        let options = ExportOptions { motion: Motion::Still, ..self.app.session.export_options.clone() };
        match options.export(self.app.scene(theme::current(context))) {
            Ok(export) => Some(export),
            Err(problem) => {
                self.app.session.messages.raise(Topic::Saving, "Could not export the picture", problem);
                None
            }
        }
    }
}

pub enum Keystroke {
    Command(Command),
    /// The toolkit turns the key that pastes into the clipboard's text.
    Paste(String),
    /// The tile that the pinned one is to become.
    Tile(Tile),
    MovePin(Direction),
}

/// What the window knows about who has the keyboard.
pub struct Keyboard {
    /// Escape has taken the keyboard from a field by the time that its key is read.
    pub was_typing: bool,
    /// Whether a tile is pinned in the editor, so that a letter sets it.
    pub edits_pin: bool,
    pub is_in_panel: bool,
}

impl Keyboard {
    /// Takes this frame's keystrokes out of the input, in the order in which they were pressed.
    pub fn take(&self, context: &Context) -> Vec<Keystroke> {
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
        let (is_in_field, is_typing) = (context.text_edit_focused(), self.is_typing(context));
        let arrows_are_free = context.memory(|memory| memory.focused().is_none_or(|id| id == Canvas::id()));
        let is_mac = context.os().is_mac();
        let is_free = |&(command, shortcut): &(Command, KeyboardShortcut)| match command {
            Command::Paste => false,
            Command::Undo | Command::Redo => !is_in_field,
            Command::SerialUp | Command::SerialDown => !self.is_in_panel,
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
