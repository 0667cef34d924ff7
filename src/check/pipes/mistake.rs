//! What a known mistake is made of.
//!
//! A [`Mistake`] has one name and one fix. It has a [`Variant`] for each thing that such a program
//! may do, and a variant has a model for each detail in which those programs still differ.

use std::fmt;
use std::sync::Arc;

use super::counting::select;
use super::differences::Differences;
use super::half_integer::HalfInteger;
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
    pub(super) variants: fn() -> Vec<Variant>,
}

impl Mistake {
    /// Every way of making this mistake, the most common first.
    pub fn wrong_solvers(&'static self) -> impl Iterator<Item = WrongSolver> {
        (self.variants)().into_iter().flat_map(move |variant| WrongSolver::all(self, Arc::new(variant)))
    }
}

/// What a program makes of a map.
pub enum Count {
    Tiles(Grid<bool>),
    /// The enclosed tiles, but with these the other way round.
    Flipped(Vec<Point>),
    /// Worked out with no regard to single tiles.
    Number(HalfInteger),
    /// Also so many places that are not tiles of the map.
    Padded(Box<Count>, usize),
}

impl Count {
    fn value(&self, solution: &Solution, beyond: usize) -> HalfInteger {
        match self {
            Self::Tiles(counted) => {
                (counted.cells().iter().filter(|&&is_counted| is_counted).count() + beyond).into()
            }
            Self::Flipped(tiles) => {
                let missed =
                    tiles.iter().filter(|&&tile| solution.class(tile) == Some(Class::Enclosed)).count();
                (solution.enclosed_count() + tiles.len() + beyond - 2 * missed).into()
            }
            Self::Number(value) => *value,
            Self::Padded(count, more) => count.value(solution, beyond + more),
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

pub struct Variant {
    description: String,
    is_rare: bool,
    models: Vec<Model>,
}

impl Variant {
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
pub struct WrongSolver {
    pub mistake: &'static Mistake,
    variant: Arc<Variant>,
    model: usize,
}

impl WrongSolver {
    /// What such a program does.
    pub fn description(&self) -> &str {
        &self.variant.description
    }

    pub fn is_rare(&self) -> bool {
        self.variant.is_rare
    }

    /// The answer that it submits.
    pub fn answer(&self, solution: &Solution) -> HalfInteger {
        self.count(solution).value(solution, 0)
    }

    /// The tiles that it misses or counts wrongly, if it counts tiles at all.
    pub fn differences(&self, solution: &Solution) -> Option<Differences> {
        Some(Differences::new(solution, self.count(solution).into_tiles(solution)?))
    }

    /// The solvers with the same variant, this one among them.
    pub(super) fn kin(&self) -> impl Iterator<Item = Self> + use<> {
        Self::all(self.mistake, Arc::clone(&self.variant))
    }

    fn count(&self, solution: &Solution) -> Count {
        self.variant.models[self.model](solution)
    }

    fn all(mistake: &'static Mistake, variant: Arc<Variant>) -> impl Iterator<Item = Self> {
        (0..variant.models.len()).map(move |model| Self { mistake, variant: Arc::clone(&variant), model })
    }
}

/// A mistake that gives what the user got, with each of its solvers that does.
#[derive(Clone, Debug)]
pub struct Match(Vec<WrongSolver>);

impl Match {
    /// `None` if there are no solvers.
    pub(super) fn of(mut wrong_solvers: Vec<WrongSolver>) -> Option<Self> {
        wrong_solvers.sort_by_key(WrongSolver::is_rare);
        (!wrong_solvers.is_empty()).then_some(Self(wrong_solvers))
    }

    pub fn likeliest(&self) -> &WrongSolver {
        &self.0[0]
    }

    pub(super) fn wrong_solvers(&self) -> &[WrongSolver] {
        &self.0
    }
}

impl fmt::Debug for WrongSolver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}, model {}: {}", self.mistake.name, self.model, self.description())
    }
}
