//! The tiles that someone's answer or picture gets wrong: a way through them, and what they have in common.

use std::sync::Arc;

use super::selection::count_of;
use crate::solver::pipes::pockets::pockets;
use crate::solver::pipes::{Solution, Tile};
use crate::solver::{Grid, Point};

/// One of the wrong tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stop {
    pub tile: Point,
    /// Wrong tiles are numbered from 1, in reading order.
    pub number: usize,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct DifferenceCounts {
    /// These tiles are enclosed, but not counted.
    pub missed: usize,
    /// These tiles are counted, but not enclosed.
    pub extra: usize,
}

impl DifferenceCounts {
    pub fn total(self) -> usize {
        self.missed + self.extra
    }
}

#[derive(Clone, Debug)]
pub struct Differences {
    wrong: Arc<Grid<bool>>,
    tally: DifferenceCounts,
}

impl Differences {
    pub fn new(solution: &Solution, counted: Grid<bool>) -> Self {
        let mut wrong = counted;
        let all_counted = count_of(&wrong);
        for (cell, tile) in wrong.cells_mut().iter_mut().zip(solution.tiles().cells()) {
            *cell ^= tile.is_enclosed();
        }
        // The missed and the extra tiles add up to the wrong ones, and differ by as much as the two counts do.
        let all_wrong = count_of(&wrong);
        let missed = (all_wrong + solution.enclosed_count() - all_counted) / 2;
        let tally = DifferenceCounts { missed, extra: all_wrong - missed };
        Self { wrong: Arc::new(wrong), tally }
    }

    pub fn tiles(&self) -> &Arc<Grid<bool>> {
        &self.wrong
    }

    pub fn tally(&self) -> DifferenceCounts {
        self.tally
    }

    pub fn first_tile(&self) -> Option<Point> {
        Some(self.after(None)?.tile)
    }

    /// The wrong tile after `stop`, round and round, or else the first.
    pub fn after(&self, stop: Option<Stop>) -> Option<Stop> {
        let onward =
            stop.and_then(|stop| self.first_from(self.wrong.size().index_of(stop.tile) + 1, stop.number));
        onward.or_else(|| self.first_from(0, 0))
    }

    /// The wrong tile before `stop`, round and round, or else the last.
    pub fn before(&self, stop: Option<Stop>) -> Option<Stop> {
        let size = self.wrong.size();
        let cells = self.wrong.cells();
        let last_before = |end: usize, passed: usize| {
            let index = cells[..end].iter().rposition(|&is_wrong| is_wrong)?;
            Some(Stop { tile: size.point_at(index), number: passed })
        };
        let back = stop.and_then(|stop| last_before(size.index_of(stop.tile), stop.number - 1));
        back.or_else(|| last_before(cells.len(), self.tally.total()))
    }

    /// `tile` if it is wrong, or else the next one that is.
    pub fn nearest_from(&self, tile: Point) -> Option<Stop> {
        let index = self.wrong.get(tile).map_or(0, |_| self.wrong.size().index_of(tile));
        let passed = self.wrong.cells()[..index].iter().filter(|&&is_wrong| is_wrong).count();
        self.first_from(index, passed).or_else(|| self.first_from(0, 0))
    }

    fn first_from(&self, start: usize, passed: usize) -> Option<Stop> {
        let ahead = self.wrong.cells()[start..].iter().position(|&is_wrong| is_wrong)?;
        Some(Stop { tile: self.wrong.size().point_at(start + ahead), number: passed + 1 })
    }
}

/// What some wrong tiles have in common, for when no known mistake gives them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumIter)]
pub enum Trait {
    OnLoop,
    RowOfStart,
    ColumnOfStart,
    DiagonalOfStart,
    Pocket,
    BesideBends,
    AwayFromLoop,
    OnEdge,
    StrayPipes,
    Ground,
    OneRow,
    OneColumn,
}

impl Trait {
    /// Those that every wrong tile has, the most telling first.
    pub fn shared_by(wrong: &Differences, solution: &Solution) -> Vec<Self> {
        let mask = wrong.tiles();
        let tiles = solution.tiles();
        let start = solution.start();
        let Some(first) = wrong.first_tile() else { return Vec::new() };
        let pockets = pockets(solution);
        let loop_around = |at: Point| {
            let around = tiles.size().neighbours(at).map(|next| tiles[next]);
            around.filter(|tile| tile.is_on_loop())
        };
        // One tile is always in one row, and is as likely as not a stray pipe.
        let are_several = wrong.tally().total() >= 3;
        let has = |which: Self, at: Point| match which {
            Self::OnLoop => tiles[at].is_on_loop(),
            Self::RowOfStart => at.y == start.y,
            Self::ColumnOfStart => at.x == start.x,
            Self::DiagonalOfStart => at.x.abs_diff(start.x) == at.y.abs_diff(start.y) && at != start,
            Self::Pocket => pockets[at],
            Self::BesideBends => {
                loop_around(at).count() > 0
                    && !tiles[at].is_on_loop()
                    && loop_around(at).all(|tile| tile.tile().is_bend())
            }
            Self::AwayFromLoop => loop_around(at).count() == 0,
            Self::OnEdge => tiles.size().is_on_border(at),
            Self::StrayPipes => are_several && tiles[at].is_stray(),
            Self::Ground => are_several && tiles[at].tile() == Tile::Ground,
            Self::OneRow => are_several && at.y == first.y && at.y != start.y,
            Self::OneColumn => are_several && at.x == first.x && at.x != start.x,
        };
        <Self as strum::IntoEnumIterator>::iter()
            .filter(|&which| mask.size().points().filter(|&at| mask[at]).all(|at| has(which, at)))
            .collect()
    }

    /// It reads the same for any number of tiles, so it does not give that number away.
    pub fn account(self) -> &'static str {
        match self {
            Self::OnLoop => {
                "Every wrong tile is part of the loop. A tile of the loop is never enclosed, and S is one of them."
            }
            Self::RowOfStart => {
                "Every wrong tile is in the row of S. Check which pipe your program takes S for."
            }
            Self::ColumnOfStart => {
                "Every wrong tile is in the column of S. Check which pipe your program takes S for."
            }
            Self::DiagonalOfStart => {
                "Every wrong tile is on a diagonal through S. Check which pipe your program takes S for."
            }
            Self::Pocket => {
                "Every wrong tile is in a pocket that the outside reaches only by squeezing between pipes."
            }
            Self::BesideBends => {
                "Every wrong tile touches the loop only at bends. Check what your program does on both sides of a bend."
            }
            Self::AwayFromLoop => {
                "No wrong tile touches the loop. Check that your marks spread from the loop to the tiles beyond."
            }
            Self::OnEdge => "Every wrong tile is on the edge of the map. Check the bounds of your loops.",
            Self::StrayPipes => {
                "Every wrong tile is a stray pipe. Off the loop, a pipe counts just as ground does."
            }
            Self::Ground => "Every wrong tile is ground, and no stray pipe is wrong.",
            Self::OneRow => "Every wrong tile is in one row. Follow your scan along that row.",
            Self::OneColumn => "Every wrong tile is in one column. Follow your scan down that column.",
        }
    }
}
