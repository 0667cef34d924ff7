//! The one rule for what is hidden, in the window and in exports alike.

use crate::picture::Picture;
use crate::picture::pipes::{Effect, Layers};
use crate::solver::Part;

/// Something that could give an answer away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Secret {
    Answer(Part),
    /// Where the loop runs, which tiles it encloses, and which squares are best.
    Solution,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Disclosure {
    hides_answers: bool,
}

impl Disclosure {
    pub fn hiding(hides_answers: bool) -> Self {
        Self { hides_answers }
    }

    pub fn allows(self, secret: Secret) -> bool {
        match secret {
            Secret::Answer(_) | Secret::Solution => !self.hides_answers,
        }
    }

    /// Takes out of a finished picture whatever it must not show.
    pub(super) fn censor(self, picture: &mut Picture) {
        match picture {
            _ if self.allows(Secret::Solution) => {}
            Picture::Pipes(map) if map.cells.drawing.solution.is_none() => {}
            Picture::Pipes(map) => {
                (map.cells.layers, map.cells.effect) = (Layers::NO_ANSWERS, Effect::None);
                (map.ray, map.answers) = (None, [None; 2]);
            }
            Picture::Power(heatmap) => heatmap.highlights.clear(),
        }
    }
}

/// A value that the window can read only with a [`Disclosure`] that allows it.
#[derive(Clone, Copy, Debug)]
pub struct Guarded<T> {
    secret: Secret,
    value: T,
}

impl<T> Guarded<T> {
    pub(super) fn new(secret: Secret, value: T) -> Self {
        Self { secret, value }
    }

    pub(super) fn reveal(self, disclosure: Disclosure) -> Option<T> {
        disclosure.allows(self.secret).then_some(self.value)
    }
}
