//! A map prepared for drawing, whether or not it could be solved.

use std::sync::Arc;

use strum::IntoEnumIterator;

use super::Layer;
use super::overview::Overview;
use crate::render::export::animation::can_animate;
use crate::solver::pipes::pockets::pockets;
use crate::solver::pipes::{DeadEnd, LoopError, PipeMap, Solution, Tiles};
use crate::solver::{Grid, Point, Progress};

/// More markers than this would hide the map.
const MAX_START_MARKERS: usize = 200;

pub struct Drawing {
    pub tiles: Arc<Tiles>,
    pub solution: Option<Solution>,
    pub starts: Vec<Point>,
    pub dead_ends: Vec<DeadEnd>,
    /// The tiles that look enclosed and are outside, if the map has any and is not too large.
    pub pockets: Option<Grid<bool>>,
    pub(super) overview: Overview,
}

impl Drawing {
    pub fn solved(solution: Solution, progress: &Progress) -> Self {
        let tiles = Arc::clone(solution.tiles());
        let pockets = can_animate(solution.size()).then(|| pockets(&solution));
        Self {
            pockets: pockets.filter(|pockets| pockets.cells().contains(&true)),
            overview: Overview::new(&tiles, progress),
            tiles,
            starts: vec![solution.start()],
            dead_ends: Vec::new(),
            solution: Some(solution),
        }
    }

    /// With no `error`, a loop closes and is not believed.
    pub fn unsolved(map: &PipeMap, error: Option<&LoopError>, progress: &Progress) -> Self {
        let tiles = Arc::new(map.with_candidates_marked(&progress.unseen()));
        let dead_ends = match error {
            Some(&LoopError::Broken { end, other_end, .. }) => [end].into_iter().chain(other_end).collect(),
            _ => Vec::new(),
        };
        let overview = Overview::new(&tiles, progress);
        Self {
            overview,
            tiles,
            starts: map.starts().take(MAX_START_MARKERS).collect(),
            dead_ends,
            solution: None,
            pockets: None,
        }
    }

    pub fn is_pocket(&self, tile: Point) -> bool {
        self.pockets.as_ref().is_some_and(|pockets| pockets.get(tile) == Some(&true))
    }

    /// The layers that have anything on them.
    pub fn layers(&self) -> impl Iterator<Item = Layer> {
        Layer::iter().filter(|layer| match layer {
            Layer::Loop | Layer::Stray | Layer::Letters => true,
            Layer::Pocket => self.pockets.is_some(),
            Layer::Start => !self.starts.is_empty(),
            Layer::Enclosed | Layer::Farthest => self.solution.is_some(),
        })
    }

    pub fn name_of(&self, layer: Layer) -> &'static str {
        match layer {
            Layer::Loop if self.solution.is_some() => "Loop",
            Layer::Loop if self.starts.is_empty() => "Closed loops",
            Layer::Loop => "Pipes from S",
            Layer::Enclosed => "Enclosed",
            Layer::Pocket => "Outside pocket",
            Layer::Stray => "Stray pipes",
            Layer::Start => "Start",
            Layer::Farthest => "Farthest tile",
            Layer::Letters => "Letters",
        }
    }
}
