//! Files that turn up under an input's name without being one.

use super::Problem;

const SAVE_AS_TEXT: &str = "Save the input as plain text, and open that.";
const DOWNLOAD_AGAIN: &str = "Download the input again, and check the day and the year in its address.";
const BINARY: (&str, &str) =
    ("This is a binary file, not text.", "Choose the text file that holds your puzzle input.");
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
    (b"\xFF\xFE\0\0", "UTF-32 text", "Save it as UTF-8."),
    (b"\0\0\xFE\xFF", "UTF-32 text", "Save it as UTF-8."),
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

/// For bytes that are not UTF-8. An old code page has a few odd ones in a title, or as ground.
pub fn reject_noise(bytes: &[u8]) -> Result<(), Problem> {
    const MIDDLE_DOT: u8 = 0xB7;
    const NO_BREAK_SPACE: u8 = 0xA0;
    let odd = bytes[..bytes.len().min(2 * HEAD)].utf8_chunks().flat_map(|chunk| chunk.invalid());
    if odd.filter(|byte| ![MIDDLE_DOT, NO_BREAK_SPACE].contains(byte)).count() > HEAD / 2 {
        Err(Problem::new(BINARY.0, BINARY.1))
    } else {
        Ok(())
    }
}

pub fn reject_text(text: &str) -> Result<(), Problem> {
    let head = text.trim_start().chars().take(HEAD).collect::<String>().to_lowercase();
    let head = head.trim_end();
    let (cause, advice) = if head.is_empty() {
        ("The input is empty.", "Paste or download your puzzle input into it, and save it.")
    } else if is_binary(head) {
        BINARY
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
