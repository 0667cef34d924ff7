//! The Chronal Charge view.

use egui_kittest::kittest::Queryable;
use gridlens::internals::{Camera, ColourMap, Heatmap, Palette};
use gridlens::solver::Point;

use super::Window;
use crate::plain::power::{best_squares, first_tie, search};

impl Window {
    pub(super) fn heatmap(&mut self) -> Heatmap {
        let app = self.app();
        app.power.heatmap(&Palette::DARK, true, &app.session.settings)
    }

    pub(super) fn heatmap_sample(&mut self) -> Vec<[u8; 4]> {
        let pixels = self.pixels();
        (100..140)
            .map(|cell| self.position_of(Point::new(cell, cell)))
            .map(|at| pixels.get_pixel(at.x as u32, at.y as u32).0)
            .collect()
    }
}

#[test]
fn an_answer_can_be_jumped_to_and_hovered() {
    let mut window = Window::showing("18");
    window.click("Locate Part 2");
    let middle = window.position_of(Point::new(96, 275)).lerp(window.position_of(Point::new(97, 276)), 0.4);
    window.send(egui::Event::PointerMoved(middle));
    window.assert_shows("Square 90,269,16 has the total 113");
    window.assert_shows("The cell at X 97, Y 276");
    window.assert_shows("Power of each cell");
    window.click("Fit");
    window.assert_shows("Totals of 16×16 squares");
}

#[test]
fn a_pinned_cell_shows_its_arithmetic() {
    let mut window = Window::showing("8");
    window.click_cell(Point::new(2, 4));
    for step in ["X 3, Y 5 has power 4", "13 × 5 = 65", "73 × 13 = 949"] {
        window.assert_shows(step);
    }
}

#[test]
fn the_colours_follow_the_map_and_the_lock() {
    let mut window = Window::showing("18");
    let totals = window.heatmap_sample();
    window.click("Lock the scale");
    let locked = window.heatmap().cells.scale();
    window.press(egui::Key::PageUp);
    assert_eq!(window.heatmap().cells.scale(), locked);
    window.click("Unlock the scale");
    assert_ne!(window.heatmap().cells.scale(), locked);

    window.paste("18");
    assert_eq!(window.heatmap_sample(), totals);
    window.app().session.settings.colour_map = ColourMap::Diverging;
    window.settle();
    assert_ne!(window.heatmap_sample(), totals);
}

#[test]
fn the_chart_explains_the_first_dip_and_a_click_sets_the_size() {
    let mut window = Window::showing("3");
    window.assert_shows("finds 146 at size 9, but size 27 reaches 217");
    window.click_at(window.harness.get_by_label("Chart of the best total by size").rect().center());
    // The chart runs to size 35, and its labels take some room at the left.
    assert!((13..=17).contains(&window.app().power.grid().size().get()));
}

#[test]
fn ties_are_shown_and_a_click_goes_to_each() {
    let (serial, squares) = first_tie();
    let mut window = Window::showing(&serial.to_string());
    for [x, y, side] in squares {
        window.harness.get_all_by_label_contains("2 squares tie").next_back().unwrap().click_accesskit();
        window.settle();
        window.click(&format!("{x},{y},{side}"));
        assert_eq!(window.app().power.grid().size().get(), side);
        let (first, last) = (Point::new(x - 1, y - 1), Point::new(x + side - 2, y + side - 2));
        let square = egui::Rect::from_two_pos(window.position_of(first), window.position_of(last));
        assert!(window.rect_of("Power heatmap").contains_rect(square));
        assert!(square.width() >= 15.0 * (side - 1) as f32, "it is too small to read");
    }
}

#[test]
fn a_checked_answer_is_explained_and_checked_again_for_a_typed_serial() {
    let mut window = Window::showing("18");
    window.check("(269, 90, 16)");
    window.assert_shows("X and Y are swapped");
    assert_eq!(window.heatmap().guess.unwrap().to_string(), "269,90,16");
    window.submit("Serial number", "19");
    window.assert_shows("Part 2: that is not the best square for serial 19.");
    window.assert_shows("The wrong serial is used");
    window.click("Serials to test with");
    window.assert_shows(", and part 2 is ");
}

#[test]
fn a_right_square_is_not_drawn_in_the_error_colour() {
    let mut window = Window::showing("18");
    for (typed, is_right) in [("90,269,16", true), ("90,200,16", false)] {
        window.check(typed);
        assert_eq!(window.pixels().pixels().any(|pixel| pixel.0 == Palette::WRONG_GUESS.0), !is_right);
    }
}

#[test]
fn a_click_on_the_brightest_spot_pins_the_best_square() {
    let mut window = Window::showing("42");
    for (side, corner) in [(3, Point::new(20, 60)), (12, Point::new(231, 250))] {
        window.app().power.grid_mut().dials.set_size(gridlens::solver::power::SquareSize::new(side).unwrap());
        window.send(egui::Event::PointerGone);
        let last = Point::new(corner.x + side - 1, corner.y + side - 1);
        let centre = window.position_of(corner).lerp(window.position_of(last), 0.5).floor();
        assert_eq!(window.pixels().get_pixel(centre.x as u32, centre.y as u32).0, crate::heatmaps::BRIGHTEST);
        window.click_at(centre);
        assert_eq!(window.heatmap().pinned.unwrap().corner(), corner);
    }
}

#[test]
fn beside_the_heatmap_stands_the_best_square_or_the_pinned_one_and_a_click_zooms_there() {
    let mut window = Window::showing("42");
    window.assert_shows("Best square: 232,251,12");
    window.assert_shows("Its cells add up to 119.");
    window.click_at(window.rect_of("The square, cell by cell").center());
    window.assert_shows("Power of each cell");
    assert!(window.rect_of("Power heatmap").contains(window.position_of(Point::new(231, 250))));

    window.submit("Size number", "3");
    window.click("Fit");
    window.click_cell(Point::new(235, 255));
    window.assert_shows("Pinned square: 235,255,3");
    let total = crate::plain::power::Sums::new(42).total(235, 255, 3);
    window.assert_shows(&format!("Its cells add up to {total}.").replace('-', "−"));
    window.press(egui::Key::Escape);
    window.assert_shows("Best square: 21,61,3");
}

impl Window {
    /// Whether all of the square that the plain solver finds for part 2 is on the canvas.
    fn has_part_two_in_view(&mut self, serial: u32) -> bool {
        assert_eq!(self.app().power.grid().serial(), &serial.into());
        let [x, y, side] = best_squares(&search(serial))[0];
        let corners = [Point::new(x - 1, y - 1), Point::new(x + side - 2, y + side - 2)];
        corners.iter().all(|&cell| self.rect_of("Power heatmap").contains(self.position_of(cell)))
    }
}

#[test]
fn after_locate_the_view_follows_the_square_until_the_user_pans() {
    let mut window = Window::showing("18");
    window.click("Locate Part 2");
    window.submit("Serial number", "42");
    assert!(window.has_part_two_in_view(42));
    assert_eq!(window.app().power.grid().size().get(), 12);

    window.click("Zoom out");
    let zoom = window.app().page().canvas().magnification();
    window.submit("Serial number", "18");
    assert!(window.has_part_two_in_view(18));
    assert!((window.app().page().canvas().magnification() - zoom).abs() < 1e-6);

    let middle = window.rect_of("Power heatmap").center();
    window.drag(middle, middle + egui::vec2(30.0, 0.0));
    window.submit("Serial number", "42");
    assert!(!window.has_part_two_in_view(42));
}

#[test]
fn the_view_never_follows_a_square_to_a_hidden_answer() {
    for locate in ["Locate Part 2", "Locate this square"] {
        let mut window = Window::showing("42");
        window.press(egui::Key::H);
        window.click(locate);
        assert_ne!(window.app().power.grid().camera, Camera::Fitted);
        window.press(egui::Key::PageUp);
        assert_eq!(window.app().power.grid().camera, Camera::Fitted);
    }
}

#[test]
fn the_lesson_goes_from_a_small_grid_to_the_users_and_back_to_the_input() {
    let mut window = Window::showing("42");
    window.click("Summed-area table");
    assert!(!window.shows("Power heatmap"));
    // This is the last entry of the table.
    window.click_cell(Point::new(14, 7));
    window.assert_shows("Step 36 of 36");
    window.click("Now take a square from it");
    window.run_until(|window| window.shows("The square is left"));
    window.click("Now do it on your grid");
    window.run_until(|window| window.shows("D − B − C + A = "));
    window.assert_shows(" = 119");
    assert!(!window.shows("Minimap"));

    window.click("Build it");
    window.open_text("18");
    window.assert_shows("Power heatmap");
    window.click("Build it");
    window.click("Back to your input");
    window.assert_shows("Power heatmap");
}

#[test]
fn a_previewed_serial_brings_its_own_chart_by_size() {
    let mut window = Window::showing("42");
    window.click("All serials");
    window.send(egui::Event::PointerMoved(window.rect_of("Charts of the answers by serial").center()));
    let heatmap = window.heatmap();
    assert_ne!(heatmap.cells.survey.serial(), &42.into());
    assert_eq!(&heatmap.by_size.solved.serial, heatmap.cells.survey.serial());
    assert!(!window.shows("This is an example"));
}
