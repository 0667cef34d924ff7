//! The choices for an export that belong to one input. They go when it does, and never pass to another.

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct FigureChoices {
    /// An empty title stands for the usual one.
    pub title: String,
}
