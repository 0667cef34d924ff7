//! What a known mistake is made of.
//!
//! A [`Mistake`] has one name and one fix. It has a [`Habit`] for each thing that such a program
//! may do, and a habit has a model for each detail in which those programs still differ.

use std::fmt;
use std::sync::Arc;

use super::differences::Differences;
use crate::solver::pipes::Solution;
use crate::solver::{Grid, Part};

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
    /// Worked out with no regard to single tiles.
    Number(usize),
}

type Model = Box<dyn Fn(&Solution) -> Count + Send + Sync>;

pub struct Habit {
    description: &'static str,
    models: Vec<Model>,
}

impl Habit {
    pub fn new(description: &'static str, model: fn(&Solution) -> Count) -> Self {
        Self::varying(description, [()], move |solution, ()| model(solution))
    }

    /// With a model for each of `details`.
    pub fn varying<Detail: Copy + Send + Sync + 'static>(
        description: &'static str,
        details: impl IntoIterator<Item = Detail>,
        model: impl Fn(&Solution, Detail) -> Count + Copy + Send + Sync + 'static,
    ) -> Self {
        let boxed = |detail| Box::new(move |solution: &Solution| model(solution, detail)) as Model;
        Self { description, models: details.into_iter().map(boxed).collect() }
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
        self.habit.description
    }

    /// The answer that it submits.
    pub fn answer(&self, solution: &Solution) -> usize {
        match self.count(solution) {
            Count::Tiles(counted) => counted.cells().iter().filter(|&&is_counted| is_counted).count(),
            Count::Number(number) => number,
        }
    }

    /// The tiles that it misses or counts wrongly, if it counts tiles at all.
    pub fn differences(&self, solution: &Solution) -> Option<Differences> {
        match self.count(solution) {
            Count::Tiles(counted) => Some(Differences::new(solution, counted)),
            Count::Number(_) => None,
        }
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

impl fmt::Debug for Attempt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}, model {}: {}", self.mistake.name, self.model, self.description())
    }
}
