//! Why a text is not a map, and why a map has no one loop.

use crate::solver::{Direction, Point, Size};

pub const MAX_TILES: usize = 100_000_000;

/// Why a text is not a map. Messages give positions as `column,row`, counted from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MapError {
    /// The first line has no tiles.
    #[error("the map's first row is empty")]
    Empty,
    /// A character is none of `|-LJ7F.S`.
    #[error("the character at {at} is not a tile")]
    #[non_exhaustive]
    ForeignCharacter {
        /// Where it stands.
        at: Point,
    },
    /// A row differs from the first in its length or its line ending.
    #[error("row {} does not end as the first row does, at {at}", at.row())]
    #[non_exhaustive]
    RaggedRow {
        /// Where the difference shows.
        at: Point,
    },
    /// The map has more than 100 million tiles.
    #[error("a map of {size} tiles is over the limit of {} million", MAX_TILES / 1_000_000)]
    #[non_exhaustive]
    TooLarge {
        /// The size that it would have.
        size: Size,
    },
}

/// The last tile of a pipe that leads nowhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct DeadEnd {
    /// The tile.
    pub at: Point,
    /// The opening of that tile that nothing joins.
    pub heading: Direction,
}

/// Why a map has no one loop. Messages give positions as `column,row`, counted from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LoopError {
    /// There is no `S`, and no pipes close into a loop.
    #[error("the map has no S and no closed loop")]
    NoLoop,
    /// There is no `S` to tell which of several loops is meant.
    #[error("the map has no S, and has loops at {first} and at {second}")]
    #[non_exhaustive]
    SeveralLoops {
        /// A tile of the first loop.
        first: Point,
        /// A tile of the second loop.
        second: Point,
    },
    /// There is more than one `S`.
    #[error("the map has an S at {first} and another at {second}")]
    #[non_exhaustive]
    SeveralStarts {
        /// The first `S` in reading order.
        first: Point,
        /// The second.
        second: Point,
    },
    /// Two shapes of `S` each close a loop.
    #[error("two loops pass through the S at {start}")]
    #[non_exhaustive]
    TwoLoops {
        /// Where `S` stands.
        start: Point,
    },
    /// No neighbour of `S` opens toward it.
    #[error("no pipe joins the S at {start}")]
    #[non_exhaustive]
    LoneStart {
        /// Where `S` stands.
        start: Point,
    },
    /// No pipe from `S` comes back to it.
    #[error("the loop does not close: the pipe from S ends at {}", end.at)]
    #[non_exhaustive]
    Broken {
        /// Where `S` stands.
        start: Point,
        /// Where the longest pipe from `S` ends.
        end: DeadEnd,
        /// Where the second longest ends, if two pipes leave `S`.
        other_end: Option<DeadEnd>,
    },
}
