//! Pipe Maze (2023, day 10): the loop through `S`, and the tiles that it encloses.
//!
//! Part 1 is half the loop's length, and part 2 is the number of enclosed tiles. One
//! [`PipeMap::solve`] gives both, and the [`Class`] of every tile.
//!
//! ```
//! use gridlens::solver::Point;
//! use gridlens::solver::pipes::{Class, PipeMap, Tile};
//!
//! let map: PipeMap = "S--7-\n|.F|J\nL--J.".parse()?;
//! let solution = map.solve()?;
//!
//! assert_eq!((solution.farthest_distance(), solution.enclosed_count()), (5, 2));
//! assert_eq!(solution.start_shape(), Tile::SouthEast);
//! assert_eq!(solution.class(Point::new(2, 1)), Some(Class::Enclosed));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub(crate) mod enclosure;
mod error;
mod follow;
pub(crate) mod generate;
mod map;
mod parse;
pub(crate) mod plots;
pub(crate) mod pockets;
pub(crate) mod row_scan;
mod start;
mod tile;
pub(crate) mod timeline;
mod walk;
mod walk_simd;

pub(crate) use error::MAX_TILES;
pub use error::{DeadEnd, LoopError, MapError};
pub use map::{PipeMap, Solution};
pub use tile::{Class, Tile};
pub(crate) use tile::{TileBits, Tiles};
