//! Which place in a program's output is the answer to a part.
//!
//! A right program must not be accused because a debug number was taken for its answer, and a wrong one
//! must not pass because the right number stands somewhere in its output. So the rules are, in order:
//!
//! 1. A place that follows the right answer from map to map is the answer, unless a labelled or later
//!    answer disagrees with it.
//! 2. A number that is labelled as the part is the answer.
//! 3. A number that is right on the user's input alone is the answer if nothing else could be.
//! 4. The last number that varies with the map, and that nothing else explains, is a guess.
//!
//! Dates and timings never get here, and a coordinate is never enough.

use std::cmp::Reverse;

use super::column::{Column, Example, Standing, columns};
use super::printed::Address;
use crate::check::pipes::HalfInteger;
use crate::solver::Part;
use crate::solver::pipes::Solution;

/// Among the numbers of an output, a smaller answer often turns up by chance.
const MIN_TELLING_ANSWER: usize = 100;

/// What the user says of their program's output.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct AnswerHint {
    pub part: Option<Part>,
    /// What it answers on their own input.
    pub answer: Option<HalfInteger>,
}

/// Why a place was taken for an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Basis {
    /// It follows the right answer, is labelled, was named by the user, or has no rival.
    Evident,
    /// It is labelled, and another place follows the right answer better.
    LabelOverRight,
    Guess(Guess),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guess {
    /// It comes after a place that follows the right answer better, and is an answer too.
    AfterRight,
    LastVarying,
    /// No other map tells which number it is, and this is the last that could be.
    LastOnOwn,
}

/// Why a part is not read, though its right answer stands in the output.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doubt {
    SameOnEveryMap,
    SeveralCouldBe,
}

#[derive(Clone, Debug, Default)]
pub enum Choice {
    Place(Address, Basis),
    Doubtful(Doubt),
    #[default]
    Nothing,
}

impl Choice {
    fn of(column: &Column<'_>, basis: Basis) -> Self {
        Self::Place(column.address.clone(), basis)
    }
}

/// A choice for each part. The first example is the run on the user's own input.
pub fn choose(examples: &[Example], hint: AnswerHint) -> [Choice; 2] {
    let output = Output { columns: columns(examples), examples };
    let mut chosen = Part::BOTH.map(|part| output.right_or_labelled(part));
    if let Some((part, column)) = output.pointed_at(hint) {
        chosen[part as usize] = Choice::of(column, Basis::Evident);
    }
    for part in Part::BOTH {
        if hint.part.is_none_or(|asked| asked == part) && !matches!(chosen[part as usize], Choice::Place(..))
        {
            let other = output.column_of(&chosen[other_part(part) as usize]);
            let found = output.on_own_alone(part, other).or_else(|| output.never_right(part, other, hint));
            if let Some(found) = found {
                chosen[part as usize] = found;
            }
        }
    }
    if let Some(asked) = hint.part {
        chosen[other_part(asked) as usize] = Choice::Nothing;
    }
    chosen
}

/// What a program printed for several maps.
struct Output<'a> {
    examples: &'a [Example],
    columns: Vec<Column<'a>>,
}

impl<'a> Output<'a> {
    fn own(&self) -> &Example {
        &self.examples[0]
    }

    fn column_of(&self, choice: &Choice) -> Option<&Column<'a>> {
        let Choice::Place(address, _) = choice else { return None };
        self.columns.iter().find(|column| column.address == *address)
    }

    fn right_or_labelled(&self, part: Part) -> Choice {
        let followers =
            self.columns.iter().filter(|column| column.is_often_right(part) && !column.is_expected());
        // A line that was copied from the other part may still have that part's name.
        let claims = || self.columns.iter().filter(|column| !column.is_often_right(other_part(part)));
        let named = || claims().filter(|column| column.standing(part) == Standing::Named);
        let prominence = |column: &&Column<'_>| (column.varies(), column.order());

        let Some(right) = followers.max_by_key(|column| column.rank(part)) else {
            return match named().max_by_key(prominence) {
                Some(named) if named.varies() || !named.is_right_on_own(part) => {
                    Choice::of(named, Basis::Evident)
                }
                Some(named) if named.is_constant() => Choice::Doubtful(Doubt::SameOnEveryMap),
                _ => Choice::Nothing,
            };
        };
        let later = claims().filter(|column| self.is_later_answer(column, right, part));
        if let Some(named) = named().filter(|named| self.overrules(named, right, part)).max_by_key(prominence)
        {
            Choice::of(named, Basis::LabelOverRight)
        } else if let Some(later) = later.max_by_key(prominence) {
            Choice::of(later, Basis::Guess(Guess::AfterRight))
        } else {
            Choice::of(right, Basis::Evident)
        }
    }

    /// Whether a number that is labelled as `part` is its answer, in place of one that is often `right`.
    fn overrules(&self, named: &Column<'_>, right: &Column<'_>, part: Part) -> bool {
        let Some(beside) = named.beside(right, self.own()) else { return false };
        let is_in_passing = named.is_detail_of_log()
            || named.is_answer_of_example() && !beside.is_later
            || !named.is_steady()
            || right.is_result_of(named)
            || part == Part::Two && named.varies() && named.is_explained();
        if is_in_passing {
            false
        } else if right.standing(part) == Standing::Named {
            beside.differs && named.varies() && (beside.is_later || named.resembles(part))
        } else {
            // Under a heading, debug print can come before the answer.
            beside.is_later || !named.is_under_heading()
        }
    }

    /// Whether a program goes on from a number that is often `right` to give another as that part.
    fn is_later_answer(&self, column: &Column<'_>, right: &Column<'_>, part: Part) -> bool {
        let is_rival =
            column.beside(right, self.own()).is_some_and(|beside| beside.is_later && beside.differs)
                && column.is_usual()
                && column.varies()
                && column.is_steady()
                && !column.is_expected()
                && !column.is_detail_of_log()
                && !column.is_labelled(other_part(part));
        if !is_rival {
            return false;
        }
        let standing = column.standing(part);
        let outranks = standing > right.standing(part) && !column.is_like_coordinate();
        if column.resembles(part) {
            return standing >= right.standing(part) || right.standing(part) <= Standing::Bare;
        }
        match (part, standing) {
            (Part::One, Standing::Announced) => outranks && column.follows(Solution::loop_length),
            (Part::Two, Standing::Announced) => outranks && !column.is_explained(),
            (Part::Two, Standing::Bare) => outranks && column.fits_a_mistake(part),
            _ => false,
        }
    }

    /// The address that holds the answer which the user gave, and the part that it is for.
    fn pointed_at(&self, hint: AnswerHint) -> Option<(Part, &Column<'a>)> {
        let answer = hint.answer?;
        let holding = || self.columns.iter().filter(|column| column.holds_on_own(answer));
        let evident = Part::BOTH
            .into_iter()
            .find(|&part| holding().any(|column| column.is_often_right(part) || column.is_labelled(part)));
        let part = hint.part.or(evident).unwrap_or(nearest_part(answer, &self.own().solution));
        Some((part, holding().max_by_key(|column| column.rank(part))?))
    }

    /// A program with the user's `S` or answer written into it may be right on no other map, or run on none.
    /// `other` is the place of the other part.
    fn on_own_alone(&self, part: Part, other: Option<&Column<'_>>) -> Option<Choice> {
        let own = self.own();
        let is_in_reach = |column: &Column<'_>, value: HalfInteger| match (part, other) {
            (Part::Two, Some(one)) => one.own_order() < column.own_order(),
            _ => nearest_part(value, &own.solution) == part,
        };
        let is_right = |column: &&Column<'_>| {
            !column.is_expected() && Part::BOTH.into_iter().any(|part| column.is_right_on_own(part))
        };
        let last_right = self.columns.iter().filter(is_right).filter_map(Column::own_order).max();
        // A small number is near a coordinate or the width by chance, so that excuses only one on the way.
        let is_excused = |column: &Column<'_>, value: HalfInteger| {
            column.is_near_known_quantity()
                && (column.own_order() < last_right || nearest_part(value, &own.solution) == Part::One)
        };
        let could_be = |column: &&Column<'_>| {
            let Some(entry) = column.own else { return false };
            let is_named = column.standing(part) == Standing::Named;
            // A message about a crash often has the expected answer in it.
            let is_said = own.has_finished || is_named || part == Part::One;
            is_said
                && column.could_be_answer(part)
                && (is_named
                    || column.is_right_on_own(part)
                    || is_in_reach(column, entry.value) && !is_excused(column, entry.value))
        };
        let possible: Vec<&Column<'_>> = self.columns.iter().filter(could_be).collect();
        let last = possible.iter().max_by_key(|column| (column.own_order(), column.rank(part)))?;
        let (right, wrong): (Vec<&Column<'_>>, Vec<_>) =
            possible.iter().partition(|column| column.is_right_on_own(part));

        let runs_elsewhere =
            self.examples.iter().any(|example| example.has_finished && !example.is_on_map_of(own));
        let is_telling = !right.is_empty() && own.solution.answer(part) >= MIN_TELLING_ANSWER;
        let named = right.iter().find(|column| column.standing(part) == Standing::Named);
        let is_last_preferred = !last.is_right_on_own(part)
            && right.iter().all(|column| column.standing(part) <= last.standing(part));
        Some(match named {
            Some(_) if wrong.iter().any(|column| column.standing(part) >= Standing::Bare) => {
                Choice::Doubtful(Doubt::SeveralCouldBe)
            }
            Some(named) => Choice::of(named, Basis::Evident),
            None if !is_telling && (runs_elsewhere || !own.has_finished) => return None,
            None if wrong.is_empty() => Choice::of(last, Basis::Evident),
            None if !is_last_preferred || !own.has_finished => Choice::Doubtful(Doubt::SeveralCouldBe),
            None => Choice::of(last, Basis::Guess(Guess::LastOnOwn)),
        })
    }

    /// The place of an answer that is wrong on nearly every map. `other` is that of the other part.
    fn never_right(&self, part: Part, other: Option<&Column<'_>>, hint: AnswerHint) -> Option<Choice> {
        // Both answers may be printed as a pair.
        let is_beside_other = |column: &Column<'_>| other.is_some_and(|other| other.line() == column.line());
        let is_candidate = |column: &&Column<'_>| {
            column.is_usual()
                && column.varies()
                && !column.is_expected()
                && other.is_none_or(|other| other.typical != column.typical)
                && (is_beside_other(column) || !column.is_like_coordinate() && !column.is_detail_of_log())
        };
        let mut candidates: Vec<&Column<'_>> = self.columns.iter().filter(is_candidate).collect();
        candidates.sort_by_key(|column| Reverse(column.order()));
        if let Some(labelled) = candidates.iter().find(|column| column.is_labelled(part)) {
            return Some(Choice::of(labelled, Basis::Evident));
        }
        // The last number of a run that was cut short is no result.
        if !self.examples.iter().any(|example| example.has_finished) {
            return None;
        }
        candidates.retain(|column| column.is_steady());
        let last = candidates.first().copied();
        let guessed = match (part, other) {
            (_, None) if hint.part.is_some() => last,
            (Part::One, None) => last.filter(|last| last.follows(Solution::loop_length)),
            // A program that has part 2 has the loop. What it prints on the way is seldom meant as part 1.
            (Part::One, Some(two)) => candidates.into_iter().find(|column| {
                let is_like_two = column.address.wording == two.address.wording;
                column.order() < two.order() && is_like_two && column.fits_a_mistake(part)
            }),
            (Part::Two, one) => candidates.into_iter().find(|column| {
                let is_after_one = one.is_none_or(|one| one.order() < column.order());
                let is_bare = column.address.is_bare() && !column.is_in_log;
                (is_after_one || is_bare) && !column.is_explained()
            }),
        };
        Some(Choice::of(guessed?, Basis::Guess(Guess::LastVarying)))
    }
}

fn other_part(part: Part) -> Part {
    Part::BOTH[1 - part as usize]
}

/// A real input's part 1 is over ten times its part 2.
fn nearest_part(answer: HalfInteger, own: &Solution) -> Part {
    if answer > (own.answer(Part::One) / 2).into() { Part::One } else { Part::Two }
}
