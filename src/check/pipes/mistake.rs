//! What a known mistake is made of.
//!
//! A [`Mistake`] has one name and one fix. It has a [`Habit`] for each thing that such a program
//! may do, and a habit has a model for each detail in which those programs still differ.

use std::fmt;
use std::sync::Arc;

use super::amount::Amount;
use super::counting::select;
use super::differences::Differences;
use crate::solver::pipes::{Class, Solution};
use crate::solver::{Grid, Part, Point};

#[derive(Debug)]
pub struct Mistake {
    /// As the command line and JSON spell it. Released names never change.
    pub name: &'static str,
    /// In plain words, for a heading.
    pub title: &'static str,
    pub part: Part,
    pub fix: &'static str,
    pub(super) habits: fn() -> Vec<Habit>,
}

impl Mistake {
    /// Every way of making this mistake, the most common first.
    pub fn attempts(&'static self) -> impl Iterator<Item = Attempt> {
        (self.habits)().into_iter().flat_map(move |habit| Attempt::all(self, Arc::new(habit)))
    }
}

/// What a program makes of a map.
pub enum Count {
    Tiles(Grid<bool>),
    /// The enclosed tiles, but with these the other way round.
    Flipped(Vec<Point>),
    /// Worked out with no regard to single tiles.
    Number(Amount),
    /// Also so many places that are not tiles of the map.
    Padded(Box<Count>, usize),
}

impl Count {
    fn amount(&self, solution: &Solution, beyond: usize) -> Amount {
        match self {
            Self::Tiles(counted) => {
                (counted.cells().iter().filter(|&&is_counted| is_counted).count() + beyond).into()
            }
            Self::Flipped(tiles) => {
                let missed =
                    tiles.iter().filter(|&&tile| solution.class(tile) == Some(Class::Enclosed)).count();
                (solution.enclosed_count() + tiles.len() + beyond - 2 * missed).into()
            }
            Self::Number(amount) => *amount,
            Self::Padded(count, more) => count.amount(solution, beyond + more),
        }
    }

    pub(super) fn into_tiles(self, solution: &Solution) -> Option<Grid<bool>> {
        match self {
            Self::Tiles(counted) => Some(counted),
            Self::Flipped(tiles) => {
                let mut counted = select(solution, |_, tile| tile.class() == Class::Enclosed);
                for tile in tiles {
                    counted[tile] ^= true;
                }
                Some(counted)
            }
            Self::Number(_) => None,
            Self::Padded(count, _) => count.into_tiles(solution),
        }
    }
}

type Model = Box<dyn Fn(&Solution) -> Count + Send + Sync>;

pub struct Habit {
    description: String,
    is_rare: bool,
    models: Vec<Model>,
}

impl Habit {
    pub fn new(
        description: impl Into<String>,
        model: impl Fn(&Solution) -> Count + Copy + Send + Sync + 'static,
    ) -> Self {
        Self::varying(description, [()], move |solution, ()| model(solution))
    }

    /// With a model for each of `details`.
    pub fn varying<Detail: Copy + Send + Sync + 'static>(
        description: impl Into<String>,
        details: impl IntoIterator<Item = Detail>,
        model: impl Fn(&Solution, Detail) -> Count + Copy + Send + Sync + 'static,
    ) -> Self {
        let boxed = |detail| Box::new(move |solution: &Solution| model(solution, detail)) as Model;
        Self {
            description: description.into(),
            is_rare: false,
            models: details.into_iter().map(boxed).collect(),
        }
    }

    /// Few programs do this, so a fit is more likely to be chance.
    pub fn rare(self) -> Self {
        Self { is_rare: true, ..self }
    }
}

/// One model of one mistake, ready to run on any map.
#[derive(Clone)]
pub struct Attempt {
    pub mistake: &'static Mistake,
    habit: Arc<Habit>,
    model: usize,
}

impl Attempt {
    /// What such a program does.
    pub fn description(&self) -> &str {
        &self.habit.description
    }

    pub fn is_rare(&self) -> bool {
        self.habit.is_rare
    }

    /// The answer that it submits.
    pub fn answer(&self, solution: &Solution) -> Amount {
        self.count(solution).amount(solution, 0)
    }

    /// The tiles that it misses or counts wrongly, if it counts tiles at all.
    pub fn differences(&self, solution: &Solution) -> Option<Differences> {
        Some(Differences::new(solution, self.count(solution).into_tiles(solution)?))
    }

    /// The attempts with the same habit, this one among them.
    pub(super) fn kin(&self) -> impl Iterator<Item = Self> + use<> {
        Self::all(self.mistake, Arc::clone(&self.habit))
    }

    fn count(&self, solution: &Solution) -> Count {
        self.habit.models[self.model](solution)
    }

    fn all(mistake: &'static Mistake, habit: Arc<Habit>) -> impl Iterator<Item = Self> {
        (0..habit.models.len()).map(move |model| Self { mistake, habit: Arc::clone(&habit), model })
    }
}

/// A mistake that gives what the user got, with each of its attempts that does.
#[derive(Clone, Debug)]
pub struct Fit(Vec<Attempt>);

impl Fit {
    /// `None` if there are no attempts.
    pub(super) fn of(mut attempts: Vec<Attempt>) -> Option<Self> {
        attempts.sort_by_key(Attempt::is_rare);
        (!attempts.is_empty()).then_some(Self(attempts))
    }

    pub fn likeliest(&self) -> &Attempt {
        &self.0[0]
    }

    pub(super) fn attempts(&self) -> &[Attempt] {
        &self.0
    }
}

impl fmt::Debug for Attempt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}, model {}: {}", self.mistake.name, self.model, self.description())
    }
}
