//! The choices for an export that belong to one input. They go when it does, and never pass to another.

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct FigureChoices {
    /// An empty title stands for the usual one.
    pub title: String,
    /// Whether the answers are shown. With `None`, they follow the eye.
    pub shows_answers: Option<bool>,
}

impl FigureChoices {
    /// Once the user hides an answer, an earlier wish to export it no longer holds.
    pub fn stop_showing_answers(&mut self) {
        self.shows_answers.take_if(|shows| *shows);
    }
}
