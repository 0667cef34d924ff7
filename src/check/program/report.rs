//! What a test found, and the sentences in which the terminal and the window both say it.

use super::answers::choice::{Doubt, Guess};
use super::answers::column::Example;
use super::calibration::Calibration;
use super::form::InputForm;
use super::response::{Breakdown, CrashSite, Response, Run, RunOutcome, Symptom, Tally, Transcript};
use super::search::findings::{FailingMap, Findings, Flaky, LesserBug};
use crate::check::mistake::WrongSolver;
use crate::check::pipes::{Differences, HalfInteger, PipeMaze, count_of};
use crate::check::printout::{Marking, Printout};
use crate::solver::pipes::{Class, Solution};
use crate::solver::{Grid, Part, Point, Progress};
use crate::text::ansi;
use crate::wording::{Numbering, counted, escaped, listed, uncapitalised};

const EXCERPT_LINES: usize = 14;
const EXCERPT_COLUMNS: usize = 160;
const USUAL_MAPS: &str =
    "every kind of S, the traps for known mistakes, and random maps with and without stray pipes";
const UNUSUAL_MAPS: &str = "a loop on the edge, maps that are not square, and stray pipes that point at S";

#[derive(Clone, Debug)]
pub struct TestReport {
    /// This is how it fails on the user's own input.
    pub own_symptom: Option<Symptom>,
    pub(super) own: Response,
    pub findings: Findings,
    pub tally: Tally,
    /// Whether an earlier test's failing map failed again. All else is then that test's.
    pub is_retry: bool,
    /// Whether the search is still under way, or was stopped. Its failing map has not been run again.
    pub is_unfinished: bool,
    /// By part, the line of output that held the answer on the user's own input.
    pub(super) lines: [Option<String>; 2],
    /// If a part was guessed, the user may choose among these numbers of that output instead.
    pub other_numbers: Vec<HalfInteger>,
    pub(super) form: InputForm,
    pub calibration: Calibration,
}

impl TestReport {
    /// The report before any search.
    pub(super) fn of_own_run(
        run: &Run,
        solution: &Solution,
        calibration: Calibration,
        form: InputForm,
    ) -> Self {
        let example = Example::new(solution, run);
        let locator = &calibration.locator;
        let own = calibration.read(run.clone(), solution);
        Self {
            own_symptom: own.outcome.symptom(solution),
            own,
            findings: Findings::default(),
            tally: Tally::default(),
            is_retry: false,
            is_unfinished: true,
            lines: Part::BOTH
                .map(|part| Some(example.numbers.line_of(locator.entry(run, &example, part)?).to_owned())),
            other_numbers: if locator.guessed_parts().is_empty() {
                Vec::new()
            } else {
                example.numbers.last_values()
            },
            form,
            calibration,
        }
    }

    /// The parts that were read on the user's input, or on other maps if it did not get that far.
    pub fn parts(&self) -> Vec<Part> {
        let mut parts = self.calibration.locator.parts();
        parts.retain(|&part| self.own.outcome.breakdown.is_some() || self.lines[part as usize].is_some());
        parts
    }

    /// The parts for which the likeliest of several numbers was taken.
    pub fn guessed_parts(&self) -> Vec<Part> {
        self.calibration.locator.guessed_parts()
    }

    /// Whether it is right on the user's input, and can be relied on to be so again.
    pub fn is_right(&self) -> bool {
        self.own_symptom.is_none() && !self.is_retry && self.findings.flaky != Some(Flaky::Anywhere)
    }

    /// Whether its failing map is only of passing interest, since the user's input does not meet that failure.
    pub fn has_footnote(&self) -> bool {
        self.findings.failure.is_some() && self.own_symptom.is_none()
    }

    /// Whether the run on the user's input was stopped, and no small map shows that it would never end.
    pub fn may_need_more_time(&self) -> bool {
        let hangs = self.findings.failure.as_ref().is_some_and(|failure| failure.symptom == Symptom::Timeout);
        self.own.outcome.breakdown == Some(Breakdown::Timeout) && !hangs
    }

    /// The failing map, byte for byte as the program was given it.
    pub fn failing_bytes(&self) -> Option<Vec<u8>> {
        Some(self.form.bytes_of(&self.findings.failure.as_ref()?.test_map.map))
    }

    /// Which line was taken for each part.
    pub fn readings(&self) -> Vec<String> {
        let reading = |part: Part| match &self.lines[part as usize] {
            Some(line) => format!("{part} was read from “{}”.", shortened(line)),
            None if self.parts().contains(&part) => format!("{part} was read on other maps only."),
            None => format!("{part} was not read, and so not tested."),
        };
        if self.is_retry { Vec::new() } else { Part::BOTH.map(reading).into() }
    }

    /// Says that an answer was guessed, if one was.
    pub fn guess(&self) -> Option<String> {
        let guessed = *self.guessed_parts().last()?;
        let part = uncapitalised(&guessed.to_string());
        Some(match self.calibration.locator.guess(guessed)? {
            Guess::AfterRight => format!(
                "Two numbers in its output look like {part}, and they differ. The later one was taken for it."
            ),
            Guess::LastVarying => format!(
                "No number was right for {part} on plain maps, so the last one that varies with the map was taken for it."
            ),
            Guess::LastOnOwn => {
                format!(
                    "No other map showed which number is {part}, so the last that could be was taken for it."
                )
            }
        })
    }

    /// Says why a part was not read, where its output had something to read.
    pub fn doubts(&self) -> Vec<String> {
        let doubt = |part: Part| {
            let name = uncapitalised(&part.to_string());
            Some(match self.calibration.locator.doubt(part)? {
                Doubt::SameOnEveryMap => {
                    format!(
                        "What it prints as {name} is the same for every map, so that part cannot be tested."
                    )
                }
                Doubt::SeveralCouldBe => format!(
                    "Several numbers could be {name}, and no other map showed which. Have it print only the answer."
                ),
            })
        };
        Part::BOTH.into_iter().filter_map(doubt).collect()
    }

    pub fn headline(&self) -> String {
        let has_part_one = self.own.outcome.answer(Part::One).is_some();
        match self.own_symptom {
            _ if self.is_retry => "It still fails on the small map.".to_owned(),
            _ if self.findings.flaky == Some(Flaky::Anywhere) => {
                "Its results change from run to run.".to_owned()
            }
            None => match self.parts()[..] {
                [only] => format!("{only} is right on your input."),
                _ => "It is right on your input.".to_owned(),
            },
            Some(Symptom::Wrong(part)) if self.guessed_parts().contains(&part) => {
                format!("{part} seems to be wrong on your input.")
            }
            Some(Symptom::Wrong(part)) => format!("{part} is wrong on your input."),
            Some(Symptom::Crash) if has_part_one => {
                "Part 1 is right, and then it crashes on your input.".to_owned()
            }
            Some(Symptom::Crash) => "It crashes on your input.".to_owned(),
            Some(Symptom::Timeout) if has_part_one => {
                "Part 1 is right, and then it does not finish on your input.".to_owned()
            }
            Some(Symptom::Timeout) => "It does not finish on your input.".to_owned(),
        }
    }

    /// What leads to the failing map, or says that there is none.
    pub fn summary(&self) -> String {
        let runs = counted(self.tally.runs(), "run");
        let Some(failure) = &self.findings.failure else { return self.summary_without_map() };
        let map = self.name_of(failure);
        match self.own_symptom {
            _ if self.is_retry => "No other small map was tried.".to_owned(),
            _ if self.is_unfinished => {
                format!(
                    "The test was stopped after {runs}. The best so far is {map}, on which it failed once."
                )
            }
            Some(own) if own == failure.symptom => {
                format!("It fails in the same way on {map}, found in {runs}.")
            }
            Some(_) => {
                let is_guess =
                    failure.symptom.part().is_some_and(|part| self.guessed_parts().contains(&part));
                let verb = if is_guess { "also seems to be" } else { "is also" };
                format!("{} It {verb} wrong on {map}, found in {runs}.", self.trouble_with_size())
            }
            None => {
                let is_all_read = self.parts() == Part::BOTH && self.tally.unread == self.tally.preparing;
                let end = if is_all_read {
                    "For your input, there is nothing that you have to fix.".to_owned()
                } else {
                    self.tally_in_words()
                };
                format!("It fails on {map}, but your input does not meet that failure. {end}")
            }
        }
    }

    fn summary_without_map(&self) -> String {
        let tally = self.tally_in_words();
        let trials = self.tally.runs() - self.tally.preparing;
        let maps = match self.calibration.frame {
            Some(_) => format!("{USUAL_MAPS}, each with the size of your input and S in its place"),
            None => format!("{USUAL_MAPS}. It was also given {UNUSUAL_MAPS}"),
        };
        match (self.own_symptom, &self.parts()[..]) {
            _ if self.is_unfinished => format!("The test was stopped before another map had failed. {tally}"),
            _ if !self.calibration.takes_other_maps => "No other map was tried. Your file's rows are not all written alike, and your program does something else when they are.".to_owned(),
            _ if self.findings.flaky.is_some() => format!(
                "{tally} A map failed in one run and not in another, so none is to blame. Look for the order of a set, chance, threads, memory that is never set, or a file that is kept between runs."
            ),
            (Some(_), _) if !self.trouble_with_size().is_empty() => {
                format!("{} No small map shows that, or a wrong answer. {tally}", self.trouble_with_size())
            }
            (Some(_), _) => format!("{tally} No other map failed in that way."),
            (None, _) if self.tally.right < trials => {
                format!("{tally} Only those that were right count as tested.")
            }
            (None, [only]) => format!("{only} was right in all {}: {maps}.", counted(trials, "run")),
            (None, _) => format!("It passed all {}: {maps}.", counted(trials, "run")),
        }
    }

    /// What the user's input may have met just by being large. It is empty for any other failure.
    fn trouble_with_size(&self) -> String {
        match self.own.outcome {
            RunOutcome { breakdown: Some(Breakdown::Timeout), .. } => {
                format!("{} It may only be slow.", self.own.transcript.ending)
            }
            RunOutcome { breakdown: Some(Breakdown::Crash(CrashSite::OutOfStack)), .. } => {
                "Its calls go too deep. If that is just the size of your input, walk and fill with a loop or a queue.".to_owned()
            }
            _ => String::new(),
        }
    }

    /// Such as `a map of 5 × 5 tiles`.
    fn name_of(&self, failure: &FailingMap) -> String {
        match self.calibration.frame {
            Some(_) => format!("a loop of {}", counted(failure.test_map.solution.loop_length(), "tile")),
            None => format!("a map of {} tiles", failure.test_map.map.size()),
        }
    }

    /// What else there is to know of the failing map: its frame, a lesser bug, and the clues.
    /// Failing a clue or a name, they give a tile that was seen to be wrong. Tiles stand between backticks.
    /// `wrong_tile` is the first of [`Self::wrong_tiles`], which take too long to work out for every frame.
    pub fn remarks(&self, wrong_tile: Option<Point>, numbering: Numbering) -> Vec<String> {
        let Some(failure) = &self.findings.failure else { return Vec::new() };
        let mut remarks = Vec::new();
        if self.calibration.frame.is_some() {
            remarks.push(
                "Your program fails on other plain maps, so this one has the size of your input, and S in the same place."
                    .to_owned(),
            );
        }
        match self.findings.lesser_bug {
            Some(LesserBug::Offset(offset)) => remarks.push(format!(
                "It is also off by {offset} on plain maps. That is too little to explain your input, and is left aside below."
            )),
            Some(LesserBug::AtStart) => remarks.push(
                "S is on another pipe than in your input, which stays about as wrong with such an S.".to_owned(),
            ),
            None => {}
        }
        remarks.extend(self.findings.clues.iter().map(|clue| clue.account()));
        if self.is_unexplained() && self.tally.right == 0 {
            remarks.push("It was right on none of the maps that it was given, however plain.".to_owned());
        } else if self.is_unexplained()
            && let Some(tile) = wrong_tile
        {
            let is_enclosed = failure.test_map.solution.class(tile) == Some(Class::Enclosed);
            let fate = if is_enclosed { "misses" } else { "wrongly counts" };
            remarks.push(format!("Your program {fate} the tile at {}.", numbering.position(tile)));
        }
        remarks
    }

    /// Whether there is a failing map that matters, with neither a clue nor a name.
    fn is_unexplained(&self) -> bool {
        let Findings { failure, clues, causes, .. } = &self.findings;
        failure.is_some() && !self.has_footnote() && clues.is_empty() && causes.is_empty()
    }

    /// Whether the row scan is worth a look. It says nothing of part 1, or of a crash.
    pub fn may_gain_from_scan(&self) -> bool {
        let symptom = self.findings.failure.as_ref().map(|failure| failure.symptom);
        self.is_unexplained() && symptom == Some(Symptom::Wrong(Part::Two))
    }

    /// Such as `Of 42 runs, 34 were right and 8 crashed.`
    fn tally_in_words(&self) -> String {
        let Tally { right, wrong, crash, timeout, unread, preparing } = self.tally;
        let was = |count: usize| if count == 1 { "was" } else { "were" };
        let fates = [
            (right, format!("{} right", was(right))),
            (wrong, format!("{} wrong", was(wrong))),
            (crash, "crashed".to_owned()),
            (timeout, "did not finish".to_owned()),
            (unread - preparing, "had no answer that could be read".to_owned()),
            (preparing, "only showed how to run it".to_owned()),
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

    /// The wrong tiles of the failing map, by the program's picture, the mistake that fits, or a count of 0.
    pub fn wrong_tiles(&self) -> Option<Differences> {
        let failure =
            self.findings.failure.as_ref().filter(|failure| failure.symptom == Symptom::Wrong(Part::Two))?;
        let solution = &failure.test_map.solution;
        let by_mistake = || {
            let cause = self.findings.causes.first().filter(|cause| !cause.is_variant_open)?;
            let wrong = cause.likeliest().differences(solution)?;
            // Two solvers can come to one count by different tiles.
            let is_same = |solver: &WrongSolver<PipeMaze>| {
                failure.response.outcome.answer(Part::Two) == Some(solver.answer(solution))
                    && solver.differences(solution).is_some_and(|other| other.tiles() == wrong.tiles())
            };
            cause.solvers().all(is_same).then_some(wrong)
        };
        let by_count = || {
            let counts_none = failure.response.outcome.answer(Part::Two) == Some(HalfInteger::ZERO);
            counts_none.then(|| Differences::new(solution, Grid::filled(solution.size(), false)))
        };
        drawn_wrongly(failure).or_else(by_mistake).or_else(by_count).filter(|wrong| wrong.tally().total() > 0)
    }
}

/// `None` unless the program drew the map, with as many tiles as it counted.
fn drawn_wrongly(FailingMap { test_map, response, .. }: &FailingMap) -> Option<Differences> {
    let solution = &test_map.solution;
    let printed = response.transcript.output.as_bytes();
    let printout = Printout::read(printed, solution, &Marking::WorkedOut, &Progress::default()).ok()?;
    let tiles = printout.counted(solution).ok()?;
    let count = count_of(&tiles);
    (response.outcome.answer(Part::Two) == Some(count.into())).then(|| Differences::new(solution, tiles))
}

/// The end of what a run printed, safe to show.
pub fn excerpt(transcript: &Transcript) -> String {
    let tail = |text: &str| {
        let mut lines: Vec<String> =
            text.trim_end().lines().rev().take(EXCERPT_LINES + 1).map(shortened).collect();
        if let Some(earliest) = lines.get_mut(EXCERPT_LINES) {
            "…".clone_into(earliest);
        }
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
