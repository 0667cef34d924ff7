//! The sliders of the serial and the size.

use egui::{Event, Key, MouseWheelUnit, Role, vec2};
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
    let [first, second] = window.drag_slider("Size slider", [0.25, 0.55], |window| {
        (window.app().power.grid().size().get(), window.heatmap_sample())
    });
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
    assert_eq!((window.serial(), window.app().power.grid().size().get()), (7347, 12));
}

#[test]
fn keys_step_the_serial_and_the_size() {
    let mut window = Window::showing("9999");
    let opened = window.app().power.grid().size().get();
    for key in
        [Key::PageUp, Key::PageUp, Key::PageDown, Key::CloseBracket, Key::CloseBracket, Key::OpenBracket]
    {
        window.press(key);
    }
    assert_eq!(
        (window.serial_field().as_str(), window.app().power.grid().size().get()),
        ("10000", opened + 1)
    );
}

#[test]
fn the_mouse_alone_reaches_any_serial() {
    let mut window = Window::showing("18");
    let (track, ruler) = (window.rect_of("Serial slider"), window.rect_of("Serial ruler"));
    for wanted in [7347, 0, 9999, 4172] {
        window.click_at(track.shrink(8.0).lerp_inside(vec2(wanted as f32 / 9999.0, 0.5)) + vec2(0.9, 0.0));
        let short = wanted - window.serial();
        assert!(short.abs() < 30);
        window.drag(ruler.center(), ruler.center() - vec2(10.0 * short as f32, 0.0));
        assert_eq!(window.serial(), wanted);
    }
    window.click_at(ruler.center() + vec2(30.0, 0.0));
    assert_eq!(window.serial(), 4175);
}

#[test]
fn after_a_drag_the_arrows_and_the_wheel_step_by_one() {
    let mut window = Window::showing("18");
    let readings: [fn(&mut Window) -> i32; 2] =
        [|window| window.serial(), |window| window.app().power.grid().size().get() as i32];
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
    window.run_until(|window| window.app().power.grid().size().get() == 21);
    window.click("Pause");
    assert!(window.app().power.grid().dials.playing().is_none());
}

#[test]
fn a_serial_that_was_opened_or_typed_is_one_click_away() {
    let mut window = Window::new();
    let input = window.write("input.txt", "7347\n");
    window.open(&input);
    assert!(!window.shows("Back to your serial"));
    let track = window.rect_of("Serial slider").shrink(8.0);
    let at = |serial: f32| track.lerp_inside(vec2(serial / 9999.0, 0.5));
    let ways_home: [&dyn Fn(&mut Window); 3] = [
        &|window| window.click("Back to your serial"),
        &|window| window.click_at(at(7347.0) + vec2(3.0, 0.0)),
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
    window.press_with(egui::Modifiers::COMMAND, Key::Num2);
    for serial in ["18", "7347", "407"] {
        window.submit("Serial number", serial);
    }
    window.assert_shows("Yours is 7347");
}
