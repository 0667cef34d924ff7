//! What a test found, and the sentences in which the terminal and the window both say it.

use super::locator::AnswerLocator;
use super::originals::ProjectVersion;
use super::response::{Response, Symptom, Tally, Transcript};
use super::runner::InputForm;
use super::search::Findings;
use crate::check::pipes::Differences;
use crate::check::printout::{Marking, Printout};
use crate::input::ansi;
use crate::solver::{Part, Progress};
use crate::wording::{counted, escaped, listed};

const EXCERPT_LINES: usize = 12;
const EXCERPT_COLUMNS: usize = 160;
const MAPS_TRIED: &str = "every kind of S, the traps for known mistakes, random maps with and without stray \
    pipes, a loop on the edge, maps that are not square, and stray pipes that point at S";

/// Where a program's answers stand, learnt from a project in which it wrote to no real file.
#[derive(Clone, Debug)]
pub struct Calibration {
    pub(super) locator: AnswerLocator,
    pub(super) version: ProjectVersion,
}

#[derive(Clone, Debug)]
pub struct TestReport {
    /// On the user's own input.
    pub own_symptom: Option<Symptom>,
    pub findings: Findings,
    pub tally: Tally,
    /// Whether an earlier test's failing map failed again. All else is then that test's.
    pub is_retry: bool,
    /// By part, the line of output that held the answer on the user's own input.
    pub(super) lines: [Option<String>; 2],
    pub(super) form: InputForm,
    pub calibration: Calibration,
}

impl TestReport {
    /// The parts that were read on the user's input, or on other maps if it did not get that far.
    pub fn parts(&self) -> Vec<Part> {
        let has_ended_badly = matches!(self.own_symptom, Some(Symptom::Crash | Symptom::Timeout));
        let mut parts = self.calibration.locator.parts();
        parts.retain(|&part| has_ended_badly || self.lines[part as usize].is_some());
        parts
    }

    /// Whether it is right on the user's input, and can be relied on to be so again.
    pub fn is_right(&self) -> bool {
        self.own_symptom.is_none() && !self.is_retry && !self.findings.is_flaky
    }

    /// The failing map, byte for byte as the program was given it.
    pub fn failing_text(&self) -> Option<String> {
        Some(self.form.text_of(&self.findings.failure.as_ref()?.test_map))
    }

    /// Which line was taken for each part.
    pub fn readings(&self) -> Vec<String> {
        let reading = |part: Part| match &self.lines[part as usize] {
            Some(line) => format!("{part} was read from “{}”.", shortened(line)),
            None if self.parts().contains(&part) => format!("{part} was read on other maps only."),
            None => format!("{part} was not read, and so not tested."),
        };
        Part::BOTH.into_iter().filter(|_| !self.is_retry).map(reading).collect()
    }

    pub fn headline(&self) -> String {
        match self.own_symptom {
            _ if self.is_retry => "It still fails on the small map.".to_owned(),
            _ if self.findings.is_flaky => "Its results change from run to run.".to_owned(),
            None => match self.parts()[..] {
                [only] => format!("{only} is right on your input."),
                _ => "It is right on your input.".to_owned(),
            },
            Some(Symptom::Wrong(part)) => format!("{part} is wrong on your input."),
            Some(Symptom::Crash) => "It crashes on your input.".to_owned(),
            Some(Symptom::Timeout) => "It does not finish on your input.".to_owned(),
        }
    }

    /// What leads to the failing map, or says that there is none.
    pub fn summary(&self) -> String {
        let (runs, tally) = (counted(self.tally.runs(), "run"), self.tally_in_words());
        let has_both_parts = self.parts() == Part::BOTH;
        let Some(failure) = &self.findings.failure else {
            return match (self.own_symptom, &self.parts()[..]) {
                _ if self.findings.is_flaky => format!(
                    "{tally} A map failed in one run and not in another, so none is to blame. Look for the order of a set, chance, threads, memory that is never set, or a file that is kept between runs."
                ),
                (Some(_), _) => format!("{tally} No other map failed in that way."),
                (None, _) if self.tally.right < self.tally.runs() => {
                    format!("{tally} Only those that were right count as tested.")
                }
                (None, [only]) => format!("{only} was right in all {runs}: {MAPS_TRIED}."),
                (None, _) => format!("It passed all {runs}: {MAPS_TRIED}."),
            };
        };
        let size = failure.test_map.map.size();
        match self.own_symptom {
            _ if self.is_retry => "No other small map was tried.".to_owned(),
            Some(_) => format!("It fails in the same way on this map of {size} tiles, found in {runs}."),
            None if failure.is_realistic => {
                format!("That is luck: another real input could fail as this map of {size} tiles does.")
            }
            None => {
                let is_all_read = has_both_parts && self.tally.unread == 0;
                format!(
                    "It fails on this map of {size} tiles, but a real input like yours does not meet that failure. {}",
                    if is_all_read { "There is nothing that you have to fix." } else { &tally }
                )
            }
        }
    }

    /// Such as `Of 42 runs, 34 were right and 8 crashed.`
    fn tally_in_words(&self) -> String {
        let Tally { right, wrong, crash, timeout, unread } = self.tally;
        let was = |count: usize| if count == 1 { "was" } else { "were" };
        let fates = [
            (right, format!("{} right", was(right))),
            (wrong, format!("{} wrong", was(wrong))),
            (crash, "crashed".to_owned()),
            (timeout, "did not finish".to_owned()),
            (unread, "had no answer that could be read".to_owned()),
        ];
        let seen =
            fates.into_iter().filter(|(count, _)| *count > 0).map(|(count, fate)| format!("{count} {fate}"));
        format!("Of {}, {}.", counted(self.tally.runs(), "run"), listed(&seen.collect::<Vec<_>>(), "and"))
    }

    /// The right answer on the failing map, and the program's.
    pub fn answers(&self) -> Option<String> {
        let failure = self.findings.failure.as_ref()?;
        let right = |part| failure.test_map.solution.answer(part);
        Some(match failure.symptom {
            Symptom::Wrong(part) => format!(
                "{part} is {} here. Your program prints {}.",
                right(part),
                failure.response.outcome.answer(part)?
            ),
            Symptom::Crash | Symptom::Timeout => {
                let fate = if failure.symptom == Symptom::Crash { "crashes" } else { "does not finish" };
                format!(
                    "Part 1 is {} here, and part 2 is {}. Your program {fate}.",
                    right(Part::One),
                    right(Part::Two)
                )
            }
        })
    }

    /// The wrong tiles of the failing map, if the program drew it with as many tiles as it counted.
    pub fn wrong_tiles(&self) -> Option<Differences> {
        let failure =
            self.findings.failure.as_ref().filter(|failure| failure.symptom == Symptom::Wrong(Part::Two))?;
        let (solution, Response { outcome, transcript }) = (&failure.test_map.solution, &failure.response);
        let printout =
            Printout::read(transcript.output.as_bytes(), solution, &Marking::WorkedOut, &Progress::default())
                .ok()?;
        let tiles = printout.counted(solution).ok()?;
        let count = tiles.cells().iter().filter(|&&is_counted| is_counted).count();
        (outcome.answer(Part::Two) == Some(count.into())).then(|| Differences::new(solution, tiles))
    }
}

/// The end of what a run printed, safe to show.
pub fn excerpt(transcript: &Transcript) -> String {
    let tail = |text: &str| {
        let mut lines: Vec<String> =
            text.trim_end().lines().rev().take(EXCERPT_LINES + 1).map(shortened).collect();
        lines.iter_mut().skip(EXCERPT_LINES).for_each(|line| "…".clone_into(line));
        lines.into_iter().rev()
    };
    [&transcript.output, &transcript.errors, &transcript.ending]
        .into_iter()
        .flat_map(|text| tail(text))
        .collect::<Vec<_>>()
        .join("\n")
}

fn shortened(line: &str) -> String {
    let line = ansi::stripped(line).replace('\t', "    ");
    let end = line.char_indices().nth(EXCERPT_COLUMNS).map(|(end, _)| end);
    escaped(&end.map_or_else(|| line.clone(), |end| format!("{}…", &line[..end])))
}
