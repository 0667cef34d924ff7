//! `gridlens test`

use std::cell::{Cell, RefCell};
use std::ffi::OsString;
use std::io::{self, IsTerminal, Write};
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use serde_json::json;

use super::{Failure, prose, puzzle};
use crate::check::answer;
use crate::check::mistake::Cause;
use crate::check::pipes::{Differences, TestMap};
use crate::check::program::{
    self, DEFAULT_TIMEOUT, FailingMap, InputForm, Invocation, Symptom, TestError, TestReport, TestRequest,
    TestStatus,
};
use crate::files::Destination;
use crate::input::source;
use crate::shutdown::{Cleanup, CleanupGuard};
use crate::solver::pipes::{Class, Tile, row_scan};
use crate::solver::{Cancelled, Direction, Part, Point, Progress};
use crate::wording::{Numbering, counted, escaped_path};

/// A wider map is not drawn beside its text.
const MAX_DRAWN: usize = 24;
/// While the test runs, a map is drawn only if it fits a small terminal.
const MAX_DRAWN_MEANWHILE: usize = 16;
const MORE_TIME: &str = "To allow it more time, give --timeout with the seconds for one run.";

#[derive(clap::Args)]
pub struct TestArguments {
    /// The Pipe Maze input that your program reads
    pub file: PathBuf,
    /// Test this part only
    #[arg(long, value_parser = super::part())]
    pub part: Option<Part>,
    /// The number that you submitted, to say where the answer stands in the output
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub answer: Option<String>,
    /// How long one run may take [default: 60]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub timeout: Option<Duration>,
    /// Print the result as JSON
    #[arg(long)]
    pub json: bool,
    /// Save the failing map
    #[arg(short, long, value_name = "SMALL")]
    pub output: Option<PathBuf>,
    /// The command that runs your program, after --
    #[arg(last = true, required = true, value_name = "PROGRAM")]
    pub command: Vec<OsString>,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.01..=86_400.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("give a number of seconds from 0.01 to 86400")
}

pub fn run(arguments: &TestArguments, out: &mut impl Write) -> Result<(), Failure> {
    if let Some(path) = &arguments.output {
        destination(path, &arguments.file)?;
    }
    let request = request(arguments)?;
    let progress = Progress::default();
    // On a signal, gridlens ends only once the best map so far has been handed over.
    let guard = CleanupGuard::new(Cleanup::Await(progress.clone()));
    let result = match test(&request, &progress) {
        Ok(Some(report)) => hand_over(&report, arguments, out),
        Ok(None) => Ok(()),
        Err(refusal) => Err(Failure::Message(refused(&refusal))),
    };
    drop(guard);
    while progress.is_cancelled() {
        std::thread::park();
    }
    result
}

fn hand_over(report: &TestReport, arguments: &TestArguments, out: &mut impl Write) -> Result<(), Failure> {
    let printed = if arguments.json { writeln!(out, "{}", as_json(report)) } else { describe(out, report) };
    let printed = printed.and_then(|()| out.flush());
    match (&arguments.output, report.failing_bytes()) {
        // The file is looked at again, since it may have been written while the test ran.
        (Some(path), Some(bytes)) => {
            destination(path, &arguments.file)?.write(|file| file.write_all(&bytes))?;
        }
        (Some(_), None) => super::tell("notice: No map failed, so none was saved."),
        (None, _) => {}
    }
    Ok(printed?)
}

/// The failing map may replace an earlier one, but not an input, the program or any other work.
fn destination(path: &Path, input: &Path) -> Result<Destination, Failure> {
    let destination = Destination::new(path, &[input.to_owned()])?;
    let load = |path: &Path| source::load_file(path, &Progress::default());
    let is_replaceable = |bytes: Vec<u8>| {
        bytes.trim_ascii().is_empty()
            || load(input).is_ok_and(|input| InputForm::of(&input).could_be_small_map(&bytes))
    };
    if destination.is_stream() || !path.exists() || load(path).is_ok_and(is_replaceable) {
        return Ok(destination);
    }
    Err(Failure::Message(format!(
        "The file {} is not a small map from an earlier test, so it is kept. Give -o a new name.",
        escaped_path(path)
    )))
}

fn request(arguments: &TestArguments) -> Result<TestRequest, Failure> {
    if puzzle::is_standard_input(&arguments.file) {
        return Err(Failure::Message(
            "Give the input as a file. Your program gets each map there, and on standard input too."
                .to_owned(),
        ));
    }
    let answer =
        arguments.answer.as_ref().map(|typed| answer::count(typed, arguments.part.unwrap_or(Part::Two)));
    let mut words = arguments.command.iter().cloned();
    Ok(TestRequest {
        map: puzzle::first_map(&arguments.file)?,
        invocation: Invocation {
            folder: ".".into(),
            program: words.next().unwrap_or_default(),
            arguments: words.collect(),
        },
        input: arguments.file.clone(),
        part: arguments.part,
        answer: answer.transpose().map_err(|problem| Failure::Message(problem.to_string()))?,
        timeout: arguments.timeout.unwrap_or(DEFAULT_TIMEOUT),
        earlier: None,
    })
}

/// A signal leaves the report so far, or `None` before there is one.
fn test(request: &TestRequest, progress: &Progress) -> Result<Option<TestReport>, Box<TestError>> {
    let latest = RefCell::new(None);
    let lines_shown = Cell::new(0);
    let show = |text: &str| {
        if io::stderr().is_terminal() {
            let up = "\x1B[A".repeat(lines_shown.replace(text.matches('\n').count()));
            drop(write!(io::stderr(), "\r{up}\x1B[J{text}"));
        }
    };
    let watch = |status: &TestStatus| {
        show(&under_way(status));
        latest.replace(status.report.clone());
    };
    show("Running it on your input");
    let tested = catch_unwind(AssertUnwindSafe(|| program::test(request, &watch, progress)));
    show("");
    match tested {
        Ok(tested) => tested.map(Some),
        Err(payload) if payload.is::<Cancelled>() => Ok(latest.take().map(Arc::unwrap_or_clone)),
        Err(payload) => resume_unwind(payload),
    }
}

/// What a terminal shows while the test runs. Its lines are few and short, so that they can be erased.
fn under_way(status: &TestStatus) -> String {
    let runs = counted(status.runs, "run");
    let report = status.report.as_ref().filter(|report| !report.has_footnote());
    let Some(failure) = report.and_then(|report| report.findings.failure.as_ref()) else { return runs };
    let [first, last] = failure.corners();
    let mut drawn = Vec::new();
    if last.x - first.x < MAX_DRAWN_MEANWHILE && last.y - first.y < MAX_DRAWN_MEANWHILE {
        drop(draw(&mut drawn, failure, None, false));
    }
    let size = failure.test_map.map.size();
    format!("{}{runs}, failing on {size} tiles. Ctrl+C keeps this map.", String::from_utf8_lossy(&drawn))
}

fn refused(TestError { problem, printed, numbers, has_timed_out }: &TestError) -> String {
    let example = match numbers.last() {
        Some(last) => format!(" For example: --part 2 --answer {last}"),
        None if *has_timed_out => format!(" {MORE_TIME}"),
        None => String::new(),
    };
    let printed = (!printed.is_empty()).then(|| format!("\n\nThe end of the run:\n{}", indented(printed)));
    format!("{problem}{example}{}", printed.unwrap_or_default())
}

fn as_json(report: &TestReport) -> serde_json::Value {
    let number = |part: Part| part as usize + 1;
    let failure = report.findings.failure.as_ref().map(|failure| {
        let part = failure.symptom.part().or(report.parts().first().copied()).unwrap_or(Part::One);
        let TestMap { map, solution } = &failure.test_map;
        let got = match failure.symptom.part().and_then(|part| failure.response.outcome.answer(part)) {
            Some(got) => got.to_string(),
            None => program::excerpt(&failure.response.transcript),
        };
        json!({
            "kind": failure.symptom.name(),
            "part": number(part),
            "map": map.to_string(),
            "expected": solution.answer(part).to_string(),
            "got": got,
            "realistic": !report.has_footnote(),
        })
    });
    json!({
        "input": report.own_symptom.map_or("right", Symptom::name),
        "parts": report.parts().into_iter().map(number).collect::<Vec<_>>(),
        "guessed": report.guessed_parts().into_iter().map(number).collect::<Vec<_>>(),
        "stopped": report.is_unfinished,
        "runs": report.tally.runs(),
        "tally": report.tally,
        "flaky": report.findings.flaky.is_some(),
        "failure": failure,
        "mistakes": Cause::names(&report.findings.causes),
        "clues": report.findings.clues.iter().map(|clue| clue.name()).collect::<Vec<_>>(),
    })
}

fn describe(out: &mut impl Write, report: &TestReport) -> io::Result<()> {
    writeln!(out, "{}", [report.readings(), report.doubts()].concat().join("\n"))?;
    if let Some(guess) = report.guess() {
        writeln!(out, "{guess}\nIf that is not it, give --answer, or --part to test the other part alone.")?;
    }
    let lead = if report.has_footnote() { "\nA footnote: " } else { "" };
    writeln!(out, "\n{}\n{lead}{}", report.headline(), report.summary())?;
    if report.may_need_more_time() {
        writeln!(out, "{MORE_TIME}")?;
    }
    let has_scan = report.may_gain_from_scan();
    let wrong = report.wrong_tiles();
    if let Some(failure) = &report.findings.failure {
        writeln!(out)?;
        draw(out, failure, wrong.as_ref(), has_scan)?;
        writeln!(out, "\n{}", report.answers().unwrap_or_default())?;
        if !matches!(failure.symptom, Symptom::Wrong(_)) {
            writeln!(out, "{}", indented(&program::excerpt(&failure.response.transcript)))?;
        }
    }
    for remark in report.remarks(wrong.as_ref().and_then(Differences::first_tile), Numbering::default()) {
        writeln!(out, "{remark}")?;
    }
    if has_scan {
        writeln!(out, "To replay the row scan on it, save it with -o, open that, and choose Scan the rows.")?;
    }
    prose::causes(out, &report.findings.causes)
}

/// The map's text, to copy, and beside it a drawing. With `has_scan`, each row has what a scan counts in it.
fn draw(
    out: &mut impl Write,
    failure: &FailingMap,
    wrong: Option<&Differences>,
    has_scan: bool,
) -> io::Result<()> {
    let TestMap { map, solution } = &failure.test_map;
    let [first, last] = failure.corners();
    if last.x - first.x >= MAX_DRAWN {
        return write!(out, "{map}");
    }
    let cell = |at: Point| {
        let tile = solution.tiles()[at];
        let is_wrong = wrong.is_some_and(|wrong| wrong.tiles()[at]);
        let mark = match (tile.class(), tile.tile()) {
            (Class::Enclosed, _) if is_wrong => '+',
            _ if is_wrong => '×',
            (Class::Enclosed, _) => '■',
            (Class::Outside, _) => '·',
            (_, Tile::Vertical) => '│',
            (_, Tile::Horizontal) => '─',
            (_, Tile::NorthEast) => '╰',
            (_, Tile::NorthWest) => '╯',
            (_, Tile::SouthWest) => '╮',
            (_, Tile::SouthEast) => '╭',
            _ => 'S',
        };
        [mark, if tile.carries_loop(Direction::East) { '─' } else { ' ' }]
    };
    for (y, row) in map.to_string().lines().enumerate().take(last.y + 1).skip(first.y) {
        let drawn: String = (first.x..=last.x).flat_map(|x| cell(Point::new(x, y))).collect();
        let count = row_scan::scan(solution, y, None).last().map_or(0, |end| end.count);
        let scan = if has_scan { format!("  {count} inside") } else { String::new() };
        writeln!(out, "{}", format!("  {}     {drawn}{scan}", &row[first.x..=last.x]).trim_end())?;
    }
    if last.x - first.x + 1 < map.size().width || last.y - first.y + 1 < map.size().height {
        let corner = Numbering::default().position(first);
        writeln!(
            out,
            "  This starts at {corner}. The rest of the {} tiles are ground, and -o saves them all.",
            map.size()
        )?;
    }
    let tally = wrong.map(Differences::tally).unwrap_or_default();
    if solution.enclosed_count() > tally.missed {
        writeln!(out, "  ■ is enclosed.")?;
    }
    if tally.missed > 0 {
        writeln!(out, "  + is enclosed, and your program misses it.")?;
    }
    if tally.extra > 0 {
        writeln!(out, "  × is not enclosed, and your program counts it.")?;
    }
    Ok(())
}

fn indented(text: &str) -> String {
    format!("  {}", text.replace('\n', "\n  "))
}
