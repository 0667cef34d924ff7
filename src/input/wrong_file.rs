//! Files that are no input of either puzzle, and what can be said of them.

use std::collections::HashSet;

use super::map::glyph::Census;
use super::map::row::Row;
use super::serial::surroundings::have_content;
use crate::solver::pipes::{PipeMap, Tile};
use crate::text::{Excerpt, Line, Problem, Remedy, UNDECODED, ansi, decode, filled_lines};

const SAVE_AS_TEXT: &str = "Save the input as plain text, and open that.";
const DOWNLOAD_AGAIN: &str = "Download the input again, and check the day and the year in its address.";
/// The start of a file is enough to tell what it is. This is its length, in bytes or characters.
const HEAD: usize = 2048;
const OPEN_INPUT: &str = "Open the pipe map of 2023 day 10, or the serial of 2018 day 11. Then Test my program \
    takes a program, and Check my output a printout.";
/// The fewest kinds of pipe that a map has, with `S` as one. Other days' grids share one or two with it.
pub const SEVERAL_KINDS: u32 = 3;
/// Only the top of a text is looked at, so that a vast file is refused as quickly as a small one.
const LINES: usize = 200;
const LINE_BYTES: usize = 4000;
/// More damaged rows than this are no accident.
const MAX_DAMAGED: usize = 2;
const KEYWORDS: [&str; 18] = [
    "def", "fn", "func", "function", "import", "from", "use", "let", "const", "var", "return", "class",
    "for", "while", "if", "#include", "package", "print",
];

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
    // A program or a notebook may speak of a failed download without being one.
    let is_brief = head.lines().count() <= 12 && !head.contains(['(', '=']);
    let is_reply = (is_brief || head.starts_with('<') && !head.starts_with("<?")) && !head.contains('|');
    let (cause, advice) = if head.is_empty() {
        ("The input is empty.", "Paste or download your puzzle input into it, and save it.")
    } else if head.starts_with("version https://git-lfs") {
        ("This is a Git LFS pointer, not the file that it stands for.", "Run git lfs pull in its repository.")
    } else if is_reply && head.contains("please log in") {
        (
            "This is the site's request to log in, saved in place of the input.",
            "Download it again while logged in, or with a fresh session cookie.",
        )
    } else if is_reply && head.contains("before it unlocks") {
        ("This download was made before the puzzle unlocked.", DOWNLOAD_AGAIN)
    } else if is_reply && HTTP_FAILURES.iter().any(|failure| head.contains(failure)) {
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

/// This decodes only the start, since bytes that are not text take three times the room once decoded.
pub fn reject_binary(bytes: &[u8]) -> Result<(), Problem> {
    let head = decode(&bytes[..bytes.len().min(HEAD)]);
    // One stray control character is a flaw in a text. Several make it something else.
    let controls = head
        .matches(|next: char| next.is_control() && !next.is_whitespace() && !"\x1B\x0F".contains(next))
        .count();
    if (controls < 2 || 50 * controls < head.chars().count()) && head.matches(UNDECODED).count() < HEAD / 2 {
        return Ok(());
    }
    let advice = "Choose the text file that holds your puzzle input. If this is it, save it as UTF-8.";
    Err(Problem::new("This is a binary file, or text that is not UTF-8.", advice))
}

fn is_path(head: &str) -> bool {
    let is_rooted = ["/", "./", "../", "~/", "..\\"].iter().any(|root| head.starts_with(root))
        && !head.starts_with("//")
        && !head.starts_with("/*");
    !head.contains(['\n', '\r', '<', ',', '"', '\'', '|', '='])
        && head.contains(['/', '\\'])
        && head.contains(char::is_alphabetic)
        && (is_rooted || !head.contains(' '))
}

pub fn no_input() -> Problem {
    let subcommands = Some("On the command line, those are gridlens test and gridlens compare.");
    Problem { subcommands, ..Problem::new("This is not an input of either puzzle.", OPEN_INPUT) }
}

/// The refusal for a text in which no puzzle was found.
pub fn refusal(text: &str) -> Problem {
    let lines = head(text);
    let mut problem = no_input().showing(lines.first().map(|&line| Excerpt::new(line, 1)));
    if is_program(text) {
        problem.cause += " It looks like a program.";
    } else if is_picture(&lines) {
        problem.cause += " It may be a printout, or another day's input.";
        problem.remedy = Some(Remedy::Compare);
    }
    match flawed_rows(text, None).and_then(|rows| rows.first().copied()) {
        Some(row) if row.is_undecoded() => row.damage(),
        // With so many flaws it is more likely a printout, but the first is still worth naming.
        Some(row) => {
            let Problem { cause, excerpts, .. } = row.damage();
            Problem { cause: format!("{} {cause}", problem.cause), excerpts, ..problem }
        }
        None => problem,
    }
}

/// Whether the text is a map but for a foreign character on this line, and on hardly any other.
pub fn is_damaged_map(text: &str, line: usize) -> bool {
    flawed_rows(text, Some(line)).is_some_and(|rows| rows.len() <= MAX_DAMAGED)
}

/// `None` unless most of the text is rows of several kinds of tile, or of bytes that are not UTF-8.
fn flawed_rows(text: &str, damaged_line: Option<usize>) -> Option<Vec<Row<'_>>> {
    let is_row = |row: &Row<'_>| {
        row.is_clean() || row.is_mostly_tiles() || row.is_undecoded() || Some(row.line.number) == damaged_line
    };
    let (rows, others): (Vec<_>, Vec<_>) = head(text).into_iter().map(Row::new).partition(is_row);
    let bytes = |rows: &[Row<'_>]| rows.iter().map(|row| row.line.text.len()).sum::<usize>();
    let is_most = bytes(&rows) > bytes(&others) || !have_content(others.iter().map(|row| row.line));
    let kinds = rows.iter().map(|row| row.census).fold(Census::default(), Census::plus).pipe_kinds();
    let is_map = rows.len() > 1 && kinds >= SEVERAL_KINDS || rows.iter().any(Row::is_undecoded);
    (is_most && is_map).then(|| rows.into_iter().filter(|row| !row.is_clean()).collect())
}

pub fn has_several_kinds(map: &PipeMap) -> bool {
    let has = |tile: &&Tile| map.tiles().cells().iter().any(|bits| bits.tile() == **tile);
    Tile::ALL.iter().filter(|tile| **tile != Tile::Ground).filter(has).count() >= SEVERAL_KINDS as usize
}

fn head(text: &str) -> Vec<Line<'_>> {
    let clipped = |line: Line<'_>| line.text.floor_char_boundary(LINE_BYTES);
    filled_lines(text).take(LINES).map(|line| Line { text: &line.text[..clipped(line)], ..line }).collect()
}

pub fn is_program(text: &str) -> bool {
    let is_code = |&&Line { text: line, .. }: &&Line<'_>| {
        let first_word = line.trim_start().split([' ', '(']).next().unwrap_or_default();
        KEYWORDS.contains(&first_word) && line.contains(['(', '=', ':', ';', '.', '<'])
            || line.trim_end().ends_with([';', '{']) && line.contains(char::is_lowercase)
    };
    let lines = head(text);
    let count = lines.iter().filter(is_code).count();
    count > 0 && 8 * count >= lines.len()
}

/// It has several lines, and far fewer different characters than words would.
fn is_picture(lines: &[Line<'_>]) -> bool {
    let shown: String = lines.iter().map(|line| ansi::stripped(line.text)).collect();
    let symbols: HashSet<char> = shown.chars().collect();
    lines.len() >= 3 && symbols.len() <= 24 && 2 * symbols.len() < shown.chars().count()
}
