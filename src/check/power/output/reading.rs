//! The ways to take the numbers of a shape as a square.

use super::facts::{Entry, Facts};
use super::lines::Row;
use super::shape::{Meaning, Shape, UNKNOWN};
use crate::check::power::question::Spot;
use crate::check::power::search::MAX_CONTENDING_SIZE;

/// Which field is which.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Reading {
    pub x: usize,
    pub y: usize,
    pub size: SizeFrom,
    pub total: Option<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SizeFrom {
    Field(usize),
    /// The line has no size, since it is about part 1.
    Three,
    /// The size stands on a line above.
    Above,
    /// The size is whichever makes the line true.
    Grid,
}

impl Reading {
    /// All that the shape's words allow. X and Y stand side by side, unless they are named.
    pub fn all(shape: &Shape) -> Vec<Self> {
        let fields = |meaning| {
            let may_be = move |&at: &usize| shape.fields[at].meaning.is_none_or(|named| named == meaning);
            (0..shape.fields.len()).filter(may_be)
        };
        let mut all = Vec::new();
        for (x, y) in fields(Meaning::X).flat_map(|x| fields(Meaning::Y).map(move |y| (x, y))) {
            let sizes = fields(Meaning::Size).map(SizeFrom::Field);
            for size in sizes.chain([SizeFrom::Three, SizeFrom::Above, SizeFrom::Grid]) {
                let totals = fields(Meaning::Total).map(Some).chain([None]);
                all.extend(
                    totals.map(|total| Self { x, y, size, total }).filter(|one| one.is_possible(shape)),
                );
            }
        }
        all
    }

    fn is_possible(self, shape: &Shape) -> bool {
        let is_distinct = self.fields().all(|at| self.fields().filter(|&other| other == at).count() == 1);
        // In `90,269,15`, all three numbers belong to the square even if one is wrong.
        let first = self.x.min(self.y);
        let second = self.x.max(self.y);
        let is_listed = |at: usize| shape.fields.get(at).is_some_and(|field| field.before == ",");
        let third = if is_listed(second + 1) {
            Some(second + 1)
        } else {
            is_listed(first).then(|| first.wrapping_sub(1))
        };
        let leaves_third_out = is_listed(second) && third.is_some_and(|third| !self.uses(third));
        is_distinct && !leaves_third_out && (second - first == 1 || self.is_named(shape))
    }

    pub fn fields(self) -> impl Iterator<Item = usize> {
        let size = if let SizeFrom::Field(at) = self.size { Some(at) } else { None };
        [Some(self.x), Some(self.y), size, self.total].into_iter().flatten()
    }

    pub fn uses(self, field: usize) -> bool {
        self.fields().any(|at| at == field)
    }

    pub fn is_named(self, shape: &Shape) -> bool {
        shape.fields[self.x].meaning.is_some() && shape.fields[self.y].meaning.is_some()
    }

    /// Whether X and Y are written as people write a position.
    pub fn is_position(self, shape: &Shape) -> bool {
        self.is_named(shape) || self.x < self.y && shape.fields[self.y].is_joined()
    }

    /// How much it is like what people print. The greater, the likelier.
    pub fn likelihood(self, shape: &Shape) -> impl Ord + use<> {
        let is_named = |&at: &usize| shape.fields[at].meaning.is_some();
        (
            self.fields().filter(is_named).count(),
            self.is_position(shape),
            self.size == SizeFrom::Field(self.y + 1),
            matches!(self.size, SizeFrom::Field(_)),
            shape.fields[self.y].before == ",",
            self.fields().count(),
            self.size == SizeFrom::Three,
        )
    }

    /// `last_size` is that of the square before. `None` if the row lacks a number of the square.
    pub fn entry(self, row: &Row, last_size: i64, facts: &Facts) -> Option<Entry> {
        let known = |value: i64| (value != UNKNOWN).then_some(value);
        let (x, y) = (known(row.values[self.x])?, known(row.values[self.y])?);
        let total = self.total.and_then(|at| known(row.values[at]));
        let of_size = |size| Entry { spot: Spot { x, y, size }, total };
        let size = match self.size {
            SizeFrom::Field(at) => known(row.values[at])?,
            SizeFrom::Three => 3,
            SizeFrom::Above => known(row.above)?,
            SizeFrom::Grid => {
                let is_true = |&size: &i64| match total {
                    Some(_) => facts.has_own_total(of_size(size)),
                    // A tenth of all cells are the best of size 1.
                    None => size > last_size.min(1) && facts.is_best(of_size(size)),
                };
                let mut sizes = [last_size + 1, last_size].into_iter().chain(1..=MAX_CONTENDING_SIZE);
                sizes.find(is_true).unwrap_or(last_size + 1)
            }
        };
        Some(of_size(size))
    }
}
