//! The Chronal Charge view.

use egui::{Event, Key, Role};
use egui_kittest::kittest::{NodeT, Queryable};
use gridlens::internals::{Camera, ColourMap, Heatmap, Palette, Picture, Preference};
use gridlens::solver::Point;

use super::Window;
use crate::plain::power::{best_squares, first_tie, search};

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

    fn heatmap(&mut self) -> Heatmap {
        let Picture::Power(heatmap) = self.session().shown().picture(&Palette::DARK, None) else {
            panic!("not a heatmap")
        };
        heatmap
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
        let [x, y, size] = best_squares(&search(serial.parse().unwrap()))[0];
        window.assert_shows(&format!("{x},{y},{size}"));
        (serial.parse::<u32>().unwrap(), window.heatmap_sample())
    });
    assert!((2500..3300).contains(&first.0) && (5900..6600).contains(&second.0) && first.1 != second.1);
}

#[test]
fn the_size_slider_redraws_during_the_drag_and_gives_small_sizes_room() {
    let mut window = Window::showing("18");
    let [first, second] = window.drag_slider("Size slider", [0.25, 0.55], |window| {
        (window.session().shown().view().size().get(), window.heatmap_sample())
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
    assert_eq!((window.serial_field().as_str(), window.session().shown().view().size().get()), ("10000", 4));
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
    let locked = window.heatmap().cells.scale;
    window.paste("3");
    assert_eq!(window.heatmap().cells.scale, locked);
    window.click("Lock the colour range");
    assert_ne!(window.heatmap().cells.scale, locked);

    window.paste("18");
    window.click("Cell power");
    let cells = window.heatmap_sample();
    window.session().apply(Preference::ColourMap(ColourMap::Diverging));
    window.settle();
    assert!(totals != cells && cells != window.heatmap_sample());
}

#[test]
fn the_chart_explains_the_first_dip_and_a_click_sets_the_size() {
    let mut window = Window::showing("3");
    window.click("Best total by size");
    window.assert_shows("It finds 146 at size 9, but size 27 reaches 217");
    window.click_at(window.harness.get_by_label("Chart of the best total by size").rect().center());
    assert_eq!(window.session().shown().view().size().get(), 18);
}

#[test]
fn ties_are_shown_and_a_click_goes_to_each() {
    let (serial, squares) = first_tie();
    let mut window = Window::showing(&serial.to_string());
    window.assert_shows("2 squares tie");
    window.click("Tied squares");
    for [x, y, side] in squares {
        window.click(&format!("{x},{y},{side}"));
        let camera = Camera::framing(Point::new(x - 1, y - 1), gridlens::solver::Size::new(side, side));
        assert_eq!(window.session().shown().view().camera(), camera);
    }
}

#[test]
fn a_checked_answer_is_explained_and_checked_again_for_each_serial() {
    let mut window = Window::showing("18");
    window.click("Check my answer");
    window.submit("Your answer to Part 2", "(269, 90, 16)");
    window.assert_shows("swapped-xy");
    assert_eq!(window.heatmap().guess.unwrap().to_string(), "269,90,16");
    window.press(Key::PageUp);
    assert!(window.shows("not the best square") && !window.shows("swapped-xy"));
}
