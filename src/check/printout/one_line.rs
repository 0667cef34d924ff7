//! A picture that was printed as one value: a string with `\n` in it, or a list of rows.

use crate::text::{QUOTES, filled_lines};

/// What may stand between two rows. A list of lists also has quotes between its cells, so brackets come first.
const JOINS: [&str; 8] = ["\\n", "<br>", "],", "] [", "', '", "','", "\", \"", "\",\""];

/// The rows of one line, each on a line of its own.
pub struct UnfoldedLine {
    pub number: usize,
    pub rows: String,
}

/// The longest line that holds at least `least_rows` rows. Of equals, the last.
pub fn unfold(text: &str, least_rows: usize) -> Option<UnfoldedLine> {
    let join_in = |line: &str| JOINS.into_iter().find(|join| line.split(join).nth(least_rows - 1).is_some());
    let folded = filled_lines(text).filter_map(|line| Some((line, join_in(line.text)?)));
    let (line, join) = folded.max_by_key(|(line, _)| line.text.len())?;
    let is_list_of_lists = join.starts_with(']');
    let mut rows = String::new();
    let mut pieces = line.text.split(join).peekable();
    while let Some(mut row) = pieces.next() {
        // The code before and after the rows would be taken for cells.
        if is_list_of_lists {
            row = after_last(&['['], row);
        } else if rows.is_empty() {
            row = after_last(&QUOTES, row);
        } else if pieces.peek().is_none() {
            row = row.split(QUOTES).next().unwrap_or_default();
        }
        // What is no JSON string may still be read as it is written.
        let unescaped = serde_json::from_str(&format!("\"{row}\"")).unwrap_or_else(|_| row.to_owned());
        rows += unescaped.trim_end_matches('\r').trim_end_matches("\\r");
        rows.push('\n');
    }
    Some(UnfoldedLine { number: line.number, rows })
}

/// What follows the last of these signs. A colour code has a bracket too, so the search ends at the first one.
fn after_last<'a>(signs: &[char], piece: &'a str) -> &'a str {
    let head = piece.split(['\\', '\x1B']).next().unwrap_or_default();
    head.rsplit_once(signs).map_or(piece, |(_, in_row)| &piece[head.len() - in_row.len()..])
}
