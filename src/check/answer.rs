//! An answer as someone pastes it: `6,875`, `p2: 471 (3 ms)`, `{ x: 90, y: 269, size: 16, score: 113 }`.
//!
//! Labels, timings and the other part's answer are set aside first. What is left has to be one
//! answer, or else it is refused as ambiguous. A text that can be read as the right answer is never
//! read as a wrong one.

use std::cmp::Reverse;

use super::pipes::HalfInteger;
use super::power::{ClaimedSquare, Guess};
use crate::input::numbers::{Number, is_any, numbers, spelled_part};
use crate::input::{Problem, ansi};
use crate::solver::Part;
use crate::solver::power::{Best, PowerGrid, Serial};
use crate::wording::escaped;

const COUNT_FORM: &str = "Give one whole number, such as 120.";
const SQUARE_FORM: &str = "Give X,Y for part 1, or X,Y,size for part 2.";
const SIZE_WORDS: [&str; 11] = ["size", "s", "sz", "n", "k", "side", "width", "w", "len", "length", "dim"];
const TOTAL_WORDS: [&str; 9] = ["total", "power", "score", "sum", "value", "val", "level", "p", "pow"];
/// A text with more is not about one square.
const MOST_NUMBERS: usize = 8;
/// A number of up to so many digits is always held exactly.
const MOST_DIGITS: usize = 18;

/// A Pipe Maze answer.
pub fn count(typed: &str, part: Part) -> Result<HalfInteger, Problem> {
    candidates(&ansi::stripped(typed), part)
        .and_then(|found| one_count(&found))
        .map_err(|reason| reason.problem(typed, COUNT_FORM))
}

/// A Chronal Charge answer, or the total that some give in its place. The serial's grid tells which of
/// several numbers is the square's total, and so which the others are.
pub fn claim(typed: &str, part: Part, serial: &Serial) -> Result<ClaimedSquare, Problem> {
    candidates(&ansi::stripped(typed), part)
        .and_then(|found| SquareText::new(&found, part, serial)?.claim())
        .map_err(|reason| reason.problem(typed, SQUARE_FORM))
}

#[derive(Clone, Copy)]
enum Refusal {
    Unreadable,
    TooLong,
    Ambiguous,
    /// Such as `Part 221`, which may be part 2's 21.
    RunTogether,
}

impl Refusal {
    fn of_value(number: &Number<'_>) -> Self {
        if number.digits.len() > MOST_DIGITS { Self::TooLong } else { Self::Unreadable }
    }

    fn problem(self, typed: &str, form: &str) -> Problem {
        let mut characters = typed.trim().chars();
        let shown = escaped(&characters.by_ref().take(40).collect::<String>());
        let more = if characters.next().is_some() { "…" } else { "" };
        let fault = match self {
            Self::Unreadable => "cannot be read as an answer",
            Self::TooLong => "has a number that is far too long for an answer",
            Self::Ambiguous => "is ambiguous: it is not clear which of its numbers are the answer",
            Self::RunTogether => "is ambiguous: it is not clear where its label ends",
        };
        Problem::new(format!("“{shown}{more}” {fault}."), form)
    }
}

/// What a number is doing in the text.
enum Role {
    /// It says that what follows answers this part.
    Heading(Part),
    /// A date, a timing or the end of a name.
    Aside,
    Candidate,
}

/// The parts that the text labels a number with.
pub fn labelled_parts(typed: &str) -> Vec<Part> {
    let text = ansi::stripped(typed);
    let found = all_candidates(&text).unwrap_or_default();
    Part::BOTH
        .into_iter()
        .filter(|&part| found.iter().any(|candidate| candidate.label == Some(part)))
        .collect()
}

/// A number that may be an answer.
struct LabelledNumber<'a> {
    number: Number<'a>,
    /// The part that was last named before it.
    label: Option<Part>,
}

/// The numbers that may be the answer to `part`. Where the text labels both parts, only that one's.
fn candidates(text: &str, part: Part) -> Result<Vec<Number<'_>>, Refusal> {
    let mut found = all_candidates(text)?;
    if found.iter().any(|candidate| candidate.label == Some(part)) {
        found.retain(|candidate| candidate.label == Some(part));
    }
    Ok(found.into_iter().map(|candidate| candidate.number).collect())
}

fn all_candidates(text: &str) -> Result<Vec<LabelledNumber<'_>>, Refusal> {
    let (mut label, mut found) = (None, Vec::new());
    for number in numbers(text) {
        label = spelled_part(number.before).map(|(part, _)| part).or(label);
        match role(&number, found.is_empty())? {
            Role::Heading(part) => label = Some(part),
            Role::Aside => {}
            Role::Candidate => found.push(LabelledNumber { number, label }),
        }
    }
    Ok(found)
}

/// A number `leads` if no candidate has come before it.
fn role(number: &Number<'_>, leads: bool) -> Result<Role, Refusal> {
    if number.is_date || number.is_timing() {
        return Ok(Role::Aside);
    }
    let is_bullet = leads && number.after.starts_with([')', ']', '.']);
    let is_named =
        number.follows_part_word() || number.follows_answer_word() && !number.after.starts_with(',');
    Ok(match number.as_part() {
        Some(part) if !number.is_last && (is_key(number) || is_bullet || is_named) => Role::Heading(part),
        None if number.follows_part_word() && number.is_last && leads => return Err(Refusal::RunTogether),
        _ if is_aside(number) => Role::Aside,
        _ => Role::Candidate,
    })
}

/// Whether it is a date, a timing, a part's number or the end of a name.
pub(super) fn is_aside(number: &Number<'_>) -> bool {
    number.is_date
        || number.is_timing()
        || number.follows_part_word()
        || number.is_in_word() && !is_field(number)
}

fn is_field(number: &Number<'_>) -> bool {
    is_any(number.label(), &["x", "y"]) || is_any(number.label(), &SIZE_WORDS)
}

/// Such as `10b:` or `2 =`, before another number.
fn is_key(number: &Number<'_>) -> bool {
    let after = number.after.trim_start_matches(['a', 'b']).trim_start();
    !number.is_last && !is_field(number) && after.starts_with([':', '='])
}

/// One number, which may follow a key and have its thousands grouped.
fn one_count(found: &[Number<'_>]) -> Result<HalfInteger, Refusal> {
    let is_group = |number: &Number<'_>| {
        number.digits.len() == 3 && [",", " ", "'", "’", "\u{A0}", "\u{202F}"].contains(&number.before)
    };
    let found = &found[found.iter().take_while(|number| is_key(number)).count()..];
    let [first, rest @ ..] = found else { return Err(Refusal::Unreadable) };
    let is_grouped = first.digits.len() <= 3 && first.fraction.is_empty() && rest.iter().all(is_group);
    if !rest.is_empty() && !is_grouped {
        return Err(Refusal::Ambiguous);
    }
    let digits: String = found.iter().map(|number| number.digits).collect();
    let joined = Number { digits: &digits, fraction: found[rest.len()].fraction, ..first.clone() };
    joined.halves().map(HalfInteger::half_of).ok_or(Refusal::of_value(&joined))
}

/// What a number of a square's text stands for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Meaning {
    X,
    Y,
    Size,
    Total,
}

#[derive(Clone, Copy)]
struct Value {
    number: i64,
    /// What its label says that it is.
    meaning: Option<Meaning>,
    /// How far it stands from the one before: not at all after a comma, and most after a bracket or a word.
    distance: usize,
}

/// The numbers of a text about one square, in any order.
struct SquareText {
    values: Vec<Value>,
    part: Part,
    serial: i64,
    grid: PowerGrid,
    best: Best,
}

/// One way to take them, by their places among the values.
#[derive(Clone, Copy)]
struct Assignment {
    x: usize,
    y: usize,
    size: Option<usize>,
}

impl SquareText {
    fn new(found: &[Number<'_>], part: Part, serial: &Serial) -> Result<Self, Refusal> {
        if found.len() > MOST_NUMBERS {
            return Err(Refusal::Ambiguous);
        }
        let mut values: Vec<Value> = Vec::new();
        for found in found {
            let number = found.whole().ok_or(Refusal::of_value(found))?;
            match values.last_mut() {
                // As in `16x16`.
                Some(last) if last.number == number && ["x", "×"].contains(&found.before.trim()) => {
                    last.meaning = Some(Meaning::Size);
                }
                _ => values.push(Value {
                    number,
                    meaning: meaning_of(found),
                    distance: distance(found.before),
                }),
            }
        }
        let grid = PowerGrid::new(serial);
        Ok(Self {
            values,
            part,
            serial: serial.saturating_value().into(),
            best: grid.answers().of(part).clone(),
            grid,
        })
    }

    fn claim(&self) -> Result<ClaimedSquare, Refusal> {
        if let [Value { number, meaning: None | Some(Meaning::Total), .. }] = self.values[..] {
            return Ok(ClaimedSquare { guess: Guess::Number(number), total: None });
        }
        let all = self.assignments();
        let right: Vec<Assignment> = all.iter().copied().filter(|&way| self.is_right(way)).collect();
        if let Some(&way) =
            right.iter().find(|&&way| self.has_own_total(way) || self.spare(way).next().is_none())
        {
            return Ok(self.claim_of(way));
        }
        let Some(&likeliest) = all.iter().max_by_key(|&&way| self.likelihood(way)) else {
            return Err(if self.values.len() < 2 { Refusal::Unreadable } else { Refusal::Ambiguous });
        };
        let is_rival = |&way: &Assignment| {
            self.likelihood(way) == self.likelihood(likeliest)
                && self.guess_of(way) != self.guess_of(likeliest)
        };
        let is_clearly_wrong =
            right.is_empty() && !all.iter().any(is_rival) && self.spare(likeliest).count() <= 2;
        if !self.is_right(likeliest) && !is_clearly_wrong {
            return Err(Refusal::Ambiguous);
        }
        Ok(self.claim_of(likeliest))
    }

    /// Those that the labels allow. With no labels X comes before Y, or a swap could never be noticed.
    fn assignments(&self) -> Vec<Assignment> {
        let places = |meaning: Meaning| -> Vec<usize> {
            let with = |meaning| (0..self.values.len()).filter(move |&at| self.values[at].meaning == meaning);
            if with(Some(meaning)).next().is_some() {
                with(Some(meaning)).collect()
            } else {
                with(None).collect()
            }
        };
        let mut all = Vec::new();
        for x in places(Meaning::X) {
            for y in places(Meaning::Y).into_iter().filter(|&y| x < y || self.values[y].meaning.is_some()) {
                let sizes: Vec<usize> =
                    places(Meaning::Size).into_iter().filter(|&at| at != x && at != y).collect();
                if self.part == Part::One || sizes.is_empty() {
                    all.push(Assignment { x, y, size: None });
                } else {
                    all.extend(sizes.into_iter().map(|size| Assignment { x, y, size: Some(size) }));
                }
            }
        }
        all
    }

    fn guess_of(&self, Assignment { x, y, size }: Assignment) -> Guess {
        let number = |at: usize| self.values[at].number;
        Guess::Position { x: number(x), y: number(y), size: size.map(number) }
    }

    /// The total is the number that is labelled so, or else the only one that is left over.
    fn claim_of(&self, way: Assignment) -> ClaimedSquare {
        let labelled = self.values.iter().find(|value| value.meaning == Some(Meaning::Total));
        let size = way.size.map(|at| self.values[at].number);
        let spare: Vec<i64> =
            self.spare(way).filter(|&number| number != self.serial && Some(number) != size).collect();
        let left_over = if let [only] = spare[..] { Some(only) } else { None };
        ClaimedSquare { guess: self.guess_of(way), total: labelled.map(|value| value.number).or(left_over) }
    }

    fn is_right(&self, way: Assignment) -> bool {
        self.guess_of(way).square(self.part).is_some_and(|square| self.best.squares().contains(&square))
    }

    /// The numbers that are left over, but for the 3 that is part 1's size.
    fn spare(&self, Assignment { x, y, size }: Assignment) -> impl Iterator<Item = i64> {
        let others = (0..self.values.len()).filter(move |&at| at != x && at != y && Some(at) != size);
        others.map(|at| self.values[at].number).filter(|&number| self.part == Part::Two || number != 3)
    }

    fn has_own_total(&self, way: Assignment) -> bool {
        let square = self.guess_of(way).square(self.part);
        square
            .is_some_and(|square| self.spare(way).any(|number| number == i64::from(self.grid.total(square))))
    }

    /// The greater, the likelier. A program that misnames the best square still prints its total.
    fn likelihood(&self, way: Assignment) -> impl Ord + use<> {
        let is_pair = way.x.abs_diff(way.y) == 1;
        let has_total =
            self.has_own_total(way) || self.spare(way).any(|number| number == i64::from(self.best.total()));
        (
            is_pair,
            Reverse(self.values[way.x.max(way.y)].distance),
            has_total,
            Reverse(self.spare(way).count()),
            way.size.is_none_or(|size| size == way.y + 1),
            self.is_right(way),
            way.x == 0 && self.values.len() <= 3,
        )
    }
}

pub(super) fn meaning_of(number: &Number<'_>) -> Option<Meaning> {
    // In `X,Y,size: 90,269,16` and `power at 90,269`, the word is not about the one number after it.
    if !number.is_last && !number.after.contains(char::is_alphabetic) && !number.after.starts_with(':') {
        return None;
    }
    let labels: [(&[&str], _); 4] = [
        (&["x", "col", "column"], Meaning::X),
        (&["y", "row"], Meaning::Y),
        (&SIZE_WORDS, Meaning::Size),
        (&TOTAL_WORDS, Meaning::Total),
    ];
    labels.into_iter().find(|(words, _)| is_any(number.label(), words)).map(|(_, meaning)| meaning)
}

fn distance(between: &str) -> usize {
    match between.trim() {
        "," => 0,
        "" => between.len().min(2),
        _ => 3,
    }
}
