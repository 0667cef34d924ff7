//! A map with its marks, and what a figure says about it.

use std::sync::Arc;

use by_address::ByAddress;

use super::{Drawing, Effect, Film, Layer, Layers, MapCells, Playback};
use crate::picture::Caption;
use crate::picture::palette::Palette;
use crate::picture::swatch::Swatch;
use crate::solver::pipes::ray::Ray;
use crate::solver::{Part, Point};
use crate::wording::counted;

#[derive(Clone)]
pub struct PipePicture {
    pub name: String,
    pub cells: MapCells,
    /// By part: the answers that labels may state.
    pub answers: [Option<usize>; 2],
    pub hovered: Option<Point>,
    pub pinned: Option<Point>,
    pub ray: Option<Arc<Ray>>,
}

impl PipePicture {
    pub fn new(name: String, drawing: Arc<Drawing>, palette: &'static Palette) -> Self {
        let answers = Part::BOTH.map(|part| drawing.solution.as_ref().map(|solution| solution.answer(part)));
        let cells =
            MapCells { drawing: ByAddress(drawing), palette, layers: Layers::ALL, effect: Effect::None };
        Self { name, cells, answers, hovered: None, pinned: None, ray: None }
    }

    pub(in crate::picture) fn caption(&self) -> Caption {
        let (drawing, size) = (&self.cells.drawing, self.cells.size());
        let stated: Vec<String> = Part::BOTH
            .into_iter()
            .filter_map(|part| Some(format!("{part}: {}", self.answer(part)?)))
            .collect();
        let summary = match &self.cells.effect {
            _ if drawing.solution.is_none() => "Not solved".to_owned(),
            _ if stated.is_empty() => "Answers hidden".to_owned(),
            Effect::Playing(playback) if !playback.is_over() => format!("Step {}", playback.step),
            _ => stated.join("   ·   "),
        };
        let name: String = self.name.chars().take(40).collect();
        Caption {
            title: format!("Pipe Maze: {name}"),
            subtitle: format!("{summary}   ·   {size} tiles"),
            legend: self.legend(),
        }
    }

    pub(super) fn answer(&self, part: Part) -> Option<usize> {
        self.answers[part as usize]
    }

    fn legend(&self) -> Vec<(Swatch, String)> {
        let drawing = &self.cells.drawing;
        let layers = drawing.layers().filter(|&layer| self.cells.layers.shows(layer)).map(|layer| {
            let stands_alone = layer == Layer::Stray && !self.cells.layers.shows(Layer::Loop);
            let name = if stands_alone { "Pipe" } else { drawing.name_of(layer) };
            let detail = match layer {
                Layer::Loop => self.answer(Part::One).map(|steps| counted(2 * steps, "tile")),
                Layer::Enclosed => self.answer(Part::Two).map(|tiles| counted(tiles, "tile")),
                Layer::Farthest => self.answer(Part::One).map(|steps| counted(steps, "step")),
                Layer::Stray | Layer::Start => None,
            };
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
