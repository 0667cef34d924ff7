//! The ray of the pinned tile, kept in step with the pin and the analysis.

use std::sync::Arc;

use by_address::ByAddress;

use super::analysis::MapAnalysis;
use super::task::{Task, Workers};
use crate::render::pipes::Drawing;
use crate::solver::Point;
use crate::solver::pipes::ray::Ray;

/// A ray this many tiles long is cast well within a frame.
pub const SHORT_RAY: usize = 50_000;

#[derive(PartialEq)]
struct Origin {
    drawing: ByAddress<Arc<Drawing>>,
    tile: Point,
}

#[derive(Default)]
pub struct PinnedRay {
    origin: Option<Origin>,
    ray: Option<Arc<Ray>>,
    casting: Task<Option<Ray>>,
}

impl PinnedRay {
    pub fn get(&self) -> Option<&Arc<Ray>> {
        self.ray.as_ref()
    }

    pub fn follow(&mut self, map: Option<&MapAnalysis>, pin: Option<Point>, workers: &Workers) {
        let origin =
            map.zip(pin).map(|(map, tile)| Origin { drawing: ByAddress(Arc::clone(map.drawing())), tile });
        if origin != self.origin {
            *self = Self { origin, ..Self::default() };
            match map.and_then(MapAnalysis::solution).cloned().zip(pin) {
                Some((solution, tile)) if tile.x <= SHORT_RAY => {
                    self.ray = Ray::cast(&solution, tile).map(Arc::new);
                }
                Some((solution, tile)) => {
                    self.casting = workers.start("Casting the ray", move |_| Ray::cast(&solution, tile));
                }
                None => {}
            }
        }
        if let Some(ray) = self.casting.take() {
            self.ray = ray.map(Arc::new);
        }
    }
}
