//! Finding the serial among whatever else a file says.
//!
//! A serial needs evidence: it is the file's only content, or a label or a name says what it is.
//! Being the only number is not evidence. The numbers with the best evidence must all agree.

use super::notice::LineList;
use super::statement::{self, Evidence, LineKind, REAL_DIGITS};
use super::text::{Line, filled_lines};
use super::{Excerpt, Notice, Problem, wrong_file};
use crate::solver::Progress;
use crate::solver::power::{Serial, SerialError};
use crate::wording::sentence;

/// More lines of words than this are content.
const MOST_TITLES: usize = 2;
/// With more candidates than this, the file is a list of something else.
const MOST_CANDIDATES: usize = 20;

#[derive(Clone, Copy)]
struct Candidate<'a> {
    line: Line<'a>,
    number: &'a str,
    evidence: Evidence,
}

impl Candidate<'_> {
    fn excerpt(&self) -> Excerpt {
        Excerpt::new(self.line, self.line.column_of(self.number))
    }

    fn serial(&self) -> Result<Serial, SerialError> {
        self.number.replace('_', "").parse()
    }
}

pub fn read(text: &str, notices: &mut Vec<Notice>, progress: &Progress) -> Result<Serial, Problem> {
    let candidates = candidates(text, progress);
    let first = candidates.first().ok_or_else(|| wrong_file::of_stranger(text))?;
    let serial = first.serial();
    let mut others = candidates.iter().filter(|other| other.serial() != serial);
    if let Some(second) = others.next() {
        return Err(if others.next().is_some() {
            wrong_file::of_stranger(text)
        } else {
            ambiguous(first, second)
        });
    }
    let serial = serial.map_err(|error| {
        let excerpt = first.excerpt();
        let cause = format!("The number at {} is not a serial. {}", excerpt.position, sentence(&error));
        Problem::new(cause, "Copy the serial from the puzzle page again.").showing([excerpt])
    })?;

    let mut skipped = LineList::default();
    filled_lines(text)
        .filter(|line| line.number != first.line.number)
        .for_each(|line| skipped.add(line.number));
    notices.extend(skipped.into_notice(Notice::SkippedAroundSerial));
    let digits = serial.digit_count();
    notices.extend(
        (first.evidence == Evidence::Alone && digits > REAL_DIGITS).then_some(Notice::LongSerial { digits }),
    );
    Ok(serial)
}

/// Those with enough evidence.
fn candidates<'a>(text: &'a str, progress: &Progress) -> Vec<Candidate<'a>> {
    let (mut all, mut titles, mut has_content) = (Vec::new(), 0, false);
    for line in filled_lines(text) {
        progress.report(line.offset, text.len());
        let claims = statement::claims(line.text);
        if claims.is_empty() && !has_content {
            let kind = statement::kind_of(line.text);
            titles += usize::from(kind == LineKind::Title);
            has_content = kind == LineKind::Content || titles > MOST_TITLES;
        }
        for claim in claims {
            all.push(Candidate { line, number: &line.text[claim.span], evidence: claim.evidence });
        }
        if all.len() > MOST_CANDIDATES {
            has_content = true;
            all.retain(|candidate| candidate.evidence > Evidence::Alone);
            if all.len() > MOST_CANDIDATES {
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

fn ambiguous(first: &Candidate<'_>, second: &Candidate<'_>) -> Problem {
    let excerpts = [first.excerpt(), second.excerpt()];
    let cause = format!(
        "Two numbers could be the serial, at {} and at {}.",
        excerpts[0].position, excerpts[1].position
    );
    Problem::new(cause, "Keep only the serial in the file.").showing(excerpts)
}
