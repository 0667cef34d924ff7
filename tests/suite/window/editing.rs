//! The editor, with the mouse and the keyboard.

use egui::{Event, Key, Modifiers};
use egui_kittest::kittest::Queryable;
use gridlens::internals::{Reply, RowOrColumn};
use gridlens::solver::Point;

use super::Window;
use crate::maps::{SQUEEZE, ring};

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
    window.choose("File", "Blank map");
    window.draw(&[(1, 1), (4, 1), (4, 3)]);
    assert!(window.shows("The loop is open"));
    assert!(!window.shows("There is no answer"));
    window.draw(&[(4, 3), (1, 3), (1, 1)]);
    assert_eq!(window.answers(), Some((5, 2)));

    let path = window.folder.path().join("drawn.txt");
    window.press_with(Modifiers::COMMAND, Key::Q);
    window.will_reply(Reply::Chosen(path.clone()));
    window.click("Save");
    assert!(window.app().may_close());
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
    assert_eq!(window.map_text(), "F--7\n|F.|\nLS-J\n");
    assert!(window.app().page().tool().is_none());
    window.press_with(Modifiers::COMMAND, Key::Z);
    assert_eq!(window.map_text(), "S--7\n|F.|\nL--J\n");
}

#[test]
fn save_asks_before_it_replaces_a_changed_file() {
    let mut window = Window::new();
    let path = window.write("map.txt", &ring(4, 3));
    window.open(&path);
    window.map().insert(RowOrColumn::Row, 1);
    std::fs::write(&path, ring(3, 3)).unwrap();
    window.run_until(|window| window.shows("The file has changed"));
    window.click("Keep my edits");

    window.press_with(Modifiers::COMMAND, Key::S);
    window.assert_shows("Replace the changed file?");
    let copy = path.with_file_name("copy.txt");
    window.will_reply(Reply::Chosen(copy.clone()));
    window.click("Save as…");
    assert_eq!(std::fs::read_to_string(path).unwrap(), ring(3, 3));
    assert_eq!(std::fs::read_to_string(copy).unwrap(), ring(4, 4));
}

#[test]
fn rows_and_columns_are_added_at_the_pin_which_stays_on_its_tile() {
    let mut window = Window::showing(&ring(3, 3));
    window.click("Edit map");
    window.click_cell(Point::new(1, 1));
    window.choose("Rows and columns", "Add a row above");
    window.choose("Rows and columns", "Add a column on the right");
    assert_eq!(window.map_text(), ring(4, 4));
    assert_eq!(window.map().pin(), Some(Point::new(1, 2)));
    window.choose("Rows and columns", "Remove this row");
    window.click("Done");
    assert_eq!(window.map_text(), ring(4, 3));
    assert!(window.map().brush().is_none());
}

#[test]
fn undo_in_a_text_field_is_the_fields_own() {
    let mut window = Window::showing(&ring(3, 3));
    window.map().insert(RowOrColumn::Row, 1);
    window.press_with(Modifiers::COMMAND, Key::K);
    window.send(Event::Text("12".to_owned()));
    window.press_with(Modifiers::COMMAND, Key::Z);
    assert_eq!(window.map_text(), ring(3, 4));
    assert_eq!(window.harness.get_by_label("Your program's output").value().as_deref(), Some(""));
    window.press(Key::Escape);
    window.press_with(Modifiers::COMMAND, Key::Z);
    assert_eq!(window.map_text(), ring(3, 3));
}

#[test]
fn edits_to_a_small_map_and_to_the_input_are_each_asked_about() {
    let mut window = Window::showing(SQUEEZE);
    window.map().insert(RowOrColumn::Row, 0);
    let edited = window.map_text();
    window.check("38");
    window.click("Show the small map");
    window.map().insert(RowOrColumn::Row, 0);
    window.click("Back to your input");
    window.assert_shows("Your edits to Small map are not saved.");
    window.click("Cancel");

    window.press_with(Modifiers::COMMAND, Key::Q);
    let path = window.folder.path().join("small.txt");
    let small = window.map_text();
    window.will_reply(Reply::Chosen(path.clone()));
    window.click("Save");
    assert_eq!(std::fs::read_to_string(path).unwrap(), small);
    window.assert_shows("Your edits to Pasted text are not saved.");
    assert_eq!(window.map_text(), edited);
    window.click("Discard");
    assert!(window.app().may_close());
}

#[test]
fn the_row_of_the_one_wrong_tile_on_show_can_be_removed() {
    let mut window = Window::showing("S-7\n|.|\nL-J\n...");
    window.press(Key::H);
    window.press_with(Modifiers::COMMAND, Key::K);
    window.paste("S-7\n|I|\nL-J\n..I");
    window.assert_shows("One wrong tile is marked.");
    window.click("Edit map");
    window.choose("Rows and columns", "Remove this row");
    assert_eq!(window.map_text(), ring(3, 3));
}

#[test]
fn a_draft_can_be_restored_while_a_wrong_tile_beyond_its_edge_is_on_show() {
    let home = tempfile::tempdir().unwrap();
    let drafts = home.path().join("drafts");
    std::fs::create_dir(&drafts).unwrap();
    std::fs::write(drafts.join("1.json"), include_str!("../../fixtures/draft.json")).unwrap();
    let store = gridlens::internals::Store::at(home.path().join("settings.json"));
    let mut window = Window::with_store(store, |builder| builder);
    let map = ring(40, 40);
    window.paste(&map);
    window.press(Key::H);
    window.press_with(Modifiers::COMMAND, Key::K);
    window.paste(&map.replacen('.', "I", 38 * 38 - 1));
    window.assert_shows("One wrong tile is marked.");
    window.click("Restore");
    assert!(window.map().size().height < 38);
    assert!(!window.shows("One wrong tile is marked."));
}
