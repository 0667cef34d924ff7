//! From being stuck to a right answer: hints, a picture of the loop alone, logs and checkpoints.

use egui::{Key, Modifiers};
use gridlens::internals::{Camera, Checkpoint, Picture, ProgramStage, Reply, Spoilers, Theme};
use gridlens::solver::Point;
use gridlens::solver::pipes::Class;

use super::Window;
use crate::logs::{OWN_GRID, log_up_to};
use crate::maps::{FULL_SIZE, SQUEEZE};
use crate::plain;

/// The loop in asterisks, as far as a walk of so many steps gets.
fn asterisks(map: &str, steps: usize) -> String {
    let mut rows: Vec<Vec<u8>> = map.lines().map(|row| vec![b'.'; row.len()]).collect();
    for (x, y) in plain::pipes::solve(map).unwrap().path.into_iter().take(steps) {
        rows[y as usize][x as usize] = b'*';
    }
    String::from_utf8(rows.join(&b'\n')).unwrap()
}

impl Window {
    /// Asks for each further hint, and returns the picture of every one.
    fn take_all_hints(&mut self) -> Vec<image::RgbaImage> {
        let mut pictures = vec![self.pixels()];
        while self.shows("Next hint") {
            self.click("Next hint");
            self.assert_shows("Back to your input");
            pictures.push(self.pixels());
        }
        pictures
    }

    fn on_serial_with_part_two_hidden() -> Self {
        let mut window = Self::new();
        window.app().session.settings.hidden.power = Spoilers::PART_TWO;
        window.paste(&OWN_GRID.to_string());
        window
    }
}

#[test]
fn a_loop_in_asterisks_leads_through_the_hints_to_a_right_answer() {
    let mut window = Window::showing(SQUEEZE);
    window.click("Hide only my part 2");
    window.paste(&asterisks(SQUEEZE, usize::MAX));
    window.assert_shows("Your loop is right.");
    window.assert_shows("It looks enclosed, and is outside.");
    window.click("Give me a hint for part 2");
    window.assert_shows("The border is outside");
    assert!(!window.shows("Crossing the loop changes sides"));
    assert_eq!(window.take_all_hints().len(), 7);

    // The case to test with has the answers that it states.
    let case = window.map_text();
    let (one, two) = plain::pipes::solve(&case).unwrap().answers();
    window.assert_shows(&format!("Part 1: {one}   ·   Part 2: {two}"));
    window.click("Check my output");
    assert_eq!(window.map_text().trim(), SQUEEZE.trim());
    window.check("26");
    window.assert_shows("Part 2: that is right.");
}

#[test]
fn a_loop_that_stops_is_shown_where_it_does() {
    let mut window = Window::showing(FULL_SIZE);
    window.paste(&asterisks(FULL_SIZE, 300));
    let (x, y) = plain::pipes::solve(FULL_SIZE).unwrap().path[299];
    window.assert_shows(&format!("Your loop goes astray at column {}, row {}.", x + 1, y + 1));
    assert_eq!(window.map().pin(), Some(Point::new(x as usize, y as usize)));
    assert_ne!(window.map().camera, Camera::Fitted);
}

#[test]
fn a_misread_start_takes_the_view_to_it() {
    let solved = plain::pipes::solve(FULL_SIZE).unwrap();
    let mut window = Window::showing(FULL_SIZE);
    // That is what a row scan counts which takes S the wrong way, and each line's end for a tile.
    window.check("415");
    window.assert_shows("Fits: S is taken for the wrong pipe");
    let start = Point::new(solved.path[0].0 as usize, solved.path[0].1 as usize);
    let (in_view, pin) = (window.app().page().canvas().in_view().unwrap(), window.map().pin().unwrap());
    assert!(in_view.block.size.width < 140);
    assert_eq!(in_view.block.cells().filter(|tile| [start, pin].contains(tile)).count(), 2);
}

#[test]
fn a_tile_of_the_loop_offers_a_free_one_whose_crossings_can_be_stepped_through() {
    let mut window = Window::showing(SQUEEZE);
    window.click_cell(Point::new(12, 4));
    window.assert_shows("steps from S");
    window.click("Explain the nearest free tile");
    assert_eq!(window.map().pin(), Some(Point::new(11, 4)));
    window.click("Next crossing");
    window.assert_shows("Crossing 1 is the | in column 11");
    window.press(Key::Comma);
    window.assert_shows("Crossing 3 is the | in column 2");
}

#[test]
fn the_scan_of_the_whole_map_arrives_at_part_two() {
    let mut window = Window::showing(SQUEEZE);
    window.click("Scan the rows");
    window.click("The whole map");
    window.run_until(|window| !window.app().page().player().unwrap().is_playing());
    let enclosed = plain::pipes::solve(SQUEEZE)
        .unwrap()
        .classes
        .concat()
        .into_iter()
        .filter(|&class| class == Class::Enclosed);
    window.assert_shows(&format!("The count ends at {}.", enclosed.count()));
    window.press(Key::H);
    window.assert_shows("which is hidden");
}

#[test]
fn each_hint_has_a_picture_and_leaving_gives_the_canvas_back() {
    let mut window = Window::showing(SQUEEZE);
    for (page, counts) in [(Key::Num1, [4, 7]), (Key::Num2, [4, 5])] {
        window.press_with(Modifiers::COMMAND, page);
        window.click("Give me a hint");
        let mut pictures = window.take_all_hints();
        assert_eq!(pictures.len(), counts[0]);
        window.click(if page == Key::Num1 { "Part 2" } else { "Part 2 is too slow" });
        pictures.extend(window.take_all_hints());
        assert_eq!(pictures.len(), counts[0] + counts[1]);
        let canvas =
            |picture: &image::RgbaImage| image::imageops::crop_imm(picture, 420, 120, 480, 400).to_image();
        assert!(pictures.windows(2).all(|pair| canvas(&pair[0]) != canvas(&pair[1])));
        window.click("Back to the tools");
        assert!(!window.shows("Back to your input"));
    }
    assert!(matches!(window.app().scene(Theme::Dark).picture, Picture::Power(_)));
}

#[test]
fn a_pasted_log_goes_to_check_and_a_followed_one_comes_to_its_answer() {
    let mut window = Window::on_serial_with_part_two_hidden();
    window.paste(&log_up_to(8));
    window.assert_shows("Its log of 8 squares is right so far.");
    window.will_reply(Reply::Chosen(window.write("log", &log_up_to(11))));
    window.click("Open a file of output…");
    window.assert_shows("log of 11 squares");
    assert!(!window.shows("233,228"));
    window.write("log", &log_up_to(13));
    window.run_until(|window| window.shows("you can stop"));
    window.assert_shows("233,228,12");
}

#[test]
fn a_log_under_its_serial_opens_that_serial_too() {
    let mut window = Window::new();
    window.paste(&format!("serial: {OWN_GRID}\n{}", log_up_to(13)));
    window.assert_shows("you can stop");
}

#[test]
fn the_first_checkpoint_that_differs_names_the_stage() {
    let mut window = Window::on_serial_with_part_two_hidden();
    window.check("20,21,17");
    let ProgramStage::Cell(cell) = Checkpoint::all(&OWN_GRID.into())[0].stage else { panic!("not a cell") };
    window
        .submit("Your program's value", &plain::power::cell(OWN_GRID, cell.column(), cell.row()).to_string());
    window.assert_shows("Checkpoint 2 of 3");
    window.submit("Your program's value", "1000");
    window.assert_shows("The bug is in your sums.");
    window.click("Show it on the grid");
    assert!(window.app().power.grid().pin.is_some());
}

#[test]
fn check_asks_for_the_serial_on_a_fresh_start() {
    let mut window = Window::new();
    window.press_with(Modifiers::COMMAND, Key::Num2);
    window.check("233,228,12");
    window.assert_shows("Which serial is yours?");
    assert!(!window.shows("Part 2: that"));
    window.submit("Your serial", "7347");
    window.assert_shows("Part 2: that is right for serial 7347.");
}

#[test]
fn a_silent_program_and_a_counter_get_the_way_out_and_the_hints() {
    let mut window = Window::on_serial_with_part_two_hidden();
    window.click("Check my output");
    window.click("It has printed nothing");
    window.assert_shows("Flush the output.");
    window.click("Back to the tools");
    window.open(&window.write("log", "Part 1: 243,17\nsize 1\nsize 2\nsize 3\n"));
    window.assert_shows("Part 1: that is right for serial 7347.");
    window.assert_shows("Part 2: no answer for serial 7347 so far.");
    window.assert_shows("has at most 24 sizes to go");
    assert!(!window.shows("233,228"));
    window.click("Give me a hint for part 2");
    window.assert_shows("Next hint");
}

#[test]
fn an_empty_file_can_be_followed_as_a_programs_output() {
    let mut window = Window::on_serial_with_part_two_hidden();
    window.open(&window.write("log", ""));
    window.click("Check it as a Chronal Charge program's output");
    window.assert_shows("No output has arrived.");
    window.write("log", &log_up_to(13));
    window.run_until(|window| window.shows("you can stop"));
}

#[test]
fn a_checked_square_is_shown_at_its_own_size() {
    let mut window = Window::on_serial_with_part_two_hidden();
    window.check("20,21,17");
    assert_eq!(window.app().power.grid().size().get(), 17);
    window.press(Key::Escape);
    window.press(Key::CloseBracket);
    window.assert_shows("not the best square");
    assert_eq!(window.app().power.grid().size().get(), 18);
}
