//! The words that go with a picture.

use super::swatch::Swatch;

/// What a figure says about its picture.
#[derive(Clone)]
pub struct Caption {
    pub title: String,
    pub subtitle: String,
    /// What the picture teaches, in a line.
    pub rule: Option<&'static str>,
    pub legend: Vec<Key>,
    /// Whether the legend keeps room to spare, so that the frames of an animation are laid out alike.
    pub is_steady: bool,
}

/// One entry of a legend.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Key {
    pub swatch: Swatch,
    pub name: String,
    /// What a figure adds to the name. The window has it elsewhere.
    pub detail: String,
}

impl Key {
    pub fn new(swatch: Swatch, name: impl Into<String>) -> Self {
        Self { swatch, name: name.into(), detail: String::new() }
    }

    pub fn in_full(&self) -> String {
        format!("{}{}", self.name, self.detail)
    }
}
