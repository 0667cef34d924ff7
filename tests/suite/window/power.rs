//! The Chronal Charge view.

use egui::{Event, Key, Role};
use egui_kittest::kittest::{NodeT, Queryable};
use gridlens::internals::{Camera, ColourMap};
use gridlens::solver::Point;
use gridlens::solver::power::PowerGrid;

use super::Window;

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

    fn heatmap_sample(&mut self) -> Vec<[u8; 4]> {
        let pixels = self.pixels();
        (100..140)
            .map(|cell| self.position_of(Point::new(cell, cell)))
            .map(|at| pixels.get_pixel(at.x as u32, at.y as u32).0)
            .collect()
    }
}

#[test]
fn the_picture_the_field_and_the_answers_follow_the_serial_slider_during_the_drag() {
    let mut window = Window::showing("18");
    let [first, second] = window.drag_slider("Serial slider", [0.3, 0.62], |window| {
        let serial = window.serial_field();
        window.assert_shows(&PowerGrid::new(&serial.parse().unwrap()).answers().part2.square().to_string());
        (serial.parse::<u32>().unwrap(), window.heatmap_sample())
    });
    assert!((2500..3300).contains(&first.0) && (5900..6600).contains(&second.0) && first.1 != second.1);
}

#[test]
fn the_size_slider_redraws_during_the_drag_and_gives_small_sizes_room() {
    let mut window = Window::showing("18");
    let [first, second] = window.drag_slider("Size slider", [0.25, 0.55], |window| {
        (window.session().power.size().get(), window.heatmap_sample())
    });
    assert!(first.0 >= 3 && second.0 <= 30 && first.0 < second.0 && first.1 != second.1);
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
fn keys_step_the_serial_and_the_size() {
    let mut window = Window::showing("9999");
    for key in
        [Key::PageUp, Key::PageUp, Key::PageDown, Key::CloseBracket, Key::CloseBracket, Key::OpenBracket]
    {
        window.press(key);
    }
    assert_eq!((window.serial_field().as_str(), window.session().power.size().get()), ("10000", 4));
}

#[test]
fn an_answer_can_be_jumped_to_and_hovered() {
    let mut window = Window::showing("18");
    window.click("Show Part 2");
    window.hover(Point::new(89, 268));
    window.assert_shows("X 90, Y 269");
    window.assert_shows("16×16 total 113");
}

#[test]
fn a_pinned_cell_shows_its_arithmetic() {
    let mut window = Window::showing("8");
    window.click_cell(Point::new(2, 4));
    for step in ["Cell 3,5 has power 4", "13 × 5 = 65", "73 × 13 = 949"] {
        window.assert_shows(step);
    }
}

#[test]
fn the_colours_follow_the_shading_the_map_and_the_lock() {
    let mut window = Window::showing("18");
    let totals = window.heatmap_sample();
    window.click("Lock the colour range");
    let locked = window.session().power.survey.range;
    window.paste("3");
    assert!(
        window.session().power.locked_range == Some(locked) && window.session().power.survey.range != locked
    );

    window.paste("18");
    window.click("Cell power");
    let cells = window.heatmap_sample();
    window.session().settings.colour_map = ColourMap::Diverging;
    window.settle();
    assert!(totals != cells && cells != window.heatmap_sample());
}

#[test]
fn the_chart_explains_the_first_dip_and_a_click_sets_the_size() {
    let mut window = Window::showing("3");
    window.click("Best total by size");
    window.assert_shows("It finds 146 at size 9, but size 27 reaches 217");
    window.click_at(window.harness.get_by_label("Chart of the best total by size").rect().center());
    assert_eq!(window.session().power.size().get(), 18);
}

#[test]
fn ties_are_shown_and_a_click_goes_to_each() {
    let tied = (0..1000)
        .map(|serial| (serial, PowerGrid::new(&serial.into()).answers().part2))
        .find(|(_, best)| best.squares().len() == 2);
    let (serial, best) = tied.unwrap();
    let mut window = Window::showing(&serial.to_string());
    window.assert_shows("2 squares tie");
    window.click("Tied squares");
    let square = best.squares()[1];
    window.click(&square.to_string());
    let side = square.size().get();
    assert_eq!(
        *window.session().camera(),
        Camera::framing(square.corner(), gridlens::solver::Size::new(side, side))
    );
}

#[test]
fn a_checked_answer_is_explained_and_forgotten_with_its_serial() {
    let mut window = Window::showing("18");
    window.click("Check my answer");
    window.submit("Your answer to Part 2", "(269, 90, 16)");
    window.assert_shows("swapped-xy");
    assert_eq!(window.session().power.guess.unwrap().to_string(), "269,90,16");
    window.press(Key::PageUp);
    assert!(!window.shows("swapped-xy"));
}
