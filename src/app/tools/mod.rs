//! A page for each tool, and the list from which they open.

mod arithmetic;
mod check_count;
mod check_square;
mod compare;
mod crossings;
mod film;
mod list;
mod page;
mod review;
mod submission;
mod ties;

pub use list::show;
pub use submission::ask_for_focus;
