//! The row scan, the summed-area table and all serials.

use gridlens::internals::row_scan::{WrongRule, scan};
use gridlens::internals::tools::row_scan::ScanAction;
use gridlens::internals::{Chart, Effort, Hidden, MISTAKES, Picture, ToolAction, ToolKind};
use gridlens::solver::Point;
use gridlens::solver::power::{Serial, SquareSize, cell_power};
use proptest::prelude::*;
use strum::IntoEnumIterator;

use super::Rig;
use crate::maps::{any_map, solved};
use crate::{plain, seeded};

impl Rig {
    fn using(tool: ToolKind, text: &str) -> Self {
        let mut rig = Self::showing(text);
        rig.open_tool(tool);
        rig
    }

    fn chart(&self) -> Chart {
        self.picture().chart().unwrap().clone()
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn the_scan_counts_part_two_and_each_wrong_rule_is_a_known_mistake(map in any_map()) {
        let solution = solved(&map);
        let count = |rule| (0..map.lines().count()).map(|y| scan(&solution, y, rule).last().unwrap().count).sum::<usize>();
        assert_eq!(count(None), plain::pipes::solve(&map).unwrap().answers().1);
        for rule in WrongRule::iter() {
            let name = match rule {
                WrongRule::StrayPipes => "junk-crosses",
                WrongRule::StartIgnored | WrongRule::StartCrosses => "start-not-replaced",
                _ => "bends-miscounted",
            };
            let mut wrong_solvers = MISTAKES.iter().find(|mistake| mistake.name == name).unwrap().wrong_solvers();
            assert!(wrong_solvers.any(|wrong_solver| wrong_solver.answer(&solution) == count(Some(rule)).into()), "{rule}");
        }
    }
}

#[test]
fn a_mistake_beside_the_scan_goes_to_the_tile_where_the_two_part() {
    let mut rig = Rig::using(ToolKind::RowScan, "S----7\nL-7..|\n..L--J");
    rig.settle_after(ToolAction::RowScan(ScanAction::Beside(Some(WrongRule::BarsOnly))));
    let scan = |rig: &Rig| match rig.picture() {
        Picture::Pipes(map) => map.scan.unwrap(),
        Picture::Power(_) => panic!("not a map"),
    };
    assert_eq!(
        (scan(&rig).cursor, scan(&rig).moment().headline()),
        (Point::new(2, 1), "L-7 crosses: now inside".to_owned())
    );
    rig.seek(1.0);
    assert_eq!(scan(&rig).count(), Some(2));
    rig.hide(Hidden::BOTH);
    assert_eq!(scan(&rig).count(), None);
}

#[test]
fn four_lookups_give_the_total_of_any_square() {
    let mut rig = Rig::using(ToolKind::SummedArea, "18");
    for (x, y, side) in [(32, 44, 3), (0, 0, 300), (0, 7, 1), (284, 284, 16), (89, 268, 16)] {
        rig.select(Point::new(x, y));
        rig.set_size(side);
        let cells = (0..side * side).map(|index| Point::new(x + index % side, y + index / side));
        let total = cells.map(|cell| cell_power(&Serial::from(18), cell)).sum();
        assert!(matches!(rig.chart(), Chart::Rectangles(shown) if shown.sum(4) == total));
    }
    rig.hide(Hidden::BOTH);
    assert!(matches!(rig.chart(), Chart::Rectangles(shown) if shown.entries.is_none()));
}

#[test]
fn the_effort_counts_every_square_and_the_table() {
    let effort = Effort::of_search([SquareSize::new(3).unwrap()]);
    assert_eq!((effort.plain, effort.with_table), (298 * 298 * 8, 298 * 298 * 3 + 300 * 300 * 3));
}

#[test]
fn all_serials_has_each_answer_and_traces_none_that_is_hidden() {
    let mut rig = Rig::using(ToolKind::AllSerials, "7042");
    let Chart::Serials(atlas) = rig.chart() else { panic!("another chart") };
    assert_eq!(
        [18, 42].map(|serial| atlas.winners()[serial].square.to_string()),
        ["90,269,16", "232,251,12"]
    );
    let sizes = || atlas.winners().iter().map(|winner| winner.square.size().get());
    assert_eq!((sizes().min(), sizes().max(), atlas.marked()), (Some(5), Some(27), Some(42)));

    let middle = Point::new(96, 275);
    rig.hide(Hidden::BOTH);
    rig.select(middle);
    let Chart::Serials(hidden) = rig.chart() else { panic!("another chart") };
    assert!(hidden.marked().is_none() && hidden.winners().is_sorted_by_key(|winner| winner.total));
    assert_eq!(rig.serial(), &7042.into());

    rig.hide(Hidden::NEITHER);
    rig.select(middle);
    let Chart::Serials(atlas) = rig.chart() else { panic!("another chart") };
    let corner = atlas.winners()[atlas.marked().unwrap()].square.corner();
    assert!(corner.x.abs_diff(89) <= 3 && corner.y.abs_diff(268) <= 3);
}
