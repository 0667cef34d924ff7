//! The tiles that someone's answer or picture gets wrong, and a way through them.

use std::sync::Arc;

use crate::solver::pipes::{Class, Solution};
use crate::solver::{Grid, Point};

#[derive(Clone, Copy, Debug)]
pub struct Stop {
    pub tile: Point,
    /// Counted from 1, in reading order.
    pub number: usize,
}

pub struct Review {
    pub wrong: Arc<Grid<bool>>,
    pub missed: usize,
    pub counted_wrongly: usize,
    pub current: Option<Stop>,
}

impl Review {
    pub fn new(solution: &Solution, wrong: Grid<bool>) -> Self {
        let wrong_tiles =
            || solution.tiles().cells().iter().zip(wrong.cells()).filter(|&(_, &is_wrong)| is_wrong);
        let missed = wrong_tiles().filter(|(tile, _)| tile.class() == Class::Enclosed).count();
        Self {
            missed,
            counted_wrongly: wrong_tiles().count() - missed,
            wrong: Arc::new(wrong),
            current: None,
        }
    }

    pub fn count(&self) -> usize {
        self.missed + self.counted_wrongly
    }

    /// Moves to the next or the previous wrong tile, round and round.
    pub fn step(&mut self, forward: bool) -> Option<Point> {
        let (size, cells) = (self.wrong.size(), self.wrong.cells());
        let here = self.current.map(|stop| (size.index_of(stop.tile), stop.number));
        let is_wrong = |index: &usize| cells[*index];
        let (index, number) = if forward {
            let onward =
                here.and_then(|(index, number)| Some(((index + 1..cells.len()).find(is_wrong)?, number + 1)));
            onward.or_else(|| Some(((0..cells.len()).find(is_wrong)?, 1)))?
        } else {
            let back = here.and_then(|(index, number)| Some(((0..index).rfind(is_wrong)?, number - 1)));
            back.or_else(|| Some(((0..cells.len()).rfind(is_wrong)?, self.count())))?
        };
        self.current = Some(Stop { tile: size.point_at(index), number });
        Some(size.point_at(index))
    }
}
