//! Where a program's answers stand in its output, learnt from maps whose answers are known.
//!
//! A right program must never be accused because one of its debug numbers was taken for an answer. So
//! a number is an answer if it is right more often than chance allows, or is labelled as one. Failing
//! that, it is a guess: the last number that varies with the map, and that nothing else explains.
//! Dates and timings never get here, and a coordinate is never enough.

use std::collections::BTreeSet;

use super::printed::{Address, Label, PrintedNumber, PrintedNumbers};
use super::process::Ending;
use super::response::{Run, RunOutcome};
use crate::check::pipes::{self, HalfInteger};
use crate::solver::pipes::{Solution, Tile};
use crate::solver::{Part, Progress};

/// One agreement can be chance. So can a few, among the many numbers of a log or the positions on a map.
const LEAST_AGREEMENTS: usize = 2;
const LEAST_IN_PASSING: usize = 5;
/// From here on, one agreement on the user's own input is no chance.
const LEAST_TELLING_ANSWER: usize = 100;

/// What the user says of their program's output.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct AnswerHint {
    pub part: Option<Part>,
    /// What it answers on their own input.
    pub answer: Option<HalfInteger>,
}

/// A run on a map whose answers are known.
pub struct Example {
    pub solution: Solution,
    pub numbers: PrintedNumbers,
    has_finished: bool,
}

impl Example {
    pub fn new(solution: &Solution, run: &Run) -> Self {
        Self {
            solution: solution.clone(),
            numbers: PrintedNumbers::new(&run.transcript),
            has_finished: run.ending == Ending::Finished,
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct AnswerLocator {
    /// Each part has a place, if one was found.
    places: [Option<AnswerPlace>; 2],
    /// Once this part is answered, it does not matter how a run ends.
    last_part: Option<Part>,
}

#[derive(Clone, Debug)]
struct AnswerPlace {
    address: Address,
    /// How many numbers are worded like it in a run that ends well, if there was one.
    usual_count: Option<usize>,
    is_guess: bool,
}

/// An address, with what it holds in each example. The first is the user's own input.
struct Column<'a> {
    address: Address,
    cells: Vec<(&'a Solution, PrintedNumber)>,
    own: Option<PrintedNumber>,
    /// This is from the first run that ended well. It says where the number stands among the others.
    typical: Option<PrintedNumber>,
    is_in_log: bool,
    /// Whether it is the last number that is printed for the user's input.
    is_last: bool,
}

impl AnswerLocator {
    /// The first example is the run on the user's own input.
    pub fn learn(examples: &[Example], hint: AnswerHint) -> Self {
        let finished = examples.iter().find(|example| example.has_finished);
        let columns = columns(examples, finished.unwrap_or(&examples[0]));
        let is_asked = |part: &Part| hint.part.is_none_or(|asked| asked == *part);
        let mut chosen =
            Part::BOTH.map(|part| right_or_named(&columns, part).or_else(|| exact_on_own(&columns, part)));
        if let Some((part, column)) = pointed_at(&columns, hint, &examples[0].solution) {
            chosen[part as usize] = Some(column);
        }
        let mut is_guess = [false; 2];
        for part in Part::BOTH.into_iter().filter(is_asked) {
            let other = chosen[1 - part as usize];
            if chosen[part as usize].is_none() {
                let found = never_right(&columns, part, other, hint);
                is_guess[part as usize] = found.is_some_and(|column| !column.is_labelled(part));
                // The last number of a run that was cut short is no result.
                if finished.is_some() || !is_guess[part as usize] {
                    chosen[part as usize] = found;
                }
            }
        }
        let place = |part: Part| {
            if !is_asked(&part) {
                return None;
            }
            let address = chosen[part as usize]?.address.clone();
            let usual_count = finished.map(|example| example.numbers.count_alike(&address));
            Some(AnswerPlace { address, usual_count, is_guess: is_guess[part as usize] })
        };
        Self { places: Part::BOTH.map(place), last_part: hint.part.or(Some(Part::Two)) }
    }

    pub fn parts(&self) -> Vec<Part> {
        Part::BOTH.into_iter().filter(|&part| self.places[part as usize].is_some()).collect()
    }

    /// The parts for which no number was right or labelled.
    pub fn guessed_parts(&self) -> Vec<Part> {
        let is_guess = |part: &Part| self.places[*part as usize].as_ref().is_some_and(|place| place.is_guess);
        Part::BOTH.into_iter().filter(is_guess).collect()
    }

    /// `numbers` are those of `run`.
    pub fn entry(&self, run: &Run, numbers: &PrintedNumbers, part: Part) -> Option<PrintedNumber> {
        let AnswerPlace { address, usual_count, .. } = self.places[part as usize].as_ref()?;
        // In a run that was cut short, an example's answer or a running count can stand in that place.
        let is_whole = run.ending == Ending::Finished
            || usual_count.is_none_or(|usual| usual == numbers.count_alike(address));
        if is_whole { numbers.get(address) } else { None }
    }

    pub fn outcome(&self, run: &Run, solution: &Solution) -> RunOutcome {
        self.outcome_of(run, &Example::new(solution, run))
    }

    /// The same, for a run whose numbers have been found already.
    pub fn outcome_of(&self, run: &Run, Example { solution, numbers, .. }: &Example) -> RunOutcome {
        let answers = Part::BOTH.map(|part| Some(reading(self.entry(run, numbers, part)?, solution, part)));
        // Some programs end badly once all is said, as when they wait for Enter. In one that usually ends
        // well, a wrong number before a crash is more likely debug print.
        let has_answered = self.last_part.is_some_and(|last| {
            let place = self.places[last as usize].as_ref();
            let always_ends_badly = place.is_some_and(|place| place.usual_count.is_none());
            answers[last as usize]
                .is_some_and(|answer| always_ends_badly || answer == solution.answer(last).into())
        });
        RunOutcome { answers, breakdown: if has_answered { None } else { run.breakdown() } }
    }
}

fn reading(entry: PrintedNumber, solution: &Solution, part: Part) -> HalfInteger {
    entry.grouped.filter(|&grouped| grouped == solution.answer(part).into()).unwrap_or(entry.value)
}

fn agrees(&(solution, entry): &(&Solution, PrintedNumber), part: Part) -> bool {
    reading(entry, solution, part) == solution.answer(part).into()
}

fn columns<'a>(examples: &'a [Example], typical: &Example) -> Vec<Column<'a>> {
    let addresses: BTreeSet<Address> = examples.iter().flat_map(|example| example.numbers.all()).collect();
    let column = |address: Address| {
        let own = examples[0].numbers.get(&address);
        Column {
            cells: examples
                .iter()
                .filter_map(|example| Some((&example.solution, example.numbers.get(&address)?)))
                .collect(),
            own,
            typical: typical.numbers.get(&address),
            is_in_log: examples.iter().any(|example| example.numbers.is_in_log(&address)),
            is_last: own.is_some_and(|own| examples[0].numbers.is_last(own)),
            address,
        }
    };
    addresses.into_iter().rev().map(column).collect()
}

/// The address that is often right, unless the program goes on to give another number as that part.
fn right_or_named<'c, 'a>(columns: &'c [Column<'a>], part: Part) -> Option<&'c Column<'a>> {
    let right =
        columns.iter().filter(|column| column.is_often_right(part)).max_by_key(|column| column.rank(part));
    // A line that was copied from the other part may still have that part's name.
    let is_any_part = |column: &Column<'_>| Part::BOTH.into_iter().any(|part| column.is_often_right(part));
    let named = columns.iter().filter(|column| column.is_named(part) && !is_any_part(column));
    match (right, named.max_by_key(|column| (column.varies(), column.order()))) {
        (Some(right), Some(named)) if !right.is_labelled(part) && right.order() < named.order() => {
            Some(named)
        }
        (right, named) => right.or(named),
    }
}

/// A program with the user's `S` written into it may be right on no other map.
fn exact_on_own<'c, 'a>(columns: &'c [Column<'a>], part: Part) -> Option<&'c Column<'a>> {
    let is_exact = |column: &&Column<'_>| {
        column.is_right_on_own(part)
            && column.cells[0].0.answer(part) >= LEAST_TELLING_ANSWER
            && (column.is_last || !column.is_in_log && !column.is_like_coordinate())
    };
    columns.iter().filter(is_exact).max_by_key(|column| column.rank(part))
}

/// The address that holds the answer which the user gave, and the part that it is for.
fn pointed_at<'c, 'a>(
    columns: &'c [Column<'a>],
    hint: AnswerHint,
    own: &Solution,
) -> Option<(Part, &'c Column<'a>)> {
    let answer = hint.answer?;
    let holds = |own: PrintedNumber| [Some(own.value), own.grouped].contains(&Some(answer));
    let holding = || columns.iter().filter(|column| column.own.is_some_and(holds));
    let evident = Part::BOTH
        .into_iter()
        .find(|&part| holding().any(|column| column.is_often_right(part) || column.is_labelled(part)));
    let nearest = if answer > (own.answer(Part::One) / 2).into() { Part::One } else { Part::Two };
    let part = hint.part.or(evident).unwrap_or(nearest);
    Some((part, holding().max_by_key(|column| column.rank(part))?))
}

/// The address of an answer that is wrong on nearly every map. `other` is that of the other part.
fn never_right<'c, 'a>(
    columns: &'c [Column<'a>],
    part: Part,
    other: Option<&Column<'_>>,
    hint: AnswerHint,
) -> Option<&'c Column<'a>> {
    // Both answers may be printed as a pair.
    let is_beside_other = |column: &Column<'_>| other.is_some_and(|other| other.line() == column.line());
    let is_candidate = |column: &&Column<'_>| {
        column.is_usual()
            && column.varies()
            && other.is_none_or(|other| other.typical != column.typical)
            && (is_beside_other(column) || !column.is_like_coordinate() && !column.is_detail_of_log())
    };
    let mut candidates: Vec<&Column<'_>> = columns.iter().filter(is_candidate).collect();
    candidates.sort_by_key(|column| std::cmp::Reverse(column.order()));
    if let Some(labelled) = candidates.iter().find(|column| column.is_labelled(part)) {
        return Some(labelled);
    }
    candidates.retain(|column| column.is_steady());
    let last = candidates.first().copied();
    match (part, other) {
        (_, None) if hint.part.is_some() => last,
        (Part::One, None) => last.filter(|last| last.follows(Solution::loop_length)),
        // A program that has part 2 has the loop. What it prints on the way is seldom meant as part 1.
        (Part::One, Some(two)) => candidates.into_iter().find(|column| {
            let is_like_two = column.address.wording == two.address.wording && column.is_wrong_half();
            column.order() < two.order() && is_like_two
        }),
        (Part::Two, one) => candidates.into_iter().find(|column| {
            let is_after_one = one.is_none_or(|one| one.order() < column.order());
            let is_bare = column.address.is_bare() && !column.is_in_log;
            (is_after_one || is_bare) && !column.is_explained()
        }),
    }
}

impl Column<'_> {
    /// How many different answers it gets right. A number that never changes gets at most one.
    fn agreements(&self, part: Part) -> usize {
        let right = self.cells.iter().filter(|cell| agrees(cell, part));
        right.map(|(solution, _)| solution.answer(part)).collect::<BTreeSet<_>>().len()
    }

    fn is_right_on_own(&self, part: Part) -> bool {
        self.own.is_some() && agrees(&self.cells[0], part)
    }

    fn is_often_right(&self, part: Part) -> bool {
        let least = match (self.is_like_coordinate(), self.is_in_log) {
            _ if self.is_right_on_own(part) => LEAST_AGREEMENTS,
            (true, true) => return false,
            (false, true) if self.is_last => LEAST_AGREEMENTS + 1,
            (true, false) | (false, true) => LEAST_IN_PASSING,
            (false, false) => LEAST_AGREEMENTS,
        };
        self.agreements(part) >= least
    }

    fn rank(&self, part: Part) -> impl Ord + use<> {
        (self.agreements(part), self.own.is_some(), self.is_labelled(part), self.cells.len(), self.order())
    }

    fn is_labelled(&self, part: Part) -> bool {
        self.cells.iter().all(|(_, entry)| entry.label.is_some_and(|label| label.part == part))
    }

    /// Whether the program itself says that this is the answer to `part`, whatever the number.
    fn is_named(&self, part: Part) -> bool {
        let label = Some(Label { part, is_direct: true });
        self.typical.is_some()
            && !self.is_like_coordinate()
            && self.cells.iter().all(|(_, entry)| entry.label == label)
    }

    /// Whether it is printed for several maps.
    fn is_usual(&self) -> bool {
        self.typical.is_some() && self.cells.len() > 2
    }

    /// On a large map alone, a comma may only group the thousands.
    fn is_like_coordinate(&self) -> bool {
        self.cells.iter().all(|(_, entry)| entry.is_like_coordinate)
    }

    /// An answer under a log has a line to itself, and is the last of its wording.
    fn is_detail_of_log(&self) -> bool {
        self.is_in_log && !(self.address.is_last_of_its_kind() && self.address.is_bare())
    }

    fn order(&self) -> Option<usize> {
        self.typical.map(|entry| entry.order)
    }

    fn line(&self) -> Option<usize> {
        self.typical.map(|entry| entry.line)
    }

    fn varies(&self) -> bool {
        self.cells.iter().any(|(_, entry)| entry.value != self.cells[0].1.value)
    }

    /// Whether it is the same in two runs on the user's input, as a time without a unit is not.
    fn is_steady(&self) -> bool {
        let (first, value) = (self.cells[0].0, self.cells[0].1.value);
        self.cells.iter().all(|(solution, entry)| solution.tiles() != first.tiles() || entry.value == value)
    }

    /// Whether it follows something that a program knows without part 2.
    fn is_explained(&self) -> bool {
        let known: [fn(&Solution) -> usize; 11] = [
            Solution::loop_length,
            |map| map.size().width,
            |map| map.size().area(),
            |map| map.size().area() + map.size().height,
            |map| map.start().x,
            |map| map.start().y,
            |map| map.size().index_of(map.start()),
            |map| map.farthest().x,
            |map| map.farthest().y,
            ground_count,
            |map| map.size().area() - ground_count(map),
        ];
        known.into_iter().any(|quantity| self.follows(quantity))
    }

    /// Whether it is always `quantity`, half of it or a small multiple, give or take a constant.
    fn follows(&self, quantity: fn(&Solution) -> usize) -> bool {
        [1, 2, 4, 6].into_iter().any(|halves| {
            let rest = |&(solution, entry): &(&Solution, PrintedNumber)| {
                entry.value - HalfInteger::half_of(halves * quantity(solution) as i64)
            };
            self.cells.iter().all(|cell| rest(cell) == rest(&self.cells[0]))
        })
    }

    /// Whether it is part 1 with a known mistake. The length of the loop is often printed in passing.
    fn is_wrong_half(&self) -> bool {
        let runs: Vec<_> =
            self.cells.iter().take(4).rev().map(|&(solution, entry)| (solution, entry.value)).collect();
        let causes = pipes::explain_runs(Part::One, &runs, &Progress::default());
        causes.iter().any(|cause| cause.likeliest().mistake.name != "loop-not-halved")
    }
}

fn ground_count(solution: &Solution) -> usize {
    solution.tiles().cells().iter().filter(|tile| tile.tile() == Tile::Ground).count()
}

/// Takes the pieces of any text between its form feeds as what a program printed for each of `maps`.
#[cfg(feature = "internals")]
pub fn exercise_output(text: &str, maps: &[pipes::TestMap]) {
    use super::response::Transcript;

    let finished = |output: &str| Run {
        ending: Ending::Finished,
        transcript: Transcript { output: output.to_owned(), ..Transcript::default() }.into(),
        took: std::time::Duration::ZERO,
    };
    let runs: Vec<Run> = text.split('\x0C').map(finished).collect();
    let examples: Vec<_> =
        maps.iter().zip(&runs).map(|(map, run)| Example::new(&map.solution, run)).collect();
    let locator = AnswerLocator::learn(&examples, AnswerHint::default());
    for (Example { numbers, .. }, run) in examples.iter().zip(&runs) {
        drop(super::excerpt(&run.transcript));
        for entry in Part::BOTH.into_iter().filter_map(|part| locator.entry(run, numbers, part)) {
            assert!(!numbers.line_of(entry).is_empty());
        }
    }
}
