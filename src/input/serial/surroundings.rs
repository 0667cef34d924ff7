//! What stands around a serial: titles, comments, remarks and tags.

use crate::text::Line;
use crate::text::numbers::{Number, is_answer_word, numbers, words};

const COMMENT_MARKS: [&str; 8] = ["#", "//", "/*", "*", "--", ";", "%", "(*"];
/// A longer line is no statement of a serial. Digits are not counted, since a serial can have any number.
const MAX_PROSE_BYTES: usize = 4000;
/// More lines of words than this are content.
const MAX_TITLES: usize = 2;

/// What a line with no number for a serial is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum LineKind {
    /// A comment, a rule, a fence or an answer.
    Aside,
    /// Words that could head the file.
    Title,
    Content,
}

/// Whether these lines are more than a title, comments and answers.
pub fn have_content<'a>(mut lines: impl Iterator<Item = Line<'a>>) -> bool {
    let mut titles = 0;
    lines.any(|line| {
        let kind = kind_of(line.text);
        titles += usize::from(kind == LineKind::Title);
        kind == LineKind::Content || titles > MAX_TITLES
    })
}

fn kind_of(line: &str) -> LineKind {
    let Some(text) = without_tags(line) else { return LineKind::Content };
    let found = numbers(&text);
    let text = text.trim();
    let is_rule = text.starts_with("```")
        || text.starts_with("~~~")
        || text.chars().all(|mark| "-=~*/#".contains(mark))
        || text.len() == 1 && !text.contains(char::is_alphanumeric);
    let is_square = matches!(&found[..], [x, y, rest @ ..] if is_wrapping(x.before) && y.before == "," && rest.len() <= 3);
    let is_code = text.contains(['=', '{', ';', '|'])
        || text.split(['(', '[']).rev().skip(1).any(|name| name.ends_with(char::is_alphanumeric));
    let is_heading_number =
        |number: &Number<'_>| ["1", "2", "10", "11", "2018"].contains(&number.digits) || number.is_date;
    let is_answer = is_square || words(text).next().is_some_and(is_answer_word);
    if is_rule || is_answer || is_comment(text) && text.contains(char::is_lowercase) {
        LineKind::Aside
    } else if text.contains(char::is_alphabetic) && found.iter().all(is_heading_number) && !is_code {
        LineKind::Title
    } else {
        LineKind::Content
    }
}

pub fn is_wrapping(marks: &str) -> bool {
    marks.chars().all(|mark| mark.is_whitespace() || "\"'`“”[](){}=.;,:*>#+".contains(mark))
}

pub fn is_comment(line: &str) -> bool {
    let line = line.trim_start();
    COMMENT_MARKS.iter().any(|mark| line.starts_with(mark))
        && !line.starts_with("**")
        && !line.starts_with("#define")
}

pub fn without_remark(line: &str) -> &str {
    let first_digit = line.find(|character: char| character.is_ascii_digit()).unwrap_or(0);
    let (head, rest) = line.split_at(first_digit);
    let comments = [" #", "\t#", "//", " -- ", "/*", " ; ", " ("].map(|mark| rest.find(mark));
    // With no word after it, a dash or an arrow is a sum or an assignment.
    let is_word =
        |text: &str| text.trim_start().chars().take(2).filter(|next| next.is_alphabetic()).count() == 2;
    let asides =
        [" - ", " <-"].map(|mark| rest.find(mark).filter(|start| is_word(&rest[start + mark.len()..])));
    comments.into_iter().chain(asides).flatten().min().map_or(line, |start| &line[..head.len() + start])
}

/// The line with blanks for its HTML tags, so that all else keeps its place. `None` if it is too long.
pub fn without_tags(line: &str) -> Option<String> {
    if line.bytes().filter(|byte| !byte.is_ascii_digit()).nth(MAX_PROSE_BYTES).is_some() {
        return None;
    }
    let mut pieces = line.split('<');
    let mut text = pieces.next()?.to_owned();
    for piece in pieces {
        let is_tag = piece.starts_with(|first: char| first.is_alphabetic() || "/!".contains(first));
        match piece.split_once('>') {
            Some((tag, rest)) if is_tag => text.extend([&" ".repeat(tag.len() + 2), rest]),
            _ => text.extend(["<", piece]),
        }
    }
    Some(text)
}
