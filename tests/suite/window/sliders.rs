//! The sliders of the serial and the size.

use egui::{Event, Key, Modifiers, MouseWheelUnit, Role, vec2};
use egui_kittest::kittest::{NodeT, Queryable};
use gridlens::internals::Camera;

use super::Window;
use crate::plain::power::{best_squares, search};

impl Window {
    /// Holds a slider at two places, and returns what `read` gives at each before the release.
    fn drag_slider<T>(&mut self, label: &str, shares: [f32; 2], read: impl Fn(&mut Self) -> T) -> [T; 2] {
        let track = self.harness.get_by_role_and_label(Role::Slider, label).rect();
        let at = |share: f32| track.lerp_inside(egui::vec2(share, 0.5));
        self.set_button(at(shares[0]), true);
        let readings = shares.map(|share| {
            self.send(Event::PointerMoved(at(share)));
            read(self)
        });
        self.set_button(at(shares[1]), false);
        readings
    }

    fn serial_field(&self) -> String {
        self.harness.get_by_role_and_label(Role::TextInput, "Serial number").value().unwrap()
    }

    fn serial(&self) -> i32 {
        self.serial_field().parse().unwrap()
    }

    fn size(&mut self) -> usize {
        self.app().power.grid().size().get()
    }
}

#[test]
fn the_picture_the_field_and_the_answers_follow_the_serial_slider_during_the_drag() {
    let mut window = Window::showing("18");
    let [first, second] = window.drag_slider("Serial slider", [0.3, 0.62], |window| {
        let serial = window.serial_field();
        let [x, y, size] = best_squares(&search(serial.parse().unwrap()))[0];
        window.assert_shows(&format!("{x},{y},{size}"));
        (serial.parse::<u32>().unwrap(), window.heatmap_sample())
    });
    assert!((2500..3300).contains(&first.0));
    assert!((5900..6600).contains(&second.0));
    assert!(first.1 != second.1);
}

#[test]
fn the_size_slider_redraws_during_the_drag_and_gives_small_sizes_room() {
    let mut window = Window::showing("18");
    let [first, second] =
        window.drag_slider("Size slider", [0.25, 0.55], |window| (window.size(), window.heatmap_sample()));
    assert!(first.0 >= 3);
    assert!(second.0 <= 30);
    assert!(first.0 < second.0);
    assert!(first.1 != second.1);
}

#[test]
fn a_long_serial_is_kept_and_invalid_text_keeps_the_last_picture() {
    let mut window = Window::showing("18");
    window.type_into("Serial number", "12345678901234567890042");
    window.assert_shows("232,251,12");
    assert_eq!(window.serial_field(), "12345678901234567890042");
    assert_eq!(
        window.harness.get_by_role_and_label(Role::Slider, "Serial slider").accesskit_node().numeric_value(),
        Some(9999.0)
    );

    window.press(Key::Enter);
    let before = window.heatmap_sample();
    window.type_into("Serial number", "4x");
    window.assert_shows("A serial is a whole number");
    assert_eq!(window.heatmap_sample(), before);
}

#[test]
fn a_click_on_a_number_field_selects_its_text() {
    let mut window = Window::showing("18");
    for (label, digits) in [("Serial number", "7347"), ("Size number", "12")] {
        window.click_at(window.rect_of(label).center());
        for digit in digits.chars() {
            window.send(Event::Text(digit.to_string()));
        }
    }
    assert_eq!((window.serial(), window.size()), (7347, 12));
}

#[test]
fn keys_step_the_serial_and_the_size() {
    let mut window = Window::showing("9999");
    let opened = window.size();
    for key in
        [Key::PageUp, Key::PageUp, Key::PageDown, Key::CloseBracket, Key::CloseBracket, Key::OpenBracket]
    {
        window.press(key);
    }
    assert_eq!((window.serial_field().as_str(), window.size()), ("10000", opened + 1));
}

#[test]
fn with_shift_the_mouse_reaches_any_serial_and_nothing_jumps_when_that_goes_down_or_up() {
    let mut window = Window::with(|builder| builder.with_size((900.0, 600.0)));
    window.paste("18");
    let track = window.rect_of("Serial slider").shrink(8.0);
    for wanted in [7347, 0, 4172, 9999, 1] {
        let mut at = track.lerp_inside(vec2(wanted as f32 / 9999.0, 0.5)).round();
        window.set_button(at, true);
        window.settle();
        window.assert_shows("Hold Shift");
        let near = window.serial();
        assert!(near.abs_diff(wanted) < 30);
        window.send(Event::ModifiersChanged(Modifiers::SHIFT));
        assert_eq!(window.serial(), near);
        at.x += 4.0 * (wanted - near) as f32;
        window.send(Event::PointerMoved(at));
        assert_eq!(window.serial(), wanted);
        window.send(Event::ModifiersChanged(Modifiers::NONE));
        window.send(Event::PointerMoved(at + vec2(0.0, 1.0)));
        window.set_button(at, false);
        assert_eq!(window.serial(), wanted);
    }
}

#[test]
fn a_fine_drag_starts_from_the_handle_wherever_it_is_pressed_and_is_never_the_faster_one() {
    let mut window = Window::showing("18");
    let at = window.rect_of("Size slider").right_center() - vec2(100.0, 0.0);
    for (side, after) in [(150, 153), (2, 2)] {
        window.submit("Size number", &side.to_string());
        window.send(Event::PointerMoved(at));
        let button = egui::PointerButton::Primary;
        window.send(Event::PointerButton { pos: at, button, pressed: true, modifiers: Modifiers::SHIFT });
        assert_eq!(window.size(), side);
        window.send(Event::PointerMoved(at + vec2(12.0, 0.0)));
        window.set_button(at + vec2(12.0, 0.0), false);
        assert_eq!(window.size(), after);
    }
}

#[test]
fn a_click_over_any_label_of_a_track_gives_its_value() {
    for (name, tolerance) in [("Serial", 20), ("Size", 0)] {
        let mut window = Window::showing("7347");
        let track = window.rect_of(&format!("{name} slider"));
        let under = track.translate(vec2(0.0, 18.0));
        let labels = window.harness.output().shapes.iter().filter_map(|clipped| match &clipped.shape {
            egui::Shape::Text(text) => {
                let middle = text.pos + text.galley.size() / 2.0;
                Some((middle.x, text.galley.text().parse::<i32>().ok()?)).filter(|_| under.contains(middle))
            }
            _ => None,
        });
        // The label of home stands beside its icon.
        let labels: Vec<(f32, i32)> = labels.filter(|&(_, value)| value != 7347).collect();
        assert!(labels.len() >= 8, "{labels:?}");
        for (x, value) in labels {
            window.click_at(egui::pos2(x, track.center().y));
            let found = if name == "Serial" { window.serial() } else { window.size() as i32 };
            // A label stands on a whole pixel, and one pixel spans several of the larger values.
            assert!((found - value).abs() <= tolerance + value / 100, "{found} over {value}");
        }
    }
}

#[test]
fn the_size_of_either_answer_is_one_click_away_unless_it_is_hidden() {
    let mut window = Window::showing("1718");
    window.press(Key::CloseBracket);
    for (part, size) in [(2, 15), (1, 3)] {
        window.click_at(window.rect_of(&format!("Go to the size of part {part}")).center());
        assert_eq!(window.size(), size);
    }
    window.click("Hide Part 2");
    assert!(!window.shows("Go to the size of part 2"));
}

#[test]
fn after_a_drag_the_arrows_and_the_wheel_step_by_one() {
    let mut window = Window::showing("18");
    let readings: [fn(&mut Window) -> i32; 2] = [|window| window.serial(), |window| window.size() as i32];
    for (label, read) in ["Serial slider", "Size slider"].into_iter().zip(readings) {
        let track = window.rect_of(label);
        window.drag(track.center(), track.lerp_inside(vec2(0.9, 0.5)));
        let start = read(&mut window);
        for key in [Key::ArrowRight, Key::ArrowUp, Key::ArrowRight, Key::ArrowLeft] {
            window.press(key);
        }
        assert_eq!(read(&mut window), start + 2);
        window.scroll(MouseWheelUnit::Line, -1.0);
        assert_eq!((read(&mut window), window.app().power.grid().camera), (start + 1, Camera::Fitted));
    }
}

#[test]
fn play_runs_through_serials_or_sizes_until_it_is_paused() {
    let mut window = Window::showing("18");
    window.click("Play through the serials");
    window.run_until(|window| window.serial() == 23);
    window.click("Play through the sizes");
    window.run_until(|window| window.size() == 21);
    window.click("Pause");
    assert!(window.app().power.grid().dials.playing().is_none());
}

#[test]
fn a_serial_that_was_opened_or_typed_is_one_click_away() {
    let mut window = Window::new();
    let input = window.write("input.txt", "7347\n");
    window.open(&input);
    assert!(!window.shows("Make this your serial"));
    let track = window.rect_of("Serial slider").shrink(8.0);
    let at = |serial: f32| track.lerp_inside(vec2(serial / 9999.0, 0.5));
    let ways_home: [&dyn Fn(&mut Window); 3] = [
        &|window| window.click("Back to your serial"),
        &|window| window.click_at(at(7347.0) + vec2(2.0, 0.0)),
        &|window| window.press(Key::Home),
    ];
    for go_home in ways_home {
        window.drag(at(7347.0), at(2000.0));
        window.assert_shows("Yours is 7347");
        go_home(&mut window);
        assert_eq!(window.serial(), 7347);
        window.assert_shows("input.txt");
    }

    window.submit("Serial number", "12345");
    window.assert_shows("Yours is 7347");
    window.click("Make this your serial");
    window.click_at(at(500.0));
    window.click("Back to your serial");
    assert_eq!(window.serial(), 12345);
}

#[test]
fn an_answer_is_judged_against_the_users_serial_wherever_the_slider_is() {
    let mut window = Window::showing("18");
    window.click_at(window.rect_of("Serial slider").center());
    window.check("90,269,16");
    window.assert_shows("Part 2: that is right for serial 18.");
    assert!(window.heatmap().guess.is_none());

    window.check("90,200,16");
    window.click("Locate your square");
    assert_eq!(window.serial(), 18);
    assert!(window.heatmap().guess.is_some());
}

#[test]
fn typing_the_example_leaves_the_opened_serial_the_users_own() {
    let mut window = Window::showing("7347");
    window.submit("Serial number", "18");
    window.check("233,228,12");
    window.assert_shows("Part 2: that is right for serial 7347.");
    window.check("90,269,16");
    window.assert_shows("It is right for serial 18, the one on show.");
    window.click("18");
    window.assert_shows("Part 2: that is right for serial 18.");
    window.assert_shows("Yours is 7347");
}

#[test]
fn the_first_serial_that_is_typed_is_the_users_own_unless_it_is_an_example() {
    let mut window = Window::new();
    window.press_with(Modifiers::COMMAND, Key::Num2);
    for serial in ["18", "7347", "407"] {
        window.submit("Serial number", serial);
    }
    window.assert_shows("Yours is 7347");
}

impl Window {
    fn type_keys(&mut self, label: &str, keys: &str) {
        self.click_at(self.rect_of(label).center());
        for key in keys.chars() {
            self.send(Event::Text(key.to_string()));
        }
    }
}

#[test]
fn a_size_that_is_out_of_range_is_refused_with_the_range_and_changes_nothing() {
    let mut window = Window::showing("1718");
    window.type_keys("Size number", "400");
    for key in [Key::Enter, Key::Tab] {
        window.press(key);
        window.assert_shows("a whole number from 1 to 300");
        assert_eq!(window.size(), 15);
    }
    assert_eq!(window.harness.get_by_label("Size number").value().as_deref(), Some("15"));
}

#[test]
fn a_serial_that_is_refused_does_not_become_the_users_own() {
    let mut window = Window::new();
    window.click("Chronal Charge");
    window.type_keys("Serial number", "171x");
    window.press(Key::Escape);
    assert_eq!((window.serial(), window.size()), (42, 12));
    assert_eq!(window.app().power.grid().input.home(), None);
    window.type_keys("Serial number", "171x");
    window.press(Key::Backspace);
    window.send(Event::Text("8".to_owned()));
    assert_eq!(window.app().power.grid().input.home(), Some(&1718.into()));
}

#[test]
fn the_numbers_of_a_sheet_are_refused_in_the_same_way() {
    let mut window = Window::showing("18");
    window.press_with(Modifiers::COMMAND | Modifiers::SHIFT, Key::E);
    window.click("Sizes GIF");
    window.type_keys("to", "400");
    window.assert_shows("a whole number from 1 to 300");
    assert_eq!(window.app().export_options.sizes.end().get(), 20);
}

#[test]
fn a_notch_that_is_sent_twice_is_one_step() {
    let mut window = Window::showing("18");
    window.send(Event::PointerMoved(window.rect_of("Serial slider").center()));
    let notch = Event::MouseWheel {
        unit: MouseWheelUnit::Line,
        delta: vec2(0.0, 1.0),
        phase: egui::TouchPhase::Move,
        source: egui::MouseWheelSource::Unknown,
        modifiers: Modifiers::NONE,
    };
    window.harness.input_mut().events.extend([notch.clone(), notch]);
    window.settle();
    assert_eq!(window.serial(), 19);
}
