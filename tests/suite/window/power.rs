//! The Chronal Charge view.

use egui::Key;
use egui_kittest::kittest::Queryable;
use gridlens::internals::{Camera, ColourMap, Heatmap, Palette, Picture, Preference};
use gridlens::solver::Point;

use super::Window;
use crate::plain::power::first_tie;

impl Window {
    pub(super) fn heatmap(&mut self) -> Heatmap {
        let Picture::Power(heatmap) = self.session().shown().picture(&Palette::DARK, None) else {
            panic!("not a heatmap")
        };
        heatmap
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
    window.hover(Point::new(89, 268));
    window.assert_shows("column 90, row 269");
    window.assert_shows("16×16 total 113");
}

#[test]
fn a_pinned_cell_shows_its_arithmetic() {
    let mut window = Window::showing("8");
    window.click_cell(Point::new(2, 4));
    for step in ["Column 3, row 5 has power 4", "13 × 5 = 65", "73 × 13 = 949"] {
        window.assert_shows(step);
    }
}

#[test]
fn the_colours_follow_the_shading_the_map_and_the_lock() {
    let mut window = Window::showing("18");
    let totals = window.heatmap_sample();
    window.click("Lock the scale");
    let locked = window.heatmap().cells.scale();
    window.paste("3");
    assert_eq!(window.heatmap().cells.scale(), locked);
    window.click("Lock the scale");
    assert_ne!(window.heatmap().cells.scale(), locked);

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
    window.open_tool("Understand", "Best total by size");
    window.assert_shows("It finds 146 at size 9, but size 27 reaches 217");
    window.click_at(window.harness.get_by_label("Chart of the best total by size").rect().center());
    assert_eq!(window.session().shown().view().size().get(), 16);
}

#[test]
fn ties_are_shown_and_a_click_goes_to_each() {
    let (serial, squares) = first_tie();
    let mut window = Window::showing(&serial.to_string());
    window.assert_shows("2 squares tie");
    window.open_tool("Understand", "Tied squares");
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
    window.assert_shows("X and Y are swapped");
    assert_eq!(window.heatmap().guess.unwrap().to_string(), "269,90,16");
    window.press(Key::PageUp);
    assert!(window.shows("not the best square") && window.shows("The wrong serial is used"));
}

#[test]
fn a_right_square_is_not_drawn_in_the_error_colour() {
    let mut window = Window::showing("18");
    window.click("Check my answer");
    for (typed, is_right) in [("90,269,16", true), ("90,200,16", false)] {
        window.submit("Your answer to Part 2", typed);
        assert_eq!(window.pixels().pixels().any(|pixel| pixel.0 == Palette::WRONG_GUESS.0), !is_right);
    }
}

#[test]
fn at_every_size_the_cells_that_have_a_total_fill_the_picture() {
    let mut window = Window::showing("18");
    for size in [3, 20, 21, 80, 290, 299] {
        window.session().apply(gridlens::internals::ViewAction::SetSize(
            gridlens::solver::power::SquareSize::new(size).unwrap(),
        ));
        window.settle();
        let between =
            window.position_of(Point::new(300 - size, 0)).x - window.position_of(Point::new(0, 0)).x;
        assert!(between * (301 - size) as f32 / (300 - size) as f32 >= 400.0, "size {size}");
    }
}
