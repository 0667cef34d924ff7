//! With a part hidden the tools still work, and nothing gives that answer away.

use std::collections::HashSet;

use gridlens::internals::{
    Answer, Camera, Chart, DeskAction, Effect, Hidden, Input, Part, Picture, SAMPLES, Shape, Sketch, Stage,
    Store, ToolKind, ViewAction,
};
use gridlens::solver::{Point, Size};

use super::Rig;
use crate::maps::{FULL_SIZE, SQUEEZE, TINY};
use crate::plain;

const PART_ONE: Hidden = Hidden { part1: true, part2: false };
const PART_TWO: Hidden = Hidden { part1: false, part2: true };

impl Rig {
    fn hiding(hidden: Hidden, text: &str) -> Self {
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
        let texts =
            shapes.filter_map(|shape| if let Shape::Text { text, .. } = shape { Some(text) } else { None });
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
    for hidden in [Hidden::NEITHER, PART_ONE, PART_TWO, Hidden::BOTH] {
        let mut rig = Rig::hiding(hidden, FULL_SIZE);
        for tool in [None, Some(ToolKind::Walk)] {
            rig.settle_after(DeskAction::OpenTool(tool));
            rig.seek(1.0);
            let numbers = rig.numbers(Camera::Fitted);
            let is_told = [part1, 2 * part1, part2].map(|secret| numbers.contains(&secret.to_string()));
            assert_eq!(is_told, [!hidden.part1, !hidden.part1, !hidden.part2], "{hidden:?} {tool:?}");
        }
    }
}

#[test]
fn the_status_bar_tells_no_distance_and_no_side() {
    let rig = Rig::hiding(Hidden::BOTH, TINY);
    for tile in [Point::new(2, 1), Point::new(1, 1), Point::new(4, 0)] {
        let line = rig.describe(tile);
        assert!(["step", "enclosed", "outside", "loop"].iter().all(|word| !line.contains(word)), "{line}");
    }
}

#[test]
fn a_wrong_answer_gets_one_wrong_tile_with_its_ray_and_no_more() {
    let mut rig = Rig::hiding(PART_TWO, SQUEEZE);
    rig.check(Part::Two, "38");
    rig.next();
    let Picture::Pipes(picture) = rig.picture() else { panic!("not a map") };
    assert!(
        picture.cells.effect == Effect::Hint(Point::new(4, 4))
            && picture.ray.unwrap().origin == Point::new(4, 4)
    );
    assert_eq!((rig.verdict().unwrap().causes[0].accounts()[0].name, rig.tally()), ("no-squeeze", None));
}

#[test]
fn the_flood_stops_before_the_dry_tiles_can_be_counted() {
    let mut rig = Rig::showing(SQUEEZE);
    rig.open_tool(ToolKind::Flood);
    rig.seek(1.0);
    rig.hide(PART_TWO);
    let Picture::Pipes(picture) = rig.picture() else { panic!("not a map") };
    let Effect::Playing(playback) = picture.cells.effect else { panic!("no film") };
    assert!(playback.step > 0 && playback.timeline.reached(Point::new(5, 4), playback.step).is_none());
}

#[test]
fn a_heatmap_does_not_single_out_the_best_square() {
    for (hidden, size, best, total) in
        [(PART_ONE, 3, Point::new(32, 44), "29"), (PART_TWO, 16, Point::new(89, 268), "113")]
    {
        let mut rig = Rig::showing("18");
        rig.set_size(size);
        let near = Camera::Free { centre: (best.x as f64 + 3.0, best.y as f64).into(), zoom: 96.0 };
        assert!(rig.numbers(near).contains(total));
        rig.settle_after(ViewAction::LockRange(true));
        rig.hide(hidden);

        let described = numbers_in(&rig.describe(best));
        assert!(!rig.numbers(near).contains(total) && !described.contains(&total.to_owned()));
        let picture = rig.picture();
        let bitmap = picture.paint(&Camera::Fitted.view(&Stage {
            cells: picture.extent(),
            pixels: Size::new(300, 300),
            unit: 1.0,
        }));
        assert!(bitmap.cells().iter().filter(|&&colour| colour == bitmap[best]).count() > 1000);
    }
}

#[test]
fn the_chart_is_of_another_grid() {
    for (serial, stand_in) in [("18", 3), ("2003", 18)] {
        let mut rig = Rig::hiding(PART_TWO, serial);
        rig.open_tool(ToolKind::BySize);
        let totals: Vec<i32> = plain::power::search(stand_in).iter().map(|found| found.best).collect();
        assert!(matches!(rig.picture().chart(), Some(Chart::BySize(chart)) if *chart.totals == totals));
    }
}

#[test]
fn a_first_start_shows_samples_and_keeps_the_users_own_answers_until_it_has_asked() {
    let folder = tempfile::tempdir().unwrap();
    let start = || Rig::with_store(Store::at(folder.path().join("settings.json")));
    let mut rig = start();
    rig.open(Input::Sample(SAMPLES[1]));
    assert_eq!(rig.answers(), Some((7, 4)));
    rig.open(Input::pasted(SQUEEZE));
    assert_eq!(Part::BOTH.map(|part| rig.answer(part)), [Answer::Hidden, Answer::Hidden]);
    rig.hide(PART_TWO);
    assert_eq!(rig.answer(Part::One), Answer::Known("29".to_owned()));
    rig.close();

    let next = start();
    assert!(next.answer(Part::Two) == Answer::Hidden && !next.session.settings().offers_hiding);
}
