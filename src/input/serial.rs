//! Finding the serial among whatever else a file says.
//!
//! A number that stands alone or follows a label is a candidate. Failing those, so is a number in
//! a short sentence. Dates, headings and answers never are. Candidates must all agree.

use super::lines::{Line, filled_lines};
use super::notice::Tally;
use super::row::Row;
use super::{Excerpt, Notice, Problem};
use crate::solver::Progress;
use crate::solver::power::{Serial, SerialError};
use crate::wording::sentence;

const LABELS: [&str; 3] = ["serial", "input", "sn"];
/// Words that may stand between a label and its number.
const FILLERS: [&str; 6] = ["is", "was", "number", "no", "nr", "num"];
/// Words after which a number is something else.
const OTHER_LABELS: [&str; 9] = ["day", "part", "year", "aoc", "code", "example", "size", "total", "power"];
const ANSWER_LABELS: [&str; 3] = ["part", "answer", "solution"];
/// A file with more lines than this is not a sentence about a serial.
const SENTENCE_LINES: usize = 3;

#[derive(Clone, Copy)]
struct Candidate<'a> {
    line: Line<'a>,
    number: &'a str,
    is_certain: bool,
}

impl Candidate<'_> {
    fn excerpt(&self) -> Excerpt {
        Excerpt::new(self.line, self.line.column_of(self.number))
    }

    fn serial(&self) -> Result<Serial, SerialError> {
        self.number.trim_start_matches('+').parse()
    }
}

pub fn read(text: &str, notices: &mut Vec<Notice>, progress: &Progress) -> Result<Serial, Problem> {
    let all =
        || filled_lines(text).inspect(|line| progress.report(line.offset, text.len())).flat_map(candidates);
    let has_certain = all().any(|candidate| candidate.is_certain);
    if !has_certain && filled_lines(text).nth(SENTENCE_LINES).is_some() {
        return Err(neither(text));
    }
    let mut found = all().filter(|candidate| candidate.is_certain == has_certain);
    let first = found.next().ok_or_else(|| neither(text))?;
    let serial = first.serial();
    if let Some(second) = found.find(|other| other.serial() != serial) {
        return Err(if found.next().is_some() { neither(text) } else { ambiguous(first, second) });
    }
    let serial = serial.map_err(|error| {
        let excerpt = first.excerpt();
        let cause = format!("The number at {} is not a serial. {}", excerpt.position, sentence(&error));
        Problem::new(cause, "Copy the serial from the puzzle page again.").showing([excerpt])
    })?;

    let mut skipped = Tally::default();
    filled_lines(text)
        .filter(|line| line.number != first.line.number)
        .for_each(|line| skipped.add(line.number));
    notices.extend(skipped.into_notice(Notice::SkippedAroundSerial));
    Ok(serial)
}

fn candidates(line: Line<'_>) -> impl Iterator<Item = Candidate<'_>> {
    let is_any = |word: &str, list: &[&str]| list.iter().any(|known| word.eq_ignore_ascii_case(known));
    let has_words = tokens(line.text).any(|token| !is_number(token));
    let is_answer = tokens(line.text)
        .next()
        .is_some_and(|word| is_any(word.trim_end_matches(char::is_numeric), &ANSWER_LABELS));
    let mut label = "";
    let mut follows_position = false;
    tokens(line.text).filter_map(move |token| {
        if !is_number(token) {
            label = if is_any(token, &FILLERS) { label } else { token };
            return None;
        }
        let label = std::mem::take(&mut label);
        let is_labelled = is_any(label, &LABELS);
        follows_position |= token.contains(',');
        let is_heading = has_words && token == "2018";
        let is_other = is_answer || follows_position || is_heading || is_any(label, &OTHER_LABELS);
        (is_labelled || !is_other).then_some(Candidate {
            line,
            number: token,
            is_certain: is_labelled || !has_words,
        })
    })
}

/// Words and numbers outside HTML tags. A number keeps its sign, and any separator between digits.
fn tokens(line: &str) -> impl Iterator<Item = &str> {
    let outside_tags = line.split('<').enumerate().map(|(index, piece)| match piece.split_once('>') {
        Some((_, after))
            if index > 0
                && piece.starts_with(|first: char| first.is_alphabetic() || "/!".contains(first)) =>
        {
            after
        }
        _ => piece,
    });
    outside_tags
        .flat_map(|text| {
            text.split(|character: char| !character.is_alphanumeric() && !"+-−–.,".contains(character))
        })
        .map(|token| {
            token.trim_end_matches(|character: char| !character.is_alphanumeric()).trim_start_matches(',')
        })
        .filter(|token| !token.is_empty())
}

fn is_number(token: &str) -> bool {
    token.chars().all(|character| character.is_ascii_digit() || !character.is_alphanumeric())
}

fn ambiguous(first: Candidate<'_>, second: Candidate<'_>) -> Problem {
    let excerpts = [first.excerpt(), second.excerpt()];
    let cause = format!(
        "Two numbers could be the serial, at {} and at {}.",
        excerpts[0].position, excerpts[1].position
    );
    Problem::new(cause, "Keep only the serial in the file.").showing(excerpts)
}

fn neither(text: &str) -> Problem {
    // With a foreign character in every row, no clean row was there to show it up.
    let rows: Vec<Row<'_>> = filled_lines(text).take(2).map(Row::new).collect();
    match &rows[..] {
        [first, second] if [first, second].iter().all(|row| !row.is_clean() && row.is_mostly_tiles()) => {
            first.damage()
        }
        _ => Problem::new(
            "This is neither a pipe map nor a serial number.",
            "Open the input of 2023 day 10 (rows of | - L J 7 F . S) or of 2018 day 11 (one whole number).",
        )
        .showing(rows.first().map(|row| Excerpt::new(row.line, 1))),
    }
}
