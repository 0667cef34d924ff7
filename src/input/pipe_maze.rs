//! The maps of a text: by its lines where they leave no doubt, and else wherever a loop closes.

use std::sync::Arc;

use super::maps::{self, Lined};
use super::rectangle::{self, Rectangle};
use super::row::Row;
use super::text::filled_lines;
use super::{FoundMap, Notice, Problem, wrong_file};
use crate::solver::Progress;

/// There may be none.
pub fn read(
    text: &Arc<String>,
    notices: &mut Vec<Notice>,
    progress: &Progress,
) -> Result<Vec<FoundMap>, Problem> {
    let lined = maps::read(text, &progress.stage(0.0, 0.6));
    // A refusal without a place is about a limit.
    let is_doubtful =
        lined.as_ref().map_or_else(|problem| !problem.excerpts.is_empty(), |lined| lined.is_doubtful);
    let rectangles = if is_doubtful { rectangle::find(text, &progress.stage(0.6, 0.9)) } else { Vec::new() };
    let prefers_rectangles = match &lined {
        _ if rectangles.is_empty() => false,
        Ok(lined) => do_better(&rectangles, lined, &progress.stage(0.9, 1.0)),
        Err(damage) => explain_away(&rectangles, damage, text),
    };
    if let Some((first, last)) = rectangles.first().zip(rectangles.last()).filter(|_| prefers_rectangles) {
        notices.push(Notice::Unwrapped { first_line: *first.lines.start(), last_line: *last.lines.end() });
        return Ok(rectangles.into_iter().map(|rectangle| rectangle.found).collect());
    }
    let Lined { mut maps, notices: found, .. } = lined?;
    // Programs for this puzzle are full of a few tiles in quotes.
    if is_doubtful && wrong_file::is_of_program(text) {
        maps.retain(|found| {
            rectangle::is_roomy(found.map.size()) || rectangle::is_proven(&found.map, progress)
        });
    }
    notices.extend(found.into_iter().filter(|_| !maps.is_empty()));
    Ok(maps)
}

/// Whether they have more loops that close, or as many in more rows.
fn do_better(rectangles: &[Rectangle], lined: &Lined, progress: &Progress) -> bool {
    let tally = |(maps, rows): (usize, usize), found: &FoundMap| (maps + 1, rows + found.map.size().height);
    let with_start = || lined.maps.iter().filter(|found| found.map.starts().next().is_some());
    let of_lines =
        with_start().filter(|found| rectangle::is_proven(&found.map, progress)).fold((0, 0), tally);
    let closed = rectangles.iter().filter(|rectangle| rectangle.is_proven).map(|rectangle| &rectangle.found);
    with_start().next().is_none() || closed.fold((0, 0), tally) > of_lines
}

/// Whether what looked like a foreign character in a row is code, in or away from the maps.
fn explain_away(rectangles: &[Rectangle], damage: &Problem, text: &str) -> bool {
    let number = damage.excerpts[0].position.line;
    let row = filled_lines(text).find(|line| line.number == number).map(Row::new);
    let is_lone = row.is_some_and(|row| {
        row.census.foreign == 1 && !row.body.contains(['{', '}', '[', ']', '(', ')', ';'])
    });
    let is_harmed = |Rectangle { lines, is_bare, .. }: &Rectangle| {
        if lines.contains(&number) {
            *is_bare && is_lone
        } else {
            number + 1 == *lines.start() || number == lines.end() + 1
        }
    };
    let is_explained = |rectangle: &Rectangle| {
        rectangle.is_proven || !rectangle.is_bare && rectangle.lines.contains(&number)
    };
    rectangles.iter().any(is_explained) && !rectangles.iter().any(is_harmed)
}
