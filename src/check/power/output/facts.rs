//! What a serial's grid says about a square that a program names.

use std::cell::OnceCell;

use crate::check::power::question::{Guess, Spot};
use crate::check::power::search::{LAST, MAX_CONTENDING_SIZE};
use crate::solver::Part;
use crate::solver::power::{Answers, PowerGrid, Serial, Square, SquareSize};

/// Many programs that get the right answer leave out a few rows at an edge. So a square only has to beat
/// those that keep this far from every edge.
const MARGIN: usize = 3;

/// A square as a line names it, with the total that the line gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub spot: Spot,
    pub total: Option<i64>,
}

impl Entry {
    pub fn square(self) -> Option<Square> {
        Guess::naming(self.spot, Part::Two).square(Part::Two)
    }
}

/// How a square stands among those of its size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rank {
    Beaten,
    /// It reaches past an edge, has size 0, or is too large to matter. Right programs print those too.
    Unjudged,
    /// It is among the first that a search meets.
    Early,
    /// No square of an earlier row is better, or none of an earlier column.
    Record,
    Best,
}

pub struct Facts {
    pub serial: Serial,
    pub grid: PowerGrid,
    pub answers: Answers,
    /// For each size from 1, worked out when it is first needed.
    leaders: Vec<OnceCell<Leaders>>,
}

/// The best total before each row and before each column, and after the last.
struct Leaders {
    by_row: Vec<i32>,
    by_column: Vec<i32>,
}

impl Facts {
    pub fn new(serial: &Serial) -> Self {
        let grid = PowerGrid::new(serial);
        let leaders = (0..MAX_CONTENDING_SIZE).map(|_| OnceCell::new()).collect();
        Self { serial: serial.clone(), answers: grid.answers(), grid, leaders }
    }

    pub fn serial_value(&self) -> i64 {
        self.serial.saturating_value().into()
    }

    pub fn total(&self, entry: Entry) -> Option<i64> {
        Some(self.grid.total(entry.square()?).into())
    }

    pub fn best_total(&self, part: Part) -> i64 {
        self.answers.of(part).total().into()
    }

    pub fn has_own_total(&self, entry: Entry) -> bool {
        entry.total.is_some() && entry.total == self.total(entry)
    }

    pub fn is_answer(&self, entry: Entry, part: Part) -> bool {
        self.answers.of(part).squares().iter().any(|&square| Spot::from(square) == entry.spot)
    }

    /// The same as a rank of [`Rank::Best`]. A neighbour settles most squares, which spares a pass over the grid.
    pub fn is_best(&self, entry: Entry) -> bool {
        let Spot { x, y, size } = entry.spot;
        let inner = MARGIN as i64 + 1..=LAST + 1 - MARGIN as i64 - size;
        let neighbours = [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)].into_iter();
        let mut rivals = neighbours.filter(|(x, y)| inner.contains(x) && inner.contains(y));
        let total = self.total(entry);
        rivals.all(|(x, y)| self.total(Entry { spot: Spot { x, y, size }, ..entry }) <= total)
            && self.rank(entry) == Rank::Best
    }

    pub fn rank(&self, entry: Entry) -> Rank {
        let size = entry.spot.size;
        let square = match entry.square() {
            Some(square) if size <= MAX_CONTENDING_SIZE => square,
            _ if entry.spot.is_near_grid() => return Rank::Unjudged,
            _ => return Rank::Beaten,
        };
        let leaders = self.leaders[size as usize - 1].get_or_init(|| self.leaders_of(square.size()));
        let to_beat = leaders.by_row[square.corner().y].min(leaders.by_column[square.corner().x]);
        match self.grid.total(square) {
            total if Some(&total) >= leaders.by_row.last() => Rank::Best,
            _ if to_beat == i32::MIN => Rank::Early,
            total if total >= to_beat => Rank::Record,
            _ => Rank::Beaten,
        }
    }

    fn leaders_of(&self, size: SquareSize) -> Leaders {
        let totals = self.grid.totals(size);
        let side = totals.size().width;
        let inner = MARGIN..side - MARGIN;
        let mut rows = vec![i32::MIN; side];
        let mut columns = rows.clone();
        for y in inner.clone() {
            let row = &totals.row(y)[inner.clone()];
            rows[y] = row.iter().copied().fold(i32::MIN, i32::max);
            for (best, &total) in columns[inner.clone()].iter_mut().zip(row) {
                *best = total.max(*best);
            }
        }
        Leaders { by_row: best_before_each(&rows), by_column: best_before_each(&columns) }
    }
}

fn best_before_each(totals: &[i32]) -> Vec<i32> {
    let mut best = vec![i32::MIN];
    for (index, &total) in totals.iter().enumerate() {
        best.push(total.max(best[index]));
    }
    best
}
