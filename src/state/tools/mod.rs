//! The questions that can be asked of a puzzle. Each tool owns its inputs, its result and its task.
//!
//! To add one, write its file here, its page in `app::tools`, and its line in [`table`].

pub mod all_serials;
pub mod arithmetic;
mod behaviour;
pub mod by_size;
pub mod check_count;
pub mod check_square;
pub mod compare;
pub mod crossings;
pub mod film;
pub mod player;
pub mod review;
pub mod row_scan;
pub mod small_map;
pub mod submission;
pub mod summed_area;
mod table;
pub mod test_program;
pub mod test_serials;
pub mod ties;
mod toolbox;

pub(super) use behaviour::Bench;
pub use table::{Shows, Tool, ToolAction, ToolKind};
pub(super) use toolbox::Toolbox;
