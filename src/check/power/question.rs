//! The question that a program is asked in Chronal Charge, and what it submits, right or wrong.

use std::cell::OnceCell;
use std::fmt;
use std::ops::RangeInclusive;
use std::rc::Rc;

use super::mid_sum::{self, SumOrder};
use super::search::{LAST, MAX_CONTENDING_SIZE, PowerField, SquareSearch, product};
use crate::check::mistake::PuzzleKind;
use crate::solver::power::{Best, PowerGrid, Serial, Square, SquareSize};
use crate::solver::{Part, Point};

#[derive(Clone, Debug)]
pub enum ChronalCharge {}

impl PuzzleKind for ChronalCharge {
    type Input = Question;
    type Output = Submission;
    type Topic = ();
}

/// Which is the best square of a serial's grid, among all sizes or of one?
#[derive(Clone)]
pub struct Question {
    pub serial: Serial,
    /// The part in whose form it is answered.
    pub part: Part,
    pub only_size: Option<SquareSize>,
    pub grid: PowerGrid,
    pub best: Best,
    /// Few mistakes need these, so they are worked out on first use, once for all sizes.
    endless: Rc<OnceCell<Rc<PowerField>>>,
    cut_off: Rc<OnceCell<Rc<PowerField>>>,
    best_totals: OnceCell<Vec<i32>>,
}

impl Question {
    pub fn new(serial: &Serial, part: Part) -> Self {
        let grid = PowerGrid::new(serial);
        Self {
            serial: serial.clone(),
            part,
            only_size: (part == Part::One).then_some(SquareSize::PART_ONE),
            best: grid.answers().of(part).clone(),
            grid,
            endless: Rc::default(),
            cut_off: Rc::default(),
            best_totals: OnceCell::new(),
        }
    }

    /// The same question, about one size.
    pub fn of_size(&self, size: SquareSize) -> Self {
        Self { only_size: Some(size), best: self.grid.best(size), ..self.clone() }
    }

    /// The true cells, and those that the formula makes up past the edges.
    pub fn endless(&self) -> &Rc<PowerField> {
        self.endless.get_or_init(|| PowerField::new(self.power()))
    }

    /// The true cells, with 0 past the edges.
    pub fn cut_off(&self) -> &Rc<PowerField> {
        let power = self.power();
        let is_on_grid = |x: u32, y: u32| x.min(y) >= 1 && x.max(y) <= LAST as u32;
        self.cut_off.get_or_init(|| PowerField::new(|x, y| if is_on_grid(x, y) { power(x, y) } else { 0 }))
    }

    /// The power of a cell at any X and Y.
    pub fn power(&self) -> impl Fn(u32, u32) -> i32 + Copy + use<> {
        let product = product(&self.serial);
        move |x, y| (product(x, y) / 100 % 10) as i32 - 5
    }

    /// The best total of each size from 1, up to the last that comes near winning.
    pub fn best_totals(&self) -> &[i32] {
        let sizes = SquareSize::all().take(MAX_CONTENDING_SIZE as usize);
        self.best_totals.get_or_init(|| sizes.map(|size| self.grid.best_total(size)).collect())
    }

    /// The sizes that a search tries, if it would go up to `largest` among all sizes.
    pub fn sizes(&self, largest: i64) -> RangeInclusive<i64> {
        self.only_size.map_or(1..=largest, |size| size.get() as i64..=size.get() as i64)
    }

    pub fn right_spots(&self) -> impl Iterator<Item = Spot> {
        self.best.squares().iter().map(|&square| square.into())
    }
}

/// A slip in writing down a square. It can come on top of any other mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    Shift {
        across: i64,
        down: i64,
    },
    Swap,
    /// The size is counted from 0.
    SizeShort,
    /// The bottom-right cell, less this much in X and Y.
    LastCell {
        less: i64,
    },
    /// An even square has no middle cell, so this may be rounded either way.
    Centre {
        rounds_up: bool,
    },
}

impl Slip {
    pub fn apply(self, spot: Spot) -> Spot {
        self.moved(spot, 1)
    }

    pub fn undo(self, spot: Spot) -> Spot {
        self.moved(spot, -1)
    }

    fn moved(self, Spot { x, y, size }: Spot, sign: i64) -> Spot {
        let (across, down) = match self {
            Self::Swap => return Spot { x: y, y: x, size },
            Self::SizeShort => return Spot { x, y, size: size - sign },
            Self::Shift { across, down } => (across, down),
            Self::LastCell { less } => (size - 1 - less, size - 1 - less),
            Self::Centre { rounds_up } => {
                let middle = i64::midpoint(size - 1, i64::from(rounds_up));
                (middle, middle)
            }
        };
        Spot { x: x + sign * across, y: y + sign * down, size }
    }
}

/// What a wrong program submits. Which of several tied squares it keeps is not known.
pub enum Submission {
    /// A right square, written down wrongly.
    Slip(Slip),
    Search(SquareSearch),
    /// A search that tests its record after each cell.
    MidSum(SumOrder),
    /// Any of these, which it takes to have this total.
    Listed {
        guesses: Vec<Guess>,
        total: i32,
    },
}

impl Submission {
    /// The mistake cannot be made in answering this question.
    pub const NOTHING: Self = Self::Listed { guesses: Vec::new(), total: 0 };

    /// Whether it may give the claim's square, and with the claim's total if that has one.
    pub fn gives(&self, claim: ClaimedSquare, question: &Question) -> bool {
        let spot = claim.guess.spot(question.part);
        let total = match self {
            Self::Listed { guesses, total } => guesses.contains(&claim.guess).then_some(*total),
            Self::Slip(slip) => {
                let is_given = question.right_spots().any(|right| Some(slip.apply(right)) == spot);
                is_given.then_some(question.best.total())
            }
            Self::MidSum(order) => spot.and_then(|spot| mid_sum::winning_total(question, *order, spot)),
            Self::Search(search) => {
                spot.and_then(|spot| search.winning_total(spot, question.best.square().into()))
            }
        };
        total.is_some_and(|total| claim.total.is_none_or(|claimed| claimed == i64::from(total)))
    }

    /// What it submits if it keeps the first of tied squares.
    pub fn first(&self, question: &Question) -> Option<Guess> {
        let spot = match self {
            Self::Listed { guesses, .. } => return guesses.first().copied(),
            Self::Slip(slip) => slip.apply(question.best.square().into()),
            Self::Search(search) => search.winner()?,
            Self::MidSum(order) => mid_sum::winner(question, *order)?,
        };
        Some(Guess::naming(spot, question.part))
    }
}

/// An answer as someone submits it, whether or not it names a square of the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guess {
    Number(i64),
    Position { x: i64, y: i64, size: Option<i64> },
}

/// An answer, and the total that the program gives with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ClaimedSquare {
    pub guess: Guess,
    pub total: Option<i64>,
}

/// A square as a program names it, which need not lie on the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot {
    pub x: i64,
    pub y: i64,
    pub size: i64,
}

impl Spot {
    /// Whether each of its numbers is in the grid's range, or just outside.
    pub fn is_near_grid(self) -> bool {
        [self.x, self.y, self.size].iter().all(|number| (-1..=LAST + 1).contains(number))
    }
}

impl From<Square> for Spot {
    fn from(square: Square) -> Self {
        Self {
            x: square.corner().column() as i64,
            y: square.corner().row() as i64,
            size: square.size().get() as i64,
        }
    }
}

impl Guess {
    pub fn naming(spot: impl Into<Spot>, part: Part) -> Self {
        let Spot { x, y, size } = spot.into();
        Self::Position { x, y, size: (part == Part::Two).then_some(size) }
    }

    /// What this names as an answer to `part`, if it has that part's form and is anywhere near the grid.
    pub(super) fn spot(self, part: Part) -> Option<Spot> {
        let spot = match (self, part) {
            (Self::Position { x, y, size: None }, Part::One) => Spot { x, y, size: 3 },
            (Self::Position { x, y, size: Some(size) }, Part::Two) => Spot { x, y, size },
            _ => return None,
        };
        Some(spot)
            .filter(|spot| [spot.x, spot.y, spot.size].iter().all(|number| number.unsigned_abs() < 1_000_000))
    }

    /// The square that this names as an answer to `part`, if it names one.
    pub fn square(self, part: Part) -> Option<Square> {
        let Spot { x, y, size } = self.spot(part)?;
        Square::new(
            Point::from_column_and_row(x.try_into().ok()?, y.try_into().ok()?)?,
            SquareSize::new(size.try_into().ok()?).ok()?,
        )
    }
}

/// A guess displays as it is submitted.
impl fmt::Display for Guess {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Position { x, y, size: None } => write!(f, "{x},{y}"),
            Self::Position { x, y, size: Some(size) } => write!(f, "{x},{y},{size}"),
        }
    }
}
