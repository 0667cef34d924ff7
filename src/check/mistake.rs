//! What a known mistake is made of, in either puzzle.
//!
//! A [`Mistake`] has one name and one fix. It has a [`Variant`] for each thing that such a program
//! may do, and a variant has a model for each detail in which those programs still differ. A model is
//! run for real on the input at hand. Those that give what the user got are a [`Cause`].

use std::fmt;
use std::sync::Arc;

use crate::solver::Part;

/// What the models of one puzzle's wrong programs take and give.
pub trait PuzzleKind: Clone + fmt::Debug + 'static {
    type Input;
    type Output;
    /// What a mistake is about, where gridlens treats some mistakes differently.
    type Topic: fmt::Debug + Sync;
}

#[derive(Debug)]
pub struct Mistake<P: PuzzleKind> {
    /// The name on the command line and in JSON. Released names never change.
    pub name: &'static str,
    /// A heading in plain words.
    pub title: &'static str,
    pub parts: &'static [Part],
    pub topic: P::Topic,
    pub fix: &'static str,
    pub(super) variants: fn() -> Vec<Variant<P>>,
}

/// A mistake is its row in a catalogue.
impl<P: PuzzleKind> PartialEq for Mistake<P> {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl<P: PuzzleKind> Mistake<P> {
    /// Every way of making this mistake, the most common first.
    pub fn wrong_solvers(&'static self) -> impl Iterator<Item = WrongSolver<P>> {
        (self.variants)().into_iter().flat_map(move |variant| WrongSolver::all(self, Arc::new(variant)))
    }
}

type Model<P> = Box<dyn Fn(&<P as PuzzleKind>::Input) -> <P as PuzzleKind>::Output + Send + Sync>;

pub struct Variant<P: PuzzleKind> {
    description: String,
    is_rare: bool,
    models: Vec<Model<P>>,
}

impl<P: PuzzleKind> Variant<P> {
    pub fn new(
        description: impl Into<String>,
        model: impl Fn(&P::Input) -> P::Output + Copy + Send + Sync + 'static,
    ) -> Self {
        Self::varying(description, [()], move |input, ()| model(input))
    }

    /// A variant with a model for each of `details`.
    pub fn varying<Detail: Copy + Send + Sync + 'static>(
        description: impl Into<String>,
        details: impl IntoIterator<Item = Detail>,
        model: impl Fn(&P::Input, Detail) -> P::Output + Copy + Send + Sync + 'static,
    ) -> Self {
        let boxed = |detail| Box::new(move |input: &P::Input| model(input, detail)) as Model<P>;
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

/// One model of one mistake, ready to run on any input.
#[derive(Clone)]
pub struct WrongSolver<P: PuzzleKind> {
    pub mistake: &'static Mistake<P>,
    variant: Arc<Variant<P>>,
    model: usize,
}

impl<P: PuzzleKind> WrongSolver<P> {
    /// Every way of making one of `mistakes` in `part`.
    pub(super) fn all_for(mistakes: &'static [Mistake<P>], part: Part) -> Vec<Self> {
        mistakes
            .iter()
            .filter(|mistake| mistake.parts.contains(&part))
            .flat_map(Mistake::wrong_solvers)
            .collect()
    }

    /// What such a program does.
    pub fn description(&self) -> &str {
        &self.variant.description
    }

    pub fn is_rare(&self) -> bool {
        self.variant.is_rare
    }

    pub(super) fn run(&self, input: &P::Input) -> P::Output {
        self.variant.models[self.model](input)
    }

    /// The solvers with the same variant, this one among them.
    pub(super) fn kin(&self) -> impl Iterator<Item = Self> + use<P> {
        Self::all(self.mistake, Arc::clone(&self.variant))
    }

    fn all(mistake: &'static Mistake<P>, variant: Arc<Variant<P>>) -> impl Iterator<Item = Self> {
        (0..variant.models.len()).map(move |model| Self { mistake, variant: Arc::clone(&variant), model })
    }
}

impl<P: PuzzleKind> fmt::Debug for WrongSolver<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}, model {}: {}", self.mistake.name, self.model, self.description())
    }
}

/// A known mistake that gives exactly what the user got. That is evidence, and not proof.
#[derive(Clone, Debug)]
pub struct Cause<P: PuzzleKind> {
    /// Each of its solvers that does, the likeliest first. There is at least one.
    pub(super) wrong_solvers: Vec<WrongSolver<P>>,
    /// A slip in writing the result down, which comes on top.
    pub(super) slip: Option<WrongSolver<P>>,
    /// Whether the mistake fits, but no one variant of it has been borne out. None is then described.
    pub is_variant_open: bool,
}

impl<P: PuzzleKind> Cause<P> {
    /// One cause for each mistake among the solvers that fit, the likeliest first. They come in the catalogue's order.
    pub(super) fn of_fitting(fitting: &[WrongSolver<P>]) -> Vec<Self> {
        let mut causes = Vec::new();
        for of_mistake in fitting.chunk_by(|one, other| one.mistake == other.mistake) {
            let mut wrong_solvers = of_mistake.to_vec();
            wrong_solvers.sort_by_key(WrongSolver::is_rare);
            causes.push(Self { wrong_solvers, slip: None, is_variant_open: false });
        }
        causes.sort_by_key(|cause| cause.likeliest().is_rare());
        causes
    }

    pub fn likeliest(&self) -> &WrongSolver<P> {
        &self.wrong_solvers[0]
    }

    pub(super) fn solvers(&self) -> impl Iterator<Item = &WrongSolver<P>> {
        self.wrong_solvers.iter()
    }

    /// The cause with only those of its solvers that still fit, if any does.
    pub(super) fn narrowed(&self, fits: impl Fn(&WrongSolver<P>) -> bool) -> Option<Self> {
        let mut narrowed = self.clone();
        narrowed.wrong_solvers.retain(fits);
        (!narrowed.wrong_solvers.is_empty()).then_some(narrowed)
    }

    pub(super) fn with_variant_open(self) -> Self {
        Self { is_variant_open: true, ..self }
    }

    /// The mistake, and then any slip on top of it.
    pub fn layers(&self) -> impl Iterator<Item = &WrongSolver<P>> {
        [self.likeliest()].into_iter().chain(&self.slip)
    }

    pub fn title(&self) -> String {
        let title = self.likeliest().mistake.title;
        match &self.slip {
            Some(slip) => format!("{title}, and on top of that: {}", slip.mistake.title),
            None => title.to_owned(),
        }
    }

    /// Each mistake once, in order.
    pub fn mistakes(causes: &[Self]) -> Vec<&'static Mistake<P>> {
        let mut mistakes = Vec::new();
        for layer in causes.iter().flat_map(Self::layers) {
            if !mistakes.contains(&layer.mistake) {
                mistakes.push(layer.mistake);
            }
        }
        mistakes
    }

    /// The names of those mistakes, as the command line prints them.
    pub fn names(causes: &[Self]) -> Vec<&'static str> {
        Self::mistakes(causes).into_iter().map(|mistake| mistake.name).collect()
    }
}
