//! The tools of Pipe Maze.

use egui::{Key, OutputCommand};
use gridlens::internals::{Palette, Reply};
use gridlens::solver::Point;

use super::Window;
use crate::maps::{SQUEEZE, TINY, ring};

/// Outside, but only by squeezing.
const POCKET: Point = Point::new(5, 4);

impl Window {
    /// The colour of a tile beside any pipe or dot on it.
    fn fill_of(&mut self, tile: Point) -> [u8; 4] {
        let position = self.position_of(tile) + egui::vec2(14.0, 8.0);
        self.pixels().get_pixel(position.x as u32, position.y as u32).0
    }
}

#[test]
fn a_click_explains_a_tile() {
    let mut window = Window::showing(SQUEEZE);
    window.click_cell(Point::new(11, 4));
    window.assert_shows("3 crossings, an odd number: inside");
    window.click_cell(POCKET);
    window.assert_shows("2 crossings, an even number: outside");
    window.press(Key::Escape);
    assert!(!window.shows("an even number"));
}

#[test]
fn the_walk_plays_pauses_steps_and_scrubs() {
    let mut window = Window::showing(SQUEEZE);
    window.click("Walk the loop");
    window.run_until(|window| window.shows("Step 3 of 29"));
    window.click("Play or pause");
    let paused = window.app().page().player().unwrap().step();
    window.click("Next");
    window.press(Key::Period);
    window.click("Previous");
    window.assert_shows(&format!("Step {} of 29", paused + 1));

    let far = Point::new(1, 4);
    assert_ne!(window.colour_of(far), Palette::DARK.loop_pipe.0);
    egui_kittest::kittest::Queryable::get_by_role_and_label(
        &window.harness,
        egui::Role::Slider,
        "Timeline slider",
    )
    .set_value_accesskit(10_000.0);
    window.settle();
    assert_eq!(window.colour_of(far), Palette::DARK.loop_pipe.0);
    window.click("Colour the loop by distance");
    assert_ne!(window.colour_of(far), window.colour_of(Point::new(9, 8)));
}

#[test]
fn the_flood_squeezes_into_the_pocket_and_leaves_the_inside_dry() {
    let mut window = Window::showing(SQUEEZE);
    window.click("Flood the outside");
    assert_eq!(window.fill_of(POCKET), Palette::DARK.paper.0);
    window.run_until(|window| !window.app().page().player().unwrap().is_playing());
    assert_eq!(
        (window.fill_of(POCKET), window.fill_of(Point::new(2, 4))),
        (Palette::DARK.water.0, Palette::DARK.enclosed.0)
    );
}

#[test]
fn a_map_too_large_to_animate_says_so() {
    let mut window = Window::showing(&ring(501, 3));
    window.click("Walk the loop");
    window.assert_shows("too large to animate");
    assert!(!window.shows("Export as a GIF"));
}

#[test]
fn a_wrong_answer_leads_to_its_tiles_and_to_a_test_map() {
    let mut window = Window::showing(SQUEEZE);
    window.check("38");
    for text in [
        "Part 2: that is too high.",
        "The fill cannot squeeze",
        "12 tiles counted wrongly",
        "1 of 12",
        "Column 5, row 5",
    ] {
        window.assert_shows(text);
    }
    window.click("Previous");
    window.assert_shows("Column 10, row 6");
    window.click("Next");
    window.click("Next");
    window.assert_shows("2 of 12");

    window.click("Show the small map");
    assert!(window.map().size().width < 12);
    assert_eq!(window.app().page().name(), "Pasted text");
    window.click("Copy the map as text");
    let path = window.folder.path().join("trap.txt");
    window.will_reply(Reply::Chosen(path.clone()));
    window.click("Save as…");
    assert_eq!(window.copied, [OutputCommand::CopyText(std::fs::read_to_string(path).unwrap())]);
    window.click("Back to your input");
    assert_eq!(window.map_text().trim(), SQUEEZE.trim());
    window.assert_shows("2 of 12");
}

#[test]
fn the_part_is_worked_out_and_can_be_corrected() {
    let mut window = Window::showing(SQUEEZE);
    window.check("58");
    window.assert_shows("Part 1: that is too high.");
    window.click("Part 2");
    window.assert_shows("Part 2: that is too high.");
    window.check("26");
    window.assert_shows("Part 2: that is right.");
    window.paste("Part 1: 29\nPart 2: 25");
    window.assert_shows("Part 1: that is right");
    window.assert_shows("Part 2: that is too low.");
}

#[test]
fn a_letter_leaves_the_loop_whole() {
    let mut window = Window::showing(&ring(6, 4));
    window.press(Key::T);
    let (from, to) = (window.position_of(Point::new(1, 0)), window.position_of(Point::new(4, 0)));
    let pixels = window.pixels();
    let is_pipe =
        |x: u32| (0..30).any(|y| pixels.get_pixel(x, from.y as u32 - 15 + y).0 == Palette::DARK.loop_pipe.0);
    assert!((from.x as u32..to.x as u32).all(is_pipe));
    assert!(
        (0..5).any(|y| pixels.get_pixel(from.x as u32, from.y as u32 + y).0 != Palette::DARK.loop_pipe.0),
        "there is no letter"
    );
}

#[test]
fn a_pasted_or_opened_picture_is_compared() {
    let mut window = Window::showing(TINY);
    window.click("Check my output");
    window.paste("F-7.I\n|IL-7\nSI.I|\nL---J");
    for text in ["1 tile missed", "1 tile counted wrongly", "Column 5, row 1"] {
        window.assert_shows(text);
    }
    window.will_reply(Reply::Chosen(window.write("mine", "F-7..\n|IL-7\nSIII|\nL---J")));
    window.click("Open a file of output…");
    window.assert_shows("exactly the enclosed tiles");
    window.write("mine", "F-7..\n|IL-7\nSI.I|\nL---J");
    window.run_until(|window| window.shows("1 tile missed"));
    window.paste("S7\nLJ");
    window.assert_shows("another map");
}

#[test]
fn a_click_on_a_mark_corrects_how_a_picture_is_read() {
    let mut window = Window::showing(TINY);
    window.click("Check my output");
    window.paste("F-7xx\n|yL-7\nSyyy|\nL---J");
    window.assert_shows("exactly the enclosed tiles");
    window.click("“x” is inside");
    window.assert_shows("2 tiles counted wrongly");
    window.click("“y” is inside");
    window.assert_shows("The outside is counted");
    window.click("Work it out again");
    window.assert_shows("exactly the enclosed tiles");
}

#[test]
fn an_answer_that_nothing_fits_leads_to_the_next_tool() {
    let mut window = Window::showing(SQUEEZE);
    window.check("p2: 1000");
    window.click("Test my program");
    window.assert_shows("To run your program");
}

#[test]
fn hidden_answers_can_be_checked_without_being_told() {
    let mut window = Window::showing(SQUEEZE);
    window.press(Key::H);
    window.check("38");
    window.hover(Point::new(2, 4));
    window.assert_shows("The fill cannot squeeze");
    for secret in ["26", "29", "58", "12 tiles", "of 12", "enclosed:"] {
        assert!(!window.shows(secret), "{secret}");
    }
    assert_eq!(window.fill_of(Point::new(2, 5)), window.fill_of(Point::new(6, 5)));
}
