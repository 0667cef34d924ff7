//! From a path or a serial on the command line to a puzzle.

use std::io;
use std::num::NonZeroUsize;
use std::path::Path;

use super::{Failure, tell};
use crate::check::pipes::TestMap;
use crate::input::{self, Content, FoundMap, source};
use crate::solver::Progress;
use crate::solver::pipes::Solution;
use crate::solver::power::Serial;
use crate::text::Problem;
use crate::wording::{counted, escaped_path};

/// Which one puzzle is meant.
#[derive(clap::Args)]
pub struct PuzzleChoice {
    /// A Chronal Charge serial, in place of a file
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub serial: Option<Serial>,
    /// Which map of a file that holds several, from 1
    #[arg(long, value_name = "N")]
    pub map: Option<NonZeroUsize>,
}

pub enum GivenPuzzle {
    Pipes(Solution),
    Power(Serial),
}

pub fn is_standard_input(path: &Path) -> bool {
    path == Path::new("-")
}

pub fn name_of(path: &Path) -> String {
    if is_standard_input(path) { "standard input".to_owned() } else { escaped_path(path) }
}

pub fn load(path: &Path) -> Result<Vec<u8>, Problem> {
    let progress = Progress::default();
    if is_standard_input(path) {
        source::load_stream(io::stdin().lock(), 0, &progress)
    } else {
        source::load_file(path, &progress)
    }
}

/// Reads a file and tells its notices. The error is ready to be told.
pub fn read(path: &Path) -> Result<Content, String> {
    let progress = Progress::default();
    let reading = load(path)
        .and_then(|bytes| input::read(bytes, &progress))
        .map_err(|problem| format!("{}: {problem}", name_of(path)))?;
    for notice in reading.notices {
        tell(&format!("{}: notice: {notice}", name_of(path)));
    }
    Ok(reading.content)
}

pub fn solve(found: &FoundMap, name: &str) -> Result<Solution, String> {
    found.solve(&Progress::default()).map_err(|problem| format!("{name}: {problem}"))
}

/// The one puzzle that a subcommand works on.
pub fn choose(file: Option<&Path>, choice: &PuzzleChoice) -> Result<GivenPuzzle, Failure> {
    let puzzle = find(file, choice)?;
    if choice.map.is_some() && matches!(puzzle, GivenPuzzle::Power(_)) {
        tell("notice: --map has no effect on a serial.");
    }
    Ok(puzzle)
}

/// For a subcommand that has no use for a serial.
pub fn choose_map(file: &Path, map: Option<NonZeroUsize>) -> Result<Solution, Failure> {
    match find(Some(file), &PuzzleChoice { serial: None, map })? {
        GivenPuzzle::Pipes(solution) => Ok(solution),
        GivenPuzzle::Power(_) => Err(not_for_serial(file)),
    }
}

/// For a subcommand that has no use for a serial, and no way to choose a map.
pub fn first_map(file: &Path) -> Result<TestMap, Failure> {
    let Content::Maps(mut maps) = read(file).map_err(Failure::Message)? else {
        return Err(not_for_serial(file));
    };
    let solution = solve(&maps[0], &name_of(file)).map_err(Failure::Message)?;
    Ok(TestMap { map: maps.swap_remove(0).map, solution })
}

fn not_for_serial(file: &Path) -> Failure {
    Failure::Message(format!(
        "{0}: This is a Chronal Charge serial, and this subcommand is for Pipe Maze.\n  To find out why an answer is wrong: gridlens check {0} --part 1|2 ANSWER",
        name_of(file)
    ))
}

fn find(file: Option<&Path>, choice: &PuzzleChoice) -> Result<GivenPuzzle, Failure> {
    let path = match (file, &choice.serial) {
        (_, Some(serial)) => return Ok(GivenPuzzle::Power(serial.clone())),
        (file, None) => file.unwrap_or(Path::new("-")),
    };
    let maps = match read(path).map_err(Failure::Message)? {
        Content::Serial(serial) => return Ok(GivenPuzzle::Power(serial)),
        Content::Maps(maps) => maps,
    };
    let name = name_of(path);
    let held = counted(maps.len(), "map");
    let found = match (choice.map, &maps[..]) {
        (Some(number), _) => maps
            .get(number.get() - 1)
            .ok_or_else(|| format!("{name}: There is no map {number}: the file holds {held}.")),
        (None, [only]) => Ok(only),
        (None, _) => Err(format!("{name}: The file holds {held}. Choose one with --map.")),
    };
    found.and_then(|found| solve(found, &name)).map(GivenPuzzle::Pipes).map_err(Failure::Message)
}
