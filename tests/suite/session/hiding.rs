//! With a part hidden the tools still work, and nothing gives that answer away.

use std::collections::HashSet;

use gridlens::internals::{
    Camera, Command, Effect, Input, Part, Picture, Puzzle, SAMPLES, Shape, Sketch, Spoilers, Stage, Store,
};
use gridlens::solver::power::SquareSize;
use gridlens::solver::{Point, Size};

use super::Rig;
use crate::maps::{FULL_SIZE, SQUEEZE, TINY};
use crate::plain;

const PART_ONE: Spoilers = Spoilers { part1: true, part2: false };
const PART_TWO: Spoilers = Spoilers::PART_TWO;

impl Rig {
    fn hiding(hidden: Spoilers, text: &str) -> Self {
        let mut rig = Self::showing(text);
        rig.hide(hidden);
        rig
    }

    /// Every number that is written in and around the picture, as the camera shows it.
    fn numbers(&self, camera: Camera) -> HashSet<String> {
        let picture = self.picture();
        let view = camera.view(&Stage { cells: picture.extent(), pixels: Size::new(700, 700), unit: 1.0 });
        let shapes =
            [picture.overlay(&view, None), picture.surround(&view)].into_iter().flat_map(Sketch::into_shapes);
        let caption = picture.caption();
        let texts = shapes.filter_map(|shape| {
            if let Shape::Text { text, .. } = shape { Some(text.into_owned()) } else { None }
        });
        let texts = texts.chain([caption.subtitle]).chain(caption.legend.into_iter().map(|key| key.detail));
        texts.flat_map(|text| numbers_in(&text)).collect()
    }
}

fn numbers_in(text: &str) -> Vec<String> {
    text.split(|character: char| !character.is_ascii_digit() && !",−".contains(character))
        .map(|number| number.replace(',', ""))
        .collect()
}

#[test]
fn each_part_of_a_map_is_hidden_by_itself() {
    let (part1, part2) = plain::pipes::solve(FULL_SIZE).unwrap().answers();
    for hidden in [Spoilers::NONE, PART_ONE, PART_TWO, Spoilers::BOTH] {
        let mut rig = Rig::hiding(hidden, FULL_SIZE);
        for tool in [None, Some("walk")] {
            if let Some(tool) = tool {
                rig.open_tool(tool);
                rig.seek(1.0);
            }
            let numbers = rig.numbers(Camera::Fitted);
            let is_told = [part1, 2 * part1, part2].map(|secret| numbers.contains(&secret.to_string()));
            assert_eq!(is_told, [!hidden.part1, !hidden.part1, !hidden.part2], "{hidden:?} {tool:?}");
        }
    }
}

#[test]
fn the_status_bar_tells_no_distance_and_no_side() {
    let rig = Rig::hiding(Spoilers::BOTH, TINY);
    // One tile is on the loop, one is enclosed and one is outside.
    let lines = [Point::new(2, 1), Point::new(1, 1), Point::new(4, 0)].map(|tile| rig.describe(tile));
    assert_eq!(
        lines,
        [
            "Column 3, row 2   ·   pipe from north to east `L`",
            "Column 2, row 2   ·   ground `.`",
            "Column 5, row 1   ·   ground `.`",
        ]
    );
}

#[test]
fn a_wrong_answer_gets_one_wrong_tile_with_its_ray_and_no_more() {
    let mut rig = Rig::hiding(PART_TWO, SQUEEZE);
    rig.check(Part::Two, "38");
    rig.command(Command::Next);
    let Picture::Pipes(picture) = rig.picture() else { panic!("not a map") };
    assert!(picture.cells.effect == Effect::Hint(Point::new(4, 4)));
    assert_eq!(picture.ray.unwrap().origin, Point::new(4, 4));
    assert_eq!(rig.verdict().unwrap().causes[0].likeliest().mistake.name, "no-squeeze");
}

#[test]
fn the_flood_stops_before_the_dry_tiles_can_be_counted() {
    let mut rig = Rig::showing(SQUEEZE);
    rig.open_tool("flood");
    rig.seek(1.0);
    rig.hide(PART_TWO);
    let Picture::Pipes(picture) = rig.picture() else { panic!("not a map") };
    let Effect::Playing(playback) = picture.cells.effect else { panic!("no film") };
    assert!(playback.step > 0);
    assert!(playback.timeline.reached(Point::new(5, 4), playback.step).is_none());
}

#[test]
fn a_heatmap_does_not_single_out_the_best_square() {
    for (hidden, size, best, total) in
        [(PART_ONE, 3, Point::new(32, 44), "29"), (PART_TWO, 16, Point::new(89, 268), "113")]
    {
        let mut rig = Rig::showing("1018");
        rig.set_size(size);
        assert!(numbers_in(&rig.describe(best)).contains(&total.to_owned()));
        assert!(rig.numbers(Camera::Fitted).contains(total));
        rig.app.power.grid_mut().dials.lock_scale(true);
        rig.hide(hidden);

        assert!(!numbers_in(&rig.describe(best)).contains(&total.to_owned()));
        assert!(!rig.numbers(Camera::Fitted).contains(total));
        let centre = Point::new(best.x + size / 2, best.y + size / 2);
        let picture = rig.picture();
        let bitmap = picture.paint(&Camera::Fitted.view(&Stage {
            cells: picture.extent(),
            pixels: Size::new(300, 300),
            unit: 1.0,
        }));
        assert!(bitmap.cells().iter().filter(|&&colour| colour == bitmap[centre]).count() > 1000);
    }
}

#[test]
fn the_chart_is_of_another_grid() {
    for (serial, stand_in) in [("1018", 42), ("2003", 18)] {
        let rig = Rig::hiding(PART_TWO, serial);
        let totals: Vec<i32> = plain::power::search(stand_in).iter().map(|found| found.best).collect();
        let Picture::Power(heatmap) = rig.picture() else { panic!("not a heatmap") };
        let charted = (1..=300).map(|side| heatmap.by_size.total(SquareSize::new(side).unwrap()));
        assert_eq!(charted.collect::<Vec<_>>(), totals);
    }
}

#[test]
fn a_first_file_shows_its_answers_and_a_choice_to_hide_is_kept_for_one_puzzle_and_part() {
    let folder = tempfile::tempdir().unwrap();
    let start = || Rig::with_store(Store::at(folder.path().join("settings.json")));
    let mut rig = start();
    rig.open(Input::pasted(SQUEEZE));
    assert_eq!(rig.answers(), Some((29, 26)));
    assert!(rig.app.session.settings.offers_hiding);
    rig.hide(PART_TWO);
    rig.close();

    let mut next = start();
    assert!(!next.app.session.settings.offers_hiding);
    next.open(Input::pasted(SQUEEZE));
    assert_eq!(Part::BOTH.map(|part| next.answer(part)), ["29", "Hidden"]);
    next.open(Input::pasted("1018"));
    assert_eq!(next.answer(Part::Two), "90,269,16");
    next.hide(Spoilers::BOTH);
    next.hide(Spoilers::NONE);
    next.show(Puzzle::Pipes);
    assert_eq!(next.answer(Part::Two), "Hidden");
}

#[test]
fn examples_always_show_their_answers() {
    let mut rig = Rig::hiding(Spoilers::BOTH, "1018");
    for (serial, part_two) in [("18", "90,269,16"), ("42", "232,251,12"), ("1042", "Hidden")] {
        rig.open(Input::pasted(serial));
        assert_eq!(rig.answer(Part::Two), part_two);
    }
    rig.open(Input::Sample(SAMPLES[1]));
    rig.hide(Spoilers::BOTH);
    assert_eq!(rig.answers(), Some((7, 4)));
}

#[test]
fn a_right_answer_is_no_longer_hidden_for_that_input_alone() {
    let mut rig = Rig::hiding(Spoilers::BOTH, SQUEEZE);
    rig.check_output(Input::pasted("26"));
    assert_eq!(Part::BOTH.map(|part| rig.answer(part)), ["Hidden", "26"]);
    rig.open(Input::pasted(TINY));
    assert_eq!(rig.answer(Part::Two), "Hidden");

    rig.open(Input::pasted("1018"));
    rig.hide(Spoilers::BOTH);
    rig.check_output(Input::pasted("33,45"));
    assert_eq!(Part::BOTH.map(|part| rig.answer(part)), ["33,45", "Hidden"]);
    rig.command(Command::SerialUp);
    assert_eq!(rig.answer(Part::One), "Hidden");
}

#[test]
fn hiding_twice_restores_what_was_hidden_even_after_a_restart() {
    for input in [SQUEEZE, "1018"] {
        for hidden in [Spoilers::NONE, PART_ONE, PART_TWO, Spoilers::BOTH] {
            let folder = tempfile::tempdir().unwrap();
            let start = || {
                let mut rig = Rig::with_store(Store::at(folder.path().join("settings.json")));
                rig.open(Input::pasted(input));
                rig
            };
            let mut rig = start();
            rig.hide(hidden);
            rig.command(Command::HideAnswers);
            assert_eq!(Part::BOTH.map(|part| rig.answer(part) == "Hidden"), [hidden != Spoilers::BOTH; 2]);
            rig.close();
            let mut next = start();
            next.command(Command::HideAnswers);
            assert_eq!(Part::BOTH.map(|part| next.answer(part) == "Hidden"), [hidden.part1, hidden.part2]);
        }
    }
}

#[test]
fn hiding_takes_in_an_answer_that_the_user_has_given_and_brings_back_only_that() {
    let mut rig = Rig::hiding(Spoilers::BOTH, "1018");
    rig.check_output(Input::pasted("33,45"));
    for part_one in ["Hidden", "33,45"] {
        rig.command(Command::HideAnswers);
        assert_eq!(Part::BOTH.map(|part| rig.answer(part)), [part_one, "Hidden"]);
    }
}
