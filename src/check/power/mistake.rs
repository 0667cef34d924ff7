//! What a known mistake is made of, and the question that it is run on.

use std::cell::OnceCell;
use std::ops::RangeInclusive;
use std::rc::Rc;

use super::field::{Field, product};
use super::guess::{Guess, Spot};
use super::search::SquareSearch;
use crate::solver::Part;
use crate::solver::power::{Best, PowerGrid, Serial};

#[derive(Debug)]
pub struct Mistake {
    /// As the command line and JSON spell it. Released names never change.
    pub name: &'static str,
    /// In plain words, for a heading.
    pub title: &'static str,
    pub fix: &'static str,
    /// For one part, the same ones in the same order whatever the serial.
    pub(super) variants: fn(&Question) -> Vec<Variant>,
}

/// One part of the puzzle, for one serial.
pub struct Question {
    pub serial: Serial,
    pub part: Part,
    pub grid: PowerGrid,
    pub best: Best,
    field: OnceCell<Rc<Field>>,
}

impl Question {
    pub fn new(serial: &Serial, part: Part) -> Self {
        let grid = PowerGrid::new(serial);
        Self {
            serial: serial.clone(),
            part,
            best: grid.answers().of(part).clone(),
            grid,
            field: OnceCell::new(),
        }
    }

    /// The true power of each cell, and of those that lie past the edges.
    pub fn field(&self) -> Rc<Field> {
        let product = product(&self.serial);
        Rc::clone(
            self.field.get_or_init(|| Rc::new(Field::new(|x, y| (product(x, y) / 100 % 10) as i32 - 5))),
        )
    }

    /// The sizes that a search tries, if it would go up to `largest` in part 2.
    pub fn sizes(&self, largest: i64) -> RangeInclusive<i64> {
        if self.part == Part::One { 3..=3 } else { 1..=largest }
    }

    pub fn right_spots(&self) -> impl Iterator<Item = Spot> {
        self.best.squares().iter().map(|&square| square.into())
    }
}

/// A slip in writing down a position. It can come on top of any other mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    Shift {
        across: i64,
        down: i64,
    },
    Swap,
    LastCell,
    /// An even square has no middle cell, so this may be rounded either way.
    Centre {
        rounds_up: bool,
    },
}

impl Slip {
    /// `sign` is 1 to make the slip, and -1 to undo it.
    pub fn moved(self, Spot { x, y, size }: Spot, sign: i64) -> Spot {
        let (across, down) = match self {
            Self::Swap => return Spot { x: y, y: x, size },
            Self::Shift { across, down } => (across, down),
            Self::LastCell => (size - 1, size - 1),
            Self::Centre { rounds_up } => {
                (i64::midpoint(size - 1, i64::from(rounds_up)), i64::midpoint(size - 1, i64::from(rounds_up)))
            }
        };
        Spot { x: x + sign * across, y: y + sign * down, size }
    }
}

pub enum Model {
    Slip(Slip),
    SquareSearch(SquareSearch),
    /// Everything that it might submit, whichever tied square it keeps.
    Listed(Vec<Guess>),
}

pub struct Variant {
    pub description: String,
    pub model: Model,
    /// Few programs do this, so a fit is more likely to be chance.
    pub is_rare: bool,
    /// Whether it finds the best square and misnames it. With a slip on top, that mimics other slips.
    pub misnames: bool,
}

impl Variant {
    pub fn new(description: impl Into<String>, model: Model) -> Self {
        Self {
            description: description.into(),
            misnames: matches!(model, Model::Slip(_)),
            model,
            is_rare: false,
        }
    }

    pub fn rare(self) -> Self {
        Self { is_rare: true, ..self }
    }

    pub fn misnaming(self) -> Self {
        Self { misnames: true, ..self }
    }

    pub fn gives(&self, guess: Guess, question: &Question) -> bool {
        match (&self.model, guess.spot(question.part)) {
            (Model::Listed(guesses), _) => guesses.contains(&guess),
            (Model::Slip(slip), Some(spot)) => {
                question.right_spots().any(|right| slip.moved(right, 1) == spot)
            }
            (Model::SquareSearch(search), Some(spot)) => {
                search.is_won_by(spot, question.best.square().into())
            }
            (_, None) => false,
        }
    }

    /// What it submits if it keeps the first of tied squares.
    pub fn answer(&self, question: &Question) -> Option<Guess> {
        match &self.model {
            Model::Listed(guesses) => guesses.first().copied(),
            Model::Slip(slip) => {
                Some(Guess::naming(slip.moved(question.best.square().into(), 1), question.part))
            }
            Model::SquareSearch(search) => Some(Guess::naming(search.winner()?, question.part)),
        }
    }
}
