//! The words around a figure.

use super::swatch::Swatch;

/// What a figure says about its picture.
pub struct Caption {
    pub title: String,
    pub subtitle: String,
    pub legend: Vec<(Swatch, String)>,
}
