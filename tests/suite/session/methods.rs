//! The row scan, the summed-area table and all serials.

use std::ops::Range;

use gridlens::internals::{
    Camera, Chapter, Chart, Command, Effort, Picture, Scan, Shape, Spoilers, Stage, SummedArea, TableLesson,
    WrongRule, scan,
};
use gridlens::solver::pipes::Class;
use gridlens::solver::power::{Serial, SquareSize, cell_power};
use gridlens::solver::{Point, Size};
use proptest::prelude::*;
use strum::IntoEnumIterator;

use super::{Rig, player_of};
use crate::maps::{any_map, solved};
use crate::{plain, seeded};

impl Rig {
    fn using(tool: &str, text: &str) -> Self {
        let mut rig = Self::showing(text);
        rig.open_tool(tool);
        rig
    }

    fn start_chapter(&mut self, chapter: Chapter) {
        let (tools, grid) = self.app.power.tools_mut();
        tools.get_mut::<SummedArea>().unwrap().lesson = TableLesson::start(chapter, grid);
    }

    fn chart(&self) -> Chart {
        let Picture::Power(heatmap) = self.picture() else { panic!("not a heatmap") };
        heatmap.chart.unwrap()
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn the_scan_counts_part_two_and_each_wrong_rule_counts_what_its_name_says(map in any_map()) {
        let solution = solved(&map);
        let count = |rule| (0..map.lines().count()).map(|y| scan(&solution, y, rule).last().unwrap().count).sum::<usize>();
        assert_eq!(count(None), plain::pipes::solve(&map).unwrap().answers().1);
        for rule in WrongRule::iter() {
            assert_eq!(count(Some(rule)), plain_count(&map, rule), "{rule}");
        }
    }
}

/// A scan with a wrong rule, on the text of the map.
fn plain_count(map: &str, rule: WrongRule) -> usize {
    let (solved, mut count) = (plain::pipes::solve(map).unwrap(), 0);
    for (line, classes) in map.lines().zip(&solved.classes) {
        let mut is_inside = false;
        for (letter, &class) in line.chars().zip(classes) {
            let (is_on_loop, pipe) =
                (class == Class::Loop, if letter == 'S' { solved.start_shape } else { letter });
            is_inside ^= match rule {
                WrongRule::BarsOnly => is_on_loop && pipe == '|',
                WrongRule::EveryStretch => is_on_loop && "|J7".contains(pipe),
                WrongRule::EveryTile => is_on_loop,
                WrongRule::StrayPipes => "|LJ".contains(pipe),
                WrongRule::StartIgnored => is_on_loop && "|LJ".contains(letter),
                WrongRule::StartCrosses => is_on_loop && "|LJS".contains(letter),
            };
            count += usize::from(is_inside && !is_on_loop);
        }
    }
    count
}

#[test]
fn a_mistake_beside_the_scan_goes_to_the_tile_where_the_two_part() {
    let mut rig = Rig::showing("S----7\nL-7..|\n..L--J");
    rig.open_tool("scan");
    let (tools, maps) = rig.app.pipes.tools_mut();
    tools.get_mut::<Scan>().unwrap().run_beside(Some(WrongRule::BarsOnly), &maps.input);
    let scan = |rig: &Rig| match rig.picture() {
        Picture::Pipes(map) => map.scan.unwrap(),
        _ => panic!("not a map"),
    };
    assert_eq!(
        (scan(&rig).cursor, scan(&rig).moment().headline()),
        (Point::new(2, 1), "7 is no crossing: still inside".to_owned())
    );
    rig.seek(1.0);
    assert_eq!(scan(&rig).count(), Some(2));
    rig.hide(Spoilers::BOTH);
    assert_eq!(scan(&rig).count(), None);
}

/// The sum of the cells of serial 18 in these columns and rows, counted from 0.
fn sum_of(columns: Range<usize>, rows: Range<usize>) -> i32 {
    let cells = rows.flat_map(|y| columns.clone().map(move |x| Point::new(x, y)));
    cells.map(|cell| cell_power(&Serial::from(18), cell).unwrap()).sum()
}

#[test]
fn the_small_table_is_filled_entry_by_entry_and_each_is_drawn() {
    let mut rig = Rig::using("summed-area", "1018");
    for step in 1..=36_usize {
        player_of(&mut rig.app).unwrap().pause_at(step);
        rig.catch_up();
        let picture = rig.picture();
        let view =
            Camera::Fitted.view(&Stage { cells: picture.extent(), pixels: Size::new(900, 600), unit: 1.0 });
        let entries =
            picture.overlay(&view, None).into_shapes().into_iter().filter_map(|shape| match shape {
                // The table is the right half of the picture, and its first row and column are zeros.
                Shape::Text { at, text, .. } if at.x > 540.0 && at.y > 120.0 => {
                    text.replace('−', "-").parse().ok()
                }
                _ => None,
            });
        let wanted: Vec<i32> = (0..step).map(|index| sum_of(0..index % 6 + 1, 0..index / 6 + 1)).collect();
        assert_eq!(entries.collect::<Vec<i32>>(), wanted);
        let Picture::Small(small) = picture else { panic!("not the small grid") };
        assert!(small.equation().replace('−', "-").ends_with(&format!(" = {}", wanted[step - 1])));
    }
}

#[test]
fn four_lookups_give_the_total_of_any_square() {
    let mut rig = Rig::using("summed-area", "1018");
    rig.start_chapter(Chapter::LookUp);
    rig.seek(1.0);
    for (x, y) in [(0, 0), (3, 1), (0, 3)] {
        rig.select(Point::new(x, y));
        let Picture::Small(small) = rig.picture() else { panic!("not the small grid") };
        assert!(small.equation().replace('−', "-").ends_with(&format!(" = {}", sum_of(x..x + 3, y..y + 3))));
    }

    rig.command(Command::Next);
    rig.seek(1.0);
    for (x, y, side) in [(32, 44, 3), (0, 0, 300), (0, 7, 1), (284, 284, 16), (89, 268, 16)] {
        rig.select(Point::new(x, y));
        rig.set_size(side);
        let total = sum_of(x..x + side, y..y + side);
        assert!(matches!(rig.chart(), Chart::Rectangles(shown) if shown.sum() == Some(total)));
    }
    rig.hide(Spoilers::BOTH);
    assert!(matches!(rig.chart(), Chart::Rectangles(shown) if shown.table.is_none()));
}

#[test]
fn the_lesson_takes_the_best_square_unless_that_is_hidden() {
    let mut rig = Rig::using("summed-area", "1018");
    rig.start_chapter(Chapter::OwnGrid);
    rig.set_size(16);
    let is_best = |rig: &Rig| matches!(rig.chart(), Chart::Rectangles(shown) if shown.square.to_string() == "90,269,16");
    assert!(is_best(&rig));
    rig.hide(Spoilers::PART_TWO);
    assert!(!is_best(&rig));
}

#[test]
fn the_effort_counts_every_square_and_the_table() {
    let effort = Effort::of_search([SquareSize::new(3).unwrap()]);
    assert_eq!((effort.plain, effort.with_table), (298 * 298 * 8, 298 * 298 * 3 + 300 * 300 * 3));
}

#[test]
fn all_serials_has_each_answer_and_traces_none_that_is_hidden() {
    let mut rig = Rig::using("all-serials", "7042");
    let Chart::Serials(atlas) = rig.chart() else { panic!("another chart") };
    assert_eq!(
        [18, 42].map(|serial| atlas.winners()[serial].square.to_string()),
        ["90,269,16", "232,251,12"]
    );
    let sizes = || atlas.winners().iter().map(|winner| winner.square.size().get());
    assert_eq!((sizes().min(), sizes().max(), atlas.marked()), (Some(5), Some(27), Some(42)));

    let middle = Point::new(96, 275);
    rig.hide(Spoilers::BOTH);
    rig.select(middle);
    let Chart::Serials(hidden) = rig.chart() else { panic!("another chart") };
    assert!(hidden.marked().is_none());
    assert!(hidden.winners().is_sorted_by_key(|winner| winner.total));
    assert_eq!(rig.serial(), &7042.into());

    rig.hide(Spoilers::NONE);
    rig.select(middle);
    let Chart::Serials(atlas) = rig.chart() else { panic!("another chart") };
    let corner = atlas.winners()[atlas.marked().unwrap()].square.corner();
    assert!(corner.x.abs_diff(89) <= 3);
    assert!(corner.y.abs_diff(268) <= 3);
}
