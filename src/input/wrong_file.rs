//! Files that turn up under an input's name without being one.

use super::glyph::Glyph;
use super::row::Row;
use super::text::{Line, filled_lines};
use super::{Excerpt, Problem, Remedy, ansi};
use std::collections::HashSet;

const SAVE_AS_TEXT: &str = "Save the input as plain text, and open that.";
const DOWNLOAD_AGAIN: &str = "Download the input again, and check the day and the year in its address.";
/// Characters at the start of a text that are enough to tell what it is.
const HEAD: usize = 2048;

/// First bytes, what they show the file to be, and what to do.
const SIGNATURES: &[(&[u8], &str, &str)] = &[
    (
        b"\0GITCRYPT",
        "encrypted with git-crypt",
        "Run git-crypt unlock in its repository, or download your own input.",
    ),
    (b"age-encryption.org/", "encrypted with age", "Decrypt it first."),
    (b"-----BEGIN PGP MESSAGE", "encrypted with PGP", "Decrypt it first."),
    (b"\x89PNG", "a PNG image", "Open the text of the input, not a picture of it."),
    (b"\xFF\xD8\xFF", "a JPEG image", "Open the text of the input, not a picture of it."),
    (b"GIF8", "a GIF image", "Open the text of the input, not a picture of it."),
    (b"%PDF-", "a PDF document", SAVE_AS_TEXT),
    (b"{\\rtf", "rich text (RTF)", SAVE_AS_TEXT),
    (b"PK\x03\x04", "a ZIP archive or an office document", "Unpack it, or save the input as plain text."),
    (b"\x1F\x8B", "compressed with gzip", "Unpack it first."),
];

const HTTP_FAILURES: [&str; 9] = [
    "not found",
    "bad request",
    "unauthorized",
    "forbidden",
    "internal server error",
    "bad gateway",
    "service unavailable",
    "too many requests",
    "moved permanently",
];

pub fn reject_signature(bytes: &[u8]) -> Result<(), Problem> {
    match SIGNATURES.iter().find(|(signature, ..)| bytes.starts_with(signature)) {
        Some((_, kind, advice)) => Err(Problem::new(format!("This file is {kind}."), *advice)),
        None => Ok(()),
    }
}

pub fn reject_text(text: &str) -> Result<(), Problem> {
    let head = text.trim_start().chars().take(HEAD).collect::<String>().to_lowercase();
    let head = head.trim_end();
    let (cause, advice) = if head.is_empty() {
        ("The input is empty.", "Paste or download your puzzle input into it, and save it.")
    } else if is_binary(head) {
        (
            "This is a binary file, or text that is not UTF-8.",
            "Choose the text file that holds your puzzle input. If this is it, save it as UTF-8.",
        )
    } else if head.starts_with("version https://git-lfs") {
        ("This is a Git LFS pointer, not the file that it stands for.", "Run git lfs pull in its repository.")
    } else if head.contains("please log in") {
        (
            "This is the site's request to log in, saved in place of the input.",
            "Download it again while logged in, or with a fresh session cookie.",
        )
    } else if head.contains("before it unlocks") {
        ("This download was made before the puzzle unlocked.", DOWNLOAD_AGAIN)
    } else if HTTP_FAILURES.iter().any(|failure| head.contains(failure))
        && !head.contains('|')
        && (head.starts_with(['<', '{']) || head.lines().count() <= 12 && !head.contains(['(', '=']))
    {
        ("This is the error page of a failed download.", DOWNLOAD_AGAIN)
    } else if is_path(head) {
        (
            "This holds only a path or an address, as a link does when it is checked out as text.",
            "Open the file that it points to.",
        )
    } else {
        return Ok(());
    };
    Err(Problem::new(cause, advice))
}

/// One stray control character is a flaw in a text. Several make it something else.
fn is_binary(head: &str) -> bool {
    let controls = head
        .chars()
        .filter(|&character| character.is_control() && !character.is_whitespace() && character != '\x1B')
        .count();
    controls > 1 && 50 * controls > head.chars().count()
}

fn is_path(head: &str) -> bool {
    let is_rooted =
        ["/", "./", "../", "~/", "..\\"].iter().any(|root| head.starts_with(root)) && !head.starts_with("//");
    !head.contains(['\n', '\r', '<', ',', '"', '\'', '|', '='])
        && head.contains(['/', '\\'])
        && head.contains(char::is_alphabetic)
        && (is_rooted || !head.contains(' '))
}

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
    if let Some(row) = lines.iter().copied().map(Row::new).find(Row::is_undecoded) {
        return row.damage();
    }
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
    if let Some(row) = lines.iter().copied().map(Row::new).find(Row::is_undecoded) {
        return row.damage();
    }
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
