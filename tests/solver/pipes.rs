//! The Pipe Maze solver.

use gridlens::internals::{levels, solve_map_at};
use gridlens::solver::pipes::{Class, LoopError, MapError, PipeMap, Solution, Tile};
use gridlens::solver::{Direction, Point};
use proptest::prelude::*;

use crate::maps::{FULL_SIZE, SQUEEZE, TINY, any_map, ring, solved, translated};
use crate::{plain, seeded};

fn answers(solution: &Solution) -> (usize, usize) {
    (solution.farthest_distance(), solution.enclosed_count())
}

fn failure(text: &str) -> LoopError {
    text.parse::<PipeMap>().unwrap().solve().unwrap_err()
}

fn assert_matches_plain(text: &str) {
    let expected = plain::pipes::solve(text);
    for level in levels() {
        let solution = solve_map_at(level, text);
        assert_eq!(
            solution.as_ref().map(answers),
            expected.as_ref().map(plain::pipes::Solved::answers),
            "{level:?}\n{text}"
        );
        let (Some(solution), Some(expected)) = (solution, &expected) else { continue };
        let (x, y) = expected.path[expected.path.len() / 2];
        assert_eq!(solution.farthest(), Point::new(x as usize, y as usize));
        assert_eq!(solution.start_shape().symbol(), expected.start_shape);
        for (y, row) in expected.classes.iter().enumerate() {
            for (x, &class) in row.iter().enumerate() {
                assert_eq!(solution.class(Point::new(x, y)), Some(class), "{x},{y} of\n{text}");
            }
        }
    }
}

#[test]
fn published_example() {
    assert_eq!(answers(&solved("-L|F7\n7S-7|\nL|7||\n-L-J|\nL|-JF")), (4, 1));
}

#[test]
fn samples_match_the_plain_solver() {
    [TINY, SQUEEZE, FULL_SIZE, include_str!("../../inputs/stray-pipes.txt")]
        .into_iter()
        .for_each(assert_matches_plain);
}

#[test]
fn line_endings_do_not_matter() {
    for text in ["S7\nLJ", "S7\nLJ\n", "S7\r\nLJ", "S7\r\nLJ\r\n\r\n"] {
        assert_eq!(answers(&solved(text)), (2, 0));
    }
}

#[test]
fn the_start_takes_the_shape_that_closes_a_loop() {
    assert_eq!(solved(".|...\n-S-7.\n.|.|.\n.L-J.").start_shape(), Tile::SouthEast);
}

#[test]
fn a_pipe_does_not_wrap_round_the_edge() {
    assert!(matches!(failure("S---\n|F--\n-L-J"), LoopError::Broken { .. }));
    for text in [".S--\n-J..", "S--\nJ..", "FS7\n|.L\n7..", "..S-\n7.|.\nL-J."] {
        assert_matches_plain(text);
        assert!(text.parse::<PipeMap>().unwrap().solve().is_err(), "{text}");
    }
}

#[test]
fn a_broken_loop_gives_both_dead_ends() {
    let LoopError::Broken { end, other_end: Some(other), .. } = failure("S---7\n|...|\nL-.-J") else {
        panic!()
    };
    assert_eq!((end.at, end.heading), (Point::new(3, 2), Direction::West));
    assert_eq!((other.at, other.heading), (Point::new(1, 2), Direction::East));
}

#[test]
fn ambiguity_is_an_error_with_a_position() {
    assert!(
        matches!(failure("F7.\nLS7\n.LJ"), LoopError::TwoLoops { start, .. } if start == Point::new(1, 1))
    );
    assert!(
        matches!(failure("S7\nLS"), LoopError::SeveralStarts { second, .. } if second == Point::new(1, 1))
    );
    assert!(
        matches!(failure("F7F7\nLJLJ"), LoopError::SeveralLoops { second, .. } if second == Point::new(2, 0))
    );
    assert!(matches!(failure("..\n.S"), LoopError::LoneStart { start, .. } if start == Point::new(1, 1)));
    assert_eq!(failure("F7\nL-"), LoopError::NoLoop);
}

#[test]
fn a_text_that_is_no_map_is_an_error_with_a_position() {
    let error = |text: &str| text.parse::<PipeMap>().unwrap_err();
    assert_eq!(error("\n"), MapError::Empty);
    assert!(matches!(error("S7\nLé"), MapError::ForeignCharacter { at, .. } if at == Point::new(1, 1)));
    assert!(matches!(error("S-7\n|.\nL-J"), MapError::RaggedRow { at, .. } if at == Point::new(2, 1)));
    assert!(matches!(error("S7\nLJ|"), MapError::RaggedRow { at, .. } if at.row() == 2));
}

#[test]
fn any_foreign_character_is_found_in_a_row_of_any_width() {
    for width in [5, 31, 32, 33, 64, 70] {
        for byte in (0..128).filter(|byte| !b"|-LJ7F.S\r\n".contains(byte)) {
            let (mut text, x) = (ring(width, 3).into_bytes(), usize::from(byte) % width);
            text[width + 1 + x] = byte;
            let error = str::from_utf8(&text).unwrap().parse::<PipeMap>().unwrap_err();
            assert!(
                matches!(error, MapError::ForeignCharacter { at, .. } if at == Point::new(x, 1)),
                "{byte}"
            );
        }
    }
}

#[test]
fn maps_on_both_sides_of_the_size_at_which_the_kernels_change() {
    for (width, height) in [(16_384, 2), (2, 16_384), (16_385, 2), (128, 256), (181, 181), (182, 181)] {
        assert_matches_plain(&ring(width, height));
    }
}

#[test]
fn very_wide_and_very_tall_maps() {
    assert_eq!(answers(&solved(&ring(200_002, 3))), (200_003, 200_000));
    assert_eq!(answers(&solved(&ring(3, 200_002))), (200_003, 200_000));
}

fn transposed(text: &str) -> String {
    let rows: Vec<&[u8]> = text.lines().map(str::as_bytes).collect();
    let column = |x: usize| rows.iter().map(move |row| char::from(row[x])).chain(['\n']);
    translated(&(0..rows[0].len()).flat_map(column).collect::<String>(), "|-L7", "-|7L")
}

fn flipped(text: &str) -> String {
    translated(&text.lines().rev().collect::<Vec<_>>().join("\n"), "LJ7F", "F7JL")
}

/// Tiles at random, mostly bends so that they often close.
fn any_tiles() -> impl Strategy<Value = String> {
    (2..6_usize, 2..5_usize).prop_flat_map(|(width, height)| {
        let tiles = prop::collection::vec(prop::sample::select(&b"|-LJ7FLJ7F."[..]), width * height);
        (tiles, 0..width * height).prop_map(move |(mut tiles, start)| {
            tiles[start] = b'S';
            tiles.chunks(width).map(String::from_utf8_lossy).collect::<Vec<_>>().join("\n")
        })
    })
}

proptest! {
    #![proptest_config(seeded(20_000))]

    #[test]
    fn random_tiles_solve_exactly_when_the_plain_solver_does(text in any_tiles()) {
        assert_matches_plain(&text);
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn generated_maps_match_the_plain_solver(text in any_map()) {
        assert_matches_plain(&text);
    }

    #[test]
    fn turning_or_mirroring_changes_no_answer(text in any_map()) {
        let expected = answers(&solved(&text));
        let mut image = text;
        for turn in 0..8 {
            image = if turn % 2 == 0 { transposed(&image) } else { flipped(&image) };
            prop_assert_eq!(answers(&solved(&image)), expected);
        }
    }

    #[test]
    fn moving_the_start_changes_no_answer(text in any_map(), place in any::<prop::sample::Index>()) {
        let original = plain::pipes::solve(&text).unwrap();
        let &(x, y) = place.get(&original.path);
        let index = y as usize * (original.classes[0].len() + 1) + x as usize;
        let mut moved = text.replace('S', &original.start_shape.to_string());
        moved.replace_range(index..=index, "S");
        match moved.parse::<PipeMap>().unwrap().solve() {
            Ok(solution) => prop_assert_eq!(answers(&solution), original.answers()),
            // Stray pipes can close a second loop through the new start.
            Err(error) => prop_assert!(plain::pipes::solve(&moved).is_none(), "{error}"),
        }
    }

    #[test]
    fn classes_fill_the_map_and_agree_with_picks_theorem(text in any_map()) {
        let (size, solution) = (text.parse::<PipeMap>().unwrap().size(), solved(&text));
        let tiles = (0..size.height).flat_map(|y| (0..size.width).map(move |x| Point::new(x, y)));
        let outside = tiles.filter(|&tile| solution.class(tile) == Some(Class::Outside)).count();
        prop_assert_eq!(solution.loop_length() + solution.enclosed_count() + outside, size.area());

        let path = plain::pipes::solve(&text).unwrap().path;
        let twice_area: isize = path.iter().zip(path.iter().cycle().skip(1)).map(|(a, b)| a.0 * b.1 - b.0 * a.1).sum();
        prop_assert_eq!(twice_area.unsigned_abs() + 2, 2 * solution.enclosed_count() + solution.loop_length());
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    /// Rows of ground take a map past the size at which the kernels change.
    #[test]
    fn both_kernels_agree_on_whole_and_damaged_maps(
        map in crate::maps::any_map(),
        damage in prop::collection::vec((any::<prop::sample::Index>(), prop::sample::select(&b"|-LJ7F."[..])), 0..3),
    ) {
        let mut bytes = map.into_bytes();
        for (place, tile) in damage {
            let old = place.get_mut(&mut bytes);
            *old = if b"S\n".contains(old) { *old } else { tile };
        }
        let small = String::from_utf8(bytes).unwrap();
        let width = small.find('\n').unwrap();
        let large = small.clone() + &(".".repeat(width) + "\n").repeat(66_000 / width);
        let expected = plain::pipes::solve(&small).map(|solved| {
            let (x, y) = solved.path[solved.path.len() / 2];
            (solved.answers(), gridlens::solver::Point::new(x as usize, y as usize))
        });
        for (level, text) in levels().into_iter().flat_map(|level| [(level, &small), (level, &large)]) {
            let solved = solve_map_at(level, text).map(|solution| (answers(&solution), solution.farthest()));
            prop_assert_eq!(solved, expected);
        }
    }
}
