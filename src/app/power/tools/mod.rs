//! The tools of Chronal Charge. Each is one file, with its data, its background task and its `ui`.

pub mod all_serials;
pub mod cell_power;
pub mod check;
pub mod hints;
pub mod summed_area;

use lucide_icons::Icon;

use crate::app::command::Command;
use crate::app::page::hint_steps;
use crate::app::page::side_panel::ToolRow;

/// The settings remember the open tool by the name that it displays as.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumIter, strum::EnumString, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub enum PowerTool {
    Hints,
    Check,
    CellPower,
    SummedArea,
    AllSerials,
}

impl PowerTool {
    pub const GET_UNSTUCK: [Self; 2] = [Self::Hints, Self::Check];
    pub const EXPLORE: [Self; 3] = [Self::CellPower, Self::SummedArea, Self::AllSerials];

    pub fn row(self) -> ToolRow {
        let (icon, title, summary) = match self {
            Self::Hints => return hint_steps::ROW,
            Self::Check => {
                (Icon::ClipboardCheck, Command::Check.label(), "An answer, or a search that will not end")
            }
            Self::CellPower => (Icon::Calculator, "A cell's power", "Each step of its arithmetic"),
            Self::SummedArea => (Icon::Table2, "Summed-area table", "Any square's total from four lookups"),
            Self::AllSerials => (Icon::ChartScatter, "All serials", "The best squares of all 1000 grids"),
        };
        ToolRow { icon, title, summary }
    }
}
