//! Moving a straight stretch of the loop sideways, for as far as the loop stays one closed loop.
//!
//! The loop is the outline of a region of [`plots`]. A stretch moves by one tile when the plots
//! along it change sides:
//!
//! ```text
//!  . . . .      .F-7.
//!  .F-7.   ->   .|#|.
//!  -J#L-        -J#L-
//! ```

use std::collections::HashSet;
use std::ops::RangeInclusive;

use crate::app::session::map::history::{PlacedTile, RowOrColumn};
use crate::solver::pipes::{Solution, Tile, plots};
use crate::solver::{Direction, Grid, Point, Size};

/// The tiles that change when the loop is taken by the tile `grip` and pulled to `target`.
pub fn placements(solution: &Solution, grip: Point, target: Point) -> Vec<PlacedTile> {
    let mut region = Region { solution, flipped: HashSet::new() };
    // A bend is the end of two stretches, and moves the one that is pulled further.
    let pulls = [RowOrColumn::Row, RowOrColumn::Column].into_iter().filter_map(|line| {
        Some((line.index_of(grip).abs_diff(line.index_of(target)), line, stretch(solution, grip, line)?))
    });
    if let Some((_, line, span)) = pulls.max_by_key(|(distance, ..)| *distance) {
        let mut index = line.index_of(grip);
        let goal = line.index_of(target);
        while index != goal {
            let next = if goal > index { index + 1 } else { index - 1 };
            if !region.shift(line, &span, index, next) {
                break;
            }
            index = next;
        }
    }
    region.placements()
}

/// The stretch from bend to bend, along the row or column through `tile`.
fn stretch(solution: &Solution, tile: Point, line: RowOrColumn) -> Option<RangeInclusive<usize>> {
    let onward = if line == RowOrColumn::Row { Direction::East } else { Direction::South };
    let end = |heading: Direction| {
        let next = |&at: &Point| {
            if solution.tiles()[at].carries_loop(heading) {
                solution.size().neighbour(at, heading)
            } else {
                None
            }
        };
        std::iter::successors(Some(tile), next).last().map(|end| line.across().index_of(end))
    };
    Some(end(onward.opposite())?..=end(onward)?).filter(|span| span.start() < span.end())
}

/// The plots inside a loop, with some that have changed sides.
struct Region<'a> {
    solution: &'a Solution,
    flipped: HashSet<Point>,
}

impl Region<'_> {
    /// Moves a stretch to the next row or column. Returns whether it could.
    fn shift(&mut self, line: RowOrColumn, span: &RangeInclusive<usize>, from: usize, to: usize) -> bool {
        let mut between = (span.start() + 1..*span.end()).map(|along| line.point(to, along));
        if between.any(|tile| self.pipe_at(tile) != Tile::Ground) {
            return false;
        }
        let swept: Vec<Point> =
            (span.start() + 1..=*span.end()).map(|along| line.point(from.max(to), along)).collect();
        let done = swept.iter().take_while(|&&plot| self.flip(plot)).count();
        if done < swept.len() {
            for plot in &swept[..done] {
                self.flipped.remove(plot);
            }
        }
        done == swept.len()
    }

    fn flip(&mut self, plot: Point) -> bool {
        let around = self.window(Point::new(plot.x - 1, plot.y - 1), 3);
        let middle = Point::new(1, 1);
        plots::can_flip(&around, middle)
            && (1..=3).contains(&plots::shared_edges(&around, middle))
            && self.flipped.insert(plot)
    }

    fn placements(&self) -> Vec<PlacedTile> {
        let corners = |plot: &Point| {
            let plot = *plot;
            Size::square(2).points().map(move |back| Point::new(plot.x - back.x, plot.y - back.y))
        };
        let mut touched: HashSet<Point> = self.flipped.iter().flat_map(corners).collect();
        let old = self.solution.start();
        // An S that the loop has left follows it.
        let on_loop = touched.iter().copied().chain([old]).filter(|&at| self.pipe_at(at) != Tile::Ground);
        let start = on_loop.min_by_key(|at| (at.distance_to(old), at.y, at.x)).unwrap_or(old);
        if start != old {
            // There, stray pipes that point at it could close a second loop.
            touched.extend(Direction::ALL.into_iter().filter_map(|heading| {
                let next = self.solution.size().neighbour(start, heading)?;
                self.solution.tiles()[next].opens(heading.opposite()).then_some(next)
            }));
        }
        let tile_at = |at: Point| if at == start { Tile::Start } else { self.pipe_at(at) };
        touched.into_iter().map(|at| PlacedTile { at, tile: tile_at(at) }).collect()
    }

    fn pipe_at(&self, tile: Point) -> Tile {
        plots::outline(&self.window(tile, 2)).cells()[0].tile()
    }

    fn window(&self, corner: Point, side: usize) -> plots::Plots {
        Grid::from_fn(Size::square(side), |offset| {
            let plot = Point::new(corner.x + offset.x, corner.y + offset.y);
            plots::is_inside(self.solution, plot) != self.flipped.contains(&plot)
        })
    }
}
