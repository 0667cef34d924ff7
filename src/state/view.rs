//! How the user has set up the picture. It outlasts documents and analyses.

use kurbo::Vec2;

use super::analysis::{Analysis, GridAnalysis};
use crate::picture::camera::{Camera, Stage};
use crate::picture::pipes::{Layer, Layers};
use crate::picture::power::{Shading, ValueRange};
use crate::picture::view::Pixel;
use crate::solver::power::{Square, SquareSize};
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
    ShowChart(bool),
    ChartAllSizes(bool),
}

pub struct View {
    camera: Camera,
    pin: Option<Point>,
    layers: Layers,
    size: SquareSize,
    shading: Shading,
    locked_range: Option<ValueRange>,
    shows_chart: bool,
    charts_all_sizes: bool,
}

impl View {
    pub(super) fn new(size: SquareSize) -> Self {
        Self {
            camera: Camera::Fitted,
            pin: None,
            layers: Layers::ALL,
            size,
            shading: Shading::default(),
            locked_range: None,
            shows_chart: false,
            charts_all_sizes: false,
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

    pub fn locked_range(&self) -> Option<ValueRange> {
        self.locked_range
    }

    pub fn shows_chart(&self) -> bool {
        self.shows_chart
    }

    pub fn charts_all_sizes(&self) -> bool {
        self.charts_all_sizes
    }

    pub(super) fn apply(&mut self, action: ViewAction, analysis: &Analysis) {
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
                self.camera = Camera::framing(square.corner(), Size::square(square.size().get()));
            }
            ViewAction::ShowChart(is_shown) => self.shows_chart = is_shown,
            ViewAction::ChartAllSizes(all) => self.charts_all_sizes = all,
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

    fn range_of(&self, grid: &GridAnalysis) -> ValueRange {
        grid.survey(self.size, self.shading).range
    }
}
