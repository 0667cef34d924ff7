//! What the words of a line say about its numbers.

use crate::solver::Part;
use crate::text::ansi;
use crate::text::numbers::{Number, is_any, numbers, spelled_part, words};

/// Of a longer list, only the last numbers are kept. They show a counter, or an answer at its end.
pub const MAX_NUMBERS: usize = 8;
/// Stands for a number that is missing, is not whole, or is too long to hold.
pub const UNKNOWN: i64 = i64::MIN;

const SIZE_WORDS: [&str; 11] = ["size", "sz", "side", "dim", "s", "n", "k", "width", "w", "len", "length"];
const PLAIN_SIZE_WORDS: usize = 4;
const TOTAL_WORDS: [&str; 9] = ["total", "power", "score", "sum", "value", "val", "level", "p", "pow"];
const ANSWER_WORDS: [&str; 4] = ["answer", "final", "result", "solution"];
const PROVISIONAL_WORDS: [&str; 9] =
    ["new", "far", "current", "maybe", "candidate", "checking", "trying", "testing", "progress"];
/// The numbers after one of these are not the program's own.
const EXPECTATION_WORDS: [&str; 6] = ["expected", "expect", "expecting", "should", "want", "wanted"];

/// All that lines have in common if they differ only in their numbers, their spacing and their timings.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Shape {
    pub part: Option<Part>,
    /// Whether it names a part, or calls itself an answer.
    pub is_labelled: bool,
    /// Whether its words say that the search goes on, as `new best` and `so far` do.
    pub is_provisional: bool,
    pub fields: Vec<Field>,
}

/// The place of one number in a shape.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Field {
    pub meaning: Option<Meaning>,
    /// A letter such as `n` names the size of a square, but a counter with it may count anything.
    pub is_plainly_size: bool,
    /// The text since the number before, with no blanks.
    pub before: String,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Meaning {
    X,
    Y,
    Size,
    Total,
}

/// Where a field's number stands among the runs of digits in a line.
#[derive(Clone, Copy)]
pub struct Source {
    run: usize,
    is_negative: bool,
    has_fraction: bool,
}

impl Source {
    pub fn value(self, runs: &[i64]) -> i64 {
        match runs[self.run] {
            _ if self.has_fraction && runs[self.run + 1] != 0 => UNKNOWN,
            size if self.is_negative => size.wrapping_neg(),
            size => size,
        }
    }
}

/// A line, split where it names a part.
#[derive(Default)]
pub struct Clauses {
    pub all: Vec<(Shape, Vec<Source>)>,
    /// The run of digits that names the first part.
    pub part_run: Option<usize>,
}

impl Clauses {
    pub fn of(line: &str) -> Self {
        let plain = ansi::blanked(line);
        let mut clauses = Self::default();
        let mut shape = Shape::default();
        let mut sources = Vec::new();
        let mut previous: Option<Number<'_>> = None;
        let mut is_expectation = false;
        for number in numbers(&plain) {
            let previous = previous.replace(number.clone());
            let run = runs_of_digits(&line.as_bytes()[..number.span.start]);
            if let Some(part) = number.named_part().or(spelled_part(number.before).map(|(part, _)| part)) {
                let next = Shape { part: Some(part), is_labelled: true, ..Shape::default() };
                clauses.add(std::mem::replace(&mut shape, next), std::mem::take(&mut sources));
            }
            if number.named_part().is_some() {
                clauses.part_run.get_or_insert(run);
                continue;
            }
            let mut own_words =
                words(number.before).filter(|word| meaning_of_word(word).is_none()).peekable();
            if own_words.peek().is_some() {
                is_expectation = own_words.any(|word| is_any(word, &EXPECTATION_WORDS));
            }
            shape.is_labelled |= words(number.before).any(|word| is_any(word, &ANSWER_WORDS));
            shape.is_provisional |= words(number.before).any(|word| is_any(word, &PROVISIONAL_WORDS));
            if is_expectation || is_aside(&number) {
                continue;
            }
            if let Some(side) = shape.fields.last_mut()
                && previous.as_ref().is_some_and(|previous| is_second_side(&number, previous))
            {
                side.meaning = Some(Meaning::Size);
                side.is_plainly_size = true;
                continue;
            }
            shape.fields.push(Field::of(&number, previous.as_ref(), shape.fields.is_empty()));
            let has_fraction = !number.fraction.is_empty();
            sources.push(Source { run, is_negative: number.is_negative, has_fraction });
        }
        clauses.add(shape, sources);
        clauses
    }

    fn add(&mut self, mut shape: Shape, mut sources: Vec<Source>) {
        let surplus = sources.len().saturating_sub(MAX_NUMBERS);
        shape.fields.drain(..surplus);
        sources.drain(..surplus);
        if !sources.is_empty() {
            self.all.push((shape, sources));
        }
    }
}

impl Field {
    fn of(number: &Number<'_>, previous: Option<&Number<'_>>, is_first: bool) -> Self {
        let mut before = number.before;
        if previous.is_some_and(Number::is_timing) {
            // A timing's unit changes from line to line.
            before = before.trim_start().trim_start_matches(char::is_alphabetic);
        } else if !is_first
            && (before == "x" || before == "(" && previous.is_some_and(|kind| kind.before.starts_with("),")))
        {
            // These are positions, as in `33x45` and `np.int64(33), np.int64(45)`.
            return Self { before: ",".to_owned(), ..Self::default() };
        }
        // A progress bar may stand before the first number.
        let is_kept = |character: &char| character.is_alphabetic() || !is_first && !character.is_whitespace();
        // In `X,Y,size: 90,269,16` and `power 90,269`, the word is not about the one number after it.
        let is_own_word =
            number.is_last || number.after.contains(char::is_alphabetic) || number.after.starts_with(':');
        Self {
            meaning: if is_own_word { meaning_of_word(number.label()) } else { None },
            is_plainly_size: is_any(number.label(), &SIZE_WORDS[..PLAIN_SIZE_WORDS]),
            before: before.chars().filter(is_kept).collect(),
        }
    }

    /// Whether the number is joined to the one before as Y is to X.
    pub fn is_joined(&self) -> bool {
        [",", ";", ""].contains(&self.before.as_str())
    }
}

fn meaning_of_word(word: &str) -> Option<Meaning> {
    let names: [(&[&str], _); 4] = [
        (&["x", "col", "column"], Meaning::X),
        (&["y", "row"], Meaning::Y),
        (&SIZE_WORDS, Meaning::Size),
        (&TOTAL_WORDS, Meaning::Total),
    ];
    names.into_iter().find(|(names, _)| is_any(word, names)).map(|(_, meaning)| meaning)
}

/// Whether it is a date, a timing or the end of a name.
fn is_aside(number: &Number<'_>) -> bool {
    number.is_date
        || number.is_timing()
        || number.follows_part_word()
        || number.is_in_word() && meaning_of_word(number.label()).is_none()
}

/// As in `16x16`, but not in `size 1 x 1 y 1`.
fn is_second_side(number: &Number<'_>, previous: &Number<'_>) -> bool {
    ["x", "×"].contains(&number.before.trim())
        && number.digits == previous.digits
        && !number.after.trim_start().starts_with('y')
}

fn runs_of_digits(text: &[u8]) -> usize {
    text.split(|byte| !byte.is_ascii_digit()).filter(|run| !run.is_empty()).count()
}
