//! Which lines belong together as one map.
//!
//! A block keeps sums and not its rows, so that a hundred million rows cost no memory here.

use super::Problem;
use super::glyph::Census;
use super::row::Row;
use super::text::{Bookmark, filled_lines};
use crate::solver::Progress;
use crate::solver::pipes::Tile;
use crate::wording::grouped;

/// Each map costs some hundred bytes however small it is, so their number needs a limit too.
const MAX_BLOCKS: usize = 1_000_000;

/// The least and the greatest of some numbers.
#[derive(Clone, Copy, Debug)]
pub struct Spread {
    pub least: usize,
    pub greatest: usize,
}

impl Spread {
    const NONE: Self = Self { least: usize::MAX, greatest: 0 };

    fn of(number: usize) -> Self {
        Self { least: number, greatest: number }
    }

    fn join(self, other: Self) -> Self {
        Self { least: self.least.min(other.least), greatest: self.greatest.max(other.greatest) }
    }

    pub fn is_even(self) -> bool {
        self.least >= self.greatest
    }
}

/// Clean rows with nothing but blank lines between them.
#[derive(Clone, Debug)]
pub struct Block {
    pub top: Bookmark,
    pub last_line: usize,
    /// The offset at which its last line ends.
    pub end: usize,
    pub height: usize,
    /// Lines from one row to the next, where there is no gap.
    pub line_step: usize,
    pub census: Census,
    pub characters: usize,
    pub lengths: Spread,
    pub indents: Spread,
    pub indents_after_first: Spread,
    /// The greatest indent and length together.
    pub reach: usize,
    first_length: usize,
    last_length: usize,
}

impl Block {
    fn new(row: &Row<'_>, line_step: usize) -> Self {
        Self {
            top: row.line.bookmark(),
            last_line: row.line.number,
            end: row.line.offset + row.line.text.len(),
            height: 1,
            line_step,
            census: row.census,
            characters: row.length,
            lengths: Spread::of(row.length),
            indents: Spread::of(row.indent),
            indents_after_first: Spread::NONE,
            reach: row.indent + row.length,
            first_length: row.length,
            last_length: row.length,
        }
    }

    fn absorb(&mut self, below: &Self) {
        self.last_line = below.last_line;
        self.end = below.end;
        self.height += below.height;
        self.census.absorb(below.census);
        self.characters += below.characters;
        self.lengths = self.lengths.join(below.lengths);
        self.indents = self.indents.join(below.indents);
        self.indents_after_first = self.indents_after_first.join(below.indents);
        self.reach = self.reach.max(below.reach);
        self.last_length = below.last_length;
    }

    pub fn has_start(&self) -> bool {
        self.census.has(Tile::Start)
    }

    /// They are known to be clean, and have no census.
    pub fn rows<'a>(&self, text: &'a str) -> impl Iterator<Item = Row<'a>> + Clone {
        self.top.lines(text).filter(|line| !line.is_blank()).take(self.height).map(Row::unexamined)
    }

    /// Whether the row that `below` holds follows on directly. A rule or a number does so only if
    /// it is as long as its neighbour.
    fn runs_into(&self, below: &Self) -> bool {
        let is_doubtful = self.census.is_doubtful() || below.census.is_doubtful();
        below.top.number - self.last_line <= self.line_step
            && (!is_doubtful || self.last_length == below.first_length)
    }

    /// Whether `below` is more of the same map, after a gap.
    fn resumes_in(&self, below: &Self) -> bool {
        self.last_length == below.first_length && !(self.has_start() && below.has_start())
    }
}

/// The blocks that are maps: those with an `S`, or if none has one, all that look like one.
pub fn find(text: &str, progress: &Progress) -> Result<Vec<Block>, Problem> {
    let mut blocks = all_blocks(text, progress)?;
    // Among other lines, a single row is more likely a word, such as "Foo".
    let is_one_line = filled_lines(text).nth(1).is_none();
    blocks.retain(|block| block.height > 1 || is_one_line);
    // One tile a row is a letter in quotes, as in a search for "S".
    if blocks.iter().any(|block| block.has_start() && block.lengths.greatest > 1) {
        blocks.retain(|block| block.lengths.greatest > 1);
    }
    if blocks.iter().any(Block::has_start) {
        blocks.retain(Block::has_start);
    }
    Ok(blocks)
}

fn all_blocks(text: &str, progress: &Progress) -> Result<Vec<Block>, Problem> {
    let line_step = usual_line_step(text);
    let mut gatherer = Gatherer::default();
    let mut previous: Option<Row<'_>> = None;
    for row in filled_lines(text).map(Row::new) {
        progress.report(row.line.offset, text.len());
        if let Some(above) = previous.filter(|above| row.line.number - above.line.number <= line_step) {
            for (suspect, neighbour) in [(&above, &row), (&row, &above)] {
                if neighbour.is_clean() && suspect.is_damaged_beside(neighbour) {
                    return Err(suspect.damage());
                }
            }
        }
        if row.is_clean() {
            gatherer.add(Block::new(&row, line_step));
        } else {
            gatherer.interrupt();
        }
        gatherer.check_limit()?;
        previous = Some(row);
    }
    gatherer.interrupt();
    gatherer.check_limit()?;
    Ok(gatherer.finished)
}

/// 1, or more if the whole file is double-spaced.
fn usual_line_step(text: &str) -> usize {
    let mut least: Option<usize> = None;
    let mut above = None;
    for row in filled_lines(text).map(Row::new) {
        let here = (row.is_clean() && !row.census.is_doubtful()).then_some(row.line.number);
        if let (Some(above), Some(here)) = (above, here) {
            least = least.into_iter().chain([here - above]).min();
        }
        if least == Some(1) {
            break;
        }
        above = here;
    }
    least.unwrap_or(1)
}

/// Gathers rows into runs without a gap, and runs into blocks.
#[derive(Default)]
struct Gatherer {
    finished: Vec<Block>,
    block: Option<Block>,
    run: Option<Block>,
}

impl Gatherer {
    fn add(&mut self, row: Block) {
        match &mut self.run {
            Some(run) if run.runs_into(&row) => run.absorb(&row),
            _ => {
                self.end_run();
                self.run = Some(row);
            }
        }
    }

    fn check_limit(&self) -> Result<(), Problem> {
        if self.finished.len() > MAX_BLOCKS {
            return Err(Problem::new(
                format!("The file is over the limit of {} maps.", grouped(MAX_BLOCKS)),
                "Split it into smaller files.",
            ));
        }
        Ok(())
    }

    fn interrupt(&mut self) {
        self.end_run();
        self.end_block();
    }

    fn end_run(&mut self) {
        match (&mut self.block, self.run.take()) {
            (Some(block), Some(run)) if block.resumes_in(&run) => block.absorb(&run),
            (_, Some(run)) => {
                self.end_block();
                self.block = Some(run);
            }
            (_, None) => {}
        }
    }

    fn end_block(&mut self) {
        self.finished.extend(
            self.block.take().filter(|block| block.census.has_pipes() && !block.census.is_doubtful()),
        );
    }
}
