//! The tools of Pipe Maze. Each is one file, with its data, its background task and its `ui`.

pub mod check;
pub mod film;
pub mod hints;
pub mod inside;
pub mod scan;
pub mod test_program;

use lucide_icons::Icon;

use crate::app::command::Command;
use crate::app::page::hint_steps;
use crate::app::page::side_panel::ToolRow;
use crate::solver::{Part, Point};

/// The settings remember the open tool by the name that it displays as.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumIter, strum::EnumString, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub enum PipesTool {
    Hints,
    Check,
    TestProgram,
    Inside,
    Walk,
    Flood,
    Scan,
}

/// Where one tool leads on to.
#[derive(Clone, Copy)]
pub enum NextTool {
    Hints(Part),
    TestProgram,
    /// The scan plays the row of this tile, or else one of its own choosing.
    Scan {
        from: Option<Point>,
    },
}

impl PipesTool {
    pub const GET_UNSTUCK: [Self; 3] = [Self::Hints, Self::Check, Self::TestProgram];
    pub const EXPLORE: [Self; 4] = [Self::Inside, Self::Walk, Self::Flood, Self::Scan];

    pub fn row(self) -> ToolRow {
        let (icon, title, summary) = match self {
            Self::Hints => return hint_steps::ROW,
            Self::Check => {
                (Icon::ClipboardCheck, Command::Check.label(), "An answer, or the map that you printed")
            }
            Self::TestProgram => (Icon::Bug, "Test my program", "Find a tiny map on which it fails"),
            Self::Inside => (Icon::Crosshair, "Inside or outside?", "Count the crossings of a ray"),
            Self::Walk => (Icon::Footprints, Command::Walk.label(), "Two walkers meet at the farthest tile"),
            Self::Flood => (Icon::Droplets, Command::Flood.label(), "Water squeezes between pipes"),
            Self::Scan => (Icon::ScanLine, "Scan the rows", "Part 2, one tile at a time"),
        };
        ToolRow { icon, title, summary }
    }
}
