//! The program, from outside.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Command, Stdio};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::maps::{SQUEEZE, TINY, generated};
use crate::saving::names_in;
use crate::{gridlens, logs, plain};

struct Ran {
    status: i32,
    out: String,
    err: String,
}

/// A folder with `tiny`, `both` (two maps) and `serial` in it.
pub struct Desk(TempDir);

impl Desk {
    pub fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        for (name, text) in [("tiny", TINY), ("both", &format!("{TINY}\n{SQUEEZE}")), ("serial", "42\n")] {
            fs::write(folder.path().join(name), text).unwrap();
        }
        Self(folder)
    }

    fn command(&self, arguments: &str) -> Command {
        let mut command = gridlens();
        command
            .args(arguments.split_whitespace())
            .current_dir(&self.0)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("WAYLAND_SOCKET");
        command
    }

    fn run(&self, arguments: &str) -> Ran {
        Ran::from(self.command(arguments).output().unwrap())
    }

    pub fn picture(&self, arguments: &str) -> image::RgbaImage {
        assert_eq!(self.run(&format!("export {arguments} -o out.png")).err, "");
        image::open(self.0.path().join("out.png")).unwrap().into_rgba8()
    }
}

impl From<std::process::Output> for Ran {
    fn from(output: std::process::Output) -> Self {
        Self {
            status: output.status.code().unwrap(),
            out: String::from_utf8(output.stdout).unwrap(),
            err: String::from_utf8(output.stderr).unwrap(),
        }
    }
}

impl Ran {
    fn records(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

#[test]
fn solve_prints_one_record_per_puzzle_and_goes_on_after_a_bad_file() {
    let ran = Desk::new().run("solve --json tiny nowhere serial");
    assert_eq!((ran.status, ran.err.lines().next()), (1, Some("gridlens: nowhere: There is no such file.")));
    let map = json!({"puzzle": "pipe-maze", "file": "tiny", "map": 1, "part1": "7", "part2": "4", "width": 5, "height": 4, "loop_length": 14, "start_shape": "|"});
    let grid = json!({"puzzle": "chronal-charge", "file": "serial", "serial": "42", "part1": "21,61", "part1_total": 30, "part1_squares": 1,
        "part2": "232,251,12", "part2_total": 119, "part2_squares": 1});
    assert_eq!(ran.records(), [map, grid]);
}

#[test]
fn solve_reads_standard_input_and_keeps_notices_off_standard_output() {
    let desk = Desk::new();
    let mut child = desk.command("solve -").spawn().unwrap();
    child.stdin.take().unwrap().write_all(format!("A title\n{TINY}").as_bytes()).unwrap();
    let ran = Ran::from(child.wait_with_output().unwrap());
    assert_eq!(
        (ran.status, ran.out.as_str()),
        (0, "standard input: Pipe Maze, 5 × 4 tiles\n  Part 1: 7\n  Part 2: 4\n")
    );
    assert!(ran.err.contains("Skipped line 1"));
}

#[test]
fn refusals_have_their_status_and_name_their_cause() {
    let desk = Desk::new();
    for (arguments, status, words) in [
        ("solve", 2, "required"),
        ("solve tiny --serial 1", 2, "cannot be used with"),
        ("solve --serial -5", 2, "negative"),
        ("solve .", 1, "folder"),
        ("export serial --size 301 -o out.png", 2, "1 to 300"),
        ("export serial --scale 100000 -o out.png", 1, "256 million"),
        ("export tiny -o nowhere/out.png", 1, "nowhere does not exist"),
        ("export tiny -o ./tiny", 1, "is the input"),
        ("export tiny -o out.jpg", 1, "End it in .png"),
        ("export tiny --sizes 3..4 -o out.gif", 1, "End it in .png"),
        ("export serial --sizes 3..4 -o out.png", 1, "End it in .gif"),
        ("export both -o out.png", 1, "--map"),
        ("export tiny --region 4,1,3,1 -o out.png", 1, "the map is only 5 × 4"),
        ("export serial --region 299,1,2,2 --plain -o out.png", 1, "first 298 × 298"),
        ("export serial --region 0,1,2,2 -o out.png", 2, "from 1"),
        ("export serial --region 1,1,0,2 -o out.png", 2, "empty"),
        ("export serial --pixels 90x90 -o out.png", 1, "at least 200"),
        ("export serial --pixels 99999x99999 -o out.png", 1, "256 million"),
        ("export --serials 9..3 -o out.gif", 2, "empty"),
        ("export --serials 0..99999 -o out.gif", 1, "limit of 10000"),
        ("export serial --sizes 3..4 --speed 0 -o out.gif", 2, "from 0.01 to 100"),
        ("export serial --sizes 3..301 -o out.gif", 2, "1 to 300"),
        ("check tiny --part 2 many", 1, "cannot be read as an answer"),
        ("check tiny --part 2", 2, "ANSWER"),
        ("generate --width 2", 1, "at least 3"),
        ("generate --trap swapped-xy", 2, "no-squeeze"),
    ] {
        let ran = desk.run(arguments);
        assert!(ran.status == status, "{arguments}: {} {}", ran.status, ran.err);
        assert!(ran.out.is_empty(), "{arguments}: {} {}", ran.status, ran.err);
        assert!(ran.err.contains(words), "{arguments}: {} {}", ran.status, ran.err);
    }
    assert_eq!(names_in(desk.0.path()), ["both", "serial", "tiny"]);
    assert_eq!(fs::read_to_string(desk.0.path().join("tiny")).unwrap(), TINY);
}

#[cfg(target_os = "linux")]
#[test]
fn without_a_display_the_window_points_to_the_subcommands() {
    let ran = Desk::new().run("tiny");
    assert!(ran.status == 1, "{}", ran.err);
    let cause = if cfg!(feature = "gui") { "no display" } else { "has no window" };
    assert!(ran.err.contains(cause), "{}", ran.err);
    assert!(ran.err.contains("gridlens solve"), "{}", ran.err);
}

#[cfg(target_os = "linux")]
#[test]
fn an_odd_file_name_works_and_is_escaped() {
    let desk = Desk::new();
    let name = <std::ffi::OsStr as std::os::unix::ffi::OsStrExt>::from_bytes(b"a\x1B\xFF");
    fs::write(desk.0.path().join(name), TINY).unwrap();
    assert!(
        Ran::from(desk.command("solve").arg(name).output().unwrap())
            .out
            .starts_with("a\\u{1b}\\xff: Pipe Maze")
    );
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let desk = Desk::new();
    let mut commands = vec!["generate --width 1000 --height 1000", "export serial -o -"];
    if cfg!(unix) {
        commands.extend(["export serial -o /dev/stdout", "export serial --sizes 3..9 -o /dev/fd/1"]);
    }
    for arguments in commands {
        let mut child = desk.command(arguments).spawn().unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
        let ran = Ran::from(child.wait_with_output().unwrap());
        assert_eq!((ran.status, ran.err.as_str()), (0, ""), "{arguments}");
    }
}

#[test]
fn a_file_holds_the_format_that_its_name_says() {
    let desk = Desk::new();
    let notes = desk.0.path().join("notes.txt");
    fs::write(&notes, "keep me").unwrap();
    assert_eq!(desk.run("export tiny -o notes.txt").status, 1);
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink(&notes, desk.0.path().join("link.png")).unwrap();
        assert!(desk.run("export tiny -o link.png").err.contains("notes.txt"));
    }
    assert_eq!(fs::read_to_string(notes).unwrap(), "keep me");
    for name in ["bare", "LOUD.PNG"] {
        assert_eq!(desk.run(&format!("export tiny --plain -o {name}")).status, 0);
        assert!(fs::read(desk.0.path().join(name)).unwrap().starts_with(b"\x89PNG"));
    }
}

#[test]
fn a_figure_is_at_least_900_pixels_a_side() {
    let desk = Desk::new();
    for arguments in ["tiny", "tiny --scale 1", "both --map 2", "--serial 18 --size 300"] {
        let (width, height) = desk.picture(arguments).dimensions();
        assert!(width.min(height) >= 900, "{arguments}");
    }
}

#[test]
fn a_plain_heatmap_has_one_colour_for_each_total() {
    let picture = Desk::new().picture("serial --size 2 --plain --scale 2");
    assert_eq!(picture.dimensions(), (598, 598));
    let mut colours = std::collections::HashMap::new();
    for (x, y, pixel) in picture.enumerate_pixels() {
        let total: i32 = (0..4)
            .map(|cell| plain::power::cell(42, x as usize / 2 + 1 + cell % 2, y as usize / 2 + 1 + cell / 2))
            .sum();
        assert_eq!(*colours.entry(total).or_insert(*pixel), *pixel);
    }
    assert_eq!(colours.values().collect::<std::collections::HashSet<_>>().len(), colours.len());
}

#[test]
fn a_region_is_that_part_of_the_whole() {
    let desk = Desk::new();
    for input in ["serial", "both --map 2"] {
        let whole = desk.picture(&format!("{input} --plain --scale 3"));
        let part = desk.picture(&format!("{input} --plain --scale 3 --region 3,2,8,5"));
        assert!(part == image::imageops::crop_imm(&whole, 6, 3, 24, 15).to_image(), "{input}");
    }
}

#[test]
fn a_figure_has_exactly_the_pixels_asked_for() {
    let desk = Desk::new();
    for options in ["tiny", "serial --size 290", "serial --plain", "serial --region 5,5,200,1 --title A"] {
        for (width, height) in [(1920, 1080), (200, 900), (1001, 200)] {
            assert_eq!(
                desk.picture(&format!("{options} --pixels {width}x{height}")).dimensions(),
                (width, height)
            );
        }
    }
}

/// Each frame of a GIF as it is seen, with the hundredths of a second for which it stays.
pub fn frames_of(gif: &[u8]) -> Vec<(image::RgbaImage, u16)> {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let decoder = options.read_info(gif).unwrap();
    let mut screen = image::RgbaImage::new(decoder.width().into(), decoder.height().into());
    let frames = decoder.into_iter().map(Result::unwrap).map(|frame| {
        for (shown, pixel) in screen.pixels_mut().zip(frame.buffer.as_chunks::<4>().0) {
            if pixel[3] != 0 {
                shown.0 = *pixel;
            }
        }
        (screen.clone(), frame.delay)
    });
    frames.collect()
}

/// The share of pixels in which two pictures differ by more than a GIF's palette accounts for.
pub fn difference(one: &image::RgbaImage, other: &image::RgbaImage) -> f64 {
    assert_eq!(one.dimensions(), other.dimensions());
    let differs = |(one, other): &(&image::Rgba<u8>, &image::Rgba<u8>)| {
        one.0.iter().zip(other.0).any(|(one, other)| one.abs_diff(other) > 16)
    };
    one.pixels().zip(other.pixels()).filter(differs).count() as f64 / one.pixels().len() as f64
}

impl Desk {
    fn gif(&self, arguments: &str) -> Vec<(image::RgbaImage, u16)> {
        frames_of(&self.command(&format!("export {arguments} -o -")).output().unwrap().stdout)
    }
}

#[test]
fn the_frames_of_a_run_through_serials_share_one_colour_scale() {
    let frames = Desk::new().gif("--serials 7..9 --size 2 --plain --scale 1");
    assert_eq!(frames.len(), 3);
    let mut colours = std::collections::HashMap::new();
    for ((frame, _), serial) in frames.iter().zip(7..) {
        let sums = plain::power::Sums::new(serial);
        for (x, y, pixel) in frame.enumerate_pixels() {
            let total = sums.total(x as usize + 1, y as usize + 1, 2);
            assert_eq!(*colours.entry(total).or_insert(pixel), pixel);
        }
    }
}

#[test]
fn each_frame_of_a_run_through_sizes_is_the_figure_of_that_size() {
    let desk = Desk::new();
    for sizing in ["--pixels 900x600", "--scale 2"] {
        let frames = desk.gif(&format!("serial --sizes 1..9 {sizing}"));
        for size in [1, 9] {
            let still = desk.picture(&format!("serial --size {size} {sizing}"));
            assert!(difference(&frames[size - 1].0, &still) < 0.005, "size {size} with {sizing}");
        }
    }
}

#[test]
fn the_speed_sets_how_long_each_frame_stays() {
    let desk = Desk::new();
    for (speed, wanted) in [("1", [40, 40, 250]), ("0.1", [400, 400, 400]), ("100", [2, 2, 250])] {
        let frames = desk.gif(&format!("serial --sizes 3..5 --plain --scale 1 --speed {speed}"));
        assert_eq!(frames.iter().map(|&(_, delay)| delay).collect::<Vec<_>>(), wanted);
    }
}

#[test]
fn an_option_without_effect_gets_a_notice() {
    let desk = Desk::new();
    for (arguments, words) in [
        ("export tiny --size 4 --plain -o out.png", "--size has no effect on a map"),
        ("export serial --speed 2 --plain -o out.png", "--speed has no effect on a PNG"),
        ("export serial --map 1 --plain -o out.png", "--map has no effect on a serial"),
        ("check --serial 18 --map 1 --part 1 1,1", "--map has no effect on a serial"),
        ("export tiny --plain --title A -o out.png", "--title has no effect with --plain"),
    ] {
        let ran = desk.run(arguments);
        assert!(ran.status == 0, "{arguments}: {}", ran.err);
        assert!(ran.err.contains(words), "{arguments}: {}", ran.err);
    }
}

#[test]
fn check_gives_exactly_a_verdict_and_its_mistakes() {
    let desk = Desk::new();
    for (arguments, verdict) in [
        ("tiny --part 2 4", json!({"correct": true, "mistakes": []})),
        ("both --map 2 --part 1 58", json!({"correct": false, "mistakes": ["loop-not-halved"]})),
        ("--serial 18 --part 1 45,33", json!({"correct": false, "mistakes": ["swapped-xy"]})),
    ] {
        let ran = desk.run(&format!("check --json {arguments}"));
        assert_eq!((ran.status, ran.records()), (0, vec![verdict]));
    }
    assert!(desk.run("check tiny --part 2 99").out.starts_with("That is too high.\nNo known mistake"));
}

#[test]
fn generate_prints_only_the_map() {
    let desk = Desk::new();
    assert_eq!(desk.run("generate --width 20 --height 9 --seed 4").out, generated(20, 9, 4));
    let trap = desk.run("generate --trap only-ground");
    assert!(
        trap.err.contains(&format!("Part 2 is {} ", plain::pipes::solve(&trap.out).unwrap().answers().1))
    );
}

#[test]
fn a_piped_program_that_prints_nothing_is_told_to_flush_while_it_runs_and_when_it_ends() {
    let desk = Desk::new();
    let mut check = desk.command("check --serial 18 --part 2 -").spawn().unwrap();
    let mut notices = BufReader::new(check.stderr.take().unwrap()).lines().map(Result::unwrap);
    assert!(notices.any(|line| line.contains("Flush")));
    drop(check.stdin.take());
    assert!(notices.any(|line| line.contains("no output")));
    assert!(notices.any(|line| line.contains("Flush")));
    assert_eq!(check.wait().unwrap().code(), Some(1));
}

#[test]
fn a_piped_log_is_answered_while_its_program_still_runs() {
    let desk = Desk::new();
    let mut check = desk.command(&format!("check --serial {} --part 2 -", logs::OWN_GRID)).spawn().unwrap();
    // The pipe stays open until the verdict is in.
    let mut pipe = check.stdin.take().unwrap();
    pipe.write_all(logs::log_up_to(13).as_bytes()).unwrap();
    crate::wait_until(|| check.try_wait().unwrap().is_some());
    let ran = Ran::from(check.wait_with_output().unwrap());
    assert_eq!(ran.status, 0);
    assert!(ran.out.starts_with("You can stop."), "{}", ran.out);
    assert!(ran.out.ends_with("Submit exactly 233,228,12\n"), "{}", ran.out);
}
