//! What a screen reader gets, as the AccessKit tree has it.

use egui::accesskit::Live;
use egui::{Event, Key, Modifiers, Role};
use egui_kittest::kittest::{By, NodeT, Queryable};
use gridlens::internals::Reply;
use gridlens::solver::Point;
use gridlens::solver::pipes::Tile;

use super::Window;
use crate::maps::TINY;

impl Window {
    /// The text of every live node. A screen reader says each one that is new.
    fn live_texts(&self) -> Vec<String> {
        let live = self
            .harness
            .query_all(By::new().predicate(|node| node.data().live().is_some_and(|live| live != Live::Off)));
        live.filter_map(|node| node.accesskit_node().label().or(node.value())).collect()
    }

    fn announced_by(&mut self, act: impl FnOnce(&mut Self)) -> Vec<String> {
        let before = self.live_texts();
        act(self);
        self.live_texts().into_iter().filter(|text| !before.contains(text)).collect()
    }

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

#[test]
fn answers_are_announced_when_they_arrive_and_not_at_a_step_of_a_slider() {
    let mut window = Window::new();
    assert_eq!(window.announced_by(|window| window.paste(TINY)), ["Pasted text. Part 1: 7. Part 2: 4."]);
    assert_eq!(
        window.announced_by(|window| window.paste("1018")),
        ["Serial 1018. Part 1: 33,45. Part 2: 90,269,16."]
    );
    let silent = window.announced_by(|window| {
        window.press(Key::PageUp);
        window.press(Key::CloseBracket);
        window.click_at(window.rect_of("Serial slider").center());
        window.press(Key::ArrowRight);
        window.press_with(Modifiers::COMMAND, Key::L);
        window.send(Event::Text("1042".to_owned()));
    });
    assert_eq!(silent, [""; 0]);
    assert_eq!(
        window.announced_by(|window| window.press(Key::Enter)),
        ["Serial 1042. Part 1: 21,61. Part 2: 232,251,12."]
    );
    assert_eq!(
        window.announced_by(|window| window.press(Key::H)),
        ["Serial 1042. Part 1: Hidden. Part 2: Hidden."]
    );
}

#[test]
fn a_verdict_is_announced_and_tab_reaches_it_and_both_answers() {
    let mut window = Window::showing("18");
    let verdict = "Part 2: that is not the best square for serial 18.";
    assert_eq!(window.announced_by(|window| window.check("90,200,16")), [verdict]);
    let stops: Vec<String> = window.tab_stops().into_iter().map(|(name, _)| name).collect();
    for wanted in ["Part 1: 33,45", "Part 2: 90,269,16", verdict] {
        assert!(stops.iter().any(|stop| stop == wanted), "{wanted} is not among {stops:?}");
    }
}
