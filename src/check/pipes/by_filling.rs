//! Mistakes of programs that fill the map from outside.

use super::count::{Count, PipeVariant};
use super::selection::{ground_among, left_over};
use crate::solver::pipes::pockets::{Reach, border, fill, select};
use crate::solver::pipes::timeline::{Timeline, corners_of};
use crate::solver::pipes::{Class, Solution, Tile, TileBits};
use crate::solver::{Direction, Grid};

pub fn no_squeeze() -> Vec<PipeVariant> {
    let dry =
        |solution: &Solution, reach| left_over(solution, &fill(solution, reach, border(solution.size())));
    let all = |description, reach| {
        PipeVariant::new(description, move |solution| Count::Tiles(dry(solution, reach)))
    };
    let ground = |description, reach| {
        PipeVariant::new(description, move |solution| {
            Count::Tiles(ground_among(solution, &dry(solution, reach)))
        })
    };
    vec![
        all("That counts every tile that a fill from the border cannot reach.", Reach::FourWays),
        all("That counts what a fill from the border cannot reach, even with diagonal steps.", Reach::EightWays),
        ground("That counts the ground that a fill from the border cannot reach. Stray pipes are left out too.", Reach::FourWays),
        ground("That counts the ground that a fill with diagonal steps cannot reach. Stray pipes are left out too.", Reach::EightWays),
        PipeVariant::varying(
            "That counts what a fill from one corner cannot reach. Where the loop touches the edge, it even cuts off some of the border.",
            [Reach::FourWays, Reach::EightWays],
            |solution, reach| {
                let corner = border(solution.size()).find(|&tile| solution.class(tile) != Some(Class::Loop));
                Count::Tiles(left_over(solution, &fill(solution, reach, corner.into_iter())))
            },
        )
        .rare(),
    ]
}

pub fn only_ground() -> Vec<PipeVariant> {
    vec![PipeVariant::new("That counts only the enclosed ground tiles.", |solution| {
        Count::Tiles(select(solution, |_, tile| tile.is_enclosed() && tile.tile() == Tile::Ground))
    })]
}

pub fn only_strays() -> Vec<PipeVariant> {
    vec![PipeVariant::new("That counts only the enclosed stray pipes, and no ground.", |solution| {
        Count::Tiles(select(solution, |_, tile| tile.is_enclosed() && tile.tile() != Tile::Ground))
    })]
}

pub fn stray_loops() -> Vec<PipeVariant> {
    let joined =
        |one: TileBits, other: TileBits, side: Direction| one.opens(side) && other.opens(side.opposite());
    let either =
        |one: TileBits, other: TileBits, side: Direction| one.opens(side) || other.opens(side.opposite());
    let all = |dry: [bool; 4]| !dry.contains(&false);
    vec![
        PipeVariant::new("The fill runs at a finer resolution, with every pipe as a wall. What a closed stray loop surrounds stays dry too.", move |solution| {
            Count::Tiles(dry_tiles(solution, joined, all))
        }),
        PipeVariant::new("The fill runs at a finer resolution, with every pipe as a wall. Closed stray loops and what they surround are counted.", move |solution| {
            Count::Tiles(dry_tiles(solution, joined, |dry| dry.contains(&true)))
        }),
        PipeVariant::new("The fill runs at a finer resolution, with every pipe as a wall, and a tile is counted if its top-left corner stays dry.", move |solution| {
            Count::Tiles(dry_tiles(solution, joined, |dry| dry[0]))
        })
        .rare(),
        PipeVariant::new("The fill runs at a finer resolution, where stray pipes wall off the gap to their neighbours even without a join.", move |solution| {
            Count::Tiles(dry_tiles(solution, either, all))
        })
        .rare(),
    ]
}

/// The tiles off the loop that count by which corners are dry, after a fill between the corners of
/// tiles. `is_wall` is given two neighbours, and the side of the first on which the second lies.
fn dry_tiles(
    solution: &Solution,
    is_wall: impl Fn(TileBits, TileBits, Direction) -> bool,
    counts: fn([bool; 4]) -> bool,
) -> Grid<bool> {
    let tiles = solution.tiles();
    let flood = Timeline::of_flood_between(tiles.size(), |tile, side| {
        tiles.size().neighbour(tile, side).is_some_and(|other| is_wall(tiles[tile], tiles[other], side))
    });
    select(solution, |at, tile| {
        !tile.is_on_loop()
            && counts(corners_of(at).map(|corner| flood.reached(corner, flood.last_step()).is_none()))
    })
}
