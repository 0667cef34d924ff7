//! A terminal's colour codes.

use std::fmt;

/// The start of a code, and the ways in which logs, notebooks and pagers write it out.
const INTRODUCERS: [&str; 9] =
    ["\x1B[", "\\u001b[", "\\u001B[", "\\x1b[", "\\x1B[", "\\033[", "\\e[", "^[[", "␛["];
const NAMES: [&str; 8] = ["black", "red", "green", "yellow", "blue", "magenta", "cyan", "white"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ink {
    Indexed(u8),
    Rgb([u8; 3]),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Style {
    pub foreground: Option<Ink>,
    pub background: Option<Ink>,
    /// A bit for each of the codes 1 to 9: bold, faint, italic and so on.
    emphasis: u16,
}

/// Calls `visit` with each character that is shown, in the style that it has. `style` carries on
/// from line to line.
pub fn read(mut line: &str, style: &mut Style, mut visit: impl FnMut(char, Style)) {
    while let Some(character) = line.chars().next() {
        line = if let Some((parameters, command, rest)) = split_code(line) {
            if command == b'm' {
                style.apply(parameters);
            }
            rest
        } else if let Some(rest) = line.strip_prefix("\x1B(B") {
            rest
        } else {
            visit(character, *style);
            &line[character.len_utf8()..]
        };
    }
}

pub fn stripped(line: &str) -> String {
    let mut plain = String::with_capacity(line.len());
    read(line, &mut Style::default(), |character, _| plain.push(character));
    plain
}

/// The length of the code with which `text` starts.
pub fn code_length(text: &str) -> Option<usize> {
    split_code(text).map(|(.., rest)| text.len() - rest.len())
}

#[inline]
fn split_code(text: &str) -> Option<(&str, u8, &str)> {
    // Every character of a text comes here, and nearly none starts an introducer.
    if !text.starts_with(['\x1B', '\\', '^', '␛']) {
        return None;
    }
    let rest = INTRODUCERS.iter().find_map(|introducer| text.strip_prefix(introducer))?;
    let length = rest.bytes().take_while(|byte| matches!(byte, b'0'..=b';' | b'?')).count();
    let command = *rest.as_bytes().get(length).filter(|command| command.is_ascii_alphabetic())?;
    Some((&rest[..length], command, &rest[length + 1..]))
}

impl Style {
    fn apply(&mut self, parameters: &str) {
        let mut codes = parameters.split([';', ':']).map(|code| code.parse::<u8>().unwrap_or(0));
        while let Some(code) = codes.next() {
            match code {
                0 => *self = Self::default(),
                1..=9 => self.emphasis |= 1 << code,
                22 => self.emphasis &= !0b110,
                23..=29 => self.emphasis &= !(1 << (code - 20)),
                30..=37 | 90..=97 => self.foreground = Some(Ink::Indexed(code % 10 + code / 90 * 8)),
                40..=47 | 100..=107 => self.background = Some(Ink::Indexed(code % 10 + code / 100 * 8)),
                38 => self.foreground = Ink::extended(&mut codes),
                48 => self.background = Ink::extended(&mut codes),
                39 => self.foreground = None,
                49 => self.background = None,
                _ => {}
            }
        }
    }

    /// As far as it shows on a blank, which has no strokes to colour.
    pub fn on_blank(self) -> Self {
        const UNDERLINED_OR_REVERSED: u16 = 1 << 4 | 1 << 7;
        if self.emphasis & UNDERLINED_OR_REVERSED == 0 {
            Self { background: self.background, ..Self::default() }
        } else {
            self
        }
    }
}

/// Such as ` in bright green on blue`, or nothing for the plain style.
impl fmt::Display for Style {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let emphases =
            [(1, " in bold"), (2, " faint"), (3, " in italics"), (4, " underlined"), (7, " reversed")];
        emphases
            .iter()
            .filter(|(code, _)| self.emphasis & 1 << code != 0)
            .try_for_each(|(_, name)| f.write_str(name))?;
        self.foreground.map_or(Ok(()), |ink| write!(f, " in {ink}"))?;
        self.background.map_or(Ok(()), |ink| write!(f, " on {ink}"))
    }
}

impl Ink {
    fn extended(codes: &mut impl Iterator<Item = u8>) -> Option<Self> {
        match codes.next()? {
            5 => codes.next().map(Self::Indexed),
            _ => Some(Self::Rgb([codes.next()?, codes.next()?, codes.next()?])),
        }
    }

    /// As a typical terminal shows it.
    pub fn rgb(self) -> [u8; 3] {
        match self {
            Self::Rgb(rgb) => rgb,
            Self::Indexed(index @ 0..16) => [1, 2, 4]
                .map(|bit| [[60, 205], [120, 255]][usize::from(index / 8)][usize::from(index & bit != 0)]),
            Self::Indexed(index @ 16..232) => {
                [36, 6, 1].map(|place| [0, 95, 135, 175, 215, 255][usize::from((index - 16) / place % 6)])
            }
            Self::Indexed(grey) => [8 + 10 * (grey - 232); 3],
        }
    }
}

impl fmt::Display for Ink {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (*self, self.rgb()) {
            (Self::Indexed(index @ 0..8), _) => f.write_str(NAMES[usize::from(index)]),
            (Self::Indexed(index @ 8..16), _) => write!(f, "bright {}", NAMES[usize::from(index - 8)]),
            (_, [red, green, blue]) => write!(f, "#{red:02x}{green:02x}{blue:02x}"),
        }
    }
}
