//! `gridlens test`

use std::io::{self, IsTerminal, Write};
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::path::Path;

use serde_json::json;

use super::arguments::Test;
use super::{Failure, prose, puzzle};
use crate::check::answer;
use crate::check::mistake::Cause;
use crate::check::pipes::{Differences, TestMap};
use crate::check::program::{
    self, DEFAULT_TIMEOUT, Invocation, Symptom, TestError, TestReport, TestRequest, TestStatus,
};
use crate::files::Destination;
use crate::input::{self, Content, source};
use crate::solver::pipes::{Class, Tile};
use crate::solver::{Cancelled, Direction, Part, Point, Progress};
use crate::wording::{counted, escaped_path};

/// A wider map is not drawn beside its text.
const MAX_DRAWN: usize = 24;

pub fn run(arguments: &Test, out: &mut impl Write) -> Result<(), Failure> {
    let destination = arguments.output.as_ref().map(|path| destination(path, &arguments.file)).transpose()?;
    let report = test(&request(arguments)?)?;
    let printed = if arguments.json { writeln!(out, "{}", as_json(&report)) } else { describe(out, &report) };
    match (destination, report.failing_text()) {
        (Some(destination), Some(text)) => destination.write(|file| file.write_all(text.as_bytes()))?,
        (Some(_), None) => super::tell("notice: No map failed, so none was saved."),
        (None, _) => {}
    }
    Ok(printed?)
}

/// The failing map may replace an earlier one, but not the program or any other work.
fn destination(path: &Path, input: &Path) -> Result<Destination, Failure> {
    let destination = Destination::new(path, &[input.to_owned()])?;
    let is_bare_map = |bytes: Vec<u8>| {
        bytes.trim_ascii().is_empty()
            || input::read(bytes, &Progress::default()).is_ok_and(|reading| {
                matches!(reading.content, Content::Maps(_)) && reading.notices.is_empty()
            })
    };
    if destination.is_stream()
        || !path.exists()
        || source::load_file(path, &Progress::default()).is_ok_and(is_bare_map)
    {
        return Ok(destination);
    }
    let name = escaped_path(path);
    Err(Failure::Message(format!("The file {name} holds something other than a map. Give -o a new name.")))
}

fn request(arguments: &Test) -> Result<TestRequest, Failure> {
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

fn test(request: &TestRequest) -> Result<TestReport, Failure> {
    let show = |line: &str| {
        if io::stderr().is_terminal() {
            drop(write!(io::stderr(), "\r\x1B[K{line}"));
        }
    };
    let watch = |status: &TestStatus| {
        let smallest = status.smallest.as_ref().map(|map| format!(", failing on {} tiles", map.map.size()));
        show(&format!("{}{}", counted(status.runs, "run"), smallest.unwrap_or_default()));
    };
    show("Running it on your input");
    let tested = catch_unwind(AssertUnwindSafe(|| program::test(request, &watch, &Progress::default())));
    show("");
    match tested {
        Ok(tested) => tested.map_err(|refusal| Failure::Message(refused(&refusal))),
        // Only a signal cancels here, and its handler is about to end the process.
        Err(payload) if payload.is::<Cancelled>() => loop {
            std::thread::park();
        },
        Err(payload) => resume_unwind(payload),
    }
}

fn refused(TestError { problem, printed, numbers }: &TestError) -> String {
    let options = numbers.last().map(|last| format!(" For example: --part 2 --answer {last}"));
    let printed = (!printed.is_empty()).then(|| format!("\n\nIt printed:\n{}", indented(printed)));
    format!("{problem}{}{}", options.unwrap_or_default(), printed.unwrap_or_default())
}

fn as_json(report: &TestReport) -> serde_json::Value {
    let number = |part: Part| part as usize + 1;
    let failure = report.findings.failure.as_ref().map(|failure| {
        let part = failure.symptom.part().or(report.parts().first().copied()).unwrap_or(Part::One);
        let TestMap { map, solution } = &failure.test_map;
        let got = failure
            .response
            .outcome
            .answer(part)
            .map_or_else(|| program::excerpt(&failure.response.transcript), |got| got.to_string());
        json!({
            "kind": failure.symptom.name(),
            "part": number(part),
            "map": map.to_string(),
            "expected": solution.answer(part).to_string(),
            "got": got,
            "realistic": failure.is_realistic,
        })
    });
    json!({
        "input": report.own_symptom.map_or("right", Symptom::name),
        "parts": report.parts().into_iter().map(number).collect::<Vec<_>>(),
        "runs": report.tally.runs(),
        "tally": report.tally,
        "flaky": report.findings.is_flaky,
        "failure": failure,
        "mistakes": Cause::names(&report.findings.causes),
        "clues": report.findings.clues.iter().map(|clue| clue.name()).collect::<Vec<_>>(),
    })
}

fn describe(out: &mut impl Write, report: &TestReport) -> io::Result<()> {
    writeln!(out, "{}\n\n{}\n{}", report.readings().join("\n"), report.headline(), report.summary())?;
    if let Some(failure) = &report.findings.failure {
        writeln!(out)?;
        draw(out, &failure.test_map, report.wrong_tiles().as_ref())?;
        writeln!(out, "\n{}", report.answers().unwrap_or_default())?;
        if !matches!(failure.symptom, Symptom::Wrong(_)) {
            writeln!(out, "{}", indented(&program::excerpt(&failure.response.transcript)))?;
        }
    }
    report.findings.clues.iter().try_for_each(|clue| writeln!(out, "{}", clue.account()))?;
    prose::causes(out, &report.findings.causes)
}

/// The map's text, to copy, and beside it a drawing.
fn draw(
    out: &mut impl Write,
    TestMap { map, solution }: &TestMap,
    wrong: Option<&Differences>,
) -> io::Result<()> {
    if map.size().width > MAX_DRAWN {
        return write!(out, "{map}");
    }
    let cell = |at: Point| {
        let (tile, is_wrong) = (solution.tiles()[at], wrong.is_some_and(|wrong| wrong.tiles()[at]));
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
    for (y, row) in map.to_string().lines().enumerate() {
        let drawn: String = (0..row.len()).flat_map(|x| cell(Point::new(x, y))).collect();
        writeln!(out, "  {row}     {}", drawn.trim_end())?;
    }
    let tally = wrong.map(Differences::tally);
    let key = [
        (solution.enclosed_count() > tally.map_or(0, |tally| tally.missed), "■ is enclosed."),
        (tally.is_some_and(|tally| tally.missed > 0), "+ is enclosed, and missing from your picture."),
        (tally.is_some_and(|tally| tally.extra > 0), "× is counted in your picture, and not enclosed."),
    ];
    key.into_iter()
        .filter(|(is_drawn, _)| *is_drawn)
        .try_for_each(|(_, meaning)| writeln!(out, "  {meaning}"))
}

fn indented(text: &str) -> String {
    format!("  {}", text.replace('\n', "\n  "))
}
