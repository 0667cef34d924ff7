//! Mistakes of programs that walk the loop: to its farthest tile, or marking the tiles on one hand.

use std::collections::VecDeque;

use super::count::{Count, PipeVariant};
use super::selection::{ground_among, left_over};
use crate::solver::pipes::pockets::{Reach, border, fill, select};
use crate::solver::pipes::{Class, Solution, Tile, TileBits};
use crate::solver::{Direction, Grid, Point};

/// Where a walk looks to its side.
#[derive(Clone, Copy)]
enum Glance {
    /// It goes by the heading on arrival, on one of the two laps. That is the other lap's heading on leaving.
    OnArrival {
        lap: usize,
    },
    OnStraights,
}

const EITHER_LAP: [Glance; 2] = [Glance::OnArrival { lap: 0 }, Glance::OnArrival { lap: 1 }];

pub fn start_opens_all_ways() -> Vec<PipeVariant> {
    vec![PipeVariant::varying(
        "The search steps from S into every neighbouring pipe, also one that does not point back.",
        [false, true],
        |solution, checks_other_joins| {
            Count::Number(farthest_from_open_start(solution, checks_other_joins).into())
        },
    )]
}

pub fn missed_corners() -> Vec<PipeVariant> {
    let inner = |solution: &Solution, glance| {
        Count::Tiles(fill(solution, Reach::FourWays, beside(solution, glance, Class::Enclosed)))
    };
    let outer = |solution: &Solution, glance| {
        let seeds = beside(solution, glance, Class::Outside).chain(border(solution.size()));
        Count::Tiles(left_over(solution, &fill(solution, Reach::FourWays, seeds)))
    };
    vec![
        PipeVariant::varying(
            "The walk marks the inner side of each tile for only one of a bend's two headings.",
            EITHER_LAP,
            inner,
        ),
        PipeVariant::varying(
            "The walk marks the outer side for only one of a bend's two headings, and what is left is counted.",
            EITHER_LAP,
            outer,
        ),
        PipeVariant::varying(
            "The walk marks the inner side only at straight pipes, and never at a bend.",
            [Glance::OnStraights],
            inner,
        )
        .rare(),
        PipeVariant::varying(
            "The walk marks the outer side only at straight pipes, and what is left is counted.",
            [Glance::OnStraights],
            outer,
        )
        .rare(),
    ]
}

pub fn side_not_filled() -> Vec<PipeVariant> {
    fn marked(solution: &Solution, glances: &[Glance]) -> Count {
        let mut marks = Grid::filled(solution.size(), false);
        for tile in glances.iter().flat_map(|&glance| beside(solution, glance, Class::Enclosed)) {
            marks[tile] = true;
        }
        Count::Tiles(marks)
    }
    vec![
        PipeVariant::new(
            "That counts only the enclosed tiles that have the loop on one of their four sides.",
            |solution| marked(solution, &EITHER_LAP),
        ),
        PipeVariant::varying(
            "That counts only the tiles that the walk marks, and it marks for only one of a bend's two headings.",
            EITHER_LAP,
            |solution, glance| marked(solution, &[glance]),
        ),
        PipeVariant::new(
            "That counts only the enclosed tiles that touch the loop, at a side or a corner.",
            |solution| {
                let on_loop = |x: usize, y: usize| solution.class(Point::new(x, y)) == Some(Class::Loop);
                // An enclosed tile is never on the map's edge.
                Count::Tiles(select(solution, |at, tile| {
                    tile.is_enclosed()
                        && (at.y - 1..=at.y + 1).any(|y| (at.x - 1..=at.x + 1).any(|x| on_loop(x, y)))
                }))
            },
        )
        .rare(),
    ]
}

pub fn wrong_side() -> Vec<PipeVariant> {
    let outside =
        |solution: &Solution| -> Grid<bool> { select(solution, |_, tile| tile.class() == Class::Outside) };
    let padded = move |solution: &Solution, more: usize| {
        Count::Padded(Box::new(Count::Tiles(outside(solution))), more)
    };
    vec![
        PipeVariant::new("That is the number of tiles outside the loop.", move |solution| {
            Count::Tiles(outside(solution))
        }),
        PipeVariant::varying(
            "That is the outside, as a walk finds it that marks only one of a bend's two headings.",
            EITHER_LAP,
            |solution, glance| {
                Count::Tiles(fill(solution, Reach::FourWays, beside(solution, glance, Class::Outside)))
            },
        ),
        PipeVariant::new("That is the outside, with a ring of padding round the map.", move |solution| {
            padded(solution, 2 * (solution.size().width + solution.size().height) + 4)
        }),
        PipeVariant::new("That is the outside, with each line end counted as a tile.", move |solution| {
            padded(solution, solution.size().height)
        })
        .rare(),
        PipeVariant::new(
            "That is the part of the outside that a fill from the border reaches.",
            |solution| Count::Tiles(fill(solution, Reach::FourWays, border(solution.size()))),
        )
        .rare(),
        PipeVariant::new("That is the ground outside the loop.", move |solution| {
            Count::Tiles(ground_among(solution, &outside(solution)))
        })
        .rare(),
    ]
}

/// The tiles of one class that the walk sees on its hands. Asking their neighbours is much faster than walking.
fn beside(solution: &Solution, glance: Glance, class: Class) -> impl Iterator<Item = Point> {
    let tiles = solution.tiles();
    let lap = if let Glance::OnArrival { lap } = glance { lap } else { 0 };
    let first_step = solution.laps().into_iter().nth(lap).and_then(|mut steps| steps.next());
    let is_clockwise = first_step.is_some_and(|step| arrival(tiles[step.at], true) == Some(step.arrival));
    // For each tile, the sides to which the walk looks from it, as bits.
    let looks: [u8; TileBits::COUNT] = std::array::from_fn(|index| {
        let tile = TileBits::from_index(index);
        match arrival(tile, is_clockwise) {
            Some(heading) if matches!(glance, Glance::OnArrival { .. }) || tile.opens(heading) => {
                heading.clockwise().bit() | heading.clockwise().opposite().bit()
            }
            _ => 0,
        }
    });
    let is_seen_from = move |at: Point, side: Direction| {
        tiles.size().neighbour(at, side).is_some_and(|next| looks[tiles[next].index()] & side.bit() != 0)
    };
    let of_class = tiles.size().points().filter(move |&at| tiles[at].class() == class);
    of_class.filter(move |&at| Direction::ALL.into_iter().any(|side| is_seen_from(at, side)))
}

/// The heading with which a lap comes onto a tile of the loop. A clockwise one has the inside on its right.
fn arrival(tile: TileBits, is_clockwise: bool) -> Option<Direction> {
    let mut ends = Direction::ALL.into_iter().filter(|&side| tile.carries_loop(side));
    let (first, second) = (ends.next()?, ends.next()?);
    // On leaving by its first end, the north-east corner is on the right only if that end is north.
    let has_inside_on_right = tile.is_north_east_corner_inside() == (first == Direction::North);
    let entrance = if has_inside_on_right == is_clockwise { second } else { first };
    Some(entrance.opposite())
}

/// The steps to the last tile that a breadth-first search reaches.
fn farthest_from_open_start(solution: &Solution, checks_other_joins: bool) -> usize {
    let tiles = solution.tiles();
    let start = solution.start();
    let mut seen = Grid::from_fn(tiles.size(), |at| at == start || tiles[at].tile() == Tile::Ground);
    let mut front = VecDeque::from([(start, 0)]);
    let mut farthest = 0;
    while let Some((at, steps)) = front.pop_front() {
        farthest = steps;
        for heading in Direction::ALL {
            let Some(next) = tiles.size().neighbour(at, heading) else { continue };
            let is_joined = tiles[next].opens(heading.opposite()) || !checks_other_joins;
            if (at == start || tiles[at].opens(heading) && is_joined) && !seen[next] {
                seen[next] = true;
                front.push_back((next, steps + 1));
            }
        }
    }
    farthest
}
