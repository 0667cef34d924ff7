//! An answer as someone pastes it: `6,875`, `p2: 471 (3 ms)`, `{ x: 90, y: 269, size: 16, score: 113 }`.
//!
//! Labels, timings and the other part's answer are set aside first. What is left has to be one
//! answer, or else it is refused as ambiguous.

use super::pipes::HalfInteger;
use super::power::Guess;
use crate::input::numbers::{Number, numbers};
use crate::input::{Problem, ansi};
use crate::solver::Part;
use crate::solver::power::PowerGrid;
use crate::wording::escaped;

const COUNT_FORM: &str = "Give one whole number, such as 120.";
const SQUARE_FORM: &str = "Give X,Y for part 1, or X,Y,size for part 2.";
/// After these, a number is never the answer.
pub const PART_NAMES: [&str; 5] = ["part", "pt", "teil", "parte", "partie"];
const DATE_WORDS: [&str; 3] = ["day", "year", "aoc"];
const YEARS: [&str; 2] = ["2018", "2023"];
/// After these, a 1 or a 2 names the part if another number follows.
const PART_WORDS: [&str; 15] = [
    "p", "a", "q", "answer", "ans", "solution", "sol", "result", "res", "star", "task", "puzzle", "problem",
    "level", "question",
];
const SIZE_WORDS: [&str; 11] = ["size", "s", "sz", "n", "k", "side", "width", "w", "len", "length", "dim"];
const TOTAL_WORDS: [&str; 9] = ["total", "power", "score", "sum", "value", "val", "level", "p", "pow"];

/// A Pipe Maze answer.
pub fn count(typed: &str, part: Part) -> Result<HalfInteger, Problem> {
    let text = ansi::stripped(typed);
    let found = candidates(&text, part).map_err(|reason| reason.problem(typed, COUNT_FORM))?;
    let is_group = |number: &Number<'_>| {
        number.digits.len() == 3 && [",", " ", "_", "'", "’", "\u{A0}", "\u{202F}"].contains(&number.before)
    };
    let halves = match &found[..] {
        [] => Err(Refusal::Unreadable),
        [only] => only.halves().ok_or(Refusal::Unreadable),
        [first, rest @ ..]
            if first.digits.len() <= 3 && first.fraction.is_empty() && rest.iter().all(is_group) =>
        {
            let digits: String = found.iter().map(|number| number.digits).collect();
            let fraction = rest[rest.len() - 1].fraction;
            Number { digits: &digits, fraction, ..first.clone() }.halves().ok_or(Refusal::Unreadable)
        }
        _ => Err(Refusal::Ambiguous),
    };
    halves.map(HalfInteger::half_of).map_err(|reason| reason.problem(typed, COUNT_FORM))
}

/// A Chronal Charge answer, or the total that some give in its place. `grid` tells which of several
/// numbers is the square's total.
pub fn guess(typed: &str, part: Part, grid: &PowerGrid) -> Result<Guess, Problem> {
    let text = ansi::stripped(typed);
    candidates(&text, part)
        .and_then(|found| square(&found, part, grid))
        .map_err(|reason| reason.problem(typed, SQUARE_FORM))
}

#[derive(Clone, Copy)]
enum Refusal {
    Unreadable,
    Ambiguous,
    /// Such as `Part 221`, which may be part 2's 21.
    RunTogether,
}

impl Refusal {
    fn problem(self, typed: &str, form: &str) -> Problem {
        let shown = escaped(&typed.trim().chars().take(40).collect::<String>());
        let cause = match self {
            Self::Unreadable => format!("“{shown}” cannot be read as an answer."),
            Self::Ambiguous => {
                format!("“{shown}” is ambiguous: it is not clear which of its numbers are the answer.")
            }
            Self::RunTogether => format!("“{shown}” is ambiguous: it is not clear where its label ends."),
        };
        Problem::new(cause, form)
    }
}

/// What a number is doing in the text.
enum Role {
    /// It says that what follows answers this part.
    Heading(Part),
    /// A day, a year, a timing or the end of a name.
    Aside,
    Candidate,
}

/// The numbers that may be the answer to `part`. Where the text labels both parts, only that one's.
fn candidates(text: &str, part: Part) -> Result<Vec<Number<'_>>, Refusal> {
    let all = numbers(text);
    let (mut section, mut kept) = (None, Vec::new());
    for (index, number) in all.iter().enumerate() {
        let words = number.before.to_lowercase();
        let spelled = [("part one", Part::One), ("part two", Part::Two)]
            .into_iter()
            .rfind(|(name, _)| words.contains(name));
        section = spelled.map(|(_, part)| part).or(section);
        match role(number, kept.is_empty(), index + 1 == all.len())? {
            Role::Heading(part) => section = Some(part),
            Role::Aside => {}
            Role::Candidate => kept.push((section, number.clone())),
        }
    }
    if kept.iter().any(|(section, _)| *section == Some(part)) {
        kept.retain(|(section, _)| *section == Some(part));
    }
    Ok(kept.into_iter().map(|(_, number)| number).collect())
}

/// A number `leads` if no candidate has come before it.
fn role(number: &Number<'_>, leads: bool, is_last: bool) -> Result<Role, Refusal> {
    let label = number.label();
    let follows = |words: &[&str]| {
        words.contains(&label.as_str())
            && number.before.trim_end_matches([' ', '_', '#', '.', '-']).to_lowercase().ends_with(&label)
    };
    let is_field = ["x", "y"].contains(&label.as_str()) || SIZE_WORDS.contains(&label.as_str());
    // Such as `10b:` or `2 =`.
    let is_key = !is_last
        && !is_field
        && number.after.trim_start_matches(['a', 'b']).trim_start().starts_with([':', '=']);
    let is_bullet = leads && number.after.starts_with([')', ']', '.']);
    let is_date = leads
        && !is_last
        && (["-", "/"].contains(&number.before)
            || YEARS.contains(&number.digits)
                && number.after.contains(|next: char| next.is_alphabetic() || "-/".contains(next)));
    let part = Part::BOTH
        .into_iter()
        .zip(["1", "2"])
        .find(|(_, digit)| number.digits.trim_start_matches('0') == *digit);
    Ok(match part {
        _ if follows(&DATE_WORDS) || is_date || number.is_time() => Role::Aside,
        Some((part, _))
            if !is_last
                && (is_key
                    || is_bullet
                    || follows(&PART_NAMES)
                    || follows(&PART_WORDS) && !number.after.starts_with(',')) =>
        {
            Role::Heading(part)
        }
        None if follows(&PART_NAMES) && is_last && leads => return Err(Refusal::RunTogether),
        _ if follows(&PART_NAMES) || is_key && leads || number.is_in_word() && !is_field => Role::Aside,
        _ => Role::Candidate,
    })
}

fn square(found: &[Number<'_>], part: Part, grid: &PowerGrid) -> Result<Guess, Refusal> {
    let (mut x, mut y, mut size, mut total, mut unnamed) = (None, None, None, None, Vec::new());
    for (index, number) in found.iter().enumerate() {
        let (value, label) = (number.whole().ok_or(Refusal::Unreadable)?, number.label());
        // In `X,Y,size: 90,269,16` and `power at 90,269`, the word is not about the one number after it.
        let stands_alone = found.get(index + 1).is_none_or(|next| next.before.trim() != ",");
        match label.as_str() {
            "x" if number.before.trim() == "x" && index > 0 && found[index - 1].whole() == Some(value) => {
                size = unnamed.pop().or(size);
            }
            "x" if stands_alone => x = Some(value),
            "y" if stands_alone => y = Some(value),
            word if stands_alone && SIZE_WORDS.contains(&word) => size = Some(value),
            word if stands_alone && TOTAL_WORDS.contains(&word) => total = Some(value),
            _ => unnamed.push(value),
        }
    }
    let position = |x, y, size: Option<i64>| Guess::Position {
        x,
        y,
        size: size.filter(|&size| part == Part::Two || size != 3),
    };
    let has_total = |guess: &Guess, total: i64| {
        guess.square(part).is_some_and(|square| i64::from(grid.total(square)) == total)
    };
    match (x, y, &unnamed[..]) {
        (Some(x), Some(y), rest) => {
            Ok(position(x, y, size.or(rest.first().copied().filter(|_| part == Part::Two))))
        }
        (None, None, &[]) => total.map(Guess::Number).ok_or(Refusal::Unreadable),
        (None, None, &[number]) if size.is_none() => Ok(Guess::Number(number)),
        (None, None, &[x, y]) => Ok(position(x, y, size)),
        (None, None, &[x, y, size])
            if part == Part::Two && unnamed.len() == found.len() - usize::from(total.is_some()) =>
        {
            Ok(position(x, y, Some(size)))
        }
        (None, None, &[x, y, width, height]) if width == height => Ok(position(x, y, Some(width))),
        (None, None, &[first, .., last]) if unnamed.len() <= 4 => {
            let of = |numbers: &[i64]| position(numbers[0], numbers[1], numbers.get(2).copied().or(size));
            let (leading, trailing) = (of(&unnamed[..unnamed.len() - 1]), of(&unnamed[1..]));
            // Failing the total, brackets or a wider gap say which number stands apart.
            let gap = |index: usize| found[index].before.len();
            match (gap(1).cmp(&gap(found.len() - 1)), &unnamed[..]) {
                _ if has_total(&leading, last) => Ok(leading),
                _ if has_total(&trailing, first) => Ok(trailing),
                (std::cmp::Ordering::Less, _) => Ok(leading),
                (std::cmp::Ordering::Greater, _) => Ok(trailing),
                (_, &[x, y, size]) => Ok(position(x, y, Some(size))),
                _ => Err(Refusal::Ambiguous),
            }
        }
        _ => Err(Refusal::Ambiguous),
    }
}
