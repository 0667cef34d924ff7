//! The Chronal Charge solver.

use gridlens::internals::{Cause, Part, Progress, levels, on_answer, power_grid_at, serials_beside};
use gridlens::solver::Point;
use gridlens::solver::power::{Best, PowerGrid, Serial, SerialError, Square, SquareSize, cell_power};
use proptest::prelude::*;

use crate::plain::power::{OfSize, cell, search};
use crate::seeded;

#[test]
fn published_values() {
    assert_eq!(cell_power(&8.into(), Point::new(2, 4)), Some(4));
    for (serial, part1, part2) in
        [(18, ("33,45,3", 29), ("90,269,16", 113)), (42, ("21,61,3", 30), ("232,251,12", 119))]
    {
        let answers = PowerGrid::new(&serial.into()).answers();
        assert_eq!((answers.part1.square().to_string().as_str(), answers.part1.total()), part1);
        assert_eq!((answers.part2.square().to_string().as_str(), answers.part2.total()), part2);
    }
}

#[test]
fn only_the_last_three_digits_of_a_serial_matter() {
    let long: Serial = "987654321098765432109876543210042".parse().unwrap();
    assert_eq!(PowerGrid::new(&long).answers(), PowerGrid::new(&42.into()).answers());
    assert_eq!(cell_power(&long, Point::new(20, 60)), Some(cell(42, 21, 61)));
}

#[test]
fn values_out_of_range_are_refused() {
    assert_eq!(
        ["", "-1", "1.5", "1e3"].map(|text| text.parse::<Serial>().unwrap_err()),
        [SerialError::Empty, SerialError::Negative, SerialError::NotWhole, SerialError::NotWhole]
    );
    assert!(SquareSize::new(0).is_err());
    assert!(SquareSize::new(301).is_err());
    assert_eq!(Square::new(Point::new(298, 0), SquareSize::new(3).unwrap()), None);
    assert_eq!(cell_power(&8.into(), Point::new(300, 0)), None);
}

fn listed(best: &Best) -> (i32, Vec<[usize; 3]>) {
    let squares = best
        .squares()
        .iter()
        .map(|square| [square.corner().column(), square.corner().row(), square.size().get()]);
    (best.total(), squares.collect())
}

fn best_of(sizes: &[OfSize], first_size: usize) -> (i32, Vec<[usize; 3]>) {
    let total = sizes.iter().map(|found| found.best).max().unwrap();
    let winners = sizes.iter().zip(first_size..).filter(|(found, _)| found.best == total);
    (total, winners.flat_map(|(found, size)| found.corners.iter().map(move |&[x, y]| [x, y, size])).collect())
}

/// Returns whether part 1 ties, whether part 2 ties, and whether stopping at the first dip fails.
fn assert_class_matches_plain(serial: u32) -> [bool; 3] {
    let sizes = search(serial);
    for (found, side) in sizes.iter().zip(1..) {
        let fits = |total: i32| i16::try_from(2 * total + side * side).is_ok();
        assert!(fits(found.best), "a score of serial {serial}, size {side} overflows");
        assert!(fits(found.worst), "a score of serial {serial}, size {side} overflows");
        let is_sievable = |total: i32| side > 84 || (2 * total + side * side).abs() <= 4000;
        assert!(is_sievable(found.best), "serial {serial}, size {side} overflows the sieve");
        assert!(is_sievable(found.worst), "serial {serial}, size {side} overflows the sieve");
    }
    let (part1, part2) = (best_of(&sizes[2..3], 3), best_of(&sizes, 1));
    for level in levels() {
        let grid = power_grid_at(level, &serial.into());
        let answers = grid.answers();
        assert_eq!(
            (&listed(&answers.part1), &listed(&answers.part2)),
            (&part1, &part2),
            "serial {serial}, {level:?}"
        );
        for (first, side) in grid.best_of_each_size().into_iter().zip(1..=300) {
            let best = grid.best(SquareSize::new(side).unwrap());
            assert_eq!(listed(&best), best_of(&sizes[side - 1..side], side), "serial {serial}, {level:?}");
            assert_eq!(first, best.square());
        }
    }
    let before_dip = 1 + sizes.windows(2).take_while(|pair| pair[1].best >= pair[0].best).count();
    let (early_total, early_squares) = best_of(&sizes[..before_dip], 1);
    if early_total < part2.0 && serial.is_multiple_of(50) {
        let [x, y, size] = early_squares[0];
        let verdict =
            on_answer(&serial.into(), Part::Two, &format!("{x},{y},{size}"), &Progress::default()).unwrap();
        assert!(Cause::names(&verdict.causes).contains(&"stopped-early"), "serial {serial}");
    }
    [part1.1.len() > 1, part2.1.len() > 1, early_total < part2.0]
}

#[test]
fn every_serial_class_matches_the_exhaustive_search_at_every_simd_level() {
    let traits: Vec<[bool; 3]> = std::thread::scope(|scope| {
        let workers = [0, 1, 2, 3].map(|first| {
            scope.spawn(move || (first..1000).step_by(4).map(assert_class_matches_plain).collect::<Vec<_>>())
        });
        workers.into_iter().flat_map(|worker| worker.join().unwrap()).collect()
    });
    assert_eq!([0, 1, 2].map(|index| traits.iter().filter(|class| class[index]).count()), [384, 135, 631]);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_total_is_the_sum_of_its_cells(serial in 0..100_000_u32, side in 1..=300_usize, x in 0..300_usize, y in 0..300_usize) {
        let corner = Point::new(x % (301 - side), y % (301 - side));
        let cells = (1..=side).flat_map(|dy| (1..=side).map(move |dx| cell(serial, corner.x + dx, corner.y + dy)));
        let square = Square::new(corner, SquareSize::new(side).unwrap()).unwrap();
        prop_assert_eq!(PowerGrid::new(&serial.into()).total(square), cells.sum::<i32>());
    }
}

#[test]
fn steps_of_a_serial_carry_and_borrow() {
    for number in [0, 8, 9, 99, 109, 999, 9999, 12_345] {
        assert_eq!(serials_beside(&number.into())[1], Serial::from(number + 1));
        assert_eq!(serials_beside(&(number + 1).into())[0], Serial::from(number));
    }
    assert_eq!(serials_beside(&0.into())[0], Serial::from(0));
    let nines: Serial = "9".repeat(40).parse().unwrap();
    assert_eq!(serials_beside(&nines)[1].to_string(), format!("1{}", "0".repeat(40)));
}
