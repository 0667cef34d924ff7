//! A user's program that needs no other language: this test program, started again in a project's folder.

#![allow(clippy::print_stdout, clippy::print_stderr, reason = "printing is its job")]

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Duration;

use gridlens::solver::pipes::Class;
use tempfile::TempDir;

use crate::maps::generated;
use crate::plain;

/// A folder with `input.txt`, and with `habits.txt`, which says how the stand-in behaves there.
pub struct Project(TempDir);

impl Project {
    pub fn new(habits: &str) -> Self {
        let project = Self(tempfile::tempdir().unwrap());
        fs::write(project.input(), own_input()).unwrap();
        project.set_habits(habits);
        project
    }

    /// A wrong program that hangs in mid-search, and then makes the file `ready` in `signals`.
    pub fn stalling_after_first_failure(signals: &Path) -> Self {
        let [runs, ready] = ["runs", "ready"].map(|name| signals.join(name).display().to_string());
        Self::new(&format!("always-zero stalls-on-second-look\ncounts in {runs}\n{ready}"))
    }

    pub fn set_habits(&self, habits: &str) {
        fs::write(self.folder().join("habits.txt"), habits).unwrap();
    }

    pub fn folder(&self) -> &Path {
        self.0.path()
    }

    pub fn input(&self) -> PathBuf {
        self.folder().join("input.txt")
    }
}

pub fn own_input() -> String {
    generated(30, 30, 2)
}

pub fn command() -> Vec<String> {
    let program = std::env::current_exe().unwrap().display().to_string();
    [&program, "--exact", "stand_in::solve", "--ignored", "--nocapture"].map(str::to_owned).to_vec()
}

/// Reads the file in the one form that the program was written for, and crashes on any other.
fn read_input(has: impl Fn(&str) -> bool) -> String {
    let bytes = fs::read("input.txt").unwrap();
    let text = if has("utf-16") {
        encoding_rs::UTF_16LE.decode(bytes.strip_prefix(b"\xFF\xFE").unwrap()).0.into_owned()
    } else {
        String::from_utf8(bytes).unwrap()
    };
    assert!(!has("needs-crlf") || text.contains("\r\n"), "one row only");
    assert!(!has("needs-no-final-line-end") || !text.ends_with('\n'), "an empty row");
    let row_of = |(line, number): (&str, usize)| {
        assert!(!has("numbered") || line.starts_with(&format!("{number}:")));
        if has("spaced") {
            line.chars().step_by(2).collect::<String>() + "\n"
        } else if has("quoted") || has("numbered") {
            line.split('"').nth(1).unwrap().to_owned() + "\n"
        } else {
            line.to_owned() + "\n"
        }
    };
    text.lines().skip(usize::from(has("titled"))).zip(10..).map(row_of).collect()
}

/// Prints each line, with the program's answers and the right part 2 put in. A line can also be
/// `fails MESSAGE`, `stalls`, or `fails elsewhere` than on the user's input.
fn say(script: &str, one: usize, two: usize, right: usize, is_own: bool) {
    let expected = plain::pipes::solve(&own_input()).unwrap().answers().1;
    let values = [
        ("{one}", one),
        ("{loop}", 2 * one),
        ("{two}", two),
        ("{right}", right),
        ("{off}", right + 3),
        ("{expected}", expected),
        ("{clock}", std::process::id() as usize),
    ];
    for line in script.lines() {
        let line =
            values.iter().fold(line.to_owned(), |line, (name, value)| line.replace(name, &value.to_string()));
        match line.strip_prefix("fails ") {
            Some("elsewhere") if is_own => {}
            Some(message) => {
                eprintln!("{message}");
                std::process::exit(1);
            }
            None if line == "stalls" && is_own => std::thread::sleep(Duration::from_mins(10)),
            None if line == "stalls" => {}
            None => println!("{line}"),
        }
    }
}

#[test]
#[ignore = "not a test, but the program that the tests of `gridlens test` run"]
fn solve() {
    let Ok(habits) = fs::read_to_string("habits.txt") else { return };
    let has = |habit: &str| habits.split_whitespace().any(|word| word == habit);
    while has("floods") {
        println!("{}", "8".repeat(1 << 16));
    }
    if let Some(beacon) = habits.lines().find_map(|line| line.strip_prefix("hangs ")) {
        // The lock is held for as long as this process lives.
        let beacon = fs::File::create(beacon).unwrap();
        beacon.lock_shared().unwrap();
        fs::write(habits.lines().last().unwrap(), "").unwrap();
        std::thread::sleep(Duration::from_mins(10));
    }
    if has("talks-at-first") && fs::create_dir("installed").is_ok() {
        eprintln!("Installed 3 packages");
    }
    let map = if has("ignores-input") { generated(9, 9, 1) } else { read_input(has) };
    fs::write("output.txt", "written").unwrap();
    // Chance that a test can repeat: each run adds a byte to a file outside the project.
    let run = habits.lines().find_map(|line| line.strip_prefix("counts in ")).map_or(1, |path| {
        let mut file = fs::File::options().append(true).create(true).open(path).unwrap();
        file.lock().unwrap();
        file.write_all(b"x").unwrap();
        file.metadata().unwrap().len()
    });
    assert!(!(has("crashes-every-fifth") && run.is_multiple_of(5)));
    assert!(!(has("crashes-on-oblongs") && map.lines().count() != map.lines().next().unwrap().len()));
    if has("traceback") {
        eprintln!("File \"part2.py\", line {}, in <module>", 90 + map.len() % 3);
        std::process::exit(1);
    }
    let own = own_input();
    assert!(!has("start-written-in") || map.find('S') == own.find('S'));
    if has("silent-when-small") && map.lines().count() < 15 {
        return;
    }
    // The user's loop is given again only once a small map has failed.
    if has("stalls-on-second-look") && run > 1 && map.len() == own.len() {
        fs::write(habits.lines().last().unwrap(), "").unwrap();
        std::thread::sleep(Duration::from_mins(10));
    }
    let solved = plain::pipes::solve(&map).unwrap();
    let (one, mut two) = solved.answers();
    if has("only-ground") {
        two = plain::wrong_pipes::answers("only-ground", &map)[0] as usize;
    }
    if has("draws") {
        for (row, classes) in map.lines().zip(&solved.classes) {
            let marks = row
                .chars()
                .zip(classes)
                .map(|(tile, class)| if *class == Class::Enclosed && tile == '.' { 'I' } else { tile });
            println!("{}", marks.collect::<String>());
        }
    }
    println!();
    if has("needs-another-start") && solved.start_shape == plain::pipes::solve(&own).unwrap().start_shape {
        return say("{one}\nfails at S", one, two, two, false);
    }
    match habits.split_once("says:\n") {
        Some((_, script)) => say(script, one, two, solved.answers().1, map == own),
        None => print_answers(has, &map, &solved, two, run),
    }
}

/// `two` is the program's part 2, and `run` counts its runs.
fn print_answers(has: impl Fn(&str) -> bool, map: &str, solved: &plain::pipes::Solved, two: usize, run: u64) {
    let one = solved.answers().0;
    match () {
        () if has("chatty") => println!(
            "loop {}\n{:?}\n\x1B[32m{two}\x1B[0m\nground {}",
            2 * one,
            solved.path,
            map.matches('.').count()
        ),
        () if has("always-zero") => println!("Part 1: {one}\nPart 2: 0"),
        () if has("spoils-at-the-end") => println!("steps {one}\nPart 1: {}\nPart 2: {two}", one + 1),
        () if has("wraps") => println!("Part 1: {one}\nPart 2: {}", u64::MAX),
        // These are part 1 on some of the plain maps, by chance.
        () if has("timestamps") => println!("2026-12-29 11:09:{} Dec 31 done\nrev 21\n{two}", 19 + run % 12),
        () if has("traces") => {
            let side = map.lines().count() as isize;
            solved.path.iter().for_each(|(x, y)| println!("({}, {})", 2 * x, 2 * (side - y) - 1));
            println!("{two}");
        }
        () if has("traces-then-pair") => {
            solved.path.iter().for_each(|(x, y)| println!("({x}, {y})"));
            println!("({one}, {two})");
        }
        () if has("one-short") => println!("{one} {}", two as i64 - 1),
        () if has("in-words") => println!("Farthest: {one}\nEnclosed: {}", two * 2 / 3),
        () if has("keyed") => println!("answer1 = {one}\nResult 2: {}", 9 * two + 5),
        () if has("part-1-only") => println!(
            "{one}\nloop {}\nground {}\nrows {}\nlevel 2: {}\nresult 2 {one}\ntook {}",
            2 * one,
            map.matches('.').count(),
            map.lines().count(),
            map.len(),
            70 + map.len() % 7
        ),
        () if has("obscure") => println!("{} {}", 7 * two + 1000, 9 * two + 2000),
        () if has("no-numbers") => println!("all done{}", "\n.".repeat(one % 5)),
        () if has("unlabelled-under-log") => {
            (0..3000).for_each(|step| println!("step {step} of {}", 2 * one));
            println!("{}", two + map.matches("L-7").count());
        }
        () if has("stalls-after-part-1") => {
            println!("Part 1: {one}");
            std::thread::sleep(Duration::from_mins(10));
        }
        () => println!("Part 1: 4\nPart 2: 1\nPart 1: {one}.0 ({} us)\nPart 2: {two}", std::process::id()),
    }
}
