//! Whatever a Chronal Charge program has printed: an answer, a counter, a log, half a line, or nothing.
//!
//! The grid is known, so a line whose numbers make a true statement explains itself. A part is called wrong
//! only at a line that no right program prints.
//!
//! ```text
//! shape      what the words of a line say about its numbers
//! lines      text to rows of numbers, grouped by shape, in constant memory
//! reading    the ways to take a shape's numbers as a square
//! facts      what the grid says about a square
//! log        a shape whose lines the grid confirms
//! counter    a shape with a number that steps evenly
//! alone      any other line, by itself
//! statement  what such a line says, given what came before it
//! findings   all of those together
//! state      whether a part is right, wrong, or not there yet
//! telling    the verdict on a state
//! way_out    what is said while there is no answer
//! ```

mod alone;
mod counter;
mod facts;
mod findings;
mod lines;
mod log;
mod reading;
mod shape;
mod state;
mod statement;
mod telling;
mod way_out;

use self::alone::LoneLine;
use self::counter::Counter;
use self::facts::Facts;
use self::findings::Findings;
use self::lines::{Group, Lines};
use self::log::Log;
use self::shape::MAX_NUMBERS;
use super::ChronalCharge;
use crate::check::answer::Refusal;
use crate::check::verdict::Verdict;
use crate::solver::power::Serial;
use crate::solver::{Part, Progress};
use crate::text::Problem;

/// Bytes are decoded and read in pieces of this size, which stay in the processor's cache.
pub const PIECE_BYTES: usize = 64 << 10;

const FORM: &str = "Give X,Y for part 1, or X,Y,size for part 2.";
/// The rows of a picture are longer than this, or are mostly marks.
const MAX_MEAN_LINE_BYTES: usize = 100;

/// The verdict on a text that was given as an answer. It is whole, and has to name a square or a total.
pub fn on_answer(
    serial: &Serial,
    part: Part,
    typed: &str,
    progress: &Progress,
) -> Result<Verdict<ChronalCharge>, Problem> {
    let output = Output::of(format!("{typed}\n").as_bytes(), serial, progress);
    let query = Query { part: Some(part), ..Query::default() };
    let lines = output.finished_lines();
    let findings = output.findings(&lines, &query);
    if lines.filled <= 1 && findings.statements.is_empty() {
        return Err(Refusal::of_text(typed).problem(typed, FORM));
    }
    Ok(telling::verdicts(&findings, progress)?.remove(0))
}

/// Whether most of a text is counters and squares, whichever serial they are for.
pub fn resembles_output(text: &str) -> bool {
    let output = Output::of(text.as_bytes(), &Serial::from(0), &Progress::default());
    let lines = output.finished_lines();
    let is_telling = |group: &&Group| {
        let names_square = group.recent.iter().any(|row| {
            let claim = LoneLine::new(&group.shape, row, &output.facts).claim(None);
            // A 7 is a pipe too.
            claim.is_some_and(|(part, claim)| claim.guess.square(part).is_some()) && row.values[..2] != [7, 7]
        });
        group.shape.fields.len() < MAX_NUMBERS && (names_square || Counter::of(group).is_some())
    };
    let telling: usize = lines.groups.iter().filter(is_telling).map(|group| group.count).sum();
    let marks =
        text.bytes().filter(|byte| !byte.is_ascii_alphanumeric() && !b" \r\n(),".contains(byte)).count();
    telling > 0
        && 3 * telling >= lines.filled
        && text.len() <= MAX_MEAN_LINE_BYTES * lines.filled
        && 2 * marks < text.len()
}

/// A program's output, read as it comes.
pub struct Output {
    facts: Facts,
    decoder: encoding_rs::Decoder,
    lines: Lines,
}

/// What the user wants to know of an output.
#[derive(Clone, Default)]
pub struct Query {
    /// With `None`, each part that the output says something about is judged. A lone line is taken for this part.
    pub part: Option<Part>,
    /// Whether the program is known to be running still.
    pub is_running: bool,
    /// Another serial that the output may be for, besides the puzzle's examples.
    pub serial_on_show: Option<Serial>,
}

impl Output {
    pub fn new(serial: &Serial) -> Self {
        Self { facts: Facts::new(serial), decoder: encoding_rs::UTF_8.new_decoder(), lines: Lines::new() }
    }

    pub fn of(bytes: &[u8], serial: &Serial, progress: &Progress) -> Self {
        let mut output = Self::new(serial);
        for (index, piece) in bytes.chunks(PIECE_BYTES).enumerate() {
            progress.report(index * PIECE_BYTES, bytes.len());
            output.push(piece);
        }
        output
    }

    /// Takes in the next bytes, which may end anywhere.
    pub fn push(&mut self, bytes: &[u8]) {
        let mut text = String::with_capacity(self.decoder.max_utf8_buffer_length(bytes.len()).unwrap_or(0));
        _ = self.decoder.decode_to_string(bytes, &mut text, false);
        self.lines.push(&text, &self.facts);
    }

    /// The verdicts on all that has come, part 1 first. There is at least one.
    pub fn verdicts(
        &self,
        query: &Query,
        progress: &Progress,
    ) -> Result<Vec<Verdict<ChronalCharge>>, Problem> {
        telling::verdicts(&self.findings(&self.finished_lines(), query), progress)
    }

    /// Whether it holds a log or a counter.
    pub fn has_search(&self) -> bool {
        let lines = self.finished_lines();
        let query = Query::default();
        let findings = self.findings(&lines, &query);
        !findings.logs.is_empty()
            || findings.counters.iter().any(|counter| counter.line > counter.first_line + 1)
    }

    fn findings<'a>(&'a self, lines: &'a Lines, query: &'a Query) -> Findings<'a> {
        Findings::new(lines, &self.facts, query, |group| {
            group.log.clone().or_else(|| Log::learn(group, &self.facts))
        })
    }

    fn finished_lines(&self) -> Lines {
        let mut lines = self.lines.clone();
        lines.finish(&self.facts);
        lines
    }
}
