//! What a text that holds no puzzle looks like.

use std::collections::HashSet;

use super::glyph::Glyph;
use super::lines::{Line, filled_lines};
use super::row::Row;
use super::{Excerpt, Problem, Remedy, ansi};

const NEITHER: &str = "This is neither a pipe map nor a serial number.";
const OPEN_INPUT: &str =
    "Open the input of 2023 day 10 (rows of | - L J 7 F . S) or of 2018 day 11 (one whole number).";
/// So much of a text is enough to tell.
const LINES: usize = 200;
const LINE_BYTES: usize = 4000;
/// More damaged rows than this are no accident.
const MOST_DAMAGED: usize = 2;
const KEYWORDS: [&str; 18] = [
    "def", "fn", "func", "function", "import", "from", "use", "let", "const", "var", "return", "class",
    "for", "while", "if", "#include", "package", "print",
];

/// The refusal for a text in which nothing was found.
pub fn of_stranger(text: &str) -> Problem {
    let lines = head(text);
    // With a foreign character in every row, no clean row was there to show it up.
    let rows: Vec<Row<'_>> = lines.iter().copied().map(Row::new).collect();
    if let [first, _, ..] = &rows[..]
        && rows.iter().all(|row| row.census.foreign == 1 && row.is_mostly_tiles() && row.census.blanks == 0)
        && text.contains('S')
    {
        return first.damage();
    }
    resembling(&lines).showing(lines.first().map(|&line| Excerpt::new(line, 1)))
}

/// `damage` as it is, unless the text as a whole is something other than a map with a flaw.
pub fn of_damaged(text: &str, damage: Problem) -> Problem {
    let lines = head(text);
    let rows = || lines.iter().copied().map(Row::new);
    let damaged = rows().filter(|row| !row.is_clean() && row.is_mostly_tiles()).count();
    let (has_start, clean) =
        (text.contains(['S', 's']), rows().filter(|row| row.is_clean() && row.length > 3).count());
    let is_other = damaged > MOST_DAMAGED
        || lines.len() > 3
            && (clean < 2 && lines.len() > 2 * (clean + damaged) || !has_start && 2 * clean < lines.len());
    if damage.excerpts.is_empty() || !is_other {
        return damage;
    }
    let problem = resembling(&lines);
    Problem { cause: format!("{} {}", problem.cause, damage.cause), excerpts: damage.excerpts, ..problem }
}

pub fn is_of_program(text: &str) -> bool {
    is_program(&head(text).iter().map(|line| line.text.to_owned()).collect::<Vec<_>>())
}

fn head(text: &str) -> Vec<Line<'_>> {
    let clipped = |line: Line<'_>| line.text.floor_char_boundary(LINE_BYTES);
    filled_lines(text).take(LINES).map(|line| Line { text: &line.text[..clipped(line)], ..line }).collect()
}

fn resembling(lines: &[Line<'_>]) -> Problem {
    let texts: Vec<String> = lines.iter().map(|line| ansi::stripped(line.text)).collect();
    let saying =
        |looks: &str, advice: &str| Problem::new(format!("{NEITHER} It looks like {looks}."), advice);
    if is_program(&texts) {
        saying(
            "a program",
            "Open the input that it reads. Fix > Test my program, or gridlens test, then runs it.",
        )
    } else if is_picture(&texts) {
        let advice = "If your program printed it, open your input, and give this to Compare my picture or gridlens compare.";
        Problem {
            remedy: Some(Remedy::Compare),
            ..saying("a printout of a map, or another day's grid", advice)
        }
    } else if matches!(&texts[..], [only] if only.len() > 20 && only.chars().all(|character| Glyph::of(character).is_some() || character == '0'))
    {
        saying("a map that has lost its line ends", "Download the input again.")
    } else if texts
        .iter()
        .filter(|line| line.split(' ').filter(|word| word.chars().all(char::is_alphabetic)).count() > 6)
        .count()
        * 2
        > texts.len()
    {
        saying("prose, or another day's input", OPEN_INPUT)
    } else {
        saying("another day's input", OPEN_INPUT)
    }
}

fn is_program(lines: &[String]) -> bool {
    let is_code = |line: &&String| {
        let first_word = line.trim_start().split([' ', '(']).next().unwrap_or_default();
        KEYWORDS.contains(&first_word) && line.contains(['(', '=', ':', ';', '.', '<'])
            || line.trim_end().ends_with([';', '{']) && line.contains(char::is_lowercase)
    };
    let count = lines.iter().filter(is_code).count();
    count > 0 && 8 * count >= lines.len()
}

/// Most lines have one length, or are drawn with few characters that are not words.
fn is_picture(lines: &[String]) -> bool {
    let lengths: Vec<usize> = lines.iter().map(|line| line.chars().count()).collect();
    let commonest = lengths
        .iter()
        .filter(|&&length| length > 4)
        .map(|length| lengths.iter().filter(|other| *other == length).count())
        .max();
    let characters = || lines.iter().flat_map(|line| line.chars());
    let symbols: HashSet<char> = characters().collect();
    let is_drawn = 4 * characters().filter(char::is_ascii_alphanumeric).count()
        < characters().filter(|symbol| *symbol != ' ').count();
    lines.len() >= 3
        && (commonest.is_some_and(|count| 3 * count >= 2 * lines.len()) && symbols.len() <= 24 || is_drawn)
}
