//! Bytes to text, whichever encoding an editor or a shell chose.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::{Notice, Problem, wrong_file};

/// Line ends that Unicode has besides CR and LF.
const RARE_LINE_ENDS: [char; 3] = ['\u{85}', '\u{2028}', '\u{2029}'];
/// What DOS tools write at the end of a file.
const END_OF_FILE: char = '\u{1A}';

pub fn decode(mut bytes: Vec<u8>, notices: &mut Vec<Notice>) -> Result<String, Problem> {
    wrong_file::reject_signature(&bytes)?;
    let (encoding, mark_length) = Encoding::for_bom(&bytes).unwrap_or_else(|| (unmarked_encoding(&bytes), 0));
    bytes.drain(..mark_length);

    let mut text = if encoding == UTF_8 {
        String::from_utf8(bytes).or_else(|error| decode_damaged(error.as_bytes(), notices))?
    } else {
        encoding.decode_without_bom_handling(&bytes).0.into_owned()
    };
    if has_rare_line_end(text.as_bytes()) {
        text = text.replace(RARE_LINE_ENDS, "\n");
    }
    text.truncate(text.trim_end_matches(END_OF_FILE).len());
    Ok(text)
}

/// One search for their last bytes rules out nearly every text.
fn has_rare_line_end(text: &[u8]) -> bool {
    let ends = RARE_LINE_ENDS.map(|end| end.to_string().into_bytes());
    let [one, two, three] = ends.each_ref().map(|end| end[end.len() - 1]);
    memchr::memchr3(one, two, three, text).is_some()
        && ends.iter().any(|end| memchr::memmem::find(text, end).is_some())
}

/// UTF-16 without a byte order mark shows in the high bytes of its first characters.
fn unmarked_encoding(bytes: &[u8]) -> &'static Encoding {
    const BOX_DRAWING_PAGE: u8 = 0x25;
    let (pairs, _) = bytes[..bytes.len().min(256)].as_chunks::<2>();
    let is_high = |byte: u8| [0, BOX_DRAWING_PAGE].contains(&byte);
    // A title may have a dash or a letter from any page.
    let has_high_bytes_at = |high: usize| {
        pairs.iter().any(|pair| pair[high] == 0 || pair[1 - high] < b' ')
            && !pairs.contains(&[0, 0])
            && 3 * pairs.iter().filter(|pair| is_high(pair[high])).count() >= 2 * pairs.len()
    };
    match (has_high_bytes_at(0), has_high_bytes_at(1)) {
        (true, false) => UTF_16BE,
        (false, true) => UTF_16LE,
        _ => UTF_8,
    }
}

/// Text with some valid UTF-8 beyond ASCII is UTF-8 with a flaw, which then shows where it is.
fn decode_damaged(bytes: &[u8], notices: &mut Vec<Notice>) -> Result<String, Problem> {
    wrong_file::reject_noise(bytes)?;
    if bytes.utf8_chunks().any(|chunk| !chunk.valid().is_ascii()) {
        return Ok(String::from_utf8_lossy(bytes).into_owned());
    }
    notices.push(Notice::NotUnicode);
    Ok(WINDOWS_1252.decode_without_bom_handling(bytes).0.into_owned())
}
