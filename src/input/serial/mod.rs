//! Finding the serial among whatever else a file says.
//!
//! A serial needs evidence: it is the file's only content, or a label or a name says what it is.
//! Being the only number is not evidence. The numbers with the best evidence must all agree.

use std::ops::Range;

use super::notice::LineList;
use super::{Notice, wrong_file};
use crate::solver::Progress;
use crate::solver::power::{Serial, SerialError};
use crate::text::numbers::{Number, is_answer_word, is_any, is_example_word, numbers, words, words_backward};
use crate::text::{Excerpt, Line, Problem, QUOTES, UNDECODED, filled_lines};
use crate::wording::sentence;

/// With more candidates than this, the file is a list of something else.
const MOST_CANDIDATES: usize = 20;
/// The most digits that a real serial has. The fewest is one less.
const REAL_DIGITS: usize = 4;
/// Words that say that a number is the serial. They may be parts of a name, as in `gridSerial`.
const LABELS: [&str; 4] = ["serial", "input", "sn", "mine"];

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
    let (mut all, mut has_content) = (Vec::new(), have_content(unclaimed));
    for line in filled_lines(text) {
        progress.report(line.offset, text.len());
        for claim in claims(line.text) {
            all.push(ClaimedSerial { line, number: &line.text[claim.span], evidence: claim.evidence });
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

fn ambiguous(first: &ClaimedSerial<'_>, second: &ClaimedSerial<'_>) -> Problem {
    let excerpts = [first.excerpt(), second.excerpt()];
    let cause = format!(
        "Two numbers could be the serial, at {} and at {}.",
        excerpts[0].position, excerpts[1].position
    );
    Problem::new(cause, "Keep only the serial in the file.").showing(excerpts)
}

/// Words that may stand between a label and its number, and leave it a label.
const FILLERS: [&str; 35] = [
    "is", "was", "number", "no", "nr", "num", "n", "id", "value", "val", "data", "for", "of", "day", "year",
    "aoc", "the", "this", "my", "grid", "puzzle", "int", "integer", "long", "usize", "isize", "i", "u",
    "str", "string", "fuel", "cell", "device", "real", "actual",
];
/// Words that give a name its value with no sign, as in `#define SERIAL 18`.
const DEFINERS: [&str; 7] = ["define", "def", "defvar", "defparameter", "defconstant", "setq", "set"];
/// Words by which a file hands over its one value.
const EXPORTS: [&str; 5] = ["module", "exports", "export", "default", "return"];
const COMMENT_MARKS: [&str; 8] = ["#", "//", "/*", "*", "--", ";", "%", "(*"];
const TYPE_SUFFIXES: [&str; 7] = ["", "i", "u", "usize", "isize", "L", "n"];
const OPERATORS: [char; 10] = ['+', '*', '/', '%', '<', '>', '!', ',', '?', '&'];
/// A statement has at most so many bytes besides digits, of which a serial can have any number.
const LONGEST_PROSE: usize = 4000;
/// No statement of a serial has more.
const MOST_NUMBERS: usize = 20;
/// More lines of words than this are content.
const MOST_TITLES: usize = 2;

/// How strongly a line says that its number is the serial, the weakest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Evidence {
    /// The number stands alone, or after a label in passing. That counts only if nothing else is in the file.
    Alone,
    /// A comment gives it as the serial.
    Remarked,
    /// A name or a label is given this value.
    Assigned,
    /// It is stated as on the puzzle's page, below its examples.
    Own,
}

/// A number that a line offers as the serial.
pub struct Claim {
    pub span: Range<usize>,
    pub evidence: Evidence,
}

/// What a line with no number for a serial is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum LineKind {
    /// A comment, a rule, a fence or an answer.
    Aside,
    /// Words that could head the file.
    Title,
    Content,
}

pub fn claims(line: &str) -> Vec<Claim> {
    if !line.contains(|character: char| character.is_ascii_digit()) {
        return Vec::new();
    }
    let is_comment = is_comment(line);
    let Some(line) = without_tags(line) else { return Vec::new() };
    let line = if is_comment { &line } else { without_remark(&line) };
    let found = numbers(line);
    let claim = |number: &Number<'_>, evidence| {
        // The point of `.5` belongs to the number.
        let is_fraction =
            number.before.strip_suffix('.').is_some_and(|rest| !rest.ends_with(char::is_alphabetic));
        Claim { span: number.span.start - usize::from(is_fraction)..number.span.end, evidence }
    };
    if found.len() > MOST_NUMBERS {
        Vec::new()
    } else if !is_comment && stand_alone(&found) {
        found.iter().map(|number| claim(number, Evidence::Alone)).collect()
    } else {
        let labelled = |number| Some(claim(number, evidence_for(number, line, is_comment)?));
        found.iter().filter_map(labelled).collect()
    }
}

/// Whether one or two numbers are all that their line holds. With a comma between, they are an answer.
fn stand_alone(found: &[Number<'_>]) -> bool {
    let is_handed_over = |lead: &str| {
        words(lead).all(|word| is_any(word, &EXPORTS)) && is_wrapping(&lead.replace(char::is_alphabetic, ""))
    };
    match found {
        [only] => is_handed_over(only.before) && is_wrapping(only.after),
        [one, two] => two.before != "," && [one.before, two.before, two.after].into_iter().all(is_wrapping),
        _ => false,
    }
}

/// `None` unless a label says what the number is, and the number is all that the label stands for.
fn evidence_for(number: &Number<'_>, line: &str, is_comment: bool) -> Option<Evidence> {
    let (before, after) = (&line[..number.span.start], &line[number.span.end..]);
    let label = label_ending(before)?;
    let has_sign = assigns(&before[label.end..])?;
    if number.is_in_word() || number.is_date || !is_whole_value(number, before, after) {
        return None;
    }

    let mut earlier_words = words_backward(&line[..label.start]).map(|word| &line[word]).take(2).peekable();
    let is_defined = earlier_words.peek().is_some_and(|word| is_any(word, &DEFINERS));
    let is_own = earlier_words.any(|word| is_any(word, &["your", "my"]));
    let is_assigned = has_sign || is_defined;
    let says_serial = words(&before[label.start..]).any(|word| is_any(word, &["serial"]));
    // Any program has an `input`, and an argument or a comment is as often about an example.
    let is_beyond_doubt = says_serial && !is_comment && !before.contains('(') && is_wrapping(after);
    let looks_real = (REAL_DIGITS - 1..=REAL_DIGITS).contains(&number.digits.replace('_', "").len());
    Some(if !is_assigned || !(is_beyond_doubt || looks_real) {
        Evidence::Alone
    } else if is_own {
        Evidence::Own
    } else if !is_comment {
        Evidence::Assigned
    } else if says_serial {
        Evidence::Remarked
    } else {
        Evidence::Alone
    })
}

/// The first label among the words with which `text` ends. `LAST_SERIAL` and `the example input` are
/// about another one, and are none.
fn label_ending(text: &str) -> Option<Range<usize>> {
    let is_label = |word: &Range<usize>| is_any(&text[word.clone()], &LABELS);
    let is_filler = |word: &Range<usize>| is_any(&text[word.clone()], &FILLERS);
    let label =
        words_backward(text).take_while(|word| is_label(word) || is_filler(word)).filter(is_label).last()?;
    let before = &text[..label.start];
    let name = &before[before.trim_end_matches(|last: char| last.is_alphabetic() || last == '_').len()..];
    let is_qualified = !words(name).all(|word| is_any(word, &FILLERS))
        || words_backward(before).next().is_some_and(|word| is_example_word(&before[word]));
    (!is_qualified).then_some(label)
}

/// Whether the text from a label to a number gives it as a value, as in `serial: 18` or `Input 1 is 18`
/// but not in `serial 18`. `None` for a sum, a comparison, a call or an index, as in `input[:7]`.
fn assigns(link: &str) -> Option<bool> {
    let link = link.replace("<-", "=").replace("=>", "=").replace("**", "").replace("&str", "");
    let (name, value) = link.rsplit_once([':', '=']).unwrap_or((&link, ""));
    let is_balanced = name.matches(['(', '[']).count() == name.matches([')', ']']).count();
    // A byte that is not UTF-8 may have been a minus sign.
    let is_computed = link.contains(OPERATORS) || link.contains("==") || link.ends_with(UNDECODED);
    // `Input 1` and `Input 2018 day 11` have numbers in their names.
    let inner = numbers(&link);
    let is_in_name = |number: &Number<'_>| number.digits.len() == 1 || number.is_date || number.is_in_word();
    if is_computed || !is_balanced || value.contains(['(', '{', '$']) || !inner.iter().all(is_in_name) {
        return None;
    }
    let end = inner.last().map_or(&*link, |last| last.after);
    let assigns = end.contains([':', '=']) || words(end).any(|word| is_any(word, &["is", "was"]));
    (assigns || inner.is_empty()).then_some(assigns)
}

/// Whether nothing continues it: no other number, no sum, and no more of a string that it opens.
fn is_whole_value(number: &Number<'_>, before: &str, after: &str) -> bool {
    let glued = number.after.trim_start_matches('_');
    let suffix = &glued[..glued.len() - glued.trim_start_matches(char::is_alphabetic).len()];
    let is_listed = !number.is_last && !number.after.contains(char::is_alphabetic);
    let is_operand = after.trim_start().trim_start_matches("**").starts_with(['+', '*', '/', '%']);
    let is_closed = !before.ends_with(QUOTES) || after.trim_start_matches("\\n").starts_with(QUOTES);
    let is_in_open_list = before.trim_end().ends_with('[') && !after.trim_start().starts_with(']');
    TYPE_SUFFIXES.contains(&suffix) && is_closed && !(is_listed || is_operand || is_in_open_list)
}

/// Whether these lines are more than a title, comments and answers.
pub fn have_content<'a>(mut lines: impl Iterator<Item = Line<'a>>) -> bool {
    let mut titles = 0;
    lines.any(|line| {
        let kind = kind_of(line.text);
        titles += usize::from(kind == LineKind::Title);
        kind == LineKind::Content || titles > MOST_TITLES
    })
}

fn kind_of(line: &str) -> LineKind {
    let Some(text) = without_tags(line) else { return LineKind::Content };
    let (text, found) = (text.trim(), numbers(&text));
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

fn is_wrapping(marks: &str) -> bool {
    marks.chars().all(|mark| mark.is_whitespace() || "\"'`“”[](){}=.;,:*>#+".contains(mark))
}

fn is_comment(line: &str) -> bool {
    let line = line.trim_start();
    COMMENT_MARKS.iter().any(|mark| line.starts_with(mark))
        && !line.starts_with("**")
        && !line.starts_with("#define")
}

fn without_remark(line: &str) -> &str {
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
fn without_tags(line: &str) -> Option<String> {
    if line.bytes().filter(|byte| !byte.is_ascii_digit()).nth(LONGEST_PROSE).is_some() {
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
