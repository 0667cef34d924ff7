//! Bytes to text, and text to numbered lines, whatever ends them.

/// What stands in the text for bytes that are not UTF-8.
pub const UNDECODED: char = char::REPLACEMENT_CHARACTER;
pub const QUOTES: [char; 7] = ['"', '\'', '`', '“', '”', '‘', '’'];
/// Line ends that Unicode has besides CR and LF.
const RARE_LINE_ENDS: [char; 3] = ['\u{85}', '\u{2028}', '\u{2029}'];
/// What DOS tools write at the end of a file.
const END_OF_FILE: char = '\u{1A}';

/// The bytes are UTF-8, unless a byte order mark says otherwise.
pub fn decode(bytes: &[u8]) -> String {
    let mut text = encoding_rs::UTF_8.decode(bytes).0.into_owned();
    text.truncate(text.trim_end_matches(END_OF_FILE).len());
    if RARE_LINE_ENDS.iter().any(|&end| text.contains(end)) {
        text.replace(RARE_LINE_ENDS, "\n")
    } else {
        text
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Line<'a> {
    /// Lines are counted from 1.
    pub number: usize,
    /// The bytes of the whole text before this line.
    pub offset: usize,
    pub text: &'a str,
}

impl Line<'_> {
    pub fn is_blank(&self) -> bool {
        self.text.trim_start().is_empty()
    }

    pub fn bookmark(&self) -> Bookmark {
        Bookmark { number: self.number, offset: self.offset }
    }

    /// The column at which a slice of this line's text starts.
    pub fn column_of(&self, slice: &str) -> usize {
        self.text[..slice.as_ptr().addr() - self.text.as_ptr().addr()].chars().count() + 1
    }
}

/// The start of a line, from which reading can resume.
#[derive(Clone, Copy, Debug)]
pub struct Bookmark {
    pub number: usize,
    pub offset: usize,
}

impl Bookmark {
    pub const TOP: Self = Self { number: 1, offset: 0 };

    pub fn lines(self, text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
        let Self { mut number, mut offset } = self;
        std::iter::from_fn(move || {
            let rest = text.get(offset..).filter(|rest| !rest.is_empty())?;
            let length = memchr::memchr2(b'\r', b'\n', rest.as_bytes()).unwrap_or(rest.len());
            let line = Line { number, offset, text: &rest[..length] };
            number += 1;
            offset += length
                + match rest.as_bytes()[length..] {
                    // CRLF that went through a second conversion.
                    [b'\r', b'\r', b'\n', ..] => 3,
                    [b'\r', b'\n', ..] => 2,
                    _ => 1,
                };
            Some(line)
        })
    }
}

/// The lines that are not blank.
pub fn filled_lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    Bookmark::TOP.lines(text).filter(|line| !line.is_blank())
}
