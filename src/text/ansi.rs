//! A terminal's colour codes.

use std::borrow::Cow;
use std::fmt;

use anstyle_parse::{DefaultCharAccumulator, Params, Parser, Perform};

/// The escape character, and the ways in which logs, notebooks and pagers write it out.
const ESCAPES: [&str; 9] = ["\x1B", "\\u001b", "\\u001B", "\\x1b", "\\x1B", "\\033", "\\e", "^[", "␛"];
/// What tmux and screen send after a reset.
const SHIFT_IN: char = '\x0F';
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
pub fn read(line: &str, style: &mut Style, visit: impl FnMut(char, Style)) {
    let mut parser = Parser::<DefaultCharAccumulator>::new();
    let mut terminal = Terminal { style, visit };
    for byte in with_real_escapes(line).bytes() {
        parser.advance(&mut terminal, byte);
    }
}

pub fn stripped(line: &str) -> String {
    // A long log has mostly plain lines, and the parser is slow.
    if line.bytes().all(|byte| matches!(byte, b' '..=b'~') && !matches!(byte, b'\\' | b'^')) {
        return line.to_owned();
    }
    let mut plain = String::with_capacity(line.len());
    read(line, &mut Style::default(), |character, _| plain.push(character));
    plain
}

/// The line with blanks in place of its colour codes, so that all else keeps its place.
pub fn blanked(line: &str) -> String {
    let mut plain = String::with_capacity(line.len());
    while let Some(next) = line[plain.len()..].chars().next() {
        match code_length(&line[plain.len()..]) {
            Some(length) => plain.extend(std::iter::repeat_n(' ', length)),
            None => plain.push(next),
        }
    }
    plain
}

/// The length of the colour code with which `text` starts, for a reader that must keep its place.
#[inline]
pub fn code_length(text: &str) -> Option<usize> {
    // Every character of a text comes here, and nearly none starts an escape.
    if !text.starts_with(['\x1B', '\\', '^', '␛']) {
        return None;
    }
    let code = ESCAPES.iter().find_map(|escape| text.strip_prefix(escape))?;
    let rest = code.strip_prefix("(B").or_else(|| {
        let command = code.strip_prefix('[')?.trim_start_matches(|next| matches!(next, '0'..=';' | '?'));
        command.strip_prefix(|next: char| next.is_ascii_alphabetic())
    })?;
    Some(text.len() - rest.trim_start_matches(SHIFT_IN).len())
}

/// Turns codes that are written out, such as `\e[31m`, into those that a terminal gets.
fn with_real_escapes(line: &str) -> Cow<'_, str> {
    let mut line = Cow::Borrowed(line);
    for escape in &ESCAPES[1..] {
        if line.contains(escape) {
            line = line.replace(&format!("{escape}["), "\x1B[").replace(&format!("{escape}(B"), "").into();
        }
    }
    line
}

struct Terminal<'a, F> {
    style: &'a mut Style,
    visit: F,
}

impl<F: FnMut(char, Style)> Perform for Terminal<'_, F> {
    fn print(&mut self, character: char) {
        (self.visit)(character, *self.style);
    }

    /// Of the control characters, only a tab or a line end takes up room.
    fn execute(&mut self, control: u8) {
        if control.is_ascii_whitespace() {
            self.print(control.into());
        }
    }

    fn csi_dispatch(&mut self, parameters: &Params, intermediates: &[u8], _: bool, command: u8) {
        if command == b'm' && intermediates.is_empty() {
            self.style.apply(parameters);
        }
    }
}

impl Style {
    fn apply(&mut self, parameters: &Params) {
        let mut parameters = parameters.iter();
        while let Some(parameter) = parameters.next() {
            match *parameter {
                [0] => *self = Self::default(),
                // `4:0` ends an underline, where `4:1` and above choose its shape.
                [4, 0] => self.emphasis &= !(1 << 4),
                [code @ 1..=9, ..] => self.emphasis |= 1 << code,
                [22] => self.emphasis &= !0b110,
                [code @ 23..=29] => self.emphasis &= !(1 << (code - 20)),
                [code @ (30..=37 | 90..=97)] => self.foreground = Some(Ink::basic(code, 90)),
                [code @ (40..=47 | 100..=107)] => self.background = Some(Ink::basic(code, 100)),
                [38, ref rest @ ..] => self.foreground = Ink::extended(rest, &mut parameters),
                [48, ref rest @ ..] => self.background = Ink::extended(rest, &mut parameters),
                // An underline's colour is not kept, but its numbers must not be read as codes.
                [58, ref rest @ ..] => _ = Ink::extended(rest, &mut parameters),
                [39] => self.foreground = None,
                [49] => self.background = None,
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

/// A style reads as ` in bright green on blue`, or nothing for the plain style.
impl fmt::Display for Style {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let emphases =
            [(1, " in bold"), (2, " faint"), (3, " in italics"), (4, " underlined"), (7, " reversed")];
        for (code, name) in emphases {
            if self.emphasis & 1 << code != 0 {
                f.write_str(name)?;
            }
        }
        if let Some(ink) = self.foreground {
            write!(f, " in {ink}")?;
        }
        self.background.map_or(Ok(()), |ink| write!(f, " on {ink}"))
    }
}

impl Ink {
    fn basic(code: u16, first_bright: u16) -> Self {
        Self::Indexed((code % 10) as u8 + if code >= first_bright { 8 } else { 0 })
    }

    /// The colour's numbers follow its code after colons, or else are the next parameters.
    fn extended<'a>(after_colons: &[u16], parameters: &mut impl Iterator<Item = &'a [u16]>) -> Option<Self> {
        let mut next = || parameters.next()?.first().copied();
        let rgb = |channels: [u16; 3]| Self::Rgb(channels.map(|channel| channel as u8));
        match *after_colons {
            [5, index] => Some(Self::Indexed(index as u8)),
            [2, red, green, blue] | [2, _, red, green, blue, ..] => Some(rgb([red, green, blue])),
            [] => match next()? {
                5 => Some(Self::Indexed(next()? as u8)),
                _ => Some(rgb([next()?, next()?, next()?])),
            },
            _ => None,
        }
    }

    /// The colour that a typical terminal shows for it.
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
