//! Text to numbered lines, whatever ends them.

#[derive(Clone, Copy, Debug)]
pub struct Line<'a> {
    /// Counted from 1.
    pub number: usize,
    /// Bytes of the whole text before this line.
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
    offset: usize,
}

impl Bookmark {
    pub const TOP: Self = Self { number: 1, offset: 0 };

    pub fn lines(self, text: &str) -> impl Iterator<Item = Line<'_>> {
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
