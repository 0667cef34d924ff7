//! What a screen reader gets, as the AccessKit tree has it.

use egui::{Key, Modifiers, Role};
use egui_kittest::kittest::{NodeT, Queryable};
use gridlens::internals::Reply;
use gridlens::solver::Point;
use gridlens::solver::pipes::Tile;

use super::Window;
use crate::maps::TINY;

impl Window {
    /// Asserts that a modal dialog has this name, and the keyboard on this control of its own.
    #[track_caller]
    fn assert_asks(&self, title: &str, control: &str) {
        let dialog = self.harness.get_by_role_and_label(Role::Dialog, title);
        assert!(dialog.accesskit_node().is_modal());
        assert!(dialog.get_all_by_label(control).any(|node| node.is_focused()), "{:?}", self.focused());
    }
}

#[test]
fn quitting_with_edits_asks_by_name_with_the_keyboard_on_cancel() {
    let mut window = Window::showing(TINY);
    window.map().set_tile(Point::new(4, 0), Tile::Vertical);
    window.press_with(Modifiers::COMMAND, Key::Q);
    window.assert_asks("Save your edits?", "Cancel");
    window.press(Key::Tab);
    assert_eq!(window.focused().0, "Save");
    window.press_with(Modifiers::SHIFT, Key::Tab);
    window.press(Key::Enter);
    assert!(!window.shows("Save your edits?"));
    assert!(window.app().pipes.maps().has_unsaved_edits());
}

#[test]
fn every_prompt_takes_the_keyboard_and_gives_it_back() {
    let mut window = Window::showing(TINY);
    window.write("old.png", "old");
    window.will_reply(Reply::Chosen(window.folder.path().join("old")));
    window.harness.get_by_label("Copy Part 1").focus();
    window.settle();
    for (modifiers, key, title, control) in [
        (Modifiers::COMMAND, Key::E, "Replace the file?", "Cancel"),
        (Modifiers::COMMAND | Modifiers::SHIFT, Key::E, "Export", "Save…"),
        (Modifiers::COMMAND, Key::G, "Go to a position", "Column, row"),
        (Modifiers::COMMAND, Key::N, "New map", "Create"),
        (Modifiers::NONE, Key::F1, "Keyboard shortcuts", "Close"),
    ] {
        window.press_with(modifiers, key);
        window.assert_asks(title, control);
        window.press(Key::Escape);
        assert_eq!(window.focused().0, "Copy Part 1", "after {title}");
    }
}
