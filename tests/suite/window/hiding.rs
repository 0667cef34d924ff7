//! No label of any tool holds a hidden answer.

use std::collections::HashSet;

use egui::epaint::Shape;
use egui::{Key, Modifiers};
use egui_kittest::kittest::{By, NodeT, Queryable};
use gridlens::internals::{GRIDLENS, Place, Spoilers};
use gridlens::solver::Point;
use gridlens::solver::power::SquareSize;

use super::Window;
use crate::maps::FULL_SIZE;
use crate::plain;
use crate::session::player_of;
use crate::stand_in::{self, Project};

impl Window {
    /// Every number or list of numbers that is painted or told to a screen reader, without its commas.
    fn numbers(&self) -> HashSet<String> {
        fn texts_of(shape: &Shape, texts: &mut Vec<String>) {
            match shape {
                Shape::Text(text) => texts.push(text.galley.text().to_owned()),
                Shape::Vec(shapes) => shapes.iter().for_each(|shape| texts_of(shape, texts)),
                _ => {}
            }
        }
        let mut texts = Vec::new();
        for clipped in &self.harness.output().shapes {
            texts_of(&clipped.shape, &mut texts);
        }
        for node in self.harness.query_all(By::new().predicate(|_| true)) {
            texts.extend(node.accesskit_node().label());
            texts.extend(node.value());
        }
        let words = texts
            .iter()
            .flat_map(|text| text.split(|letter: char| !letter.is_ascii_digit() && letter != ','));
        words.map(|number| number.replace(',', "")).collect()
    }

    fn tour_hints(&mut self, parts: [&str; 2]) -> HashSet<String> {
        let mut seen = HashSet::new();
        for part in parts {
            self.harness.get_by_role_and_label(egui::Role::RadioButton, part).click();
            self.settle();
            seen.extend(self.numbers());
            while self.shows("Next hint") {
                self.click("Next hint");
                seen.extend(self.numbers());
            }
        }
        seen
    }

    /// Opens each tool of Pipe Maze and uses it. Returns all the numbers that were seen.
    fn tour_pipes(&mut self, farthest: Point) -> HashSet<String> {
        let mut seen = self.numbers();
        for tool in self.app().pipes.tools().rows() {
            self.click(tool.title);
            match tool.name {
                "hints" => seen.extend(self.tour_hints(["Part 1", "Part 2"])),
                "check" => {
                    for output in ["394", "15000", "7000"] {
                        self.check(output);
                        seen.extend(self.numbers());
                    }
                    self.paste(&FULL_SIZE.replace('.', "I"));
                }
                "test-program" => {
                    self.submit("Command", &shell_words::join(stand_in::command()).replace('\\', "/"));
                }
                "walk" | "flood" => player_of(self.app()).unwrap().seek(1.0),
                "scan" => self.click_cell(Point::new(139, 139)),
                _ => self.click_cell(farthest),
            }
            if tool.name != "hints" {
                self.hover(farthest);
            }
            seen.extend(self.numbers());
            self.click("Back to the tools");
            self.click("Fit");
        }
        seen
    }

    /// The same for Chronal Charge, at the size of each answer and with the pointer on it.
    fn tour_power(&mut self) -> HashSet<String> {
        let mut seen = HashSet::new();
        for tool in self.app().power.tools().rows() {
            self.click(tool.title);
            if tool.name == "hints" {
                seen.extend(self.tour_hints(["Part 1", "Part 2 is too slow"]));
                self.click("Back to the tools");
                continue;
            }
            if tool.name == "summed-area" {
                seen.extend(self.numbers());
                self.click("Your grid");
            }
            for (corner, side, wrong) in
                [(Point::new(32, 44), 3, "1,1"), (Point::new(89, 268), 16, "269,90,16")]
            {
                self.app().power.grid_mut().dials.set_size(SquareSize::new(side).unwrap());
                self.click("Fit");
                if tool.name == "check" {
                    self.check(wrong);
                }
                if let Some(player) = player_of(self.app()) {
                    player.seek(1.0);
                }
                self.send(egui::Event::PointerGone);
                seen.extend(self.numbers());
                // A square that the user points at is named, which says nothing until its total is told.
                self.app().power.grid_mut().pin = Some(Place::named(corner));
                self.hover(Point::new(corner.x + side / 2, corner.y + side / 2));
                seen.extend(self.numbers().into_iter().filter(|number| number.len() < 4));
                self.app().power.grid_mut().pin = None;
            }
            self.click("Back to the tools");
        }
        seen
    }
}

#[test]
fn no_tool_of_pipe_maze_tells_a_hidden_answer() {
    GRIDLENS.get_or_init(|| env!("CARGO_BIN_EXE_gridlens").into());
    let (project, solved) = (Project::new(""), plain::pipes::solve(FULL_SIZE).unwrap());
    std::fs::write(project.input(), FULL_SIZE).unwrap();
    let ((one, two), (x, y)) = (solved.answers(), solved.path[solved.path.len() / 2]);
    for hidden in [Spoilers { part1: true, part2: false }, Spoilers::PART_TWO, Spoilers::BOTH] {
        let mut window = Window::new();
        window.app().session.settings.hidden.pipes = hidden;
        window.open(&project.input());
        let seen = window.tour_pipes(Point::new(x as usize, y as usize));
        // What is not hidden has to be found, which shows that the search can find it.
        let is_told = [one, 2 * one, two].map(|secret| seen.contains(&secret.to_string()));
        assert_eq!(is_told, [!hidden.part1, !hidden.part1, !hidden.part2], "{hidden:?}");
    }
}

#[test]
fn no_tool_of_chronal_charge_tells_a_hidden_answer() {
    for hidden in [Spoilers { part1: true, part2: false }, Spoilers::PART_TWO, Spoilers::BOTH] {
        let mut window = Window::new();
        window.app().session.settings.hidden.power = hidden;
        // It has the grid of serial 18, whose answers are published.
        window.paste("1018");
        let seen = window.tour_power();
        let is_told = ["3345", "113"].map(|secret| seen.contains(secret));
        assert_eq!(is_told, [!hidden.part1, !hidden.part2], "{hidden:?}");

        for tool in window.app().power.tools().rows() {
            window.click(tool.title);
            assert_eq!(window.numbers().contains("9026916"), !hidden.part2, "{hidden:?} {tool:?}");
            window.click("Back to the tools");
        }
    }
}

#[test]
fn the_offer_to_hide_holds_for_both_puzzles_and_is_made_once() {
    let mut window = Window::showing(FULL_SIZE);
    assert_eq!(window.answers(), Some((7755, 396)));
    window.click("Hide only my part 2");
    assert!(!window.shows("Still solving?"));
    assert!(!window.shows("396"));
    window.open_text("1018");
    window.click("Reveal Part 2");
    window.assert_shows("90,269,16");
    window.press_with(Modifiers::COMMAND, Key::Num1);
    assert!(!window.shows("396"));
}

#[test]
fn the_eye_of_an_example_stays_open_and_still_hides_the_users_own_answer() {
    for (tab, own, part_two) in [("Pipe Maze", FULL_SIZE, "396"), ("Chronal Charge", "1042", "232,251,12")] {
        let mut window = Window::new();
        window.click(tab);
        window.choose("Hide my own Part 2…", "Hide part 2 of my own input");
        window.assert_shows(part_two);
        assert!(!window.shows("Reveal"));
        window.open_text(own);
        assert!(!window.shows(part_two));
        window.assert_shows("Reveal Part 2");
    }
}
