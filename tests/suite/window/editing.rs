//! The editor, with the mouse and the keyboard.

use egui::{Event, Key, Modifiers};
use gridlens::internals::{EditAction, Line, Reply};
use gridlens::solver::Point;

use super::Window;
use crate::maps::ring;

impl Window {
    fn draw(&mut self, corners: &[(usize, usize)]) {
        let places: Vec<_> = corners.iter().map(|&(x, y)| self.position_of(Point::new(x, y))).collect();
        self.set_button(places[0], true);
        for &place in &places[1..] {
            self.harness.event(Event::PointerMoved(place));
        }
        self.set_button(places[places.len() - 1], false);
        self.settle();
    }

    /// As a keyboard sends it: the key, and then its text.
    fn type_letter(&mut self, key: Key, text: &str) {
        let press =
            Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers: Modifiers::NONE };
        self.harness.input_mut().events.extend([press, Event::Text(text.to_owned())]);
        self.settle();
    }
}

#[test]
fn a_map_is_drawn_from_nothing_and_saved_before_quitting() {
    let mut window = Window::new();
    window.press(Key::E);
    window.click("Blank map");
    window.draw(&[(1, 1), (4, 1), (4, 3)]);
    assert!(window.shows("The loop is open") && !window.shows("There is no answer"));
    window.draw(&[(4, 3), (1, 3), (1, 1)]);
    assert_eq!(window.answers(), Some((5, 2)));

    let path = window.folder.path().join("drawn.txt");
    window.press_with(Modifiers::COMMAND, Key::Q);
    window.will_reply(Reply::Chosen(path.clone()));
    window.click("Save the edits");
    assert!(window.session().may_close());
    assert_eq!(
        crate::plain::pipes::solve(&std::fs::read_to_string(path).unwrap()).unwrap().answers(),
        (5, 2)
    );
}

#[test]
fn a_letter_sets_the_pinned_tile_and_wins_over_other_keys() {
    let mut window = Window::showing(&ring(4, 3));
    window.press(Key::E);
    window.click_cell(Point::new(1, 1));
    window.type_letter(Key::F, "f");
    window.press_with(Modifiers::SHIFT, Key::ArrowDown);
    window.type_letter(Key::S, "s");
    assert_eq!(window.session().shown().map_text().unwrap(), "F--7\n|F.|\nLS-J\n");
    assert!(window.session().shown().tool().is_none());
    window.press_with(Modifiers::COMMAND, Key::Z);
    assert_eq!(window.session().shown().map_text().unwrap(), "S--7\n|F.|\nL--J\n");
}

#[test]
fn save_asks_before_it_replaces_a_changed_file() {
    let mut window = Window::new();
    let path = window.write("map.txt", &ring(4, 3));
    // No watch sees a write through a name in another folder.
    let elsewhere = tempfile::tempdir().unwrap();
    let other_name = elsewhere.path().join("link.txt");
    std::fs::hard_link(&path, &other_name).unwrap();
    window.open(&path);
    window.session().apply(EditAction::Insert(Line::Row, 1));
    std::fs::write(&other_name, ring(3, 3)).unwrap();

    window.press_with(Modifiers::COMMAND, Key::S);
    window.assert_shows("Replace the changed file?");
    let copy = path.with_file_name("copy.txt");
    window.will_reply(Reply::Chosen(copy.clone()));
    window.click("Save under another name");
    assert_eq!(std::fs::read_to_string(path).unwrap(), ring(3, 3));
    assert_eq!(std::fs::read_to_string(copy).unwrap(), ring(4, 4));
}
