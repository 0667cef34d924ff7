//! Printouts, in styles drawn at random, and what is made of them.

use std::collections::HashMap;
use std::fmt::Write;

use gridlens::internals::{
    Cause, Comparison, DrawnLoop, Marking, PictureVerdict, Printout, Progress, output,
};
use gridlens::solver::Point;
use gridlens::solver::pipes::Class;
use proptest::prelude::*;
use proptest::sample::select;

use crate::maps::{SQUEEZE, generated, solved, stretched_loop, translated};
use crate::plain::pipes::{openings, solve};
use crate::seeded;

#[derive(Clone, Debug)]
struct Style {
    /// Characters to a tile, each way.
    scale: usize,
    /// For `|-LJ7F`.
    pipes: &'static str,
    inside: &'static str,
    /// `None` leaves the map's own tile.
    outside: Option<&'static str>,
    is_spaced: bool,
    is_numbered: bool,
    is_trimmed: bool,
    before: &'static str,
    after: &'static str,
}

const PLAIN: Style = Style {
    scale: 1,
    pipes: "|-LJ7F",
    inside: "*",
    outside: Some("."),
    is_spaced: false,
    is_numbered: false,
    is_trimmed: false,
    before: "",
    after: "",
};

fn any_style() -> impl Strategy<Value = Style> {
    let marks = (
        select(&["|-LJ7F", "│─└┘┐┌", "║═╚╝╗╔", "######", "██████"][..]),
        select(
            &[
                "I",
                "*",
                "1",
                "@",
                "░",
                "🟩",
                "\x1B[31m.\x1B[0m",
                "\x1B[48;5;22m \x1B[m",
                "\x1B[38;2;9;200;9mO\x1B[39m",
            ][..],
        ),
        select(&[None, Some("."), Some("O"), Some(" "), Some("0"), Some("\x1B[34m~\x1B[0m")][..]),
    );
    let around = (
        select(&["", "Compiling day10\nPart 1: 80\n\n"][..]),
        select(&["", "\nPart 2: 41\ntook 3 ms\n"][..]),
    );
    (1..=3_usize, marks, any::<[bool; 3]>(), around).prop_map(
        |(scale, (pipes, inside, outside), [is_spaced, is_numbered, is_trimmed], (before, after))| Style {
            scale,
            pipes,
            inside,
            outside,
            is_spaced,
            is_numbered,
            is_trimmed,
            before,
            after,
        },
    )
}

impl Style {
    fn print(&self, map: &str, is_counted: impl Fn(Point, Class) -> bool) -> String {
        let (solved, middle) = (solve(map).unwrap(), (self.scale - 1) / 2);
        let pipe = |tile: char| {
            "|-LJ7F".find(tile).and_then(|place| self.pipes.chars().nth(place)).unwrap().to_string()
        };
        let mut text = self.before.to_owned();
        for (y, row) in map.lines().enumerate() {
            for down in 0..self.scale {
                let mut line =
                    if self.is_numbered { format!("{:3} ", y * self.scale + down) } else { String::new() };
                for (x, tile) in row.chars().enumerate() {
                    let (class, shape) =
                        (solved.classes[y][x], if tile == 'S' { solved.start_shape } else { tile });
                    for across in 0..self.scale {
                        let arm = (across as isize - middle as isize, down as isize - middle as isize);
                        line += &match class {
                            Class::Loop if arm == (0, 0) => pipe(shape),
                            Class::Loop if openings(shape).contains(&arm) => {
                                pipe(if arm.0 == 0 { '|' } else { '-' })
                            }
                            _ if class != Class::Loop && is_counted(Point::new(x, y), class) => {
                                self.inside.to_owned()
                            }
                            _ => self
                                .outside
                                .map_or(if arm == (0, 0) { tile } else { '.' }.to_string(), str::to_owned),
                        };
                        line += if self.is_spaced { " " } else { "" };
                    }
                }
                writeln!(text, "{}", if self.is_trimmed { line.trim_end() } else { &line }).unwrap();
            }
        }
        text + self.after
    }
}

fn compare(map: &str, printout: &str, marking: &Marking) -> Result<Comparison, String> {
    let (solution, progress) = (solved(map), Progress::default());
    let counted = Printout::read(printout.as_bytes(), &solution, marking, &progress)
        .and_then(|printout| printout.counted(&solution));
    counted.map(|counted| Comparison::new(&solution, counted, &progress)).map_err(|problem| problem.cause)
}

fn rightly(_: Point, class: Class) -> bool {
    class == Class::Enclosed
}

#[test]
fn the_mistake_behind_the_tiles_is_named() {
    let map = generated(40, 30, 3);
    let is_ground = |at: Point| map.lines().nth(at.y).unwrap().as_bytes()[at.x] == b'.';
    let printout = PLAIN.print(&map, |at, class| class == Class::Enclosed && is_ground(at));
    assert_eq!(Cause::names(&compare(&map, &printout, &Marking::WorkedOut).unwrap().causes), ["only-ground"]);
}

#[test]
fn the_user_can_say_which_mark_is_inside() {
    let map = generated(40, 30, 3);
    let swapped =
        Style { inside: "x", outside: Some("y"), ..PLAIN }.print(&map, |_, class| class == Class::Outside);
    assert!(compare(&map, &swapped, &Marking::WorkedOut).unwrap().is_right());
    let corrected = compare(&map, &swapped, &Marking::Characters("x".to_owned())).unwrap();
    assert_eq!(Cause::names(&corrected.causes), ["wrong-side"]);
}

#[test]
fn colour_codes_are_read_as_a_terminal_reads_them() {
    let map = generated(40, 30, 3);
    for (inside, outside) in [
        ("\x1B[31m.\x1B[m\x0F", "."),
        ("\x1B[38:2::255:0:0m.\x1B[0m", "\x1B[38:2::255:0:9m.\x1B[0m"),
        ("\x1B[38:5:9m.\x1B(B\x1B[m", "\x1B[38:5:10m.\x1B(B\x1B[m"),
        ("\x1B[32;58;5;0m.\x1B[0m", "."),
        ("\x1B[4:3m.\x1B[4:0m", "."),
        ("\x1B]0;day 10\x07\x1B[1m.\x1B[22m", "."),
        ("\\u001b[31m.\\u001b[0m", "."),
    ] {
        let printout = Style { inside, outside: Some(outside), ..PLAIN }.print(&map, rightly);
        assert!(compare(&map, &printout, &Marking::WorkedOut).unwrap().is_right(), "{inside:?}");
    }
}

#[test]
fn a_mark_that_only_tells_stray_pipes_from_ground_is_no_inside() {
    let base = generated(40, 30, 3);
    let classes = solve(&base).unwrap().classes;
    for [usual_inside, usual_outside] in [['|', '.'], ['.', '|']] {
        let mut tiles: Vec<Vec<char>> = base.lines().map(|row| row.chars().collect()).collect();
        for (x, y) in (0..30).flat_map(|y| (0..40).map(move |x| (x, y))) {
            if classes[y][x] != Class::Loop {
                let is_like_inside = (classes[y][x] == Class::Enclosed) != (x + y).is_multiple_of(5);
                tiles[y][x] = if is_like_inside { usual_inside } else { usual_outside };
            }
        }
        let map: String = tiles.iter().flat_map(|row| row.iter().chain(&['\n'])).collect();
        let printout = Style { pipes: "######", inside: "0", outside: Some("x"), ..PLAIN }
            .print(&map, |at, _| tiles[at.y][at.x] == '|');
        let refusal = compare(&map, &printout, &Marking::WorkedOut).err();
        assert!(refusal.is_some_and(|cause| cause.contains("marks no inside")), "{printout}");
    }
}

#[test]
fn a_picture_without_an_inside_or_of_another_map_is_refused_with_that_reason() {
    let refusal = |map: &str, printout: &str| compare(map, printout, &Marking::WorkedOut).err().unwrap();
    let map = generated(40, 30, 3);
    assert!(refusal(&map, &map).contains("marks no inside"));
    assert!(refusal(&map, &PLAIN.print(&map, |_, _| false)).contains("marks no inside"));
    assert!(refusal(&map, &PLAIN.print(&generated(40, 30, 4), rightly)).contains("another map"));
    assert!(refusal(SQUEEZE, &PLAIN.print(&map, rightly)).contains("another map"));
    assert!(refusal(&map, " \n").contains("empty"));
}

#[test]
fn a_small_map_is_found_in_its_own_picture_and_not_by_chance_in_another_text() {
    let log = (0..60).map(|step| format!("step {step}: at ({}, {})", step % 9, step % 7));
    let others = [log.collect::<Vec<_>>().join("\n"), PLAIN.print(&generated(30, 20, 9), rightly)];
    for (width, height) in [(5, 5), (7, 5), (10, 6), (11, 9)] {
        let map = generated(width, height, 1);
        let own = format!("Reading the map\n{}\nDone\n", PLAIN.print(&map, rightly));
        assert!(compare(&map, &own, &Marking::WorkedOut).unwrap().is_right(), "{map}");
        for other in &others {
            let refusal = compare(&map, other, &Marking::WorkedOut).err();
            assert!(
                refusal.is_some_and(|cause| cause.contains("another map") || cause.contains("not found")),
                "{map}"
            );
        }
    }
}

#[test]
fn an_enlarged_loop_that_nearly_fills_a_small_map_is_known_by_its_joints() {
    for (width, height, seed) in [(5, 5, 1), (6, 5, 14), (7, 6, 15), (8, 7, 17)] {
        let (map, other) = (generated(width, height, seed), generated(width, height, seed + 100));
        for scale in [2, 3] {
            let style = Style { scale, pipes: "######", inside: "I", before: "Filling\n", ..PLAIN };
            let own = style.print(&map, rightly);
            assert!(compare(&map, &own, &Marking::WorkedOut).unwrap().is_right(), "{own}");
            assert!(compare(&other, &own, &Marking::WorkedOut).is_err(), "{other}\n{own}");
        }
    }
}

#[test]
fn no_patch_of_a_larger_text_is_taken_for_a_small_map() {
    let larger = generated(30, 24, 9);
    let others = [
        Style { pipes: "######", inside: "I", ..PLAIN }.print(&larger, rightly),
        PLAIN.print(&larger, rightly),
        include_str!("../../LICENSE").to_owned(),
    ];
    for (side, seed) in [(5, 0), (6, 1), (8, 2), (10, 3), (12, 4), (12, 5)] {
        let map = generated(side, side, seed);
        for other in &others {
            let read =
                Printout::read(other.as_bytes(), &solved(&map), &Marking::WorkedOut, &Progress::default());
            assert!(read.is_err(), "{map}\n{other}");
        }
    }
}

#[test]
fn a_tiny_map_is_found_by_its_own_pipes_among_other_output() {
    let map = generated(4, 4, 1);
    let beside = PLAIN.print(&map, rightly).replace('\n', "   is a row with some words beside it\n");
    assert_eq!(wrong_tiles(&map, &format!("{}{beside}", "walking on\n".repeat(20))), []);
}

/// A word for each tile, from its place, its character, and its step along the loop if it has one.
fn drawn(map: &str, separator: &str, word: impl Fn(Point, char, Option<usize>) -> String) -> String {
    let steps: HashMap<Point, usize> = solve(map)
        .unwrap()
        .path
        .into_iter()
        .map(|(x, y)| Point::new(x as usize, y as usize))
        .zip(0..)
        .collect();
    let rows = map.lines().enumerate().map(|(y, row)| {
        let tiles = row.chars().enumerate().map(|(x, tile)| (Point::new(x, y), tile));
        tiles.map(|(at, tile)| word(at, tile, steps.get(&at).copied())).collect::<Vec<_>>().join(separator)
            + "\n"
    });
    rows.collect()
}

fn drawn_loop(map: &str, printout: &str) -> Option<DrawnLoop> {
    let (solution, progress) = (solved(map), Progress::default());
    let printout = Printout::read(printout.as_bytes(), &solution, &Marking::WorkedOut, &progress).ok()?;
    match PictureVerdict::new(&printout, &solution, &progress).ok()? {
        PictureVerdict::LoopAlone(drawn) => Some(drawn),
        PictureVerdict::Inside(_) => None,
    }
}

fn in_gradient(tile: char, step: usize) -> String {
    format!("\x1B[38;2;{};{};200m{tile}\x1B[0m", step % 256, step / 256)
}

#[test]
fn a_loop_alone_is_right_or_stops_where_its_walk_does() {
    /// The separator, a tile of the loop by its step, and any other tile.
    type Look = (&'static str, fn(char, usize) -> String, fn(char) -> char);
    let looks: [Look; 6] = [
        ("", |_, _| "*".to_owned(), |_| '.'),
        ("", |tile, _| tile.to_string(), |_| ' '),
        ("", |_, _| "X".to_owned(), |tile| tile),
        ("", |_, step| (step % 10).to_string(), |_| '.'),
        ("", in_gradient, |tile| tile),
        (" ", |_, step| step.to_string(), |_| '.'),
    ];
    let map = generated(60, 50, 5);
    let path = solve(&map).unwrap().path;
    let tile = |step: usize| Point::new(path[step].0 as usize, path[step].1 as usize);
    for (separator, on_loop, elsewhere) in looks {
        for walked in [12, path.len() / 10, path.len() / 2, path.len() - 5, path.len()] {
            let printout = drawn(&map, separator, |_, tile, step| match step {
                Some(step) if step < walked => on_loop(tile, step),
                _ => elsewhere(tile).to_string(),
            });
            let expected = if walked == path.len() {
                DrawnLoop::Right
            } else {
                DrawnLoop::Stops { last: tile(walked - 1), next: tile(walked) }
            };
            assert_eq!(drawn_loop(&map, &printout), Some(expected), "{walked} steps in\n{printout}");
        }
    }
    assert_eq!(drawn_loop(&map, &map), None);
}

#[test]
fn a_loop_that_takes_in_a_tile_beside_it_leaves_there() {
    let map = generated(60, 50, 5);
    let classes = solve(&map).unwrap().classes;
    for class in [Class::Enclosed, Class::Outside] {
        let x = (1..60).find(|&x| classes[25][x] == class && classes[25][x - 1] == Class::Loop).unwrap();
        let printout = drawn(&map, "", |at, _, step| {
            if step.is_some() || at == Point::new(x, 25) { "*" } else { "." }.to_owned()
        });
        assert_eq!(drawn_loop(&map, &printout), Some(DrawnLoop::Leaves { to: Point::new(x, 25) }));
    }
}

#[test]
fn words_and_gradients_leave_the_inside_to_be_read() {
    let map = generated(60, 50, 5);
    let classes = solve(&map).unwrap().classes;
    let side =
        |at: Point, words: [&str; 2]| words[usize::from(classes[at.y][at.x] == Class::Enclosed)].to_owned();
    for printout in [
        drawn(&map, " ", |at, _, step| step.map_or(side(at, ["-1", "-2"]), |step| step.to_string())),
        drawn(&map, " ", |at, _, step| step.map_or(side(at, ["88888", "99999"]), |step| step.to_string())),
        drawn(&map, "", |at, tile, step| step.map_or(side(at, [" ", "I"]), |step| in_gradient(tile, step))),
    ] {
        assert!(compare(&map, &printout, &Marking::WorkedOut).unwrap().is_right(), "{printout}");
    }
}

#[test]
fn where_a_picture_ends_is_no_mark() {
    for seed in 0..6 {
        let map = generated(40, 30, seed);
        for scale in 1..=3 {
            let whole = stretched_loop(&map, scale, scale);
            let width = whole.lines().map(|row| row.trim_end_matches('.').len()).max().unwrap();
            let rows = whole.lines().filter(|row| row.contains(|tile| tile != '.'));
            let cropped = rows.map(|row| format!("{}\n", &row[..width])).collect::<Vec<_>>().concat();
            for printout in [format!("Part 1: 80\n{whole}done in 3 ms\n"), whole, cropped] {
                assert_eq!(drawn_loop(&map, &printout), Some(DrawnLoop::Right), "{printout}");
            }
        }
    }
}

/// The tiles that a picture gets wrong.
fn wrong_tiles(map: &str, printout: &str) -> Vec<Point> {
    let comparison =
        compare(map, printout, &Marking::WorkedOut).unwrap_or_else(|cause| panic!("{cause}\n{printout}"));
    let wrong = comparison.differences.tiles();
    tiles_of(map).filter(|&at| wrong[at]).collect()
}

fn tiles_of(map: &str) -> impl Iterator<Item = Point> {
    map.lines().enumerate().flat_map(|(y, row)| (0..row.len()).map(move |x| Point::new(x, y)))
}

fn first_enclosed(map: &str) -> Point {
    let solution = solved(map);
    tiles_of(map).find(|&at| solution.class(at) == Some(Class::Enclosed)).unwrap()
}

#[test]
fn a_table_may_have_anything_between_its_cells() {
    let map = generated(40, 30, 3);
    let solution = solved(&map);
    let missed = first_enclosed(&map);
    let outsides: [fn(char) -> String; 4] =
        [|_| "-1".into(), |_| " ".into(), |_| String::new(), String::from];
    for separator in ["|", " | ", "│", ":", "\t", ","] {
        for outside in outsides {
            let printout = drawn(&map, separator, |at, tile, step| match step {
                Some(step) => step.to_string(),
                None if at != missed && solution.class(at) == Some(Class::Enclosed) => "in".to_owned(),
                None => outside(tile),
            });
            assert_eq!(wrong_tiles(&map, &printout), [missed], "{printout}");
        }
    }
}

#[test]
fn a_step_that_looks_like_a_stray_pipe_is_no_gap() {
    let map = generated(40, 30, 3);
    let printout = drawn(&map, " ", |_, tile, step| step.map_or(tile.to_string(), |step| step.to_string()));
    assert_eq!(drawn_loop(&map, &printout), Some(DrawnLoop::Right));

    let gap = 50;
    let printout = drawn(&map, "", |_, _, step| u8::from(step.is_some_and(|step| step != gap)).to_string());
    assert!(matches!(drawn_loop(&map, &printout), Some(DrawnLoop::Stops { .. })));
}

#[test]
fn a_picture_may_be_printed_as_one_value() {
    let map = generated(20, 12, 3);
    let missed = first_enclosed(&map);
    let picture = PLAIN.print(&map, |at, class| at != missed && rightly(at, class));
    let rows: Vec<&str> = picture.lines().collect();
    let cells: Vec<Vec<char>> = rows.iter().map(|row| row.chars().collect()).collect();
    let boxed = translated(&picture, "|-LJ7F", "│─└┘┐┌");
    let escaped = |character: char| format!("\\u{:04x}", u32::from(character));
    for printout in [
        format!("{picture:?}"),
        format!("Out[3]: {:?}", picture.replace('\n', "\r\n")),
        format!("{:?}", picture.replace('*', "\x1B[31m.\x1B[0m")).replace("\\u{1b}", "\\x1b"),
        format!(
            "{{\"grid\": \"{}\"}}",
            boxed.chars().map(escaped).collect::<String>().replace("\\u000a", "\\n")
        ),
        rows.join("\\n"),
        rows.join("<br>"),
        format!("grid = {rows:?}"),
        format!("{cells:?}"),
        format!("{:?}\n{picture}", map.lines().collect::<Vec<_>>()),
    ] {
        assert_eq!(wrong_tiles(&map, &printout), [missed], "{printout}");
    }

    let output = format!("Reading\n{picture:?}");
    let read =
        output::on_map(output.as_bytes(), &solved(&map), None, &Marking::WorkedOut, &Progress::default());
    assert!(read.unwrap().printout.unwrap().account().ends_with("from line 2."));
}

#[test]
fn a_tripled_picture_may_miss_the_centres() {
    let map = include_str!("../fixtures/pictures/map.txt");
    for printout in [
        include_str!("../fixtures/pictures/rounded-bends.txt"),
        include_str!("../fixtures/pictures/fill-round-centres.txt"),
    ] {
        assert!(compare(map, printout, &Marking::WorkedOut).unwrap().is_right());
    }
    let leaked = drawn(map, "", |_, _, _| "#".to_owned());
    assert!(compare(map, &leaked, &Marking::WorkedOut).err().unwrap().contains("leaked"));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_wrong_tile_is_found_in_any_style(
        style in any_style(), width in 16..50_usize, height in 16..40_usize, seed in 0..1000_u64, slip in 12..40_usize,
    ) {
        let map = generated(width, height, seed);
        let classes = solve(&map).unwrap().classes;
        let is_slip = |at: Point| (7 * at.x + 3 * at.y).is_multiple_of(slip) && classes[at.y][at.x] != Class::Loop;
        let printout = style.print(&map, |at, class| rightly(at, class) != is_slip(at));
        let comparison = compare(&map, &printout, &Marking::WorkedOut).map_err(|cause| TestCaseError::fail(format!("{cause}\n{printout}")))?;
        let wrong = comparison.differences.tiles();
        let mut tiles = (0..height).flat_map(|y| (0..width).map(move |x| Point::new(x, y)));
 prop_assert!(tiles.all(|at| wrong[at] == is_slip(at)), "\n{}", printout);
    }
}
