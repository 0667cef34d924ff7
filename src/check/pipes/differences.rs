//! The tiles that someone's answer or picture gets wrong, and a way through them.

use std::sync::Arc;

use crate::solver::pipes::{Class, Solution};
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
        let (mut wrong, mut tally) = (counted, DifferenceCounts::default());
        for (cell, tile) in wrong.cells_mut().iter_mut().zip(solution.tiles().cells()) {
            let (is_counted, is_enclosed) = (*cell, tile.class() == Class::Enclosed);
            tally.missed += usize::from(is_enclosed && !is_counted);
            tally.extra += usize::from(is_counted && !is_enclosed);
            *cell = is_counted != is_enclosed;
        }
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
        let (size, cells) = (self.wrong.size(), self.wrong.cells());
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
