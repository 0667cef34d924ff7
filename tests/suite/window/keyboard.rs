//! The window with no mouse.

use egui::{Event, Key, Modifiers, Rect};
use egui_kittest::kittest::{By, NodeT, Queryable};
use gridlens::internals::Axis;

use super::Window;
use crate::maps::SQUEEZE;

impl Window {
    /// The name and the place of the control that has the keyboard.
    pub(super) fn focused(&self) -> (String, Rect) {
        let node = self
            .harness
            .query_all(By::new().predicate(|_| true))
            .find(egui_kittest::Node::is_focused)
            .unwrap();
        (node.accesskit_node().label().or(node.value()).unwrap_or_default(), node.rect())
    }

    /// Every stop of Tab, once round.
    pub(super) fn tab_stops(&mut self) -> Vec<(String, Rect)> {
        let mut stops: Vec<(String, Rect)> = Vec::new();
        for _ in 0..80 {
            self.press(Key::Tab);
            let stop = self.focused();
            if stops.first().is_some_and(|first| first.0 == stop.0) {
                return stops;
            }
            stops.push(stop);
        }
        panic!("Tab never comes round");
    }
}

#[test]
fn tab_goes_through_the_window_in_reading_order() {
    let names: Vec<String> = Window::new().tab_stops().into_iter().map(|(name, _)| name).collect();
    let landmarks = [
        "File",
        "Help",
        "Pipe Maze",
        "Chronal Charge",
        "Export PNG",
        "More ways to export",
        "Open…",
        "Locate Part 1",
        "Hide my own Part 1…",
        "Locate Part 2",
        "Check my output",
        "Scan the rows",
        "Pipe map",
        "Edit map",
        "Loop",
        "Zoom out",
        "Zoom in",
        "Fit",
    ];
    assert_eq!(names.iter().filter(|name| landmarks.contains(&name.as_str())).collect::<Vec<_>>(), landmarks);
    assert!(names.iter().all(|name| !name.is_empty()), "{names:?}");
}

#[test]
fn the_serial_field_is_one_key_away() {
    for (modifiers, key) in [(Modifiers::NONE, Key::Tab), (Modifiers::COMMAND, Key::L)] {
        let mut window = Window::showing("18");
        window.press_with(modifiers, key);
        window.send(Event::Text("7347".to_owned()));
        assert_eq!(window.app().power.grid().serial(), &7347.into());
        window.press(Key::PageUp);
        assert_eq!(window.harness.get_by_label("Serial number").value().as_deref(), Some("7348"));
    }
}

#[test]
fn whatever_has_the_keyboard_is_scrolled_into_view() {
    let mut window = Window::with(|builder| builder.with_size((900.0, 480.0)));
    let above_status_bar = window.rect_of("Fit").top();
    assert!(window.rect_of("Scan the rows").bottom() > above_status_bar, "the list has to scroll");
    let stops = window.tab_stops();
    let (_, last_tool) = stops.iter().find(|(name, _)| name == "Scan the rows").unwrap();
    assert!(last_tool.bottom() <= above_status_bar);
}

#[test]
fn the_keyboard_goes_into_a_tool_and_comes_back_to_its_row() {
    let mut window = Window::showing(SQUEEZE);
    window.harness.get_by_label("Inside or outside?").focus();
    window.settle();
    window.press(Key::Enter);
    window.press_with(Modifiers::SHIFT, Key::Tab);
    assert_eq!(window.focused().0, "Back to the tools");
    for keys in [&[Key::Enter][..], &[Key::Enter, Key::Escape]] {
        for &key in keys {
            window.press(key);
        }
        assert!(window.app().page().tool().is_none());
        assert_eq!(window.focused().0, "Inside or outside?");
    }
}

#[test]
fn page_down_scrolls_a_verdict_and_leaves_the_serial() {
    let mut window = Window::with(|builder| builder.with_size((900.0, 600.0)));
    window.paste("18");
    window.check("269,90,16");
    let top = window.rect_of("Your program's output").top();
    window.press(Key::PageDown);
    assert!(window.rect_of("Your program's output").top() < top - 100.0);
    window.press(Key::Escape);
    window.press(Key::PageDown);
    assert_eq!(window.app().power.grid().serial(), &18.into());

    window.click_at(window.rect_of("Size slider").left_center() + egui::vec2(60.0, 0.0));
    window.press(Key::PageDown);
    assert_eq!(window.app().power.grid().serial(), &17.into());
}

#[test]
fn about_leads_to_the_licences_which_the_page_keys_turn() {
    let mut window = Window::new();
    window.choose("Help", "About gridlens");
    window.click("Licences of its fonts and libraries");
    window.assert_shows("The Inter Project Authors");
    assert!(!window.shows("Lucide Icons and Contributors"));
    for _ in 0..2 {
        window.press(Key::PageDown);
    }
    window.assert_shows("Lucide Icons and Contributors");
}

#[test]
fn escape_closes_one_thing_at_a_time_from_the_top() {
    let mut window = Window::showing("18");
    window.click_cell(gridlens::solver::Point::new(100, 100));
    window.press_with(Modifiers::COMMAND | Modifiers::SHIFT, Key::E);
    window.type_into("Title", "A");
    let open = |window: &mut Window| {
        let is_typing = window.harness.ctx.text_edit_focused();
        [is_typing, window.shows("Save…"), window.shows("Pinned square"), window.shows("Back to the tools")]
    };
    for closed in 0..=4 {
        assert_eq!(open(&mut window), std::array::from_fn(|layer| layer >= closed));
        window.press(Key::Escape);
    }
    window.click("A cell's power");
    window.click("View");
    window.press(Key::Escape);
    assert!(!window.shows("Go to…"));
    window.assert_shows("Back to the tools");
}

#[test]
fn a_hint_is_one_key_away_and_so_is_the_list_of_tools() {
    for (input, hint) in [(SQUEEZE, "A pipe has two ends"), ("18", "One cell's arithmetic")] {
        let mut window = Window::showing(input);
        window.press(Key::G);
        window.assert_shows(hint);
        window.press(Key::Escape);
        for key in [Key::F6, Key::ArrowDown] {
            window.press(key);
        }
        assert_eq!(window.focused().0, "Check my output");
    }
}

#[test]
fn space_pauses_what_is_playing_unless_a_button_has_the_keyboard() {
    let mut window = Window::new();
    let is_playing = |window: &mut Window| window.app().page().player().unwrap().is_playing();
    window.harness.get_by_label("Walk the loop").focus();
    window.settle();
    window.press(Key::Enter);
    window.press(Key::Space);
    assert!(!is_playing(&mut window));
    for (control, plays) in [("Pipe map", true), ("Timeline slider", false), ("Zoom in", false)] {
        window.harness.get_by_label(control).focus();
        window.settle();
        window.press(Key::Space);
        assert_eq!(is_playing(&mut window), plays, "{control}");
    }

    let mut window = Window::showing("18");
    window.click("Play through the sizes");
    for playing in [None, Some(Axis::Size)] {
        window.press(Key::Space);
        assert_eq!(window.app().power.grid().dials.playing(), playing);
    }
}

#[test]
fn among_hints_the_full_stop_and_the_comma_always_go_from_hint_to_hint() {
    for (input, part, count) in [(SQUEEZE, "Part 2", 7), ("18", "Part 2 is too slow", 5)] {
        let mut window = Window::showing(input);
        window.press(Key::G);
        window.click(part);
        let onward = (2..=count).map(|hint| (Key::Period, hint));
        for (key, hint) in onward.chain((1..count).rev().map(|hint| (Key::Comma, hint))) {
            window.press(key);
            window.assert_shows(&format!("Hint {hint} of {count}"));
        }
    }
}
