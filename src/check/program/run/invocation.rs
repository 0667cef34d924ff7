//! The command that runs the user's program, and the full paths in it or in any other text.
//!
//! Nothing says where such a path ends, since it can hold spaces and name a file that is still to be
//! made. So only its longest beginning that exists is taken. Replacing that moves the whole path.

use std::ffi::{OsStr, OsString};
use std::ops::Range;
use std::path::{Component, Path, PathBuf};

use crate::input::source;
use crate::text::Problem;

const SHELL_OPERATORS: [&str; 6] = ["&&", "||", "|", ";", "<", ">"];
/// A path can stand after one of these, as in `out=/a`, `/a:/b`, `> /a` and `#!/a`, and end before one.
const SEPARATORS: &[u8] = b" \t\r\n=:;,<>|&@!()[]{}";
const QUOTES: &[u8] = b"\"'`";
/// No system has a longer path.
const MAX_PATH_BYTES: usize = 4096;

/// A command as the user would type it, with no shell to interpret it.
#[derive(Clone, Debug)]
pub struct Invocation {
    pub folder: PathBuf,
    pub program: OsString,
    pub arguments: Vec<OsString>,
}

impl Invocation {
    /// Reads a line as a shell would, as far as quotation marks, `~` and a leading `NAME=value` go.
    pub fn typed(line: &str, folder: PathBuf) -> Result<Self, Problem> {
        // On Windows, a backslash is part of a path.
        let line = if cfg!(windows) { line.replace('\\', "\\\\") } else { line.to_owned() };
        let mut words = shell_words::split(&line).map_err(|_| {
            Problem::new("A quotation mark in the command is not closed.", "Close it, or take it out.")
        })?;
        if let Some(operator) = words.iter().find(|word| SHELL_OPERATORS.contains(&word.as_str())) {
            return Err(Problem::new(
                format!("There is no shell here to carry out {operator}."),
                "Give one command, or put several in a script. The map is on standard input already.",
            ));
        }
        if cfg!(unix) && words.first().is_some_and(|first| assignment(first).is_some()) {
            words.insert(0, "env".to_owned());
        }
        let mut words = words.iter().map(|word| with_home(word));
        let Some(program) = words.next() else {
            return Err(Problem::new("There is no command.", "Type one, such as python3 day10.py."));
        };
        Ok(Self { folder, program, arguments: words.collect() })
    }

    /// The program's file, if it is named by a path and not looked up.
    pub fn program_path(&self) -> Option<PathBuf> {
        let typed = Path::new(&self.program);
        (typed.components().count() > 1).then(|| resolved(&self.folder, &source::from_home(typed)))
    }
}

/// The name and the value in `NAME=value`.
pub fn assignment(word: &str) -> Option<(&str, &str)> {
    let (name, value) = word.split_once('=')?;
    let is_name =
        !name.is_empty() && name.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '_');
    is_name.then_some((name, value))
}

fn with_home(word: &str) -> OsString {
    let Some((name, value)) = assignment(word) else { return source::from_home(word.as_ref()).into() };
    let mut whole = OsString::from(format!("{name}="));
    whole.push(source::from_home(value.as_ref()));
    whole
}

/// The existing beginning of a full path in a text.
struct FoundPath {
    span: Range<usize>,
    path: PathBuf,
}

/// The existing beginning of each full path in `text`.
pub fn full_paths(text: &OsStr) -> impl Iterator<Item = PathBuf> {
    find(text.as_encoded_bytes()).into_iter().map(|found| found.path)
}

/// `text`, with each of its [`full_paths`] replaced by what `new_place` gives for it.
pub fn redirect(text: &OsStr, new_place: impl Fn(&Path) -> Option<PathBuf>) -> OsString {
    let bytes = text.as_encoded_bytes();
    let mut redirected = OsString::new();
    let mut done = 0;
    for FoundPath { span, path } in find(bytes) {
        if let Some(place) = new_place(&path) {
            redirected.push(os_string(&bytes[done..span.start]));
            redirected.push(place);
            done = span.end;
        }
    }
    redirected.push(os_string(&bytes[done..]));
    redirected
}

/// `path` as seen from `folder`, without `.` and `..`.
pub fn resolved(folder: &Path, path: &Path) -> PathBuf {
    let mut plain = PathBuf::new();
    for component in folder.join(path).components() {
        match component {
            Component::CurDir => {}
            Component::ParentDir => drop(plain.pop()),
            other => plain.push(other),
        }
    }
    plain
}

fn find(text: &[u8]) -> Vec<FoundPath> {
    let mut all: Vec<FoundPath> = Vec::new();
    for start in 0..text.len() {
        if all.last().is_none_or(|last| last.span.end <= start)
            && starts_as_full_path(&text[start..])
            && can_precede_path(&text[..start])
        {
            all.extend(existing_path(text, start));
        }
    }
    all
}

fn starts_as_full_path(text: &[u8]) -> bool {
    match text {
        [b'~', next, ..] => is_slash(*next),
        [b'/', next, ..] => cfg!(unix) && *next != b'/',
        [b'\\', b'\\', ..] => cfg!(windows),
        [drive, b':', next, ..] => cfg!(windows) && drive.is_ascii_alphabetic() && is_slash(*next),
        _ => false,
    }
}

/// Whether `before` ends in a separator or in an option such as `-o`, opening quotes and slashes aside.
fn can_precede_path(before: &[u8]) -> bool {
    let end =
        before.iter().rposition(|byte| !QUOTES.contains(byte) && *byte != b'/').map_or(0, |last| last + 1);
    match before[..end].rsplit(|byte| SEPARATORS.contains(byte) || QUOTES.contains(byte)).next() {
        Some([b'-', option @ ..]) => option.iter().all(u8::is_ascii_alphabetic),
        word => word.is_none_or(<[u8]>::is_empty),
    }
}

fn existing_path(text: &[u8], start: usize) -> Option<FoundPath> {
    let is_end = |&end: &usize| {
        text.get(end).is_none_or(|byte| SEPARATORS.contains(byte) || QUOTES.contains(byte) || is_slash(*byte))
    };
    let mut found = None;
    for end in (start + 1..=text.len().min(start + MAX_PATH_BYTES)).filter(is_end) {
        let path = source::from_home(os_string(&text[start..end]).as_ref());
        if path.is_absolute() && path.parent().is_some() && !is_slash(text[end - 1]) && path.exists() {
            found = Some(FoundPath { span: start..end, path: resolved(Path::new(""), &path) });
        } else if found.is_some() && text.get(end).is_some_and(|&next| is_slash(next)) && !path.exists() {
            break;
        }
    }
    found
}

fn is_slash(byte: u8) -> bool {
    std::path::is_separator(byte.into())
}

fn os_string(bytes: &[u8]) -> OsString {
    #[cfg(unix)]
    return <OsStr as std::os::unix::ffi::OsStrExt>::from_bytes(bytes).to_owned();
    #[cfg(not(unix))]
    return String::from_utf8_lossy(bytes).into_owned().into();
}
