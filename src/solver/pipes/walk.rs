//! The kernel that marks the loop of a map of any size, in no memory of its own.
//!
//! Colour the tiles like a chessboard. Every step changes colour, so a loop has even length, and
//! two walkers who leave `S` in opposite ways reach the farthest tile together:
//!
//! ```text
//! S 1 2
//! 1 . 3
//! 2 3 4
//! ```
//!
//! A walker's exit is its tile's openings without the one that it came in by: an XOR, with no
//! branch to mispredict. Each step waits for a load, so the processor runs both walkers at once.
//!
//! Walkers move by flat index, and so could leave the right edge and come back at the left. They
//! would still end, at a dead end or together, and one look down the last column catches them.

use fearless_simd::Level;

use super::start::{Farthest, Start};
use super::{Tile, TileBits, Tiles, walk_simd};
use crate::solver::{Direction, Progress};

/// What it means to leave a tile by each opening, indexed by the opening's bit.
struct Moves {
    stride: [isize; 16],
    entry: [usize; 16],
}

impl Moves {
    fn new(width: isize) -> Self {
        let mut moves = Self { stride: [0; 16], entry: [0; 16] };
        for (direction, stride) in Direction::ALL.into_iter().zip([-width, 1, width, -1]) {
            moves.stride[usize::from(direction.bit())] = stride;
            moves.entry[usize::from(direction.bit())] = direction.opposite().bit().into();
        }
        moves
    }
}

struct Walker {
    index: usize,
    exit: usize,
}

impl Walker {
    /// `None` at a dead end.
    #[inline(always)]
    fn advance(&mut self, tiles: &mut [TileBits], moves: &Moves) -> Option<()> {
        self.index = self.index.wrapping_add_signed(*moves.stride.get(self.exit)?);
        let entry = moves.entry[self.exit];
        let tile = tiles.get_mut(self.index)?;
        let openings = usize::from(tile.0);
        tile.put_on_loop();
        self.exit = openings ^ entry;
        (openings & entry != 0).then_some(())
    }
}

/// Gives the start its shape and flags every tile of its loop, or returns `None` if there is none.
pub fn mark_loop(level: Level, tiles: &mut Tiles, start: Start, progress: &Progress) -> Option<Farthest> {
    let size = tiles.size();
    tiles[start.at] = Tile::joining(start.exits).into();

    let farthest = if size.area() <= walk_simd::MAX_AREA {
        walk_simd::mark_loop(level, tiles, start)
    } else {
        walk(tiles, start, progress)
    };
    let mut last_column = tiles.cells()[size.width - 1..].iter().step_by(size.width);
    let wraps_round = last_column.any(|tile| tile.carries_loop(Direction::East));
    if wraps_round { None } else { farthest }
}

fn walk(tiles: &mut Tiles, start: Start, progress: &Progress) -> Option<Farthest> {
    let size = tiles.size();
    let moves = Moves::new(size.width.cast_signed());
    let [mut one, mut other] =
        start.exits.map(|exit| Walker { index: size.index_of(start.at), exit: exit.bit().into() });
    tiles[start.at].put_on_loop();
    let cells = tiles.cells_mut();
    let mut distance = 0;
    loop {
        one.advance(cells, &moves)?;
        other.advance(cells, &moves)?;
        distance += 1;
        if one.index == other.index {
            break;
        }
        progress.tick(distance, size.area() / 2);
    }

    Some(Farthest { at: size.point_at(one.index), distance })
}
