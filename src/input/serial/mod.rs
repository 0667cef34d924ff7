//! Finding the serial among whatever else a file says.
//!
//! A serial needs evidence: it is the file's only content, or a label or a name says what it is.
//! Being the only number is not evidence. The numbers with the best evidence must all agree.

mod claim;
pub mod surroundings;

use self::claim::{Evidence, claims};
use self::surroundings::have_content;
use super::notice::LineList;
use super::{Notice, wrong_file};
use crate::solver::Progress;
use crate::solver::power::{Serial, SerialError};
use crate::text::{Excerpt, Line, Problem, filled_lines};
use crate::wording::sentence;

/// With more candidates than this, the file is a list of something else.
const MAX_CANDIDATES: usize = 20;
/// The most digits that a real serial has. The fewest is one less.
const REAL_DIGITS: usize = 4;

#[derive(Clone, Copy)]
struct ClaimedSerial<'a> {
    line: Line<'a>,
    number: &'a str,
    evidence: Evidence,
}

impl ClaimedSerial<'_> {
    fn excerpt(&self) -> Excerpt {
        Excerpt::new(self.line, self.line.column_of(self.number))
    }

    fn serial(&self) -> Result<Serial, SerialError> {
        self.number.replace('_', "").parse()
    }
}

pub fn read(text: &str, notices: &mut Vec<Notice>, progress: &Progress) -> Result<Serial, Problem> {
    let candidates = candidates(text, progress);
    let first = candidates.first().ok_or_else(|| wrong_file::refusal(text))?;
    let serial = first.serial();
    let mut others = candidates.iter().filter(|other| other.serial() != serial);
    if let Some(second) = others.next() {
        return Err(if others.next().is_some() {
            wrong_file::refusal(text)
        } else {
            ambiguous(first, second)
        });
    }
    let serial = serial.map_err(|error| {
        let excerpt = first.excerpt();
        let cause = format!("The number at {} is not a serial. {}", excerpt.position, sentence(&error));
        Problem::new(cause, "Copy the serial from the puzzle page again.").showing([excerpt])
    })?;

    let other_lines =
        filled_lines(text).map(|line| line.number).filter(|&number| number != first.line.number);
    notices.extend(LineList::notice(Notice::SkippedAroundSerial, other_lines));
    let digits = serial.digit_count();
    if digits > REAL_DIGITS {
        notices.push(Notice::LongSerial { digits });
    }
    Ok(serial)
}

/// The numbers that have enough evidence.
fn candidates<'a>(text: &'a str, progress: &Progress) -> Vec<ClaimedSerial<'a>> {
    let unclaimed = filled_lines(text).filter(|line| claims(line.text).is_empty());
    let mut all = Vec::new();
    let mut has_content = have_content(unclaimed);
    for line in filled_lines(text) {
        progress.report(line.offset, text.len());
        for claim in claims(line.text) {
            all.push(ClaimedSerial { line, number: &line.text[claim.span], evidence: claim.evidence });
        }
        if all.len() > MAX_CANDIDATES {
            has_content = true;
            all.retain(|candidate| candidate.evidence > Evidence::Alone);
            if all.len() > MAX_CANDIDATES {
                return Vec::new();
            }
        }
    }
    if has_content {
        // A program that reads its serial often sets it to 0 first.
        all.retain(|candidate| candidate.evidence > Evidence::Alone && candidate.number != "0");
    }
    let best = all.iter().map(|candidate| candidate.evidence).max();
    if has_content || best == Some(Evidence::Own) && all.len() > 2 {
        all.retain(|candidate| Some(candidate.evidence) == best);
    }
    all
}

fn ambiguous(first: &ClaimedSerial<'_>, second: &ClaimedSerial<'_>) -> Problem {
    let excerpts = [first.excerpt(), second.excerpt()];
    let cause = format!(
        "Two numbers could be the serial, at {} and at {}.",
        excerpts[0].position, excerpts[1].position
    );
    Problem::new(cause, "Keep only the serial in the file.").showing(excerpts)
}
