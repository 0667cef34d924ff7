//! The power of one cell, as the puzzle defines it.

use super::{SIDE, Serial};
use crate::solver::{Point, Size};

pub const MIN_POWER: i32 = -5;
pub const MAX_POWER: i32 = 4;

/// The power of one cell, from -5 to 4, or `None` off the grid.
///
/// ```
/// use gridlens::solver::Point;
/// use gridlens::solver::power::{Serial, cell_power};
///
/// let cell = Point::from_column_and_row(3, 5).unwrap();
/// assert_eq!(cell_power(&Serial::from(8), cell), Some(4));
/// ```
pub fn cell_power(serial: &Serial, cell: Point) -> Option<i32> {
    Size::square(SIDE).contains(cell).then(|| Arithmetic::new(serial, cell).power)
}

pub const fn rack(x: usize) -> usize {
    x + 1 + 10
}

/// Each step from a cell's position to its power.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Arithmetic {
    pub rack: usize,
    pub times_y: usize,
    /// The serial itself, or its last three digits if it is too long to write out.
    pub serial: u64,
    pub plus_serial: u64,
    pub times_rack: u64,
    pub hundreds: i32,
    pub power: i32,
}

impl Arithmetic {
    pub fn new(serial: &Serial, cell: Point) -> Self {
        let serial = match serial.saturating_value() {
            short @ ..1_000_000 => short.into(),
            _ => serial.class() as u64,
        };
        let rack = rack(cell.x);
        let times_y = rack * cell.row();
        let plus_serial = times_y as u64 + serial;
        let times_rack = plus_serial * rack as u64;
        let hundreds = (times_rack / 100 % 10) as i32;
        Self { rack, times_y, serial, plus_serial, times_rack, hundreds, power: hundreds + MIN_POWER }
    }

    /// Each step's name and its sum, for the cell that this was worked out for.
    pub fn steps(self, cell: Point) -> [(&'static str, String); 6] {
        let Self { rack, times_y, serial, plus_serial, times_rack, hundreds, power } = self;
        [
            ("Rack", format!("{} + 10 = {rack}", cell.column())),
            ("Times Y", format!("{rack} × {} = {times_y}", cell.row())),
            ("Plus serial", format!("{times_y} + {serial} = {plus_serial}")),
            ("Times rack", format!("{plus_serial} × {rack} = {times_rack}")),
            ("Hundreds", hundreds.to_string()),
            ("Minus 5", format!("{hundreds} − 5 = {power}").replace('-', "−")),
        ]
    }
}
