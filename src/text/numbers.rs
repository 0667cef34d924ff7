//! The numbers in a line of text, each with the words around it.
//!
//! Inputs, typed answers and a program's output are all read through this, so that they agree on what
//! a number is, and on what makes it a part's name, a date or a timing.

use std::ops::Range;

use crate::solver::Part;

/// After these, a number is the part's, and never the answer.
const PART_WORDS: [&str; 5] = ["part", "pt", "teil", "parte", "partie"];
/// These head an answer. With a 1 or a 2 in a key, as in `p2` or `Result 2:`, they name the part too.
const ANSWER_WORDS: [&str; 13] = [
    "answer", "answers", "ans", "solution", "sol", "result", "res", "output", "star", "task", "puzzle",
    "problem", "p",
];
/// After these, an input or an answer is not the user's own.
const EXAMPLE_WORDS: [&str; 5] = ["example", "examples", "sample", "test", "expected"];
const MONTHS: [&str; 12] =
    ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];
const TIME_UNITS: [&str; 6] = ["s", "ms", "us", "µs", "μs", "ns"];
const TIME_WORDS: [&str; 5] = ["took", "time", "elapsed", "runtime", "duration"];
/// Hyphens and dashes that people's editors put in place of a minus sign.
const MINUS: [char; 6] = ['-', '−', '–', '—', '‐', '‑'];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Number<'a> {
    /// Its bytes in the line, with any sign.
    pub span: Range<usize>,
    pub is_negative: bool,
    /// They may have `_` between them.
    pub digits: &'a str,
    /// The digits after a point.
    pub fraction: &'a str,
    /// The text since the number before, and up to the number after.
    pub before: &'a str,
    pub after: &'a str,
    pub is_last: bool,
    /// Whether it is a piece of a date or of the time of day.
    pub is_date: bool,
}

pub fn numbers(line: &str) -> Vec<Number<'_>> {
    let mut found: Vec<Number<'_>> = Vec::new();
    let mut resume = 0;
    while let Some(offset) = line[resume..].find(|character: char| character.is_ascii_digit()) {
        let number = Number::at(line, resume, resume + offset);
        if let Some(last) = found.last_mut() {
            last.after = number.before;
            last.is_last = false;
        }
        resume = number.span.end;
        found.push(number);
    }
    mark_dates(&mut found);
    found
}

/// A date is in one piece, as `2023-12-10` and `11:09:20` are, or has a word beside it, as `Dec 10` has.
fn mark_dates(found: &mut [Number<'_>]) {
    for joined in found.chunk_by_mut(|_, next| ["-", "/", ".", ":", "T"].contains(&next.before)) {
        let is_minutes = |number: &Number<'_>| number.before == ":" && number.digits.len() == 2;
        let has_clock = joined[1..].windows(2).any(|pair| pair.iter().all(is_minutes));
        let has_calendar =
            joined.iter().any(Number::is_year) && joined[1..].iter().any(|next| next.before != ":");
        for number in joined {
            number.is_date = has_clock || has_calendar || number.has_date_word();
        }
    }
    for index in 1..found.len() {
        let is_beside = found[index].before.trim_matches([' ', ',']).is_empty();
        found[index].is_date |= found[index - 1].is_date && is_beside && found[index].is_year();
    }
}

impl<'a> Number<'a> {
    /// The number whose first digit is at `first`, where the one before it ended at `resume`.
    fn at(line: &'a str, resume: usize, first: usize) -> Self {
        let digits_from = |start: usize| line[start..].bytes().take_while(u8::is_ascii_digit).count();
        // In `day10_2`, the underscore parts the words of a name.
        let may_be_grouped = !line[..first].trim_end_matches('_').ends_with(char::is_alphabetic);
        let mut whole_end = first + digits_from(first);
        while may_be_grouped && line[whole_end..].starts_with('_') && digits_from(whole_end + 1) > 0 {
            whole_end += 1 + digits_from(whole_end + 1);
        }
        let fraction = match line[whole_end..].strip_prefix('.') {
            Some(rest) => &rest[..digits_from(whole_end + 1)],
            None => "",
        };
        let end = if fraction.is_empty() { whole_end } else { whole_end + 1 + fraction.len() };
        // Between two words or numbers, as in a date, a dash is not a sign.
        let unsigned = line[..first]
            .strip_suffix(MINUS)
            .filter(|rest| !rest.ends_with(|last: char| last.is_alphanumeric() || MINUS.contains(&last)));
        let start = unsigned.map_or(first, str::len);
        Self {
            span: start..end,
            is_negative: unsigned.is_some(),
            digits: &line[first..whole_end],
            fraction,
            before: &line[resume..start],
            after: &line[end..],
            is_last: true,
            is_date: false,
        }
    }

    /// The last word before it, whatever punctuation stands between.
    pub fn label(&self) -> &'a str {
        words_backward(self.before).next().map_or("", |word| &self.before[word])
    }

    /// The word that it belongs to, as in `part 2`, `day_10` or `pt.1`. After `part:` there is none.
    fn word_before(&self) -> &'a str {
        let is_joined =
            self.before.trim_end_matches([' ', '_', '#', '.', '-']).ends_with(char::is_alphabetic);
        if is_joined { self.label() } else { "" }
    }

    /// The word right after it, such as a unit.
    fn word_after(&self) -> &'a str {
        self.after.trim_start().split(|character: char| !character.is_alphabetic()).next().unwrap_or_default()
    }

    /// Whether it is the end of a word, as in `int64` or `p2`.
    pub fn is_in_word(&self) -> bool {
        self.before.strip_suffix('_').unwrap_or(self.before).ends_with(char::is_alphabetic)
    }

    pub fn follows_part_word(&self) -> bool {
        is_any(self.word_before(), &PART_WORDS)
    }

    pub fn follows_answer_word(&self) -> bool {
        is_answer_word(self.word_before())
    }

    /// The part that it would name, if it is a 1 or a 2.
    pub fn as_part(&self) -> Option<Part> {
        match (self.digits.trim_start_matches('0'), self.fraction) {
            ("1", "") => Some(Part::One),
            ("2", "") => Some(Part::Two),
            _ => None,
        }
    }

    /// The part that it names, as in `Part 2`, `answer2` or `Result 2:`.
    pub fn named_part(&self) -> Option<Part> {
        let is_key = self.is_in_word() || self.after.trim_start().starts_with([':', '=']);
        if self.follows_part_word() || is_key && self.follows_answer_word() { self.as_part() } else { None }
    }

    pub fn is_timing(&self) -> bool {
        let unit = self.word_after();
        // In `s=16`, the letter names what follows.
        let is_name = self.after.trim_start()[unit.len()..].trim_start().starts_with(['=', ':']);
        let is_spelled_out = ["sec", "secs", "second", "seconds"].iter().any(|end| unit.ends_with(end));
        (TIME_UNITS.contains(&unit) || is_spelled_out) && !is_name || is_any(self.label(), &TIME_WORDS)
    }

    /// Whether it says where in a program something happened, as in `line 12` and `day.rb:12`.
    pub fn is_line_of_source(&self) -> bool {
        let file = self.before.strip_suffix(':').map(|file| file.trim_end_matches(char::is_alphabetic));
        self.before.ends_with("line ") || file.is_some_and(|stem| stem.ends_with('.'))
    }

    fn is_year(&self) -> bool {
        self.digits.len() == 4 && self.digits.starts_with("20")
    }

    fn has_date_word(&self) -> bool {
        let is_month = |word: &str| {
            word.get(..3).is_some_and(|start| is_any(start, &MONTHS))
                && (word.len() == 3 || word.ends_with("ber"))
        };
        let (before, after) = (self.word_before(), self.word_after());
        if self.is_year() {
            is_any(before, &["year", "aoc", "code"]) || is_any(after, &["day", "d"])
        } else {
            self.digits.len() <= 2 && (is_any(before, &["day", "aoc"]) || is_month(before) || is_month(after))
        }
    }

    /// Twice its value. `None` if that is not whole, or is too long to hold.
    pub fn halves(&self) -> Option<i128> {
        let half = match self.fraction.trim_end_matches('0') {
            "" => 0,
            "5" => 1,
            _ => return None,
        };
        let size = self.digits.replace('_', "").parse::<i128>().ok()?.checked_mul(2)? + half;
        Some(if self.is_negative { -size } else { size })
    }

    pub fn whole(&self) -> Option<i64> {
        let halves = self.halves().filter(|halves| halves % 2 == 0)?;
        (halves / 2).try_into().ok()
    }
}

/// Where the words of a text are, from the last to the first. A name such as `gridSerial` is two words.
pub fn words_backward(text: &str) -> impl Iterator<Item = Range<usize>> {
    let mut rest = text;
    std::iter::from_fn(move || {
        let through_word = rest.trim_end_matches(|character: char| !character.is_alphabetic());
        let before_small =
            through_word.trim_end_matches(|letter: char| letter.is_alphabetic() && !letter.is_uppercase());
        rest = if before_small.len() < through_word.len() {
            before_small.strip_suffix(char::is_uppercase).unwrap_or(before_small)
        } else {
            through_word.trim_end_matches(char::is_uppercase)
        };
        (rest.len() < through_word.len()).then_some(rest.len()..through_word.len())
    })
}

pub fn words(text: &str) -> impl Iterator<Item = &str> {
    words_backward(text).collect::<Vec<_>>().into_iter().rev().map(|word| &text[word])
}

/// The last part that a text names in words, as in `part two` or `Part B`, and the text after that name.
pub fn spelled_part(text: &str) -> Option<(Part, &str)> {
    let mut pairs = words_backward(text).zip(words_backward(text).skip(1));
    pairs.find_map(|(ordinal, word)| {
        let mut names = Part::BOTH.into_iter().zip([["one", "a", "i"], ["two", "b", "ii"]]);
        let (part, _) = names.find(|(_, names)| is_any(&text[ordinal.clone()], names))?;
        is_any(&text[word], &PART_WORDS).then(|| (part, &text[ordinal.end..]))
    })
}

pub fn is_answer_word(word: &str) -> bool {
    is_any(word, &PART_WORDS) || is_any(word, &ANSWER_WORDS)
}

pub fn is_example_word(word: &str) -> bool {
    is_any(word, &EXAMPLE_WORDS)
}

/// Whether the list has the word, in any case.
pub fn is_any(word: &str, list: &[&str]) -> bool {
    list.iter().any(|known| word.eq_ignore_ascii_case(known))
}
