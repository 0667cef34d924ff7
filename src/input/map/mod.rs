//! The maps of a text: by its lines where they leave no doubt, and else wherever a loop closes.

mod block;
pub(super) mod candidate;
mod doubt;
pub(super) mod found_map;
pub mod glyph;
pub mod layout;
mod loop_problem;
mod piece;
pub mod plain_form;
mod rectangle;
pub mod row;
mod stretched;
pub(super) mod wrapped;

use std::collections::BTreeSet;
use std::sync::Arc;

use self::candidate::{Candidate, Setting, check_limit, closes};
use self::row::Row;
use super::notice::LineList;
use super::serial::surroundings::have_content;
use super::{FoundMap, Notice, PlainForm, wrong_file};
use crate::solver::pipes::Tile;
use crate::solver::{Progress, Size};
use crate::text::{Line, Problem, filled_lines};

/// A smaller map in which no loop closes is more likely a few words, or a program's table of tiles.
const MIN_BROKEN_SIDE: usize = 3;

/// The maps of a text, of which there may be none.
pub fn read(
    text: &Arc<String>,
    notices: &mut Vec<Notice>,
    progress: &Progress,
) -> Result<Vec<FoundMap>, Problem> {
    let search = || rectangle::find(text, &progress.stage(0.6, 1.0));
    let mut all = match block::find(text, &progress.stage(0.0, 0.6)) {
        Ok(lined) if leave_no_doubt(&lined, text) => lined,
        Ok(lined) => best_of(lined.into_iter().chain(search()).collect(), progress),
        // A refusal without a place is about a limit.
        Err(limit) if limit.excerpts.is_empty() => return Err(limit),
        Err(damage) => {
            let found = best_of(search(), progress);
            let line = damage.excerpts[0].position.line;
            if explain_away(&found, line, text) {
                found
            } else if wrong_file::is_damaged_map(text, line) {
                return Err(damage);
            } else {
                return Ok(Vec::new());
            }
        }
    };
    // The editor saves any map so, however unfinished.
    if PlainForm::of(text.as_bytes()).is_none() || filled_lines(text).nth(1).is_none() {
        all.retain(looks_like_map);
    }
    if all.iter().any(|candidate| candidate.found.has_start()) {
        all.retain(|candidate| candidate.found.has_start());
    }
    piece::drop_pieces(&mut all, text);
    check_limit(&all.iter().map(|candidate| candidate.found.map.size()).collect::<Vec<_>>())?;
    for candidate in &all {
        candidate.check(progress)?;
    }
    let dropped = drop_unproven(&mut all, text);
    notices.extend(notices_for(&all, &dropped, text));
    Ok(all
        .into_iter()
        .map(|Candidate { found, oddities, .. }| found.with_padding(!oddities.padded.is_empty()))
        .collect())
}

/// Whether the text is these maps, each whole, with no more than titles and answers around them.
fn leave_no_doubt(lined: &[Candidate], text: &str) -> bool {
    let Some(narrowest) = lined.iter().map(|candidate| candidate.found.map.size().width).min() else {
        return false;
    };
    let is_whole = |Candidate { found, oddities, .. }: &Candidate| {
        found.map.size().height > 1 && found.has_start() && oddities.padded.is_empty()
    };
    let may_be_row = |line: Line<'_>| line.text.len() >= narrowest || line.text.contains('S');
    lined.iter().all(is_whole)
        && !lines_outside(lined, text).any(may_be_row)
        && !have_content(lines_outside(lined, text))
}

/// Puts them in order. Of two that overlap, one whose loop closes is kept, or else the one with more rows.
fn best_of(mut candidates: Vec<Candidate>, progress: &Progress) -> Vec<Candidate> {
    let worth = |Candidate { found, is_proven, setting, .. }: &Candidate| {
        (*is_proven, found.has_start(), found.map.size().height, *setting == Setting::OwnLines)
    };
    candidates.sort_by_key(|candidate| candidate.bytes.start);
    let mut apart: Vec<Candidate> = Vec::new();
    for mut next in candidates {
        next.is_proven = closes(&next.found.map, progress);
        match apart.last_mut().filter(|last| next.bytes.start < last.bytes.end) {
            Some(last) if worth(&next) > worth(last) => *last = next,
            Some(_) => {}
            None => apart.push(next),
        }
    }
    apart
}

/// Rows in which no loop closes are called a broken map only where the file is little else.
fn drop_unproven(all: &mut Vec<Candidate>, text: &str) -> Vec<Candidate> {
    let is_on_own_lines = |candidate: &Candidate| candidate.setting == Setting::OwnLines;
    let covered: usize = all.iter().map(|candidate| candidate.bytes.len()).sum();
    let is_little_else = 2 * covered > text.trim().len()
        || all.iter().all(is_on_own_lines) && !have_content(lines_outside(all, text));
    // Beside a whole map, a program may well have a sketch or a table of tiles.
    let has_proven = all.iter().any(|other| other.is_proven);
    let is_program = wrong_file::is_program(text);
    let is_broken_map =
        |one: &Candidate| is_little_else && (!has_proven || is_on_own_lines(one) && !is_program);
    all.extract_if(.., |candidate| !candidate.is_proven && !is_broken_map(candidate)).collect()
}

fn looks_like_map(Candidate { found, setting, is_proven, .. }: &Candidate) -> bool {
    let Size { width, height } = found.map.size();
    let has_kinds = wrong_file::has_several_kinds(&found.map);
    if *setting == Setting::OwnLines {
        let has_ground = found.map.tiles().cells().iter().any(|bits| bits.tile() == Tile::Ground);
        has_kinds || height > 1 && has_ground && found.has_start()
    } else {
        *is_proven || has_kinds && width.min(height) >= MIN_BROKEN_SIDE
    }
}

/// Whether what looked like a foreign character on line `number` is code, in or away from the maps.
fn explain_away(found: &[Candidate], number: usize, text: &str) -> bool {
    let row = filled_lines(text).find(|line| line.number == number).map(Row::new);
    let is_lone = row.is_some_and(|row| {
        row.census.foreign == 1 && !row.body.contains(['{', '}', '[', ']', '(', ')', ';'])
    });
    let is_harmed = |Candidate { lines, setting, .. }: &Candidate| {
        let is_beside = number + 1 == *lines.start() || number == lines.end() + 1;
        is_beside || lines.contains(&number) && *setting == Setting::Block && is_lone
    };
    let explains = |Candidate { lines, setting, is_proven, .. }: &Candidate| {
        *is_proven || *setting == Setting::Code && lines.contains(&number)
    };
    let maps = || found.iter().filter(|candidate| looks_like_map(candidate));
    maps().any(explains) && !maps().any(is_harmed)
}

fn notices_for(kept: &[Candidate], dropped: &[Candidate], text: &str) -> Vec<Notice> {
    let (Some(first), Some(last)) = (kept.first(), kept.last()) else { return Vec::new() };
    let surroundings = if kept.iter().all(|candidate| candidate.setting == Setting::OwnLines) {
        LineList::notice(Notice::SkippedAroundMap, lines_outside(kept, text).map(|line| line.number))
    } else {
        Some(Notice::Unwrapped { first_line: *first.lines.start(), last_line: *last.lines.end() })
    };
    // A flaw in the row with S leaves no rectangle to drop, so such rows are looked for too.
    let rows = lines_outside(kept, text).filter(|line| line.text.contains('S')).map(Row::new);
    let mut lost: BTreeSet<usize> =
        rows.filter(|row| row.length > 2 && row.is_mostly_tiles()).map(|row| row.line.number).collect();
    for Candidate { found, .. } in dropped {
        lost.extend(found.map.starts().take(1).map(|start| found.layout.position(start).line));
    }
    let oddities = || kept.iter().map(|candidate| &candidate.oddities);
    let has_no_start = !first.found.has_start() && wrong_file::has_several_kinds(&first.found.map);
    let notices = [
        surroundings,
        LineList::notice(Notice::SkippedMap, lost),
        LineList::notice(Notice::SkippedMarkup, oddities().flat_map(|found| &found.markup).copied()),
        LineList::notice(Notice::ClosedGap, oddities().flat_map(|found| &found.gaps).copied()),
        LineList::notice(Notice::Padded, oddities().flat_map(|found| &found.padded).copied()),
        has_no_start.then_some(Notice::NoStart),
    ];
    notices.into_iter().flatten().collect()
}

/// The lines that are not blank, and hold no part of these maps, which are in order.
fn lines_outside<'a>(candidates: &'a [Candidate], text: &'a str) -> impl Iterator<Item = Line<'a>> {
    let mut spans = candidates.iter().map(|candidate| &candidate.lines).peekable();
    filled_lines(text).filter(move |line| {
        while spans.next_if(|span| *span.end() < line.number).is_some() {}
        spans.peek().is_none_or(|span| line.number < *span.start())
    })
}
