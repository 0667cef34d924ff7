//! The picture of a pipe map.

mod cells;
mod drawing;
mod look;
mod overlay;
mod overview;
mod sprite;

use std::sync::Arc;

use by_address::ByAddress;
pub use cells::{Effect, Film, MapCells, Playback};
pub use drawing::Drawing;
pub use look::{Layer, Layers};

use super::Caption;
use super::palette::Palette;
use super::swatch::Swatch;
use crate::solver::Point;
use crate::solver::pipes::ray::Ray;
use crate::wording::counted;

#[derive(Clone)]
pub struct PipePicture {
    pub name: String,
    pub cells: MapCells,
    pub hides_answers: bool,
    pub hovered: Option<Point>,
    pub pinned: Option<Point>,
    pub ray: Option<Arc<Ray>>,
}

impl PipePicture {
    pub fn new(name: String, drawing: Arc<Drawing>, palette: &'static Palette) -> Self {
        let cells =
            MapCells { drawing: ByAddress(drawing), palette, layers: Layers::ALL, effect: Effect::None };
        Self { name, cells, hides_answers: false, hovered: None, pinned: None, ray: None }
    }

    /// The same map with nothing that gives its solution away.
    pub fn without_answers(mut self) -> Self {
        if self.cells.drawing.solution.is_some() {
            self.cells.layers = Layers::NO_ANSWERS;
            self.cells.effect = Effect::None;
            self.ray = None;
            self.hides_answers = true;
        }
        self
    }

    pub(super) fn caption(&self) -> Caption {
        let (drawing, size) = (&self.cells.drawing, self.cells.size());
        let summary = match (&drawing.solution, &self.cells.effect) {
            (None, _) => "Not solved".to_owned(),
            _ if self.hides_answers => "Answers hidden".to_owned(),
            (_, Effect::Playing(playback)) if !playback.is_over() => format!("Step {}", playback.step),
            (Some(solution), _) => format!(
                "Part 1: {}   ·   Part 2: {}",
                solution.farthest_distance(),
                solution.enclosed_count()
            ),
        };
        let name: String = self.name.chars().take(40).collect();
        Caption {
            title: format!("Pipe Maze: {name}"),
            subtitle: format!("{summary}   ·   {size} tiles"),
            legend: self.legend(),
        }
    }

    fn legend(&self) -> Vec<(Swatch, String)> {
        let drawing = &self.cells.drawing;
        let layers = drawing.layers().filter(|&layer| self.cells.layers.shows(layer)).map(|layer| {
            let name =
                if self.hides_answers && layer == Layer::Stray { "Pipe" } else { drawing.name_of(layer) };
            let detail =
                drawing.solution.as_ref().filter(|_| !self.hides_answers).and_then(|solution| match layer {
                    Layer::Loop => Some(counted(solution.loop_length(), "tile")),
                    Layer::Enclosed => Some(counted(solution.enclosed_count(), "tile")),
                    Layer::Farthest => Some(counted(solution.farthest_distance(), "step")),
                    Layer::Stray | Layer::Start => None,
                });
            (layer.swatch(), detail.map_or(name.to_owned(), |detail| format!("{name}, {detail}")))
        });
        let extras: &[(Swatch, &str)] = match &self.cells.effect {
            Effect::Playing(Playback { film: Film::Flood, .. }) => &[(Swatch::Water, "Water")],
            Effect::Wrong(_) => &[(Swatch::Missed, "Missed"), (Swatch::CountedWrongly, "Counted wrongly")],
            _ if !drawing.dead_ends.is_empty() => &[(Swatch::DeadEnd, "Dead end")],
            _ => &[],
        };
        layers.chain(extras.iter().map(|&(swatch, label)| (swatch, label.to_owned()))).collect()
    }

    pub fn file_stem(&self) -> String {
        let stem = self.name.strip_suffix(".txt").unwrap_or(&self.name).to_lowercase();
        let words =
            stem.split(|character: char| !character.is_alphanumeric()).filter(|word| !word.is_empty());
        ["pipes"].into_iter().chain(words).collect::<Vec<_>>().join("-").chars().take(60).collect()
    }
}
