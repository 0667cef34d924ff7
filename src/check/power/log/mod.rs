//! The log of a search that is still running: can it stop, is it right so far, or where does it go wrong?
//!
//! ```text
//! rows     lines to rows of numbers
//! format   which of those numbers are X, Y, the size and the total
//! entry    one square that is read so
//! audit    all of them in order, to a verdict
//! ```
//!
//! The text is read twice, and only a few entries are held at a time.

mod audit;
mod entry;
mod format;
mod rows;

use std::collections::HashMap;

use self::audit::{Audit, Logged};
use self::rows::LogRows;
use super::question::{ChronalCharge, Question};
use crate::check::verdict::Verdict;
use crate::input::text::filled_lines;
use crate::solver::power::Serial;
use crate::solver::{Part, Progress};

/// Whether a text starts like a log, whichever serial it is for: most of its lines have numbers, and several
/// have the same words and more than one.
pub fn looks_like_log(start: &str) -> bool {
    let (mut counts, mut numbered) = (HashMap::<usize, usize>::new(), 0);
    LogRows::read(start, &Progress::default(), |rows| {
        let own = rows.slots_at_hand().filter(|slot| slot.kind == rows.kind());
        // A 7 is a pipe too.
        let numbers =
            own.filter(|&slot| !matches!(rows.value(slot).map(i64::abs), Some(7 | 77 | 777))).count();
        numbered += usize::from(numbers > 0);
        *counts.entry(rows.kind()).or_default() += usize::from(numbers > 1);
    });
    counts.values().any(|&count| count >= 3) && 2 * numbered > filled_lines(start).count()
}

/// `None` if the text is not a log of squares.
pub fn judge(
    text: &str,
    serial: &Serial,
    chosen: Option<Part>,
    progress: &Progress,
) -> Option<Verdict<ChronalCharge>> {
    let question = &Question::new(serial, Part::Two);
    let formats = format::learn(text, question, chosen, &progress.step(0, 2));
    let main = *formats.first()?;
    let mut audit = Audit::new(question, main.part());
    LogRows::read(text, &progress.step(1, 2), |rows| {
        let last_size = audit.last_size();
        let format = formats.iter().find(|format| format.kind == rows.kind());
        if let Some(entry) =
            format.and_then(|format| format.entry(|slot| rows.value(slot), last_size, question))
            && !(rows.may_be_cut && entry.is_cut_short(question))
        {
            audit.take(Logged { line: rows.line, entry });
        }
    });
    audit.finish(main, &progress.unseen())
}
