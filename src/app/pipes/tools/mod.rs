//! The tools of Pipe Maze.

pub mod check;
mod flood;
mod hints;
mod inside;
pub mod scan;
mod test_program;
mod walk;

use super::film::FilmTool;
use super::map::maps::Maps;
use crate::app::page::tool::Tool;

/// They are listed in this order.
pub fn all() -> Vec<Box<dyn Tool<Maps>>> {
    vec![
        Box::<hints::Hints>::default(),
        Box::<check::Check>::default(),
        Box::<test_program::TestProgram>::default(),
        Box::<inside::Inside>::default(),
        Box::<FilmTool<walk::Walk>>::default(),
        Box::<FilmTool<flood::Flood>>::default(),
        Box::<scan::Scan>::default(),
    ]
}
