//! Where a program's answers stand in its output, learnt from maps whose answers are known.
//!
//! A right program must never be accused because one of its debug numbers was taken for an answer. So
//! a number is an answer if it is right more often than chance allows, or is labelled as one. Any
//! other needs more evidence. Dates and timings never get here, and a coordinate is never enough.

use std::collections::BTreeSet;

use super::printed::{Address, Label, PrintedNumber, PrintedNumbers};
use super::process::Ending;
use super::response::{Run, RunOutcome};
use crate::check::pipes::{self, HalfInteger};
use crate::solver::pipes::Solution;
use crate::solver::{Part, Progress};

/// One agreement can be chance. So can a few, among the many numbers of a log or the positions on a map.
const LEAST_AGREEMENTS: usize = 2;
const LEAST_IN_PASSING: usize = 5;
/// Programs print these numbers in passing, without meaning them as answers.
const IN_PASSING: [&str; 4] = ["loop-not-halved", "wrong-side", "picks-theorem", "no-squeeze"];

/// What the user says of their program's output.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct AnswerHint {
    pub part: Option<Part>,
    /// What it answers on their own input.
    pub answer: Option<HalfInteger>,
}

/// A run on a map whose answers are known.
pub struct Example<'a> {
    pub solution: &'a Solution,
    pub numbers: PrintedNumbers,
}

#[derive(Clone, Debug, Default)]
pub struct AnswerLocator {
    /// By part.
    addresses: [Option<Address>; 2],
    /// Whether no part that is asked for can be missing.
    is_complete: bool,
}

/// An address, with what it holds in each example. The first is the user's own input.
struct Column<'a> {
    address: Address,
    cells: Vec<(&'a Solution, PrintedNumber)>,
    own: Option<PrintedNumber>,
    is_in_log: bool,
}

impl AnswerLocator {
    /// The first example is the run on the user's own input.
    pub fn learn(examples: &[Example<'_>], hint: AnswerHint) -> Self {
        let columns = columns(examples);
        let parts = || Part::BOTH.into_iter().filter(|&part| hint.part.is_none_or(|asked| asked == part));
        let mut chosen: [Option<&Column<'_>>; 2] = [None; 2];
        for part in Part::BOTH {
            chosen[part as usize] = right_or_named(&columns, part);
        }
        if let Some(answer) = hint.answer {
            let holding = || {
                columns.iter().filter(|column| {
                    column.own.is_some_and(|own| [Some(own.value), own.grouped].contains(&Some(answer)))
                })
            };
            let nearest = if answer > (examples[0].solution.answer(Part::One) / 2).into() {
                Part::One
            } else {
                Part::Two
            };
            let evident = parts().find(|&part| {
                holding().any(|column| column.is_often_right(part) || column.is_labelled(part))
            });
            let part = hint.part.or(evident).unwrap_or(nearest);
            chosen[part as usize] =
                holding().max_by_key(|column| column.rank(part)).or(chosen[part as usize]);
        }
        for part in parts() {
            let other = chosen[1 - part as usize];
            let is_free = |column: &&Column<'_>| other.is_none_or(|other| other.own != column.own);
            chosen[part as usize] = chosen[part as usize]
                .or_else(|| never_right(columns.iter().filter(is_free).collect(), part, other, hint));
        }
        let addresses = Part::BOTH.map(|part| {
            chosen[part as usize]
                .filter(|_| parts().any(|asked| asked == part))
                .map(|column| column.address.clone())
        });
        Self { is_complete: parts().all(|part| addresses[part as usize].is_some()), addresses }
    }

    pub fn parts(&self) -> Vec<Part> {
        Part::BOTH.into_iter().filter(|&part| self.addresses[part as usize].is_some()).collect()
    }

    pub fn entry(&self, numbers: &PrintedNumbers, part: Part) -> Option<PrintedNumber> {
        numbers.get(self.addresses[part as usize].as_ref()?)
    }

    pub fn outcome(&self, run: &Run, solution: &Solution) -> RunOutcome {
        let numbers = PrintedNumbers::new(&run.transcript);
        let answers = Part::BOTH.map(|part| Some(reading(self.entry(&numbers, part)?, solution, part)));
        // Some programs end badly once all is said, as when they wait for Enter.
        let has_answered = self.is_complete && answers.iter().flatten().count() == self.parts().len();
        match run.ending {
            Ending::Finished => RunOutcome::Answers(answers),
            Ending::Crashed if has_answered => RunOutcome::Answers(answers),
            Ending::Crashed | Ending::Flooded => RunOutcome::Crash,
            Ending::TimedOut => RunOutcome::Timeout,
        }
    }
}

fn reading(entry: PrintedNumber, solution: &Solution, part: Part) -> HalfInteger {
    entry.grouped.filter(|&grouped| grouped == solution.answer(part).into()).unwrap_or(entry.value)
}

fn agrees(&(solution, entry): &(&Solution, PrintedNumber), part: Part) -> bool {
    reading(entry, solution, part) == solution.answer(part).into()
}

fn columns<'a>(examples: &[Example<'a>]) -> Vec<Column<'a>> {
    // The maps that are like the user's come right after it, and show every address that matters.
    let addresses: BTreeSet<Address> = examples
        .iter()
        .take(4)
        .chain(examples.iter().skip(4).step_by(2))
        .flat_map(|example| example.numbers.all())
        .collect();
    let column = |address: Address| Column {
        cells: examples
            .iter()
            .filter_map(|example| Some((example.solution, example.numbers.get(&address)?)))
            .collect(),
        own: examples[0].numbers.get(&address),
        is_in_log: examples.iter().any(|example| example.numbers.is_in_log(&address)),
        address,
    };
    addresses.into_iter().rev().map(column).collect()
}

/// The address that is often right, unless the program goes on to give another number as that part.
fn right_or_named<'c, 'a>(columns: &'c [Column<'a>], part: Part) -> Option<&'c Column<'a>> {
    let order = |column: &Column<'_>| column.own.map(|own| own.order);
    let right =
        columns.iter().filter(|column| column.is_often_right(part)).max_by_key(|column| column.rank(part));
    // A line that was copied from the other part may still have that part's name.
    let is_any_part = |column: &Column<'_>| Part::BOTH.into_iter().any(|part| column.is_often_right(part));
    let named = columns.iter().filter(|column| column.is_named(part) && !is_any_part(column));
    match (right, named.max_by_key(|column| (column.varies(), order(column)))) {
        (Some(right), Some(named)) if !right.is_labelled(part) && order(right) < order(named) => Some(named),
        (right, named) => right.or(named),
    }
}

/// The address of an answer that is wrong on nearly every map. `other` is that of the other part.
fn never_right<'c, 'a>(
    mut columns: Vec<&'c Column<'a>>,
    part: Part,
    other: Option<&Column<'_>>,
    hint: AnswerHint,
) -> Option<&'c Column<'a>> {
    // Both answers may be printed as a pair.
    let is_beside_other =
        |column: &Column<'_>| other.is_some_and(|other| other.own_line() == column.own_line());
    columns.retain(|column| column.is_usual() && (!column.is_like_coordinate() || is_beside_other(column)));
    columns.sort_by_key(|column| column.own.map(|own| own.order));
    let labelled = columns.iter().rfind(|column| column.is_labelled(part) && column.varies());
    let last = columns.iter().rfind(|column| column.varies());
    let found = match other {
        _ if labelled.is_some() => labelled,
        None if hint.part.is_some() => last,
        None => last.filter(|last| !last.mistakes(part).is_empty()),
        Some(other) => columns.iter().rfind(|column| {
            let is_in_order =
                (column.own.map(|own| own.order) < other.own.map(|own| own.order)) == (part == Part::One);
            let is_telling = || column.mistakes(part).iter().any(|name| !IN_PASSING.contains(name));
            is_in_order
                && (column.address.wording == other.address.wording && is_telling()
                    || is_beside_other(column) && column.agreements(part) >= LEAST_AGREEMENTS
                    || part == Part::Two && column.follows_part_two())
        }),
    };
    found.copied()
}

impl Column<'_> {
    /// How many different answers it gets right. A number that never changes gets at most one.
    fn agreements(&self, part: Part) -> usize {
        let right = self.cells.iter().filter(|cell| agrees(cell, part));
        right.map(|(solution, _)| solution.answer(part)).collect::<BTreeSet<_>>().len()
    }

    fn is_often_right(&self, part: Part) -> bool {
        let is_right_on_own = self.own.is_some() && agrees(&self.cells[0], part);
        match (self.is_like_coordinate(), self.is_in_log) {
            (true, true) if !is_right_on_own => false,
            (true, _) | (_, true) if !is_right_on_own => self.agreements(part) >= LEAST_IN_PASSING,
            _ => self.agreements(part) >= LEAST_AGREEMENTS,
        }
    }

    fn rank(&self, part: Part) -> impl Ord + use<> {
        (
            self.agreements(part),
            self.own.is_some(),
            self.is_labelled(part),
            self.cells.len(),
            self.own.map(|own| own.order),
        )
    }

    fn is_labelled(&self, part: Part) -> bool {
        self.cells.iter().all(|(_, entry)| entry.label.is_some_and(|label| label.part == part))
    }

    /// Whether the program itself says that this is the answer to `part`, whatever the number.
    fn is_named(&self, part: Part) -> bool {
        let label = Some(Label { part, is_direct: true });
        self.is_usual()
            && !self.is_like_coordinate()
            && self.cells.iter().all(|(_, entry)| entry.label == label)
    }

    /// Whether it is printed for the user's input, and for other maps too.
    fn is_usual(&self) -> bool {
        self.own.is_some() && self.cells.len() > 2
    }

    /// On a large map alone, a comma may only group the thousands.
    fn is_like_coordinate(&self) -> bool {
        self.cells.iter().all(|(_, entry)| entry.is_like_coordinate)
    }

    fn own_line(&self) -> Option<usize> {
        self.own.map(|own| own.line)
    }

    fn varies(&self) -> bool {
        self.cells.iter().any(|(_, entry)| entry.value != self.cells[0].1.value)
    }

    /// Whether it is near the count of enclosed tiles on every map, as no other count is. That of
    /// ground is over twice as large on the calibration maps, and sizes and coordinates are under a quarter.
    fn follows_part_two(&self) -> bool {
        let is_near = |&(solution, entry): &(&Solution, PrintedNumber)| {
            let right = solution.answer(Part::Two);
            (HalfInteger::from(right / 4)..=HalfInteger::from(right + right / 2 + 2)).contains(&entry.value)
        };
        // On the user's own map, other bugs can add to this one.
        let mut plain_maps = self.cells[1..].to_vec();
        plain_maps.sort_by_key(|(solution, _)| solution.answer(Part::Two));
        // A time without a unit may be near by chance, but it does not rise with the answer.
        let (values, third) =
            (|| plain_maps.iter().map(|(_, entry)| entry.value), plain_maps.len().div_ceil(3));
        let rises = values().take(third).max() < values().rev().take(third).min();
        plain_maps.iter().all(is_near) && rises && self.mistakes(Part::One).is_empty()
    }

    /// The known mistakes that give its numbers on the maps like the user's.
    fn mistakes(&self, part: Part) -> Vec<&'static str> {
        let runs: Vec<_> =
            self.cells.iter().take(4).rev().map(|&(solution, entry)| (solution, entry.value)).collect();
        pipes::explain_runs(part, &runs, &Progress::default())
            .iter()
            .map(|cause| cause.likeliest().mistake.name)
            .collect()
    }
}

/// Takes the pieces of any text between its form feeds as what a program printed for each of `maps`.
#[cfg(feature = "internals")]
pub fn exercise_output(text: &str, maps: &[pipes::TestMap]) {
    use super::response::Transcript;

    let printed = |output: &str| Transcript { output: output.to_owned(), ..Transcript::default() };
    let transcripts: Vec<Transcript> = text.split('\x0C').map(printed).collect();
    let examples: Vec<_> = maps
        .iter()
        .zip(&transcripts)
        .map(|(map, transcript)| Example {
            solution: &map.solution,
            numbers: PrintedNumbers::new(transcript),
        })
        .collect();
    let locator = AnswerLocator::learn(&examples, AnswerHint { part: None, answer: None });
    for (Example { numbers, .. }, transcript) in examples.iter().zip(&transcripts) {
        drop(super::excerpt(transcript));
        locator
            .parts()
            .into_iter()
            .filter_map(|part| locator.entry(numbers, part))
            .for_each(|entry| assert!(!numbers.line_of(entry).is_empty()));
    }
}
