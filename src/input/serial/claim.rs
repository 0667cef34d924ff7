//! The numbers that one line offers as the serial, and the evidence for each.

use std::ops::Range;

use super::REAL_DIGITS;
use super::surroundings::{is_comment, is_wrapping, without_remark, without_tags};
use crate::text::numbers::{Number, is_any, is_example_word, numbers, words, words_backward};
use crate::text::{QUOTES, UNDECODED};

/// Words that say that a number is the serial. They may be parts of a name, as in `gridSerial`.
const LABELS: [&str; 4] = ["serial", "input", "sn", "mine"];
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
const TYPE_SUFFIXES: [&str; 7] = ["", "i", "u", "usize", "isize", "L", "n"];
const OPERATORS: [char; 10] = ['+', '*', '/', '%', '<', '>', '!', ',', '?', '&'];
/// No statement of a serial has more.
const MAX_NUMBERS: usize = 20;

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
    if found.len() > MAX_NUMBERS {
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
