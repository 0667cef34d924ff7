//! A Pipe Maze answer as someone pastes it: `6,875`, or `p2: 471 (3 ms)`.
//!
//! Labels, timings and the other part's answer are set aside first. What is left has to be one
//! answer, or else it is refused as ambiguous.

use super::pipes::HalfInteger;
use crate::solver::Part;
use crate::text::numbers::{Number, numbers, spelled_part};
use crate::text::{Problem, ansi};
use crate::wording::escaped;

const COUNT_FORM: &str = "Give one whole number, such as 120.";
/// A number with more digits might not be held exactly.
const MAX_DIGITS: usize = 18;

pub fn count(typed: &str, part: Part) -> Result<HalfInteger, Problem> {
    candidates(&ansi::stripped(typed), part)
        .and_then(|found| one_count(&found))
        .map_err(|reason| reason.problem(typed, COUNT_FORM))
}

/// Why a text is no answer to either puzzle.
#[derive(Clone, Copy)]
pub enum Refusal {
    Unreadable,
    TooLong,
    Ambiguous,
    /// Such as `Part 221`, which may be part 2's 21.
    RunTogether,
}

impl Refusal {
    fn of_value(number: &Number<'_>) -> Self {
        if number.digits.len() > MAX_DIGITS { Self::TooLong } else { Self::Unreadable }
    }

    pub fn of_text(text: &str) -> Self {
        let longest = numbers(text).into_iter().max_by_key(|number| number.digits.len());
        longest.map_or(Self::Unreadable, |number| Self::of_value(&number))
    }

    pub fn problem(self, typed: &str, form: &str) -> Problem {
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
    let mut label = None;
    let mut found = Vec::new();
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
        _ if number.follows_part_word() || number.is_in_word() => Role::Aside,
        _ => Role::Candidate,
    })
}

/// Such as `10b:` or `2 =`, before another number.
fn is_key(number: &Number<'_>) -> bool {
    let after = number.after.trim_start_matches(['a', 'b']).trim_start();
    !number.is_last && after.starts_with([':', '='])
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
