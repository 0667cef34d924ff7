//! A map with its marks, and what a figure says about it.

use std::sync::Arc;

use by_address::ByAddress;

use super::{Drawing, Effect, Film, Layer, Layers, Lesson, MapCells, RowScan};
use crate::render::palette::Palette;
use crate::render::swatch::Swatch;
use crate::render::view::Block;
use crate::render::{Caption, Key};
use crate::solver::pipes::enclosure::Ray;
use crate::solver::{Part, Point};
use crate::wording::{Numbering, counted};

const RAY_RULE: &str = "The ray cuts the loop at each |, L and J. An odd number of cuts means inside.";
const SCAN_RULE: &str =
    "Start outside, change sides at each |, L and J of the loop, and count the free tiles inside.";

#[derive(Clone)]
pub struct PipePicture {
    pub name: String,
    pub cells: MapCells,
    /// The answer to each part, if labels may state it.
    pub answers: [Option<usize>; 2],
    pub numbering: Numbering,
    /// The wrong tile that a tour has come to.
    pub focus: Option<Point>,
    pub hovered: Option<Point>,
    pub pinned: Option<Point>,
    pub ray: Option<Arc<Ray>>,
    /// The crossing of the ray that the user has stepped to, from 0.
    pub crossing: Option<usize>,
    /// The corners by which the outside reaches the pinned tile, if that is in a pocket.
    pub way_out: Option<Arc<[Point]>>,
    pub scan: Option<RowScan>,
    pub pointers: Vec<Pointer>,
    pub lesson: Option<Lesson>,
}

/// A few words about one tile.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pointer {
    pub tile: Point,
    pub text: String,
    pub is_fault: bool,
}

impl PipePicture {
    pub fn new(name: String, drawing: Arc<Drawing>, palette: &'static Palette) -> Self {
        let answers = Part::BOTH.map(|part| drawing.solution.as_ref().map(|solution| solution.answer(part)));
        let cells =
            MapCells { drawing: ByAddress(drawing), palette, layers: Layers::USUAL, effect: Effect::None };
        Self {
            name,
            cells,
            answers,
            numbering: Numbering::default(),
            focus: None,
            hovered: None,
            pinned: None,
            ray: None,
            crossing: None,
            way_out: None,
            scan: None,
            pointers: Vec::new(),
            lesson: None,
        }
    }

    /// Goes to a step of the film or the scan.
    pub fn seek(&mut self, step: usize) {
        if let Some(scan) = &mut self.scan {
            scan.seek(step);
            self.cells.effect = Effect::Scanned(scan.cursor);
        } else if let Effect::Playing(playback) = &mut self.cells.effect {
            playback.step = step;
        }
    }

    pub(in crate::render) fn caption(&self) -> Caption {
        let drawing = &self.cells.drawing;
        let size = self.cells.size();
        let stated = Part::BOTH.map(|part| match self.answer(part) {
            Some(answer) => format!("{part}: {answer}"),
            None => format!("{part}: ?"),
        });
        let summary = match &self.cells.effect {
            _ if drawing.solution.is_none() => "Not solved".to_owned(),
            Effect::Scanned(cursor) => format!("Row scan at {}", self.numbering.position(*cursor)),

            Effect::Playing(playback) if !playback.is_over() && self.answers.iter().all(Option::is_some) => {
                format!("Step {}", playback.step)
            }
            _ => stated.join("   ·   "),
        };
        let pinned = self.pinned.map(|tile| format!("   ·   {}", self.numbering.position(tile)));
        let rule = self.scan.as_ref().and_then(RowScan::rule).map(|rule| format!(" · Mistake: {rule}"));
        Caption {
            title: format!("Pipe Maze: {}", self.name),
            subject: None,
            subtitle: format!("{summary}   ·   {size} tiles{}", pinned.or(rule).unwrap_or_default()),
            rule: match (&self.scan, &self.ray) {
                (Some(_), _) => Some(SCAN_RULE),
                (_, Some(_)) => Some(RAY_RULE),
                _ => None,
            },
            legend: self.legend(),
        }
    }

    pub(super) fn answer(&self, part: Part) -> Option<usize> {
        self.answers[part as usize]
    }

    /// The ray from its tile to its last crossing.
    pub fn ray_block(&self) -> Option<Block> {
        let ray = self.ray.as_ref()?;
        let last = *ray.crossings.last().unwrap_or(&ray.origin.x);
        Some(Block::spanning(ray.origin, Point::new(last, ray.origin.y)))
    }

    /// What is drawn that is not one of the layers.
    pub fn keys_of_marks(&self) -> Vec<Key> {
        let MapCells { drawing, layers, effect, .. } = &self.cells;
        let mut keys = Vec::new();
        let mut add = |is_drawn: bool, swatch: Swatch, name: &str| {
            if is_drawn {
                keys.push(Key::new(swatch, name));
            }
        };
        let is_washed =
            drawing.solution.is_some() && layers.shows(Layer::Enclosed) && layers.shows(Layer::Loop);
        add(is_washed, Swatch::InnerSide, "Inner side");
        let film = if let Effect::Playing(playback) = effect { Some(playback.film) } else { None };
        add(film == Some(Film::Flood), Swatch::Water, "Water");
        add(matches!(film, Some(Film::Walk { .. })), Swatch::Walker, "Walkers");
        add(matches!(film, Some(Film::Walk { .. })), Swatch::Unwalked, "Not yet walked");
        add(film == Some(Film::Walk { by_distance: true }), Swatch::Distance, "Near S to far");
        let has_wrong = |is_enclosed: bool| match effect {
            Effect::Hint(tile) => drawing.tiles[*tile].is_enclosed() == is_enclosed,
            _ => matches!(effect, Effect::Wrong(_)),
        };
        add(has_wrong(true), Swatch::Missed, "Missed");
        add(has_wrong(false), Swatch::CountedWrongly, "Counted wrongly");
        add(self.scan.is_some(), Swatch::Scan, "Scan inside");
        add(self.scan.as_ref().and_then(RowScan::rule).is_some(), Swatch::WrongScan, "Mistake inside");
        add(self.ray.is_some() || self.scan.is_some(), Swatch::Crossing, "Crossing");
        add(self.way_out.is_some(), Swatch::WayOut, "Way out");
        add(self.lesson == Some(Lesson::Ends), Swatch::Join, "Joined end");
        add(!drawing.dead_ends.is_empty() || self.lesson == Some(Lesson::Ends), Swatch::DeadEnd, "Dead end");
        keys
    }

    /// With no loop to stand out from, no pipe is stray.
    pub fn name_of(&self, layer: Layer) -> &'static str {
        if layer == Layer::Stray && !self.cells.layers.shows(Layer::Loop) {
            "Pipes"
        } else {
            self.cells.drawing.name_of(layer)
        }
    }

    fn legend(&self) -> Vec<Key> {
        let is_drawn = |&layer: &Layer| self.cells.layers.shows(layer) && layer != Layer::Letters;
        let layers = self.cells.drawing.layers().filter(is_drawn).map(|layer| {
            let amount = match layer {
                Layer::Loop => self.answer(Part::One).map(|steps| counted(2 * steps, "tile")),
                Layer::Enclosed => self.answer(Part::Two).map(|tiles| counted(tiles, "tile")),
                Layer::Farthest => self.answer(Part::One).map(|steps| counted(steps, "step")),
                _ => None,
            };
            Key {
                detail: amount.map(|amount| format!(", {amount}")).unwrap_or_default(),
                ..Key::new(layer.swatch(), self.name_of(layer))
            }
        });
        layers.chain(self.keys_of_marks()).collect()
    }

    pub fn file_stem(&self) -> String {
        let stem = self.name.strip_suffix(".txt").unwrap_or(&self.name).to_lowercase();
        let words =
            stem.split(|character: char| !character.is_alphanumeric()).filter(|word| !word.is_empty());
        ["pipes"].into_iter().chain(words).collect::<Vec<_>>().join("-").chars().take(60).collect()
    }
}
