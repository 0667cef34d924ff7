//! The numbers in a line of a program's output, each with what stands around it.

use std::ops::Range;

/// Hyphens and dashes that people's editors put in place of a minus sign.
const MINUS: [char; 6] = ['-', '−', '–', '—', '‐', '‑'];
const TIME_UNITS: [&str; 14] = [
    "ms",
    "us",
    "µs",
    "μs",
    "ns",
    "s",
    "sec",
    "secs",
    "second",
    "seconds",
    "msec",
    "msecs",
    "milliseconds",
    "microseconds",
];
const TIME_WORDS: [&str; 5] = ["took", "time", "elapsed", "runtime", "duration"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Number<'a> {
    /// Its bytes in the line, with any sign.
    pub span: Range<usize>,
    pub is_negative: bool,
    pub digits: &'a str,
    /// The digits after a point.
    pub fraction: &'a str,
    /// The text since the number before, and up to the number after.
    pub before: &'a str,
    pub after: &'a str,
}

pub fn numbers(line: &str) -> Vec<Number<'_>> {
    let run_from = |start: usize| start + line[start..].bytes().take_while(u8::is_ascii_digit).count();
    let mut found: Vec<Number<'_>> = Vec::new();
    let mut resume = 0;
    while let Some(first) =
        line[resume..].find(|character: char| character.is_ascii_digit()).map(|offset| resume + offset)
    {
        let whole_end = run_from(first);
        let has_fraction = line[whole_end..].starts_with('.') && run_from(whole_end + 1) > whole_end + 1;
        let end = if has_fraction { run_from(whole_end + 1) } else { whole_end };
        // Between two words or numbers, as in a date, a dash is not a sign.
        let unsigned = line[..first]
            .strip_suffix(MINUS)
            .filter(|rest| !rest.ends_with(|last: char| last.is_alphanumeric() || MINUS.contains(&last)));
        let start = unsigned.map_or(first, str::len).max(resume);
        let before = &line[resume..start];
        if let Some(last) = found.last_mut() {
            last.after = before;
        }
        let fraction = if has_fraction { &line[whole_end + 1..end] } else { "" };
        found.push(Number {
            span: start..end,
            is_negative: unsigned.is_some(),
            digits: &line[first..whole_end],
            fraction,
            before,
            after: &line[end..],
        });
        resume = end;
    }
    found
}

impl Number<'_> {
    /// The last word before it, in lower case.
    pub fn label(&self) -> String {
        let words = self.before.trim_end_matches(|character: char| !character.is_alphabetic());
        words.rsplit(|character: char| !character.is_alphabetic()).next().unwrap_or_default().to_lowercase()
    }

    /// Whether it is the end of a word, as in `int64` or `p2`.
    pub fn is_in_word(&self) -> bool {
        self.before.ends_with(char::is_alphabetic)
            || self.before.strip_suffix('_').is_some_and(|word| word.ends_with(char::is_alphabetic))
    }

    pub fn is_time(&self) -> bool {
        let rest = self.after.trim_start();
        let (unit, rest) =
            rest.split_at(rest.find(|character: char| !character.is_alphabetic()).unwrap_or(rest.len()));
        // In `s=16`, the letter names what follows.
        TIME_UNITS.contains(&unit) && !rest.trim_start().starts_with(['=', ':'])
            || TIME_WORDS.contains(&self.label().as_str())
    }

    /// Twice its value, if that is whole. A number too large to hold is as large as can be.
    pub fn halves(&self) -> Option<i64> {
        let half = match self.fraction.trim_end_matches('0') {
            "" => 0,
            "5" => 1,
            _ => return None,
        };
        let size = self
            .digits
            .parse::<i64>()
            .unwrap_or(i64::MAX)
            .saturating_mul(2)
            .saturating_add(half)
            .min(i64::MAX - 1);
        Some(if self.is_negative { -size } else { size })
    }

    pub fn whole(&self) -> Option<i64> {
        self.halves().filter(|halves| halves % 2 == 0).map(|halves| halves / 2)
    }
}
