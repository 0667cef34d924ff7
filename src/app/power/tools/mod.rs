//! The tools of Chronal Charge.

mod all_serials;
mod cell_power;
mod check;
mod hints;
pub mod summed_area;

use super::grid::OpenGrid;
use crate::app::page::tool::Tool;

/// They are listed in this order.
pub fn all() -> Vec<Box<dyn Tool<OpenGrid>>> {
    vec![
        Box::<hints::Hints>::default(),
        Box::<check::Check>::default(),
        Box::<cell_power::CellPower>::default(),
        Box::<summed_area::SummedArea>::default(),
        Box::<all_serials::AllSerials>::default(),
    ]
}
