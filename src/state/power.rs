//! The state of the Chronal Charge view. A change is solved at once: it takes about a millisecond.

use std::sync::Arc;

use super::Tool;
use super::checker::Checker;
use super::source::Source;
use crate::picture::camera::Camera;
use crate::picture::palette::Palette;
use crate::picture::power::{ColourMap, ColourScale, Heatmap, Shading, Survey, ValueRange};
use crate::solver::power::{PowerGrid, Serial, SerialError, Square, SquareSize, cell_power};
use crate::solver::{Point, Size};

/// A longer serial is solved, but is not put in the field or the settings.
pub const MAX_EDITABLE_DIGITS: usize = 1000;

pub struct PowerState {
    pub source: Source,
    pub survey: Arc<Survey>,
    /// By size, from 1.
    pub best_totals: Vec<i32>,
    /// The text of the serial field, which may not be a serial.
    pub serial_text: String,
    pub serial_error: Option<SerialError>,
    /// The colour range that stays while the serial changes.
    pub locked_range: Option<ValueRange>,
    pub camera: Camera,
    pub tool: Option<Tool>,
    pub shows_chart: bool,
    pub charts_all_sizes: bool,
    pub pinned: Option<Point>,
    pub checker: Checker,
    pub guess: Option<Square>,
    pub(super) grid: Arc<PowerGrid>,
    /// The serial that the source holds.
    opened: Option<Serial>,
}

impl PowerState {
    pub(super) fn new(serial: Serial, size: SquareSize) -> Self {
        let grid = PowerGrid::new(&serial);
        Self {
            source: Source::default(),
            best_totals: grid.best_totals(),
            serial_text: field_text(&serial),
            survey: Arc::new(Survey::new(&grid, serial, size, Shading::default())),
            grid: Arc::new(grid),
            serial_error: None,
            locked_range: None,
            camera: Camera::Fitted,
            tool: None,
            shows_chart: false,
            charts_all_sizes: false,
            pinned: None,
            checker: Checker::default(),
            guess: None,
            opened: None,
        }
    }

    pub fn serial(&self) -> &Serial {
        &self.survey.serial
    }

    pub fn size(&self) -> SquareSize {
        self.survey.size
    }

    pub fn total(&self, square: Square) -> i32 {
        self.grid.total(square)
    }

    pub fn set_serial(&mut self, serial: Serial) {
        self.serial_text = field_text(&serial);
        self.solve(serial);
    }

    /// Follows the serial field. While its text is no serial, the last good one stays.
    pub fn read_serial_text(&mut self) {
        match self.serial_text.parse() {
            Ok(serial) => self.solve(serial),
            Err(error) => self.serial_error = Some(error),
        }
    }

    pub fn set_size(&mut self, size: SquareSize) {
        self.resurvey(size, self.survey.shading);
    }

    pub fn set_shading(&mut self, shading: Shading) {
        self.resurvey(self.size(), shading);
    }

    /// Shows a square at its own size.
    pub fn go_to_square(&mut self, square: Square) {
        self.set_size(square.size());
        self.camera = Camera::framing(square.corner(), Size::square(square.size().get()));
    }

    pub(super) fn open(&mut self, serial: Serial) {
        self.opened = Some(serial.clone());
        self.set_serial(serial);
    }

    pub(super) fn name(&self) -> String {
        if self.opened.as_ref() == Some(self.serial()) {
            self.source.name.clone()
        } else {
            format!("Serial {}", self.serial().abbreviated())
        }
    }

    pub(super) fn picture(
        &self,
        colour_map: ColourMap,
        palette: &'static Palette,
        hovered: Option<Point>,
    ) -> Heatmap {
        let scale = ColourScale::new(colour_map, self.locked_range.unwrap_or(self.survey.range));
        Heatmap {
            hovered: hovered.and_then(|cell| self.square_at(cell)),
            pinned: self.pinned.and_then(|cell| Square::new(cell, SquareSize::CELL)),
            guess: self.guess,
            ..Heatmap::new(Arc::clone(&self.survey), scale, palette)
        }
    }

    /// The square of the chosen size that starts at `corner`, and its total.
    pub fn square_at(&self, corner: Point) -> Option<(Square, i32)> {
        Square::new(corner, self.size()).map(|square| (square, self.total(square)))
    }

    pub(super) fn describe(&self, cell: Point) -> String {
        let size = self.size();
        let total = self.square_at(cell).map_or(format!("no {size}×{size} square fits"), |(_, total)| {
            format!("{size}×{size} total {total}")
        });
        let power = cell_power(self.serial(), cell).unwrap_or_default();
        format!("X {}, Y {}   ·   power {power}   ·   {total}", cell.column(), cell.row())
    }

    fn solve(&mut self, serial: Serial) {
        self.serial_error = None;
        if serial != *self.serial() {
            self.grid = Arc::new(PowerGrid::new(&serial));
            self.best_totals = self.grid.best_totals();
            self.survey = Arc::new(Survey::new(&self.grid, serial, self.size(), self.survey.shading));
            (self.checker.result, self.guess) = (None, None);
        }
    }

    fn resurvey(&mut self, size: SquareSize, shading: Shading) {
        if (size, shading) != (self.size(), self.survey.shading) {
            let keeps_quantity = shading == Shading::CellPower && self.survey.shading == shading;
            self.survey = Arc::new(Survey::new(&self.grid, self.serial().clone(), size, shading));
            // The range of another quantity would mean nothing here.
            self.locked_range =
                self.locked_range.map(|range| if keeps_quantity { range } else { self.survey.range });
        }
    }
}

fn field_text(serial: &Serial) -> String {
    if serial.digit_count() <= MAX_EDITABLE_DIGITS { serial.to_string() } else { serial.abbreviated() }
}
