//! What the project's own tests, benchmarks and fuzz target need beyond the public API.
//!
//! None of this is covered by any promise of compatibility.

pub use fearless_simd::Level;

#[cfg(feature = "gui")]
pub use self::window::*;
pub use crate::app::session::Puzzle;
pub use crate::app::session::map::history::RowOrColumn;
pub use crate::app::session::map::solved::LoopStatus;
use crate::app::session::map::solved::{Choice, SolvedMap};
pub use crate::app::session::opening::{Input, SAMPLES};
pub use crate::app::session::settings::{Hidden, Scrolling, Settings, Store, ThemeChoice, WindowSize};
pub use crate::app::session::spoilers::{Answer, Spoilers};
pub use crate::app::session::task::{Work, Workers};
pub use crate::check::mistake::{Cause, Mistake, PuzzleKind};
pub use crate::check::pipes::{DifferenceCounts, HalfInteger, MISTAKES, PipeMaze, TestMap, Trap};
pub use crate::check::power::output::{Output, Query, on_answer, resembles_output};
pub use crate::check::power::{Checkpoint, ChronalCharge, Guess, ProgramStage, TestSerial, trial};
pub use crate::check::printout::{Comparison, DrawnLoop, Marking, PictureVerdict, Printout};
pub use crate::check::program::{
    Breakdown, CrashSite, Findings, GRIDLENS, Invocation, LesserBug, RunOutcome, Search, Symptom,
    exercise_output, redirect,
};
pub use crate::check::verdict::{Judgement, Verdict};
pub use crate::check::{answer, output};
pub use crate::crash::report_panics;
pub use crate::files::Destination;
pub use crate::input::source::{MAX_BYTES, load_file, load_stream, typed_path};
pub use crate::input::{Content, read};
pub use crate::render::Picture;
pub use crate::render::camera::{Camera, Stage};
pub use crate::render::export::figure::{Figure, Options};
pub use crate::render::palette::{Colour, Palette, Theme};
pub use crate::render::pipes::{Drawing, Effect, Layer, PipePicture};
pub use crate::render::power::{Chart, ColourMap, Heatmap, Place, SolvedGrid, Survey};
pub use crate::render::sketch::{Paint, Shape, Sketch};
pub use crate::render::typeface::{TextLine, Weight};
pub use crate::render::view::{Pixel, View};
pub use crate::solver::part::Part;
pub use crate::solver::pipes::enclosure::Ray;
pub use crate::solver::pipes::generate::generate;
pub use crate::solver::pipes::row_scan::{WrongRule, scan};
pub use crate::solver::pipes::timeline::{Milestones, Timeline};
use crate::solver::pipes::{PipeMap, Solution};
pub use crate::solver::power::lookups::Effort;
use crate::solver::power::{PowerGrid, Serial};
pub use crate::solver::progress::Progress;
pub use crate::wording::{Numbering, counted, escaped};

#[cfg(feature = "gui")]
mod window {
    pub use crate::app::command::Command;
    pub use crate::app::export::{Export, ExportOptions, Motion, Sizing};
    pub use crate::app::page::Page;
    pub use crate::app::page::player::Player;
    pub use crate::app::pipes::map::editor::Brush;
    pub use crate::app::pipes::map::maps::PendingDiscard;
    pub use crate::app::pipes::map::open_map::OpenMap;
    pub use crate::app::pipes::tools::check::Check as PipesCheck;
    pub use crate::app::pipes::tools::scan::Scan;
    pub use crate::app::platform::dialogs::{Dialogs, PendingReply, Reply, Request};
    pub use crate::app::power::grid::dials::Axis;
    pub use crate::app::power::grid::follow::Target;
    pub use crate::app::power::lesson::{Chapter, TableLesson};
    pub use crate::app::power::tools::summed_area::SummedArea;
    pub use crate::app::widgets::theme::{DARK, LIGHT};
    pub use crate::app::window::Window;
    pub use crate::app::window::app::App;
}

/// Every SIMD level that this machine has.
pub fn levels() -> Vec<Level> {
    let best = Level::new();
    let mut levels = vec![Level::baseline(), best];
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    levels
        .extend([best.as_sse4_2().map(Level::Sse4_2), best.as_avx2().map(Level::Avx2)].into_iter().flatten());
    let mut seen = std::collections::HashSet::new();
    levels.retain(|level| seen.insert(std::mem::discriminant(level)));
    levels
}

/// [`PowerGrid::new`] at one SIMD level.
pub fn power_grid_at(level: Level, serial: &Serial) -> PowerGrid {
    PowerGrid::with_level(level, serial)
}

/// The serials before and after one.
pub fn serials_beside(serial: &Serial) -> [Serial; 2] {
    [serial.previous(), serial.next()]
}

/// Parses and solves at one SIMD level.
pub fn solve_map_at(level: Level, text: &str) -> Option<Solution> {
    PipeMap::parse_with(level, text).ok()?.solve_with(level, None, &Progress::default()).ok()
}

/// Takes any bytes the whole way: read, solve, explain and draw. It must never panic.
pub fn exercise(bytes: &[u8]) {
    let progress = Progress::default();
    let maps = match read(bytes.to_vec(), &progress).map(|reading| reading.content) {
        Ok(Content::Maps(maps)) => std::sync::Arc::from(maps),
        Ok(Content::Serial(serial)) => return drop(PowerGrid::new(&serial.next().previous())),
        Err(problem) => return assert!(!problem.to_string().replace('\n', "").contains(char::is_control)),
    };
    let click = crate::solver::Point::new(bytes.len() % 7, bytes.len() % 5);
    for choice in [None, Some(click)] {
        let map = SolvedMap::new(
            &maps,
            Choice { map: maps.len() - 1, pointed_at: choice, as_it_stands: false },
            &progress,
        );
        let mut picture =
            PipePicture::new(String::new(), std::sync::Arc::clone(map.drawing()), &Palette::DARK);
        if let Some(solution) = map.solution() {
            picture.ray = Ray::cast(solution, click).map(Into::into);
            exercise_printout(bytes, solution);
        }
        let picture = Picture::Pipes(picture);
        for side in [3, 40] {
            let view = map.first_camera().view(&Stage {
                cells: picture.extent(),
                pixels: crate::solver::Size::square(side),
                unit: 1.0,
            });
            drop((picture.paint(&view), picture.overlay(&view, None), picture.surround(&view)));
        }
    }
}

/// Takes any text as an answer to each part of each puzzle, and as a program's output.
pub fn exercise_answer(text: &str, serial: &Serial) {
    let progress = Progress::default();
    for part in Part::BOTH {
        let problems = [answer::count(text, part).err(), on_answer(serial, part, text, &progress).err()];
        assert!(problems.iter().flatten().all(|problem| !problem.cause.contains(char::is_control)));
    }
    drop(Output::of(text.as_bytes(), serial, &progress).verdicts(&Query::default(), &progress));
    resembles_output(text);
}

/// Takes any bytes as a printout of a map.
pub fn exercise_printout(bytes: &[u8], solution: &Solution) {
    let printout = Printout::read(bytes, solution, &Marking::WorkedOut, &Progress::default());
    drop(
        printout
            .map(|printout| (printout.account(), printout.counted(solution), printout.drawn_loop(solution))),
    );
}
