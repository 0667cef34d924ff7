//! What a line says by itself, where no log explains it.

use super::counter::LAST_FIRST_SIZE;
use super::facts::{Entry, Facts, Rank};
use super::lines::{Ending, Row};
use super::reading::{Reading, SizeFrom};
use super::shape::{Meaning, Shape, UNKNOWN};
use crate::check::power::question::{ClaimedSquare, Guess, Spot};
use crate::check::power::search::{LAST, MAX_CONTENDING_SIZE};
use crate::solver::Part;
use crate::solver::power::{Answers, Square, SquareSize};

/// A line with more numbers left over than this is not about one square.
const MAX_SPARE: usize = 2;
/// The first record of a search for part 1 comes within this many cells along the first row or column.
const FIRST_CELLS: i64 = 30;
/// A smaller third number is more likely a size, even if it happens to be the 3×3 square's total.
const MIN_TOTAL_OF_PART_ONE: i64 = 20;

/// One row, with every way to read it.
pub struct LoneLine<'a> {
    pub shape: &'a Shape,
    pub row: &'a Row,
    facts: &'a Facts,
    ways: Vec<Way>,
}

#[derive(Clone, Copy)]
struct Way {
    reading: Reading,
    entry: Entry,
}

impl<'a> LoneLine<'a> {
    pub fn new(shape: &'a Shape, row: &'a Row, facts: &'a Facts) -> Self {
        // With no names, X comes before Y, or a swap could never be noticed.
        let readings = Reading::all(shape).into_iter().filter(|one| one.x < one.y || one.is_named(shape));
        let ways = readings.filter_map(|reading| Some(Way { reading, entry: reading.entry(row, 1, facts)? }));
        Self { shape, row, facts, ways: ways.collect() }
    }

    /// The answer to `part` that it gives, among these `answers`.
    pub fn answer(&self, part: Part, answers: &Answers) -> Option<Square> {
        let best = answers.of(part);
        let is_right = |way: &Way| best.squares().iter().any(|&square| Spot::from(square) == way.entry.spot);
        let is_borne_out = |way: &Way| match way.entry.total {
            Some(total) => total == i64::from(best.total()),
            None => self.spare(*way).count() == 0,
        };
        let for_sure = self.ways_for(Some(part)).filter(is_right).find(is_borne_out);
        for_sure.or_else(|| self.likeliest(self.shape.part).filter(is_right))?.entry.square()
    }

    /// Whether it could be read as the answer to `part`, and names another square as plainly.
    pub fn is_unclear(&self, part: Part) -> bool {
        let is_right =
            |way: &Way, part| self.facts.is_answer(way.entry, part) && self.has_no_false_total(way);
        let is_taken = |at: usize| {
            self.ways_for(None)
                .any(|way| way.reading.uses(at) && Part::BOTH.iter().any(|&part| is_right(&way, part)))
        };
        let mut rivals = self.ways_for(Some(part)).filter(|way| {
            (part == Part::One || way.reading.size != SizeFrom::Three)
                && way.reading.is_position(self.shape)
                && way.entry.square().is_some()
                && !way.reading.fields().any(is_taken)
        });
        let may_be_right = self.ways_for(None).any(|way| is_right(&way, part));
        may_be_right
            && (rivals.next().is_some()
                || part == Part::Two && self.answer(part, &self.facts.answers).is_none())
    }

    fn has_no_false_total(&self, way: &Way) -> bool {
        way.entry.total.is_none() || self.facts.has_own_total(way.entry)
    }

    /// What it would submit, and for which part. `part` is the one that it has to be for, if that is known.
    pub fn claim(&self, part: Option<Part>) -> Option<(Part, ClaimedSquare)> {
        let way = self.likeliest(part)?;
        let Entry { spot, total } = way.entry;
        let has_size = way.reading.size != SizeFrom::Three;
        let part = part.unwrap_or(if spot.size == 3 { Part::One } else { Part::Two });
        let guess = Guess::naming(spot, if has_size { part } else { Part::One });
        let is_square = way.reading.is_position(self.shape) && self.spare(way).count() <= MAX_SPARE;
        // A key such as `2:`, the serial and a repeated size are no totals.
        let is_named = way.reading.total.is_some_and(|at| self.shape.fields[at].meaning.is_some());
        let others = [1, 2, spot.size, self.facts.serial_value()];
        let total = total.filter(|total| is_named || self.spare(way).count() == 0 && !others.contains(total));
        is_square.then_some((part, ClaimedSquare { guess, total }))
    }

    /// Whether it has a number besides a square's, as a line that reports progress does.
    pub fn has_spare_numbers(&self) -> bool {
        let has_spare = |way| self.spare(way).count() > 0 || !self.has_no_false_total(&way);
        self.likeliest(None).is_some_and(has_spare)
    }

    /// The one number that it has, if nothing says that this is something else than a total.
    pub fn total(&self) -> Option<i64> {
        let [field] = &self.shape.fields[..] else { return None };
        let is_total = field.meaning == Some(Meaning::Total)
            || field.meaning.is_none() && (field.before.is_empty() || self.shape.is_labelled);
        (is_total && self.row.values[0] != UNKNOWN).then_some(self.row.values[0])
    }

    /// The square that it names, if a right search could print that first.
    pub fn as_start_of_log(&self) -> Option<Spot> {
        let calls_itself_result =
            self.shape.is_labelled && !self.shape.is_provisional && !self.has_spare_numbers();
        self.true_square(|way| {
            let Spot { x, y, size } = way.entry.spot;
            // A search with the position as its outer loop begins along an edge, at any size.
            let is_at_edge =
                x.min(y) <= 1 && (size <= MAX_CONTENDING_SIZE || self.facts.has_own_total(way.entry));
            match way.reading.size {
                SizeFrom::Three => is_at_edge && x.max(y) <= FIRST_CELLS,
                _ if calls_itself_result => size <= 1 || is_at_edge && size <= LAST_FIRST_SIZE,
                _ => size <= LAST_FIRST_SIZE || is_at_edge,
            }
        })
    }

    /// The square that it names, if a right search could print that on its way.
    pub fn as_step(&self) -> Option<Spot> {
        self.true_square(|way| self.facts.rank(way.entry) > Rank::Unjudged)
    }

    fn true_square(&self, is_wanted: impl Fn(&Way) -> bool) -> Option<Spot> {
        let has_size = self.likeliest(None).is_some_and(|way| {
            matches!(way.reading.size, SizeFrom::Field(_))
                && way.entry.spot.size <= MAX_CONTENDING_SIZE
                && way.reading.total.is_some()
        });
        let is_true = |way: &Way| match way.reading.size {
            SizeFrom::Above | SizeFrom::Grid if has_size => false,
            SizeFrom::Field(_) | SizeFrom::Three => {
                self.facts.rank(way.entry) != Rank::Beaten || self.facts.has_own_total(way.entry)
            }
            _ if self.shape.part == Some(Part::One) => false,
            SizeFrom::Above => self.facts.rank(way.entry) >= Rank::Early,
            SizeFrom::Grid => self.facts.rank(way.entry) == Rank::Best,
        };
        let ways = self
            .ways
            .iter()
            .copied()
            .filter(|way| way.reading.is_position(self.shape) && self.has_no_false_total(way));
        Some(ways.filter(is_wanted).filter(is_true).max_by_key(|&way| self.likelihood(way))?.entry.spot)
    }

    /// Whether it has no line end, and could be the start of a true line about `part`.
    pub fn may_be_cut(&self, part: Part, others: &[Answers]) -> bool {
        if self.row.ending != Ending::Open {
            return self.row.ending == Ending::Cut;
        }
        let values = &self.row.values[..self.shape.fields.len()];
        let is_labelled = self.shape.is_labelled;
        let may_lack_numbers = match self.shape.part {
            Some(Part::One) => false,
            Some(Part::Two) => values.len() < 3,
            None => values.len() < 3 || part == Part::One,
        };
        // The first line of a log is most often at size 1, or in the first row or column.
        if may_lack_numbers || !is_labelled && values.iter().any(|&value| value <= 1) {
            return true;
        }
        let answers = others.iter().chain([&self.facts.answers]);
        let of_parts = answers.flat_map(|answers| Part::BOTH.map(|part| answers.of(part).clone()));
        let sizes =
            SquareSize::all().skip(1).take(if is_labelled { 0 } else { MAX_CONTENDING_SIZE as usize });
        let mut best = of_parts.chain(sizes.map(|size| self.facts.grid.best(size)));
        best.any(|best| best.squares().iter().any(|&square| self.could_name(square, best.total(), values)))
    }

    /// Whether `values` are a square's numbers, if the last may lack digits.
    fn could_name(&self, square: Square, total: i32, values: &[i64]) -> bool {
        let Spot { x, y, size } = square.into();
        // The line may also have its part, a counter's end or the serial.
        let numbers = [x, y, size, total.into(), 1, 2, LAST, self.facts.serial_value()];
        let has_pair = |pair: [i64; 2]| values.array_windows().any(|&window| window == pair);
        let [earlier @ .., last] = values else { return true };
        earlier.iter().all(|value| numbers.contains(value))
            && numbers.iter().any(|number| number.to_string().starts_with(&last.to_string()))
            && (has_pair([x, y]) || !has_pair([y, x]))
    }

    /// The ways that give a square's size as an answer to `part` has it.
    fn ways_for(&self, part: Option<Part>) -> impl Iterator<Item = Way> {
        self.ways.iter().copied().filter(move |way| match way.reading.size {
            SizeFrom::Field(_) => part != Some(Part::One) || way.entry.spot.size == 3,
            SizeFrom::Three => true,
            SizeFrom::Above => {
                self.spare(*way).count() == 0
                    && self.facts.is_answer(way.entry, Part::Two)
                    && part == Some(Part::Two)
            }
            SizeFrom::Grid => false,
        })
    }

    fn likeliest(&self, part: Option<Part>) -> Option<Way> {
        let printed = self.ways_for(part).filter(|way| way.reading.size != SizeFrom::Above);
        printed.max_by_key(|&way| self.likelihood(way))
    }

    /// A program that misnames the best square still prints its total.
    fn likelihood(&self, way: Way) -> impl Ord + use<> {
        let Entry { spot, total } = way.entry;
        let part = if spot.size == 3 { Part::One } else { Part::Two };
        let has_size = matches!(way.reading.size, SizeFrom::Field(_));
        let is_borne_out = self.facts.has_own_total(way.entry) || total == Some(self.facts.best_total(part));
        (
            way.reading.is_position(self.shape),
            self.shape.fields[way.reading.y].before == ",",
            is_borne_out && (has_size || total > Some(MIN_TOTAL_OF_PART_ONE)),
            has_size && (1..=MAX_CONTENDING_SIZE).contains(&spot.size) && spot.x.max(spot.y) <= LAST + 1,
            way.reading.likelihood(self.shape),
        )
    }

    /// The numbers that are left over.
    fn spare(&self, way: Way) -> impl Iterator<Item = i64> {
        let others = (0..self.shape.fields.len()).filter(move |&at| !way.reading.uses(at));
        others
            .map(|at| self.row.values[at])
            .filter(move |&value| value != UNKNOWN && value != way.entry.spot.size)
    }
}
