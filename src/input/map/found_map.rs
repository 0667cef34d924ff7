//! A map from a file: its loop, or its lack of one, told in the lines and columns of that file.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::candidate::Ground;
use super::wrapped::WrappedRows;
use super::{doubt, stretched};
use crate::input::wrong_file;
use crate::solver::pipes::{DeadEnd, LoopError, PipeMap, Solution, Tile};
use crate::solver::{Point, Progress, Size};
use crate::text::{Bookmark, Excerpt, Line, Position, Problem};

pub const CUT_SHORT: &str = "The file may be cut short. Copy or download the whole input again.";
const MEND: &str = "Mend the pipe there, or download the input again.";
const CLOSE: &str = "Close the loop, and put an S on it. If you copied the map, copy all of it.";
const ROWS_LOST: &str =
    "A tile may be wrong there, or rows may be lost or wrapped. Copy or download the whole input again.";
const BYTE_ORDER_MARK: &str = "\u{FEFF}";

#[derive(Clone, Debug)]
pub struct FoundMap {
    pub map: PipeMap,
    pub layout: Layout,
    /// This is `None` for a map that was read from no text.
    pub(in crate::input) origin: Option<Origin>,
}

/// What a map's text shows, and its tiles do not.
#[derive(Clone, Copy, Debug)]
pub(in crate::input) struct Origin {
    ground: Ground,
    wrapped: Option<WrappedRows>,
    /// Whether short rows were filled up with ground.
    pub is_padded: bool,
}

impl FoundMap {
    pub(in crate::input) fn new(map: PipeMap, layout: Layout, ground: Ground) -> Self {
        Self { map, layout, origin: Some(Origin { ground, wrapped: None, is_padded: false }) }
    }

    /// A map that stands in no file.
    pub fn unwritten(map: PipeMap) -> Self {
        Self { map, layout: Layout::new(&Arc::default(), Bookmark::TOP, 1, 1), origin: None }
    }

    pub(in crate::input) fn with_wrapped(self, wrapped: Option<WrappedRows>) -> Self {
        Self { origin: self.origin.map(|origin| Origin { wrapped, ..origin }), ..self }
    }

    pub(in crate::input) fn with_padding(self, is_padded: bool) -> Self {
        Self { origin: self.origin.map(|origin| Origin { is_padded, ..origin }), ..self }
    }

    pub fn has_start(&self) -> bool {
        self.map.starts().next().is_some()
    }

    /// # Errors
    ///
    /// If the map has no one loop, or that loop is in doubt.
    pub fn solve(&self, progress: &Progress) -> Result<Solution, Problem> {
        let solution = self.map.solve_choosing(None, progress).map_err(|error| self.problem(&error))?;
        self.doubt_about(&solution).map_or(Ok(solution), Err)
    }

    /// Why this loop may not be the one that the file is meant to have.
    pub fn doubt_about(&self, solution: &Solution) -> Option<Problem> {
        doubt::about(self, solution)
    }

    /// What is wrong with the whole text, whether or not a loop closes in it.
    pub(in crate::input) fn misshapen(&self) -> Option<Problem> {
        let Origin { ground, wrapped, .. } = self.origin?;
        match wrapped {
            Some(wrapped) => Some(wrapped.problem()),
            None => stretched::has_filler(&self.map, ground).then(stretched::problem),
        }
    }

    pub fn problem(&self, error: &LoopError) -> Problem {
        if let Some(problem) = self.misshapen() {
            return problem;
        }
        let at = |tile: Point| self.layout.position(tile);
        let mend = if doubt::is_large(self.map.size()) { ROWS_LOST } else { MEND };
        let (cause, advice, tiles) = match *error {
            LoopError::NoLoop if !wrong_file::has_several_kinds(&self.map) => return wrong_file::no_input(),
            LoopError::NoLoop => (
                "The map has no S, and no closed loop.".to_owned(),
                if doubt::may_be_typed(self.map.size()) { CLOSE } else { CUT_SHORT },
                vec![],
            ),
            LoopError::SeveralLoops { first, second } => (
                format!(
                    "The map has no S and several loops, such as those at {} and {}.",
                    at(first),
                    at(second)
                ),
                "Put an S on the loop that you mean. If it had one, the file may be cut short.",
                vec![first, second],
            ),
            LoopError::SeveralStarts { first, second } => (
                format!("The map has an S at {} and another at {}.", at(first), at(second)),
                "Keep one S. If these are two maps, put a blank line between them.",
                vec![first, second],
            ),
            LoopError::TwoLoops { start } => (
                format!("Two loops pass through the S at {}.", at(start)),
                "Move the S along the loop that you mean, and put its pipe in its place.",
                vec![start],
            ),
            LoopError::LoneStart { start } => {
                (format!("No pipe joins the S at {}.", at(start)), mend, vec![start])
            }
            LoopError::Broken { end, other_end, .. } => {
                let ends: Vec<DeadEnd> = [end].into_iter().chain(other_end).collect();
                let accounts: Vec<String> = ends.iter().map(|&end| self.account_of(end)).collect();
                let is_cut_short =
                    ends.iter().any(|end| self.map.size().neighbour(end.at, end.heading).is_none());
                (
                    format!("The loop does not close. The pipe from S ends {}.", accounts.join(", and ")),
                    if is_cut_short { CUT_SHORT } else { mend },
                    ends.iter().map(|end| end.at).collect(),
                )
            }
        };
        Problem::new(cause, advice).showing(tiles.into_iter().map(|tile| self.layout.excerpt(tile)))
    }

    fn account_of(&self, DeadEnd { at, heading }: DeadEnd) -> String {
        let obstacle = match self.map.size().neighbour(at, heading).and_then(|next| self.map.tile(next)) {
            None => "off the map".to_owned(),
            Some(Tile::Ground) => "into ground".to_owned(),
            Some(pipe) => format!("into the side of “{pipe}”"),
        };
        format!("at {} (running {heading} {obstacle})", self.layout.position(at))
    }
}

/// From this tile to the next known one, tiles and rows follow evenly.
#[derive(Clone, Copy, Debug)]
struct KnownTile {
    tile: Point,
    line: usize,
    /// The column of the row's first tile. It is below 1 if the wrapping leaves no room for leading ground.
    column: isize,
}

/// Where each tile of a map stands in its file.
#[derive(Clone, Debug)]
pub struct Layout {
    text: Arc<String>,
    top: Bookmark,
    line_step: usize,
    column_step: usize,
    known_tiles: Vec<KnownTile>,
}

impl Layout {
    pub(in crate::input) fn new(
        text: &Arc<String>,
        top: Bookmark,
        line_step: usize,
        column_step: usize,
    ) -> Self {
        let known_tiles = vec![KnownTile { tile: Point::new(0, 0), line: top.number, column: 1 }];
        Self { text: Arc::clone(text), top, line_step, column_step, known_tiles }
    }

    /// Records that `tile` stands at `position`. Tiles must come in reading order.
    pub(in crate::input) fn place(&mut self, tile: Point, position: Position) {
        if self.position(tile) != position {
            let column = position.column.cast_signed() - (tile.x * self.column_step).cast_signed();
            self.known_tiles.push(KnownTile { tile, line: position.line, column });
        }
    }

    /// Like [`Self::place`], and the tiles to its left follow from it too.
    pub(in crate::input) fn place_row(&mut self, tile: Point, position: Position) {
        let count_before = self.known_tiles.len();
        self.place(tile, position);
        if let Some(added) = self.known_tiles.get_mut(count_before) {
            added.tile.x = 0;
        }
    }

    pub fn position(&self, tile: Point) -> Position {
        let passed =
            self.known_tiles.partition_point(|known| (known.tile.y, known.tile.x) <= (tile.y, tile.x));
        let known = self.known_tiles[passed - 1];
        Position {
            line: known.line + (tile.y - known.tile.y) * self.line_step,
            column: (tile.x * self.column_step).saturating_add_signed(known.column).max(1),
        }
    }

    pub(in crate::input) fn excerpt(&self, tile: Point) -> Excerpt {
        let Position { line: number, column } = self.position(tile);
        let line = self.top.lines(&self.text).nth(number - self.top.number);
        Excerpt::new(line.unwrap_or(Line { number, offset: 0, text: "" }), column)
    }
}

/// How a file that holds a map and nothing else is written, so that it can be written back alike.
/// The default is the form in which the puzzle gives its input.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlainForm {
    head: String,
    line_end: String,
    /// All after the last tile.
    tail: String,
}

impl Default for PlainForm {
    fn default() -> Self {
        Self { head: String::new(), line_end: "\n".to_owned(), tail: "\n".to_owned() }
    }
}

impl PlainForm {
    /// `None` unless the bytes are one rectangle of tiles, with every row ended alike.
    pub fn of(bytes: &[u8]) -> Option<Self> {
        let head = if bytes.starts_with(BYTE_ORDER_MARK.as_bytes()) { BYTE_ORDER_MARK } else { "" };
        let text = std::str::from_utf8(&bytes[head.len()..]).ok()?;
        let body = text.trim_end_matches(['\r', '\n']);
        let line_end = ["\r\n", "\r"].into_iter().find(|end| text.contains(end)).unwrap_or("\n");
        let width = body.find(line_end).unwrap_or(body.len());
        let is_tile = |byte: u8| Tile::ALL.iter().fold(false, |is, tile| is | (tile.symbol() as u8 == byte));
        let is_row = |row: &str| row.len() == width && row.bytes().fold(true, |is, byte| is & is_tile(byte));
        body.split(line_end).all(is_row).then(|| Self {
            head: head.to_owned(),
            line_end: line_end.to_owned(),
            tail: text[body.len()..].to_owned(),
        })
    }

    pub fn text_of(&self, map: &PipeMap) -> String {
        let Size { width, height } = map.size();
        let mut text = String::with_capacity((width + 2) * height);
        for y in 0..height {
            text += if y == 0 { &self.head } else { &self.line_end };
            text.extend(map.tiles().row(y).iter().map(|bits| bits.tile().symbol()));
        }
        text + &self.tail
    }
}
