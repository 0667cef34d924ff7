//! How the user has set up the picture. It outlasts documents and analyses.

use std::time::Duration;

use kurbo::Vec2;

use super::analysis::{Analysis, GridAnalysis};
use super::play::{Axis, Play};
use crate::render::camera::{Camera, Stage};
use crate::render::pipes::{Layer, Layers};
use crate::render::power::{GRID, Ranges, Shading, extent_at};
use crate::render::view::Pixel;
use crate::solver::power::{Serial, Square, SquareSize};
use crate::solver::{Point, Size};

#[derive(Clone, Copy, Debug)]
pub enum ViewAction {
    Look(Camera),
    Zoom {
        stage: Stage,
        pivot: Pixel,
        factor: f64,
    },
    Pan {
        stage: Stage,
        pixels: Vec2,
    },
    /// `centre` is in cells.
    Centre {
        stage: Stage,
        centre: Vec2,
    },
    Unpin,
    ShowLayer(Layer, bool),
    SetSize(SquareSize),
    SetShading(Shading),
    /// Keeps the colour range while the serial changes.
    LockRange(bool),
    /// Goes to a square, at its own size.
    ShowSquare(Square),
    /// Runs through serials or sizes, or pauses.
    Play(Option<Axis>),
}

pub struct View {
    camera: Camera,
    pin: Option<Point>,
    layers: Layers,
    size: SquareSize,
    shading: Shading,
    locked_range: Option<Ranges>,
    play: Option<Play>,
}

impl View {
    pub(super) fn new(size: SquareSize) -> Self {
        Self {
            camera: Camera::Fitted,
            pin: None,
            layers: Layers::USUAL,
            size,
            shading: Shading::default(),
            locked_range: None,
            play: None,
        }
    }

    pub fn camera(&self) -> Camera {
        self.camera
    }

    pub fn pin(&self) -> Option<Point> {
        self.pin
    }

    pub fn layers(&self) -> Layers {
        self.layers
    }

    pub fn size(&self) -> SquareSize {
        self.size
    }

    pub fn shading(&self) -> Shading {
        self.shading
    }

    pub fn is_locked(&self) -> bool {
        self.locked_ranges().is_some()
    }

    pub fn playing(&self) -> Option<Axis> {
        self.play.as_ref().map(Play::axis)
    }

    /// What the colours span, if not the heatmap's own values.
    pub(super) fn locked_ranges(&self) -> Option<Ranges> {
        self.play.as_ref().and_then(Play::ranges).or(self.locked_range)
    }

    /// Moves a run through sizes on by itself. For one through serials, returns the serial to show.
    pub(super) fn advance(&mut self, time: Duration, analysis: &Analysis) -> Option<Serial> {
        let play = self.play.as_mut()?;
        match (play.axis(), play.advance(time)) {
            (Axis::Serial, Some(serial)) => return Some(Serial::from(serial as u32)),
            (Axis::Size, Some(side)) => self.colour_by(SquareSize::clamped(side), self.shading, analysis),
            (_, None) => self.play = None,
        }
        None
    }

    pub(super) fn pause(&mut self) {
        self.play = None;
    }

    pub(super) fn apply(&mut self, action: ViewAction, analysis: &Analysis) {
        if matches!(
            action,
            ViewAction::SetSize(_)
                | ViewAction::SetShading(_)
                | ViewAction::LockRange(_)
                | ViewAction::ShowSquare(_)
        ) {
            self.pause();
        }
        match action {
            ViewAction::Look(camera) => self.camera = camera,
            ViewAction::Zoom { stage, pivot, factor } => self.camera.zoom_at(&stage, pivot, factor),
            ViewAction::Pan { stage, pixels } => self.camera.pan(&stage, pixels),
            ViewAction::Centre { stage, centre } => self.camera.centre_on(&stage, centre),
            ViewAction::Unpin => self.pin = None,
            ViewAction::ShowLayer(layer, is_shown) => self.layers.set(layer, is_shown),
            ViewAction::SetSize(size) => self.colour_by(size, self.shading, analysis),
            ViewAction::SetShading(shading) => self.colour_by(self.size, shading, analysis),
            ViewAction::LockRange(is_locked) => {
                self.locked_range = analysis.grid().filter(|_| is_locked).map(|grid| self.range_of(grid));
            }
            ViewAction::ShowSquare(square) => {
                self.colour_by(square.size(), self.shading, analysis);
                // A large square is not drawn whole, and the cell that holds its total is what there is to see.
                let side = if extent_at(self.size, self.shading) == GRID { square.size().get() } else { 1 };
                self.camera = Camera::framing(square.corner(), Size::square(side));
            }
            ViewAction::Play(axis) => {
                self.play = axis
                    .zip(analysis.grid())
                    .map(|(axis, grid)| Play::new(axis, &grid.survey(self.size, self.shading)));
            }
        }
    }

    pub(super) fn set_pin(&mut self, pin: Option<Point>) {
        self.pin = pin;
    }

    pub(super) fn set_camera(&mut self, camera: Camera) {
        self.camera = camera;
    }

    /// Goes to a cell, and pins it.
    pub(super) fn visit(&mut self, cell: Point) {
        (self.camera, self.pin) = (Camera::framing(cell, Size::square(1)), Some(cell));
    }

    fn colour_by(&mut self, size: SquareSize, shading: Shading, analysis: &Analysis) {
        let keeps_quantity = shading == self.shading && (size == self.size || shading == Shading::CellPower);
        (self.size, self.shading) = (size, shading);
        // The range of another quantity would mean nothing here.
        if !keeps_quantity && self.locked_range.is_some() {
            self.locked_range = analysis.grid().map(|grid| self.range_of(grid));
        }
    }

    fn range_of(&self, grid: &GridAnalysis) -> Ranges {
        grid.survey(self.size, self.shading).ranges()
    }
}
