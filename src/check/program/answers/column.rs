//! One place in a program's output, with the number that stands there for each of several maps.

use std::collections::BTreeSet;

use super::printed::{Address, Lead, PrintedNumber, PrintedNumbers};
use crate::check::pipes::{self, HalfInteger, Topic};
use crate::check::program::response::Run;
use crate::check::program::run::process::Ending;
use crate::solver::pipes::{Solution, Tile};
use crate::solver::{Part, Progress};

/// One agreement can be chance. So can a few, among the many numbers of a log or the positions on a map.
const MIN_AGREEMENTS: usize = 2;
const MIN_IN_PASSING: usize = 5;
/// The puzzle's examples have these answers, and many programs solve those first.
const ANSWERS_OF_EXAMPLES: [usize; 8] = [1, 4, 8, 10, 22, 23, 70, 80];
/// A program knows these of a map without solving part 2.
const KNOWN_QUANTITIES: [fn(&Solution) -> usize; 11] = [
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

/// A run on a map whose answers are known.
pub struct Example {
    pub solution: Solution,
    pub numbers: PrintedNumbers,
    pub has_finished: bool,
    pub has_failed_assertion: bool,
}

impl Example {
    pub fn new(solution: &Solution, run: &Run) -> Self {
        Self {
            solution: solution.clone(),
            numbers: PrintedNumbers::new(&run.transcript),
            has_finished: run.ending == Ending::Finished,
            has_failed_assertion: run.has_failed_assertion(),
        }
    }

    pub fn is_on_map_of(&self, other: &Self) -> bool {
        self.solution.tiles() == other.solution.tiles()
    }
}

/// The number at one place, in the run on one map.
#[derive(Clone, Copy)]
struct Cell<'a> {
    solution: &'a Solution,
    entry: PrintedNumber,
}

impl Cell<'_> {
    fn agrees(&self, part: Part) -> bool {
        self.entry.is_right(self.solution, part)
    }
}

/// How plainly a program says that a number is the answer to a part, from the least to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Standing {
    /// It stands among words of the program's own, as in `inside 471`.
    Worded,
    Bare,
    /// It is called an answer, as in `Result: 471`.
    Announced,
    /// It is called that part, as in `Part 2: 471`.
    Named,
}

/// How one place stands to another, in a run that has both.
pub struct Beside {
    pub is_later: bool,
    pub differs: bool,
}

pub struct Column<'a> {
    pub address: Address,
    /// There is one for each example that has the address, in their order.
    cells: Vec<Cell<'a>>,
    pub own: Option<PrintedNumber>,
    /// This is from the first run that ended well. It says where the number stands among the others.
    pub typical: Option<PrintedNumber>,
    pub is_in_log: bool,
    /// Whether it is the last number that is printed for the user's input.
    is_last: bool,
}

/// A column for every address. The first example is the run on the user's own input.
pub fn columns(examples: &[Example]) -> Vec<Column<'_>> {
    let finished = examples.iter().find(|example| example.has_finished);
    let typical = finished.unwrap_or(&examples[0]);
    let addresses: BTreeSet<Address> = examples.iter().flat_map(|example| example.numbers.all()).collect();
    let column = |address: Address| {
        let own = examples[0].numbers.get(&address);
        let cells = examples.iter().filter_map(|example| {
            Some(Cell { solution: &example.solution, entry: example.numbers.get(&address)? })
        });
        Column {
            cells: cells.collect(),
            own,
            typical: typical.numbers.get(&address),
            is_in_log: examples.iter().any(|example| example.numbers.is_in_log(&address)),
            is_last: own.is_some_and(|own| examples[0].numbers.is_last(own)),
            address,
        }
    };
    // Of two that rank alike, the later wins. Counting from the end is best, unless no run got that far.
    let mut columns: Vec<Column<'_>> = addresses.into_iter().map(column).collect();
    if finished.is_some() {
        columns.reverse();
    }
    columns
}

impl Column<'_> {
    pub fn is_right_on_own(&self, part: Part) -> bool {
        self.own.is_some() && self.cells[0].agrees(part)
    }

    pub fn holds_on_own(&self, answer: HalfInteger) -> bool {
        self.own.is_some_and(|own| own.value == answer || own.grouped == Some(answer))
    }

    /// Whether it follows the right answer from map to map more than chance allows.
    pub fn is_often_right(&self, part: Part) -> bool {
        let least = match (self.is_like_coordinate(), self.is_in_log) {
            _ if self.is_right_on_own(part) => MIN_AGREEMENTS,
            (true, true) => return false,
            (false, true) if self.is_last => MIN_AGREEMENTS + 1,
            (true, false) | (false, true) => MIN_IN_PASSING,
            (false, false) => MIN_AGREEMENTS,
        };
        self.agreements(part) >= least
    }

    /// How many different answers it gets right. A number that never changes gets at most one.
    fn agreements(&self, part: Part) -> usize {
        let right = self.cells.iter().filter(|cell| cell.agrees(part));
        right.map(|cell| cell.solution.answer(part)).collect::<BTreeSet<_>>().len()
    }

    pub fn rank(&self, part: Part) -> impl Ord + use<> {
        (self.agreements(part), self.own.is_some(), self.is_labelled(part), self.cells.len(), self.order())
    }

    /// Whether it is what a wrong answer usually is: right on plain maps, or always off in the same way.
    pub fn resembles(&self, part: Part) -> bool {
        let answer = |solution: &Solution| solution.answer(part);
        let is_always_off = match part {
            // Part 2 is worked out from the loop, so its debug print has such numbers too.
            Part::One => self.standing(part) >= Standing::Bare && self.follows_by(2, answer),
            Part::Two => self.follows(answer),
        };
        is_always_off || self.agreements(part) >= MIN_AGREEMENTS
    }

    /// Whether it is a part with a known mistake.
    pub fn fits_a_mistake(&self, part: Part) -> bool {
        let runs: Vec<_> =
            self.cells.iter().take(4).rev().map(|cell| (cell.solution, cell.entry.value)).collect();
        let causes = pipes::explain_runs(part, &runs, &Progress::default());
        causes.iter().any(|cause| cause.likeliest().mistake.topic != Topic::LoopLength)
    }

    /// Whether the number on the user's input might be meant as `part`, for all that other maps tell.
    pub fn could_be_answer(&self, part: Part) -> bool {
        let entry = self.cells[0].entry;
        let is_another_part =
            |other: Part| other != part && (self.is_labelled(other) || self.is_right_on_own(other));
        let is_something_else = Part::BOTH.into_iter().any(is_another_part)
            || self.is_answer_of_example()
            || self.is_like_coordinate() && !self.is_last
            || part == Part::Two && self.varies() && self.is_explained();
        (self.is_right_on_own(part) || !is_something_else)
            && (self.is_last || !self.is_in_log)
            && self.is_steady()
            && !entry.is_example
            && !self.is_constant()
            && !self.is_expected()
    }

    /// Whether its first number is, give or take one, something that a program knows without part 2.
    pub fn is_near_known_quantity(&self) -> bool {
        let Cell { solution, entry } = self.cells[0];
        KNOWN_QUANTITIES
            .iter()
            .any(|quantity| f64::from(entry.value - quantity(solution).into()).abs() <= 1.0)
    }

    pub fn standing(&self, part: Part) -> Standing {
        let is_named =
            |entry: PrintedNumber| entry.label.is_some_and(|label| label.part == part && label.is_direct);
        if self.typical.is_some() && !self.is_like_coordinate() && self.is_always(is_named) {
            Standing::Named
        } else if self.is_always(|entry| entry.lead == Lead::Answer) {
            Standing::Announced
        } else if self.address.is_bare() {
            Standing::Bare
        } else {
            Standing::Worded
        }
    }

    /// Whether its line or its heading names `part`, whatever stands between.
    pub fn is_labelled(&self, part: Part) -> bool {
        self.is_always(|entry| entry.label.is_some_and(|label| label.part == part))
    }

    pub fn is_under_heading(&self) -> bool {
        self.is_always(|entry| entry.label.is_some_and(|label| label.is_heading))
    }

    /// Whether the program says that this is what its answer should be.
    pub fn is_expected(&self) -> bool {
        self.is_always(|entry| entry.lead == Lead::Expectation)
    }

    /// Whether it is worked out from `other`, on the same line.
    pub fn is_result_of(&self, other: &Self) -> bool {
        self.is_always(|entry| entry.lead == Lead::Calculation)
            && self.line() == other.line()
            && self.order() > other.order()
    }

    pub fn is_answer_of_example(&self) -> bool {
        !self.varies() && ANSWERS_OF_EXAMPLES.iter().any(|&answer| self.cells[0].entry.value == answer.into())
    }

    /// Whether it is printed for several maps.
    pub fn is_usual(&self) -> bool {
        self.typical.is_some() && self.cells.len() > 2
    }

    /// On a large map alone, a comma may only group the thousands.
    pub fn is_like_coordinate(&self) -> bool {
        self.is_always(|entry| entry.is_like_coordinate)
    }

    /// An answer under a log has a line to itself, and is the last of its wording.
    pub fn is_detail_of_log(&self) -> bool {
        self.is_in_log && !(self.address.is_last_of_its_kind() && self.address.is_bare())
    }

    pub fn order(&self) -> Option<usize> {
        self.typical.map(|entry| entry.order)
    }

    pub fn own_order(&self) -> Option<usize> {
        self.own.map(|entry| entry.order)
    }

    pub fn line(&self) -> Option<usize> {
        self.typical.map(|entry| entry.line)
    }

    /// The run on the user's input decides, unless it was cut short before one of the two.
    pub fn beside(&self, other: &Self, own: &Example) -> Option<Beside> {
        let (mine, theirs) = match (self.own, other.own) {
            (Some(mine), Some(theirs)) => (mine, theirs),
            _ if own.has_finished => return None,
            _ => (self.typical?, other.typical?),
        };
        Some(Beside { is_later: mine.order > theirs.order, differs: mine.value != theirs.value })
    }

    pub fn varies(&self) -> bool {
        !self.is_always(|entry| entry.value == self.cells[0].entry.value)
    }

    /// Whether it is printed for several maps, and is the same for all.
    pub fn is_constant(&self) -> bool {
        !self.varies()
            && self.cells.iter().any(|cell| cell.solution.tiles() != self.cells[0].solution.tiles())
    }

    /// Whether it is the same in two runs on the user's input, as a time without a unit is not.
    pub fn is_steady(&self) -> bool {
        let first = self.cells[0];
        let mut again = self.cells.iter().filter(|cell| cell.solution.tiles() == first.solution.tiles());
        again.all(|cell| cell.entry.value == first.entry.value)
    }

    /// Whether it follows something that a program knows without part 2.
    pub fn is_explained(&self) -> bool {
        KNOWN_QUANTITIES.into_iter().any(|quantity| self.follows(quantity))
    }

    /// Whether it is always `quantity`, half of it or a small multiple, give or take a constant.
    pub fn follows(&self, quantity: impl Fn(&Solution) -> usize + Copy) -> bool {
        [1, 2, 4, 6].into_iter().any(|halves| self.follows_by(halves, quantity))
    }

    fn follows_by(&self, halves: i64, quantity: impl Fn(&Solution) -> usize) -> bool {
        let rest = |cell: &Cell<'_>| {
            cell.entry.value - HalfInteger::half_of(halves * quantity(cell.solution) as i64)
        };
        self.cells.iter().all(|cell| rest(cell) == rest(&self.cells[0]))
    }

    fn is_always(&self, is_so: impl Fn(PrintedNumber) -> bool) -> bool {
        self.cells.iter().all(|cell| is_so(cell.entry))
    }
}

fn ground_count(solution: &Solution) -> usize {
    solution.tiles().cells().iter().filter(|tile| tile.tile() == Tile::Ground).count()
}
