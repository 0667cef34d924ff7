//! Generated maps and traps.

use gridlens::internals::{MISTAKES, Mistake, Progress, Trap, generate};
use gridlens::solver::Size;
use proptest::prelude::*;

use crate::maps::{FULL_SIZE, generated};
use crate::{plain, seeded};

#[test]
fn a_seed_names_one_map_on_every_platform() {
    assert!(generated(140, 140, 11).lines().eq(FULL_SIZE.lines()));
    assert!(generated(140, 140, 12).lines().ne(FULL_SIZE.lines()));
}

#[test]
fn impossible_sizes_are_refused() {
    for size in [Size::new(2, 50), Size::new(10_001, 10_000), Size::new(usize::MAX, usize::MAX)] {
        assert!(generate(size, 1, &Progress::default()).is_err());
    }
}

#[test]
fn every_habit_has_a_small_trap() {
    for wrong_solver in MISTAKES.iter().flat_map(Mistake::wrong_solvers) {
        let trap = Trap::for_wrong_solver(&wrong_solver, 5).unwrap_or_else(|| panic!("{wrong_solver:?}"));
        let (map, wrong) = (&trap.test_map.map, trap.outcomes[0].answer);
        assert!(map.size().width <= 12);
        assert!(map.size().height <= 12);
        let right = <[usize; 2]>::from(plain::pipes::solve(&map.to_string()).unwrap().answers())
            [wrong_solver.mistake.part() as usize];
        assert!(trap.right_answer() == right, "{wrong_solver:?}");
        assert!(wrong != right.into(), "{wrong_solver:?}");
    }
}

#[test]
fn a_trap_catches_a_program_that_was_written_apart_from_it() {
    for mistake in MISTAKES {
        let is_caught = |wrong_solver| {
            let trap = Trap::for_wrong_solver(&wrong_solver, 5).unwrap();
            let printed = plain::wrong_pipes::answers(mistake.name, &trap.test_map.map.to_string());
            printed.iter().any(|number| number.to_string() == trap.outcomes[0].answer.to_string())
        };
        assert!(mistake.wrong_solvers().any(is_caught), "{}", mistake.name);
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_generated_map_is_like_a_real_one(width in 3..70_usize, height in 3..70_usize, seed: u64) {
        let text = generated(width, height, seed);
        let rows: Vec<&[u8]> = text.lines().map(str::as_bytes).collect();
prop_assert!(rows.len() == height);
prop_assert!(rows.iter().all(|row| row.len() == width));

        let solution = plain::pipes::solve(&text).unwrap();
prop_assert!(2 * solution.path.len() >= width * height);
prop_assert!(solution.answers().1 > 0);
        let (x, y) = solution.path[0];
        let points_at_start = |(dx, dy, pipes): &(isize, isize, &[u8; 3])| {
            rows.get((y + dy) as usize).and_then(|row| row.get((x + dx) as usize)).is_some_and(|tile| pipes.contains(tile))
        };
        prop_assert_eq!([(0, -1, b"|7F"), (0, 1, b"|LJ"), (-1, 0, b"-LF"), (1, 0, b"-J7")].into_iter().filter(points_at_start).count(), 2);
    }
}
