//! The maps of a text: by its lines where they leave no doubt, and else wherever a loop closes.

use std::cell::LazyCell;
use std::collections::BTreeSet;
use std::sync::Arc;

use super::candidate::{Candidate, Setting, closes};
use super::notice::{LineList, Oddities};
use super::row::Row;
use super::text::{Line, filled_lines};
use super::{FoundMap, Notice, PlainForm, Problem, maps, rectangle, statement, wrong_file};
use crate::solver::pipes::Tile;
use crate::solver::{Progress, Size};

/// A smaller map in which no loop closes is more likely a few words, or a program's table of tiles.
const LEAST_BROKEN: Size = Size::new(3, 3);

/// There may be none.
pub fn read(
    text: &Arc<String>,
    notices: &mut Vec<Notice>,
    progress: &Progress,
) -> Result<Vec<FoundMap>, Problem> {
    let search = || rectangle::find(text, &progress.stage(0.6, 1.0));
    let (kept, dropped) = match maps::read(text, &progress.stage(0.0, 0.6)) {
        Ok(lined) if leave_no_doubt(&lined, text) => choose(rated(lined, |_| false), text, progress)?,
        Ok(mut lined) => {
            lined.extend(search());
            choose(rated(lined, |candidate| closes(&candidate.found.map, progress)), text, progress)?
        }
        // A refusal without a place is about a limit.
        Err(limit) if limit.excerpts.is_empty() => return Err(limit),
        Err(damage) => {
            let found = rated(search(), |candidate| closes(&candidate.found.map, progress));
            if !explain_away(&found, &damage, text) {
                return Err(wrong_file::refusal(text, Some(damage)));
            }
            choose(found, text, progress)?
        }
    };
    maps::check_limit(&kept.iter().map(|candidate| candidate.found.map.size()).collect::<Vec<_>>())?;
    notices.extend(notices_for(&kept, &dropped, text));
    Ok(kept.into_iter().map(|candidate| candidate.found).collect())
}

/// Whether the text is these maps, each whole, with no more than titles and answers around them.
fn leave_no_doubt(lined: &[Candidate], text: &str) -> bool {
    let Some(narrowest) = lined.iter().map(|candidate| candidate.found.map.size().width).min() else {
        return false;
    };
    let is_whole = |Candidate { found, oddities, .. }: &Candidate| {
        found.map.size().height > 1 && found.map.starts().next().is_some() && oddities.padded.is_empty()
    };
    let may_be_row = |line: Line<'_>| line.text.len() >= narrowest || line.text.contains('S');
    lined.iter().all(is_whole)
        && !lines_outside(lined, text).any(may_be_row)
        && !statement::have_content(lines_outside(lined, text))
}

struct Rated {
    candidate: Candidate,
    is_proven: bool,
}

/// In order. Of two that overlap, one that is proven is kept, or else the one with more rows.
fn rated(mut candidates: Vec<Candidate>, is_proven: impl Fn(&Candidate) -> bool) -> Vec<Rated> {
    let worth = |Rated { candidate, is_proven }: &Rated| {
        let map = &candidate.found.map;
        (*is_proven, map.starts().next().is_some(), map.size().height, candidate.setting == Setting::OwnLines)
    };
    candidates.sort_by_key(|candidate| candidate.bytes.start);
    let mut apart: Vec<Rated> = Vec::new();
    for candidate in candidates {
        let next = Rated { is_proven: is_proven(&candidate), candidate };
        match apart.last_mut() {
            Some(last) if next.candidate.bytes.start < last.candidate.bytes.end => {
                if worth(&next) > worth(last) {
                    *last = next;
                }
            }
            _ => apart.push(next),
        }
    }
    apart
}

/// The maps, and those that only look like maps. One in which no loop closes is called a broken map
/// only where the file is little else.
fn choose(
    mut all: Vec<Rated>,
    text: &str,
    progress: &Progress,
) -> Result<(Vec<Candidate>, Vec<Candidate>), Problem> {
    // The editor saves any map so, however unfinished.
    let is_saved_map =
        LazyCell::new(|| PlainForm::of(text.as_bytes()).is_some() && filled_lines(text).nth(1).is_some());
    all.retain(|Rated { candidate, is_proven }| *is_proven || looks_like_map(candidate) || *is_saved_map);
    if all.iter().any(|rated| rated.candidate.found.map.starts().next().is_some()) {
        all.retain(|rated| rated.candidate.found.map.starts().next().is_some());
    }
    let candidates = || all.iter().map(|rated| &rated.candidate);
    candidates().try_for_each(|candidate| candidate.check(progress))?;

    let covered: usize = candidates().map(|candidate| candidate.bytes.len()).sum();
    let is_little_else = 2 * covered > text.trim().len()
        || candidates().all(|candidate| candidate.setting == Setting::OwnLines)
            && !statement::have_content(lines_outside(candidates(), text));
    let has_proven = all.iter().any(|rated| rated.is_proven);
    let is_list_of_maps = is_little_else && has_proven && !wrong_file::is_program(text);
    let (mut kept, mut dropped) = (Vec::new(), Vec::new());
    for Rated { candidate, is_proven } in all {
        if is_proven
            || is_little_else && !has_proven
            || is_list_of_maps && candidate.setting == Setting::OwnLines
        {
            kept.push(candidate);
        } else {
            dropped.push(candidate);
        }
    }
    Ok((kept, dropped))
}

fn looks_like_map(Candidate { found: FoundMap { map, .. }, setting, .. }: &Candidate) -> bool {
    let Size { width, height } = map.size();
    if *setting == Setting::OwnLines {
        let has_ground = map.tiles().cells().iter().any(|bits| bits.tile() == Tile::Ground);
        wrong_file::has_several_kinds(map) || height > 1 && has_ground && map.starts().next().is_some()
    } else {
        wrong_file::has_several_kinds(map) && width >= LEAST_BROKEN.width && height >= LEAST_BROKEN.height
    }
}

/// Whether what looked like a foreign character in a row is code, in or away from the maps.
fn explain_away(found: &[Rated], damage: &Problem, text: &str) -> bool {
    let number = damage.excerpts[0].position.line;
    let row = filled_lines(text).find(|line| line.number == number).map(Row::new);
    let is_lone = row.is_some_and(|row| {
        row.census.foreign == 1 && !row.body.contains(['{', '}', '[', ']', '(', ')', ';'])
    });
    let is_harmed = |Rated { candidate: Candidate { lines, setting, .. }, .. }: &Rated| {
        if lines.contains(&number) {
            *setting == Setting::Block && is_lone
        } else {
            number + 1 == *lines.start() || number == lines.end() + 1
        }
    };
    let explains = |Rated { candidate, is_proven }: &Rated| {
        *is_proven || candidate.setting == Setting::Code && candidate.lines.contains(&number)
    };
    let maps = || found.iter().filter(|rated| rated.is_proven || looks_like_map(&rated.candidate));
    maps().any(explains) && !maps().any(is_harmed)
}

fn notices_for(kept: &[Candidate], dropped: &[Candidate], text: &str) -> Vec<Notice> {
    let (Some(first), Some(last)) = (kept.first(), kept.last()) else { return Vec::new() };
    let skipped: LineList = lines_outside(kept, text).map(|line| line.number).collect();
    let mut lost: BTreeSet<usize> = dropped.iter().map(|candidate| *candidate.lines.start()).collect();
    // A flaw in the row with S leaves no rectangle to drop.
    let undropped = lines_outside(kept, text).filter(|line| line.text.contains('S'));
    for row in undropped.map(Row::new).filter(|row| row.length > 2 && row.is_mostly_tiles()) {
        let next = dropped.partition_point(|candidate| *candidate.lines.end() < row.line.number);
        if dropped.get(next).is_none_or(|candidate| !candidate.lines.contains(&row.line.number)) {
            lost.insert(row.line.number);
        }
    }
    let mut oddities = Oddities::default();
    for candidate in kept {
        oddities.absorb(&candidate.oddities);
    }

    let surroundings = if kept.iter().all(|candidate| candidate.setting == Setting::OwnLines) {
        skipped.into_notice(Notice::SkippedAroundMap)
    } else {
        Some(Notice::Unwrapped { first_line: *first.lines.start(), last_line: *last.lines.end() })
    };
    let has_no_start =
        first.found.map.starts().next().is_none() && wrong_file::has_several_kinds(&first.found.map);
    let notices = [
        surroundings,
        lost.into_iter().collect::<LineList>().into_notice(Notice::SkippedMap),
        oddities.markup.into_notice(Notice::SkippedMarkup),
        oddities.gaps.into_notice(Notice::ClosedGap),
        oddities.padded.into_notice(Notice::Padded),
        has_no_start.then_some(Notice::NoStart),
    ];
    notices.into_iter().flatten().collect()
}

/// The lines that are not blank, and hold no part of these maps, which are in order.
fn lines_outside<'a>(
    candidates: impl IntoIterator<Item = &'a Candidate>,
    text: &'a str,
) -> impl Iterator<Item = Line<'a>> {
    let mut spans = candidates.into_iter().map(|candidate| &candidate.lines).peekable();
    filled_lines(text).filter(move |line| {
        while spans.next_if(|span| *span.end() < line.number).is_some() {}
        spans.peek().is_none_or(|span| line.number < *span.start())
    })
}
