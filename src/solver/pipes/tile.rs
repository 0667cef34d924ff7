//! What a tile holds, where it lies, and the one byte that stores both.

use std::fmt;

use crate::solver::Direction::{self, East, North, South, West};
use crate::solver::Grid;

/// What stands on one tile of a map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tile {
    /// `.`
    Ground,
    /// `|`
    Vertical,
    /// `-`
    Horizontal,
    /// `L`
    NorthEast,
    /// `J`
    NorthWest,
    /// `7`
    SouthWest,
    /// `F`
    SouthEast,
    /// `S`, a pipe of unknown shape.
    Start,
}

impl Tile {
    pub(crate) const ALL: [Self; 8] = [
        Self::Ground,
        Self::Vertical,
        Self::Horizontal,
        Self::NorthEast,
        Self::NorthWest,
        Self::SouthWest,
        Self::SouthEast,
        Self::Start,
    ];
    /// The symbols are in the order of [`Self::ALL`].
    const SYMBOLS: &[u8] = b".|-LJ7FS";

    /// The character that stands for this tile in an input.
    pub const fn symbol(self) -> char {
        Self::SYMBOLS[self as usize] as char
    }

    /// Whether a pipe can leave this tile in `direction`. From `S` it can leave in any.
    #[inline]
    pub const fn opens(self, direction: Direction) -> bool {
        self.openings() & direction.bit() != 0
    }

    pub(super) const fn openings(self) -> u8 {
        match self {
            Self::Ground => 0,
            Self::Vertical => North.bit() | South.bit(),
            Self::Horizontal => East.bit() | West.bit(),
            Self::NorthEast => North.bit() | East.bit(),
            Self::NorthWest => North.bit() | West.bit(),
            Self::SouthWest => South.bit() | West.bit(),
            Self::SouthEast => South.bit() | East.bit(),
            Self::Start => TileBits::OPENINGS,
        }
    }

    /// The pipe that opens in exactly these directions, or ground if no pipe does.
    pub(crate) fn joining(directions: impl IntoIterator<Item = Direction>) -> Self {
        match TileBits(directions.into_iter().map(Direction::bit).sum()).tile() {
            Self::Start => Self::Ground,
            tile => tile,
        }
    }

    pub(crate) const fn is_bend(self) -> bool {
        matches!(self, Self::NorthEast | Self::NorthWest | Self::SouthWest | Self::SouthEast)
    }

    pub(crate) fn exits(self) -> impl Iterator<Item = Direction> {
        Direction::ALL.into_iter().filter(move |&direction| self.opens(direction))
    }
}

impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Write::write_char(f, self.symbol())
    }
}

/// Where a tile lies with respect to the loop.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Class {
    /// Part of the loop.
    Loop,
    /// Inside the loop, whether ground or stray pipe.
    Enclosed,
    /// Outside the loop.
    Outside,
}

/// A tile's four openings and two flags, in a byte that the kernels can handle in bulk.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(transparent)]
pub struct TileBits(pub(super) u8);

pub type Tiles = Grid<TileBits>;

impl TileBits {
    /// Every value has an [`index`](Self::index) below this.
    pub const COUNT: usize = 64;
    pub(super) const OPENINGS: u8 = 0x0F;
    pub(super) const ON_LOOP: u8 = 0x10;
    /// The tile's north-east corner is inside the loop. Off the loop, so is the whole tile.
    pub(super) const INSIDE: u8 = 0x20;

    pub const fn of(tile: Tile) -> Self {
        Self(tile.openings())
    }

    /// The value with this [`index`](Self::index).
    pub(crate) const fn from_index(index: usize) -> Self {
        Self(index as u8)
    }

    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize % Self::COUNT
    }

    #[inline]
    pub fn tile(self) -> Tile {
        const TILE_BY_OPENINGS: [Tile; 16] = {
            let mut table = [Tile::Ground; 16];
            let mut next = 0;
            while next < Tile::ALL.len() {
                table[Tile::ALL[next].openings() as usize] = Tile::ALL[next];
                next += 1;
            }
            table
        };
        TILE_BY_OPENINGS[usize::from(self.0 & Self::OPENINGS)]
    }

    #[inline]
    pub const fn class(self) -> Class {
        match (self.is_on_loop(), self.is_north_east_corner_inside()) {
            (true, _) => Class::Loop,
            (false, true) => Class::Enclosed,
            (false, false) => Class::Outside,
        }
    }

    #[inline]
    pub const fn is_on_loop(self) -> bool {
        self.0 & Self::ON_LOOP != 0
    }

    /// Whether its class is [`Class::Enclosed`]. Unlike that match, a loop over this can be vectorised.
    #[inline]
    pub(crate) const fn is_enclosed(self) -> bool {
        self.0 & (Self::ON_LOOP | Self::INSIDE) == Self::INSIDE
    }

    /// Whether it is a pipe that is no part of the loop.
    pub(crate) fn is_stray(self) -> bool {
        !self.is_on_loop() && self.tile() != Tile::Ground
    }

    #[inline]
    pub const fn is_north_east_corner_inside(self) -> bool {
        self.0 & Self::INSIDE != 0
    }

    #[inline]
    pub const fn opens(self, direction: Direction) -> bool {
        self.0 & direction.bit() != 0
    }

    /// Whether the loop itself leaves this tile in `direction`.
    #[inline]
    pub const fn carries_loop(self, direction: Direction) -> bool {
        self.is_on_loop() && self.opens(direction)
    }

    /// The way out of this pipe for a walker who came in heading `arrival`.
    #[inline]
    pub(super) fn exit(self, arrival: Direction) -> Direction {
        let other_opening = self.0 ^ arrival.opposite().bit();
        Direction::ALL[other_opening.trailing_zeros() as usize % 4]
    }

    pub(super) fn put_on_loop(&mut self) {
        self.0 |= Self::ON_LOOP;
    }
}

impl From<Tile> for TileBits {
    fn from(tile: Tile) -> Self {
        Self::of(tile)
    }
}
